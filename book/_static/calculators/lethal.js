// A fight: start one, and tap its cards. Python works out what each tap does.
import { addCardBox } from "./card-box.js";
import { addRunFile } from "./run-file.js";
import { holdPressedButton } from "./scrolling.js";
import { Slots } from "./slots.js";
import { addStepsBack } from "./steps-back.js";
import { readValues } from "./values.js";

const HINTS = {
  hand: "tap to take into your hand",
  pile: "tap to move to the draw pile",
  discard: "tap to move to the discard pile",
  remove: "tap to remove",
};

/** The edit for a tap on a card, where `action` is a pile, "remove" or a cost. */
function editFor(action, field, card) {
  if (action === "remove") return { kind: "move_card", field, card, to: null };
  if (action in HINTS) return { kind: "move_card", field, card, to: action };
  return { kind: "set_cost", field, card, cost: Number(action) };
}

function hintFor(action, field) {
  if (action === field) return "";
  return HINTS[action] ?? `tap to make it cost ${action}`;
}

class Fight {
  #calculator;
  #menu;
  #piles;
  #reply = {};
  #isAfresh = false; // whether the next cards to be drawn may close ranks

  constructor(calculator) {
    this.#calculator = calculator;
    this.#menu = calculator.part("tap");
    this.#piles = [...calculator.form.querySelectorAll(".pile")].map((node) => this.#pile(node));
    this.#menu.addEventListener("change", () => this.#draw());
    calculator.addView((reply) => this.#show(reply));
    calculator.addWatcher(() => this.#refuse(""));
    calculator.form.addEventListener("input", ({ target }) => {
      if (target.matches("textarea")) this.layOutAfresh();
    });
    addEventListener("popstate", () => this.layOutAfresh());
  }

  layOutAfresh() {
    this.#isAfresh = true;
  }

  /** Say whether it was made, and what Python said of it. */
  async start({ list, energy }) {
    this.layOutAfresh();
    this.#menu.selectedIndex = 0;
    return this.#edit({ kind: "new_fight", deck: list, energy: String(energy) });
  }

  async #edit(edit) {
    const outcome = await this.#calculator.edit(edit);
    if (!outcome.made) this.#refuse(outcome.said);
    return outcome;
  }

  #refuse(words) {
    this.#calculator.part("refusal").textContent = words;
  }

  #actionOn() {
    return this.#menu.value;
  }

  #pile(node) {
    const { field } = node.dataset;
    const tap = (card) => this.#edit(editFor(this.#actionOn(field), field, card));
    return { node, field, slots: new Slots(node.querySelector(".slots"), tap) };
  }

  #show(reply) {
    if (this.#isAfresh) for (const { slots } of this.#piles) slots.clear();
    this.#isAfresh = false;
    this.#reply = reply;
    this.#draw();
  }

  #draw() {
    const { piles } = this.#reply; // there are none while a list cannot be read
    for (const { node, field, slots } of this.#piles) {
      const stacks = piles?.[field] ?? [];
      const size = stacks.reduce((sum, { copies }) => sum + copies, 0);
      node.hidden = !piles;
      node.querySelector(".size").textContent = size;
      node.querySelector(".hint").textContent = size ? hintFor(this.#actionOn(field), field) : "";
      slots.draw(stacks);
    }
  }
}

/** The deck in the form for Snecko Eye is the one that the device remembers, so a run goes there too. */
function addStarts(calculator, fight, relic) {
  async function start(deck) {
    const { made, said } = await fight.start(deck);
    calculator.form.querySelector(".file .note").textContent = made ? said : "";
  }

  calculator.part("from-above").addEventListener("click", () => start(readValues(relic.form)));
  calculator.part("from-nothing").addEventListener("click", () => {
    start({ list: "", energy: calculator.defaults.energy });
  });
  addRunFile(calculator, (run) => {
    relic.replace(run);
    fight.start(run);
  });
}

export function addLethalControls(calculator, { relic }) {
  const fight = new Fight(calculator);
  const place = calculator.form.querySelector(".add select");
  addStarts(calculator, fight, relic);
  addCardBox(calculator.form, (typed) =>
    calculator.edit({ kind: "add_to_pile", typed, to: place.value }),
  );
  addStepsBack(calculator, () => {
    fight.layOutAfresh();
    for (const note of calculator.form.querySelectorAll(".note")) note.textContent = "";
  });
  holdPressedButton(calculator.form);
}
