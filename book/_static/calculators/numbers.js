// Number fields for a thumb: a tap selects the number, and buttons or arrow keys step it.

const KEY_STEPS = { ArrowUp: 1, ArrowDown: -1 };

/** A sum such as "3+4" counts as its total, and whatever is no whole number as 0. */
function numberIn(input) {
  const total = input.value.split("+").reduce((sum, part) => sum + Number(part), 0);
  return Number.isInteger(total) ? total : 0;
}

/** Where a placeholder says what a blank means, the blank is one step below 0. */
function step(input, by) {
  const isBlank = input.placeholder && !input.value.trim();
  const next = (isBlank ? -1 : numberIn(input)) + by;
  if (next >= 0 || "signed" in input.dataset) input.value = next;
  else if (input.placeholder) input.value = "";
  input.form.requestSubmit();
}

export function addNumberControls(form) {
  for (const input of form.querySelectorAll("[inputmode=numeric]")) {
    for (const button of input.parentElement.querySelectorAll("[data-step]")) {
      button.addEventListener("click", () => step(input, Number(button.dataset.step)));
    }
    input.addEventListener("keydown", (event) => {
      if (event.key in KEY_STEPS) {
        event.preventDefault();
        step(input, KEY_STEPS[event.key]);
      }
    });
    // A tap places the caret after it gives the focus, so select on both.
    input.addEventListener("focus", () => input.select());
    input.addEventListener("click", () => input.select());
  }
}
