// Undo a form's changes one at a time, whether they were tapped or typed.
import { readValues, sameValues } from "./values.js";

/** `onUndo` is called before the earlier values go back in. */
export function addStepsBack(calculator, onUndo) {
  const button = calculator.part("step-back");
  const steps = []; // the form's values, with the latest last

  function note() {
    const values = readValues(calculator.form);
    if (!sameValues(values, steps.at(-1))) steps.push(values);
    button.disabled = steps.length < 2;
  }

  /** The last step may be a tap that Python has yet to answer, which `fill` drops. */
  function undo() {
    note();
    if (!calculator.isEditing && steps.length > 1) steps.pop();
    onUndo();
    calculator.fill(steps.at(-1));
  }

  button.addEventListener("click", undo);
  calculator.addWatcher(note);
}
