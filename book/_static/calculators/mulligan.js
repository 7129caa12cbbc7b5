// The controls of the form for mulligans: the game, and the hand that the reader holds.
import { replaceKeepingFocus } from "./chips.js";
import { holdPressedButton } from "./scrolling.js";
import { Slots } from "./slots.js";
import { fieldNamed } from "./values.js";
import { addWishesView } from "./wishes-view.js";

const { button, html } = Elements;

const MANY_KINDS = 20; // more than fit on a phone's screen

function addGameMenu(calculator) {
  const menu = calculator.part("game");
  menu.addEventListener("change", () => {
    if (menu.value) {
      calculator.fill(JSON.parse(menu.selectedOptions[0].dataset.fields));
    } else {
      fieldNamed(calculator.form, "rule").focus();
    }
  });
  calculator.addView(({ game = menu.value }) => (menu.value = game));
}

/** In lower case, with no accents, spaces or punctuation, since a phone's apostrophe is curly. */
function lettersOf(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A box that narrows a long deck to the names that hold its words. Enter takes a sure match. */
function addFinder(calculator) {
  const box = calculator.part("find");
  const cards = () => [...calculator.part("opening").querySelectorAll(".slots button")];
  const nameOf = (card) => lettersOf(card.lastChild.textContent);

  function narrow() {
    const words = box.value.split(" ").map(lettersOf);
    for (const card of cards()) card.hidden = !words.every((word) => nameOf(card).includes(word));
  }

  function sureMatch() {
    const found = cards().filter((card) => !card.hidden);
    if (found.length === 1) return found[0];
    return found.find((card) => nameOf(card) === lettersOf(box.value));
  }

  box.addEventListener("input", () => {
    narrow();
    box.scrollIntoView({ block: "start", behavior: "instant" }); // or the hand may cover the matches
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    sureMatch()?.click();
  });
  // The narrowed cards stay for a second copy, until the next letter takes the name's place.
  calculator.part("opening").addEventListener("click", ({ target }) => {
    if (!box.value || !target.closest(".slots button")) return;
    box.focus({ preventScroll: true });
    box.select();
  });
  calculator.addView(({ hand }) => {
    box.hidden = !hand || hand.rest.length < MANY_KINDS;
    if (box.hidden || hand.held.length === hand.size) box.value = "";
    narrow();
  });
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
  addFinder(calculator);
  addWishesView(calculator);
  holdPressedButton(calculator.form);
}
