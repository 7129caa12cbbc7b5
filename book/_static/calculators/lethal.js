// The controls of the form for a lethal turn.
import { Runner } from "../running/runner.js";
import { addCardBox } from "./card-box.js";
import { Fight } from "./fight.js";
import { clearOnChange } from "./notes.js";
import { addRunFile } from "./run-file.js";
import { holdPressedButton } from "./scrolling.js";
import { addStepsBack } from "./steps-back.js";
import { readValues } from "./values.js";

/**
 * The next fight starts from the deck in the form for Snecko Eye, so a run goes there too.
 * But nothing that is done to a link's fight may change the reader's own deck.
 */
function addStarts(calculator, fight, relic) {
  async function start(deck) {
    const { made, said } = await fight.start(deck);
    calculator.form.querySelector(".file .note").textContent = made ? said : "";
  }

  calculator.part("from-above").addEventListener("click", () => start(readValues(relic.form)));
  calculator.part("from-nothing").addEventListener("click", () => {
    start({ list: "", energy: calculator.defaults.energy });
  });
  addRunFile(calculator, (run) => {
    if (!calculator.isLinked) relic.replace(run);
    fight.start(run);
  });
}

/** The note on a run holds for its whole fight, so it outlasts taps, but not piles from elsewhere. */
function clearOldNotes(calculator) {
  const { form } = calculator;
  const clearRunNote = () => (form.querySelector(".file .note").textContent = "");
  form.addEventListener("restore", clearRunNote);
  for (const pile of form.querySelectorAll("textarea"))
    pile.addEventListener("input", clearRunNote);
  form.addEventListener("submit", () => (calculator.part("refusal").textContent = ""));
  clearOnChange(calculator, [form.querySelector(".add .note")]);
}

/** A search can take seconds, and to stop one is to load Python again. So taps get their own Python. */
function loadEditor(calculator) {
  const runner = new Runner();
  runner.run({
    name: "warm",
    message: { calculator: calculator.name, fields: calculator.defaults },
    status() {},
    done({ failure }) {
      if (!failure) calculator.editor = runner;
    },
  });
}

export function addLethalControls(calculator, { relic }) {
  const fight = new Fight(calculator);
  const place = calculator.form.querySelector(".add select");
  addStarts(calculator, fight, relic);
  addCardBox(calculator.form, (typed) =>
    fight.edit({ kind: "add_to_pile", typed, to: place.value }),
  );
  addStepsBack(calculator, () => {
    fight.layOutAfresh();
    for (const note of calculator.form.querySelectorAll(".note")) note.textContent = "";
  });
  clearOldNotes(calculator);
  holdPressedButton(calculator.form);
  calculator.form.addEventListener("click", () => loadEditor(calculator), { once: true });
}
