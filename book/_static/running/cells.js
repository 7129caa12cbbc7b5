// Make a chapter live: its inputs redo the page, and its other visible cells can be edited and run.
import { Edits } from "./edits.js";
import { Inputs } from "./inputs.js";
import { Runner } from "./runner.js";
import { Scratch } from "./scratch.js";
import { findSteps } from "./steps.js";

const { html } = Elements;

function addCellTo(exercise) {
  const prompt = html("pre", {}, "# Your code. The chapter's names work here.");
  const input = html("div", { class: "cell_input" }, html("div", { class: "highlight" }, prompt));
  exercise.append(html("div", { class: "cell" }, input));
}

export function start() {
  document.querySelectorAll(".exercise.coding").forEach(addCellTo);
  const steps = findSteps();
  const visible = steps.filter((step) => !step.node.matches(".value, .tag_hide-input"));
  const inputs = visible.find((step) => step.node.matches(".tag_parameters"));
  const page = { steps, runner: new Runner(), edits: new Edits(), cells: new Map(), running: null };
  page.edits.rescue(visible, inputs);
  page.inputs = new Inputs(inputs, page);
  for (const step of visible) {
    if (step !== inputs) page.cells.set(step, new Scratch(step, page));
  }
  page.inputs.resume();
}
