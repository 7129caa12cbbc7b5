// Two ways to give the deck for Snecko Eye: a run's file, and card by card.
import { addCardBox } from "./card-box.js";
import { clearOnChange } from "./notes.js";
import { addRunFile } from "./run-file.js";
import { fieldNamed } from "./values.js";

/** Python writes the whole list afresh, with no comments, so Undo offers the reader's own text. */
async function addToDeck(calculator, typed) {
  const outcome = await calculator.edit({ kind: "add_to_deck", typed });
  if (outcome.made) {
    calculator.undo.offer(outcome.before);
    const list = fieldNamed(calculator.form, "list");
    list.scrollTop = list.scrollHeight;
  }
  return outcome;
}

export function addRelicControls(calculator) {
  addRunFile(calculator, (run) => calculator.replace(run));
  addCardBox(calculator.form, (typed) => addToDeck(calculator, typed));
  clearOnChange(calculator, calculator.form.querySelectorAll(".note"));
}
