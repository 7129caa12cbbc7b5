// The strip that stays in sight and says whose case the page shows.
const { button, html } = Elements;

export class Banner {
  #node = html("aside", { class: "banner", "aria-label": "Whose case", hidden: "" });
  #words = html("span");
  #buttons;

  /** `actions` has what each button does, by its words. A tap on the words goes to `inputs`. */
  constructor(inputs, actions) {
    const toInputs = () => inputs.scrollIntoView({ block: "center" });
    const words = button(this.#words, toInputs, { class: "words", title: "Go to the inputs" });
    this.#buttons = Object.entries(actions).map(([name, action]) => button(name, action));
    this.#node.append(words, ...this.#buttons);
    inputs.closest("article").append(this.#node);
  }

  /** Say whose case it is and a little more, and offer the buttons that are named. */
  show(whose, more, offered) {
    this.#words.replaceChildren(html("strong", {}, whose), " ", more);
    for (const each of this.#buttons) each.hidden = !offered.includes(each.textContent);
    this.#node.hidden = false;
  }

  hide() {
    this.#node.hidden = true;
  }
}
