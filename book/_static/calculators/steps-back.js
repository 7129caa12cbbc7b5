// Undo a form's changes one at a time, whether they were tapped or typed.
import { keepInTab, keptInTab } from "./stored.js";
import { readValues, sameValues } from "./values.js";

const MOST_KEPT = 100;

/** A phone may load the page again after a visit to the game, so the tab keeps the steps. */
function keptSteps(values) {
  const steps = keptInTab("steps");
  return Array.isArray(steps) && sameValues(values, steps.at(-1)) ? steps : [];
}

/** `onUndo` is called before the earlier values go back in. */
export function addStepsBack(calculator, onUndo) {
  const button = calculator.part("step-back");
  const steps = []; // the form's values, with the latest last

  function note() {
    const values = readValues(calculator.form);
    if (!steps.length) steps.push(...keptSteps(values));
    if (!sameValues(values, steps.at(-1))) steps.push(values);
    keepInTab("steps", steps.slice(-MOST_KEPT));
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
  // Undo must not lead from the reader's own fight into a link's, which would then be remembered.
  calculator.form.addEventListener("restore", () => steps.splice(0));
}
