// Start from another deck, with a way back to the reader's own.
import { fieldNamed, readValues } from "./values.js";

/** A form's Undo button, if it has one. */
export class Undo {
  #calculator;
  #button;
  /** For each field that was changed for the reader, its value `before` and `after`. */
  #changes = new Map();

  constructor(calculator) {
    this.#calculator = calculator;
    this.#button = calculator.part("undo");
    this.#button?.addEventListener("click", () => this.#goBack());
  }

  /** Call it just after a change. After several in a row, the way back is to before the first. */
  offer(valuesBefore) {
    for (const [name, after] of Object.entries(readValues(this.#calculator.form))) {
      const before = valuesBefore[name];
      if (before === after) continue;
      const earlier = this.#changes.get(name);
      this.#changes.set(name, {
        before: earlier?.after === before ? earlier.before : before,
        after,
      });
    }
    this.#button.hidden = !this.#changes.size;
  }

  withdraw() {
    this.#changes.clear();
    if (this.#button) this.#button.hidden = true;
  }

  /** A field that the reader has changed since stays as they left it. */
  #goBack() {
    const now = readValues(this.#calculator.form);
    const standing = [...this.#changes].filter(([name, { after }]) => now[name] === after);
    this.withdraw();
    this.#calculator.part("starter")?.focus();
    this.#calculator.fill(Object.fromEntries(standing.map(([name, { before }]) => [name, before])));
  }
}

export function addStarterMenu(calculator) {
  const menu = calculator.part("starter");
  const list = fieldNamed(calculator.form, "list");
  // A run's file may have set the other fields for its relics, and a starter deck has none.
  const others = calculator.part("file") ? calculator.defaults : {};
  menu.addEventListener("change", () => {
    if (menu.value) calculator.replace({ ...others, list: menu.value });
  });
  list.addEventListener("input", () => calculator.undo.withdraw());
  calculator.addWatcher(() => {
    if (menu.value !== list.value) menu.value = "";
  });
}
