// Cards to tap, each kind in a place of its own. A kind that runs out leaves its place empty,
// so a second tap can never land on another card.

const { button, html } = Elements;

function keyOf({ name, cost, tags }) {
  return JSON.stringify([name, cost, tags]);
}

export class Slots {
  #node;
  #onTap;
  #buttons = new Map(); // by card

  /** `onTap` takes a card as Python sent it. */
  constructor(node, onTap) {
    this.#node = node;
    this.#onTap = onTap;
  }

  /** Each stack has its `card`, `copies` and `notes`, and may be `advised`. */
  draw(stacks, { locked = false } = {}) {
    const byCard = new Map(stacks.map((stack) => [keyOf(stack.card), stack]));
    for (const [key, stack] of byCard) {
      if (!this.#buttons.has(key)) this.#buttons.set(key, this.#newButton(stack));
    }
    for (const [key, node] of this.#buttons) {
      const { copies = 0, advised = false } = byCard.get(key) ?? {};
      node.querySelector(".copies").textContent = copies;
      node.classList.toggle("several", copies > 1);
      node.setAttribute("aria-disabled", locked || copies === 0);
      node.classList.toggle("advised", advised);
    }
  }

  /** Give up every place, so that the next cards close ranks. */
  clear() {
    this.#buttons.clear();
    this.#node.replaceChildren();
  }

  #newButton({ card, notes }) {
    const node = button("", () => {
      if (node.getAttribute("aria-disabled") !== "true") this.#onTap(card);
    });
    const name = html("span", {}, card.name);
    if (notes) name.append(" ", html("small", {}, notes));
    node.append(html("span", { class: "copies" }), " ", name);
    this.#node.append(node);
    return node;
  }
}
