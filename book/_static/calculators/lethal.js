// The controls of the form for a lethal turn.
import { addCardBox } from "./card-box.js";
import { Fight } from "./fight.js";
import { addRunFile } from "./run-file.js";
import { holdPressedButton } from "./scrolling.js";
import { addStepsBack } from "./steps-back.js";
import { readValues } from "./values.js";

/** The deck in the form for Snecko Eye is the one that the device remembers, so a run goes there too. */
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
    relic.replace(run);
    fight.start(run);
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
  holdPressedButton(calculator.form);
}
