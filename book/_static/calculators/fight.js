// A fight's cards, to tap. Python works out what each tap does.
import { Slots } from "./slots.js";

const DOUBLE_TAP = 400; // milliseconds

const HINTS = {
  play: "tap to play",
  hand: "tap to take into your hand",
  pile: "tap to move to the draw pile",
  discard: "tap to move to the discard pile",
  remove: "tap to remove",
};

/** The edit for a tap on a card, where `action` is one of the hints' keys, or else a cost. */
function editFor(action, field, card) {
  if (action === "play") return { kind: "play", card };
  if (action === "remove") return { kind: "move_card", field, card, to: null };
  if (action in HINTS) return { kind: "move_card", field, card, to: action };
  return { kind: "set_cost", field, card, cost: Number(action) };
}

function hintFor(action, field) {
  if (action === field) return "";
  return HINTS[action] ?? `tap to make it cost ${action}`;
}

export class Fight {
  #calculator;
  #menu;
  #piles;
  #answers;
  #reply = {};
  #questionRead = ""; // the one that a tap answers
  #reading;
  #closedAt = -Infinity; // when a button last went, so that the piles below it rose
  #stale = new Set(); // slots whose cards may close ranks when they are next drawn

  constructor(calculator) {
    const { form } = calculator;
    this.#calculator = calculator;
    this.#menu = calculator.part("tap");
    this.#piles = [...form.querySelectorAll(".pile")].map((node) => this.#pile(node));
    this.#answers = new Slots(form.querySelector(".answers .slots"), (card) => {
      this.edit({ kind: "answer", card, question: this.#questionRead });
    });
    form.querySelector(".way-back button").addEventListener("click", () => {
      this.#closedAt = performance.now();
      this.layOutAfresh();
      this.edit({ kind: "take_back" });
    });
    calculator.part("matches").addEventListener("click", () => {
      this.#closedAt = performance.now();
      calculator.fill({ note: "" });
    });
    this.#menu.addEventListener("change", () => this.#drawPiles());
    calculator.addView((reply) => this.#show(reply));
    form.addEventListener("input", ({ target }) => {
      this.#say("refusal", "");
      if (target.matches("textarea")) this.layOutAfresh();
    });
    addEventListener("popstate", () => this.layOutAfresh());
  }

  layOutAfresh() {
    this.#stale = new Set([this.#answers, ...this.#piles.map(({ slots }) => slots)]);
    this.#say("refusal", "");
  }

  start({ list, energy }) {
    this.layOutAfresh();
    this.#menu.value = "play";
    this.#calculator.form.querySelector(".add .note").textContent = "";
    return this.edit({ kind: "new_fight", deck: list, energy: String(energy) });
  }

  /** As the calculator's own, but a refusal goes in the answer's bar, which is always in view. */
  async edit(edit) {
    this.#say("refusal", "");
    const outcome = await this.#calculator.edit(edit);
    if (!outcome.made) this.#say("refusal", outcome.said);
    return outcome;
  }

  #say(part, words = "") {
    const node = this.#calculator.part(part);
    if (node.textContent !== words) node.textContent = words; // or a screen reader repeats them
  }

  /** Only a card in the hand can be played. Any other is dealt into it. */
  #actionOn(field) {
    return this.#menu.value === "play" && field !== "hand" ? "hand" : this.#menu.value;
  }

  #pile(node) {
    const { field } = node.dataset;
    const slots = new Slots(node.querySelector(".slots"), (card) => {
      if (field !== "hand" && performance.now() < this.#closedAt + DOUBLE_TAP) return;
      this.#stale.add(this.#answers); // kept till now, so that no pile rose under the last answer
      this.edit(editFor(this.#actionOn(field), field, card));
    });
    return { node, field, slots };
  }

  #show(reply) {
    for (const slots of this.#stale) slots.clear();
    this.#stale.clear();
    this.#followQuestion(reply.question);
    this.#reply = reply;
    this.#drawPiles();
    this.#drawStep();
  }

  /** A discard is asked straight after a draw, and a double tap on the drawn card must not answer both. */
  #followQuestion(question = "") {
    const last = this.#reply.question ?? "";
    if (question === last) return;
    clearTimeout(this.#reading);
    if (last && question) {
      this.#reading = setTimeout(() => (this.#questionRead = question), DOUBLE_TAP);
    } else {
      this.#questionRead = question;
    }
  }

  #drawPiles() {
    const { piles = {}, question } = this.#reply; // there are none while a list cannot be read
    for (const { node, field, slots } of this.#piles) {
      const stacks = piles[field] ?? [];
      const size = stacks.reduce((sum, { copies }) => sum + copies, 0);
      const hint = size && !question ? hintFor(this.#actionOn(field), field) : "";
      node.hidden = !(field in piles);
      node.querySelector(".size").textContent = size;
      node.querySelector(".hint").textContent = hint;
      slots.draw(stacks, { locked: Boolean(question) });
    }
  }

  /** While a question is open the fields are those from before the play, so they are locked. */
  #drawStep() {
    const { piles, question, report, note } = this.#reply;
    this.#say("report", report);
    this.#say("to-correct", note);
    this.#calculator.part("matches").hidden = !note;
    this.#say("question", question);
    this.#answers.draw(piles?.answers ?? []);
    this.#calculator.part("way-back").hidden = !question;
    const controls = ".field:not(.file) :is(input, select, textarea, button)";
    for (const control of this.#calculator.form.querySelectorAll(controls)) {
      control.disabled = Boolean(question);
    }
  }
}
