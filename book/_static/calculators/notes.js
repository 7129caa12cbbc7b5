// Notes that speak of a form as it was when they were written.
import { readValues, sameValues } from "./values.js";

/** Empty these at each change of the form's values. A note about a change is written after it. */
export function clearOnChange(calculator, notes) {
  let last = readValues(calculator.form);
  calculator.addWatcher(() => {
    const values = readValues(calculator.form);
    if (sameValues(values, last)) return;
    last = values;
    for (const note of notes) note.textContent = "";
  });
}
