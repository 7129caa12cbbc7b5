// Show a deck as the library read it. Where the form has tags, a tap on a card gives it one.
import { replaceKeepingFocus } from "./chips.js";

const { button, html } = Elements;

export function addDeckView(calculator) {
  const view = calculator.part("deck");
  const tagBox = view.querySelector(".tag");
  let deck = null;

  /** A colon would end the tag, in the field that keeps it. */
  function typedTag() {
    return tagBox.value.replaceAll(":", "").trim().toLowerCase();
  }

  function toggleTag(card) {
    if (typedTag()) {
      calculator.edit({ kind: "toggle_tag", tag: typedTag(), name: card.name });
    } else {
      tagBox.focus();
    }
  }

  function tagButton(card) {
    return button("", () => toggleTag(card), { "aria-pressed": card.tapped.includes(typedTag()) });
  }

  function chip(card) {
    const node = tagBox ? tagButton(card) : html("span");
    node.append(`${card.copies} ${card.name}`);
    if (card.notes) node.append(" ", html("small", {}, card.notes));
    return node;
  }

  function draw() {
    view.hidden = !deck;
    if (!deck) return;
    const doubts = deck.doubts.map((doubt) => html("li", {}, doubt));
    view.querySelector("summary").textContent = `Read as ${deck.summary}`;
    view.querySelector(".doubts").replaceChildren(...doubts);
    replaceKeepingFocus(view.querySelector(".cards"), deck.cards.map(chip));
  }

  tagBox?.addEventListener("input", draw);
  calculator.addView((reply) => {
    deck = reply.deck;
    draw();
  });
}
