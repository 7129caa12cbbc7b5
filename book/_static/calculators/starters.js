// Start from another deck, with a way back to the reader's own.
import { fieldNamed } from "./values.js";

/** A form's Undo button, if it has one. */
export class Undo {
  #calculator;
  #button;
  #menu;
  #values = null;

  constructor(calculator) {
    this.#calculator = calculator;
    this.#button = calculator.part("undo");
    this.#menu = calculator.part("starter");
    this.#button?.addEventListener("click", () => this.#goBack());
  }

  /** After several changes in a row, the way back is still to the values before the first. */
  offer(values) {
    this.#values ??= values;
    this.#button.hidden = false;
  }

  withdraw() {
    this.#values = null;
    if (this.#button) this.#button.hidden = true;
    if (this.#menu) this.#menu.value = "";
  }

  #goBack() {
    const values = this.#values;
    this.withdraw();
    this.#menu?.focus();
    this.#calculator.fill(values);
  }
}

export function addStarterMenu(calculator) {
  const menu = calculator.part("starter");
  // A run's file may have set the other fields for its relics, and a starter deck has none.
  const others = calculator.part("file") ? calculator.defaults : {};
  menu.addEventListener("change", () => {
    if (menu.value) calculator.replace({ ...others, list: menu.value });
  });
  fieldNamed(calculator.form, "list").addEventListener("input", () => calculator.undo.withdraw());
}
