// Undo a form's changes one at a time, whether they were tapped or typed.
import { readValues, sameValues } from "./values.js";

const KEY = `${Store.prefix}steps`;
const MOST_KEPT = 100;

/** A phone may load the page again after a visit to the game, so the tab keeps the steps. */
function keep(steps) {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(steps.slice(-MOST_KEPT)));
  } catch {
    // A browser may refuse storage, and then nothing is kept.
  }
}

/** The steps that the tab kept, if they end at these values. */
function keptSteps(values) {
  try {
    const steps = JSON.parse(sessionStorage.getItem(KEY));
    return sameValues(values, steps.at(-1)) ? steps : [];
  } catch {
    return [];
  }
}

/** `onUndo` is called before the earlier values go back in. */
export function addStepsBack(calculator, onUndo) {
  const button = calculator.part("step-back");
  const steps = []; // the form's values, with the latest last

  function note() {
    const values = readValues(calculator.form);
    if (!steps.length) steps.push(...keptSteps(values));
    if (!sameValues(values, steps.at(-1))) steps.push(values);
    keep(steps);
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
