// The controls of the form for mulligans: the game, and the hand that the reader holds.
import { replaceKeepingFocus } from "./chips.js";
import { holdPressedButton } from "./scrolling.js";
import { Slots } from "./slots.js";
import { fieldNamed } from "./values.js";
import { addWishesView } from "./wishes-view.js";

const { button, html } = Elements;

function addGameMenu(calculator) {
  const menu = calculator.part("game");
  let listIsNew = false;
  let lastListed = "";

  function startGame(title) {
    const option = [...menu.options].find(({ value }) => value === title);
    calculator.fill(JSON.parse(option.dataset.fields));
  }

  /** Only a list for another game moves the menu, and never away from the reader's own rules. */
  function follow({ game }) {
    if (!game) return;
    const { chosen, listed } = game;
    const isForAnotherGame = listIsNew && listed && listed !== lastListed && listed !== chosen;
    listIsNew = false;
    lastListed = listed;
    menu.value = chosen;
    if (chosen && isForAnotherGame) queueMicrotask(() => startGame(listed));
  }

  menu.addEventListener("change", () => {
    if (menu.value) {
      startGame(menu.value);
    } else {
      fieldNamed(calculator.form, "rule").focus();
    }
  });
  // A list that is typed key by key passes through other games' sizes.
  fieldNamed(calculator.form, "list").addEventListener("input", ({ inputType = "", data }) => {
    listIsNew ||= inputType.startsWith("insertFrom") || data?.length > 1;
  });
  calculator.addView(follow);
}

function addHand(calculator) {
  const view = calculator.part("opening");
  const deck = new Slots(view.querySelector(".slots"), ({ name }) => {
    calculator.edit({ kind: "take_card", label: name });
  });
  let namesOnShow = "";

  function heldCard({ label, advised }) {
    const putBack = () => calculator.edit({ kind: "return_card", label });
    return button(html("span", {}, label), putBack, { class: advised ? "advised" : "" });
  }

  /** The hand has all its places from the start, so that it never grows under a thumb. */
  function draw({ hand, can_mulligan: canMulligan }) {
    view.hidden = !hand;
    if (!hand) return;
    const names = JSON.stringify(hand.rest.map(({ card }) => card.name));
    if (names !== namesOnShow) deck.clear();
    namesOnShow = names;
    deck.draw(hand.rest, { locked: hand.held.length === hand.size });
    const empty = Array.from({ length: hand.size - hand.held.length }, () => html("span"));
    replaceKeepingFocus(calculator.part("held"), [...hand.held.map(heldCard), ...empty]);
    calculator.part("next-hand").disabled = !canMulligan;
  }

  calculator.part("next-hand").addEventListener("click", () => {
    calculator.edit({ kind: "next_hand" });
  });
  calculator.part("new-game").addEventListener("click", () => {
    calculator.fill({ held: "", taken: "0" });
  });
  calculator.addView(draw);
}

export function addMulliganControls(calculator) {
  addGameMenu(calculator);
  addHand(calculator);
  addWishesView(calculator);
  holdPressedButton(calculator.form);
}
