// Start the page's calculators, and keep them in step with its address.
import { Runner } from "../running/runner.js";
import { readAddress } from "./address.js";
import { Calculator } from "./calculator.js";
import { addLethalControls } from "./lethal.js";
import { addMulliganControls } from "./mulligan.js";
import { PythonCell } from "./python-cell.js";
import { addRelicControls } from "./relic.js";
import { followVisibleTop } from "./scrolling.js";
import { Tally } from "./tally.js";
import { addWishesView } from "./wishes-view.js";

const OWN_CONTROLS = {
  combo: addWishesView,
  relic: addRelicControls,
  lethal: addLethalControls,
  mulligan: addMulliganControls,
};

const sharedRunner = new Runner();

function makeLive(form) {
  // The cell has a Python of its own, so that no code typed there can change a calculator's answer.
  if (form.dataset.name === "python") return new PythonCell(form, new Runner());
  if (form.querySelector(".pairs")) return new Tally(form, sharedRunner);
  return new Calculator(form, sharedRunner);
}

/** Python answers in turn, so the form that a link points to asks first. */
function linkedFirst(forms) {
  const isLinked = (form) => location.hash === `#${form.dataset.name}`;
  return [...forms.filter(isLinked), ...forms.filter((form) => !isLinked(form))];
}

/** Each in a task of its own, so that a fault in one form cannot stop the rest. */
function restoreAll(liveForms) {
  const forms = liveForms.map(({ form }) => form);
  return readAddress(forms, (parts) => {
    liveForms.forEach((live, index) => queueMicrotask(() => live.restore(parts[index])));
  });
}

function retryFailed(liveForms) {
  for (const live of liveForms.filter(({ bar }) => bar.state === "failed")) live.send();
}

/** Fetch Python before it is needed. If that fails, say so beside the answers that the page came with. */
function warmUp(calculators) {
  if (!calculators.length) return;
  const [first] = calculators;
  sharedRunner.run({
    name: "warm",
    message: { calculator: first.name, fields: first.defaults },
    status() {},
    done({ failure }) {
      if (failure) {
        const answered = calculators.filter(({ bar }) => bar.state === "done");
        for (const { bar } of answered) bar.sayFailureBelow(failure);
      } else {
        storeForOfflineUse();
      }
    },
  });
}

function storeForOfflineUse() {
  const script = new URL("offline.js", Store.root);
  navigator.serviceWorker?.register(script).catch(() => {}); // the page works without it
}

export function start(forms) {
  const liveForms = linkedFirst(forms).map(makeLive);
  const byName = Object.fromEntries(liveForms.map((live) => [live.name, live]));
  for (const live of liveForms) {
    OWN_CONTROLS[live.name]?.(live, byName);
    live.part("retry").addEventListener("click", () => retryFailed(liveForms));
  }
  const calculators = liveForms.filter((live) => !(live instanceof PythonCell));
  restoreAll(liveForms).then(() => warmUp(calculators));
  addEventListener("popstate", () => restoreAll(liveForms));
  followVisibleTop();
}
