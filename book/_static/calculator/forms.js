// The calculators' forms: keep them in the address, send them to Python, and show the replies.
import { details } from "./result.js";
import { Runner } from "./runner.js";

const LONGEST_LINK = 8000; // many web servers refuse a longer address

// Answers that arrive above a linked calculator push it down, so hold it in view until the reader moves.
let linkedSection = document.getElementById(location.hash.slice(1));
for (const move of ["pointerdown", "keydown", "wheel", "input"]) {
  addEventListener(move, () => (linkedSection = null), { passive: true });
}

const fields = (form) => [...form.elements].filter((field) => field.name);
const isBox = (field) => field.type === "checkbox";
const valueOf = (field) => (isBox(field) ? String(Number(field.checked)) : field.value);
const nameOf = (form) => form.dataset.name;
const keyOf = (field) => `${nameOf(field.form)}.${field.name}`;

/** Fill a form from the address. Returns whether the address had anything for it. */
function restore(form) {
  const query = new URLSearchParams(location.search);
  const linked = fields(form).filter((field) => query.has(keyOf(field)));
  for (const field of linked) {
    const value = query.get(keyOf(field));
    if (isBox(field)) field.checked = value === "1";
    else field.value = value;
    if (value && value !== "0") field.closest("details")?.setAttribute("open", "");
  }
  return linked.length > 0;
}

/** Write every field to the address, so that a link does not depend on the page's defaults. */
function remember(form) {
  const url = new URL(location.href);
  url.hash = nameOf(form);
  for (const field of fields(form)) url.searchParams.set(keyOf(field), valueOf(field));
  const tooLong = url.href.length > LONGEST_LINK;
  if (tooLong) for (const field of fields(form)) url.searchParams.delete(keyOf(field));
  form.querySelector(".too-long").hidden = !tooLong;
  history.replaceState(null, "", url);
}

function connect(form, runner) {
  const [stop, status, result] = [".stop", ".status", ".result"].map((part) => form.querySelector(part));
  const say = (words, busy = false) => {
    status.textContent = words;
    form.dataset.state = busy ? "busy" : "done";
    if (!busy && document.activeElement === stop) form.querySelector("[type=submit]").focus();
    stop.disabled = !busy;
  };
  const done = (reply) => {
    for (const field of fields(form)) {
      const wrong = field.name === reply.field;
      field.setAttribute("aria-invalid", wrong);
      document.getElementById(`${field.id}-error`).textContent = wrong ? reply.error : "";
      if (wrong) field.closest("details")?.setAttribute("open", "");
    }
    result.replaceChildren(...(reply.error || reply.failure ? [] : details(reply)));
    const marked = reply.error && `Check “${form.elements[reply.field].labels[0].textContent}”.`;
    say(reply.sentence ?? reply.failure ?? marked ?? "Done.");
    linkedSection?.scrollIntoView({ behavior: "instant" });
  };
  stop.addEventListener("click", () => {
    runner.cancel(nameOf(form));
    done({ failure: "Stopped." });
  });
  return () => {
    const values = Object.fromEntries(fields(form).map((field) => [field.name, valueOf(field)]));
    runner.run({ name: nameOf(form), fields: values, status: (words) => say(words, true), done });
  };
}

export function start(forms) {
  const pyodideUrl = new URL(forms[0].dataset.pyodide, new URL("..", import.meta.url)).href;
  // The cell has a Python of its own, so that no code typed there can change a calculator's answer.
  const [calculators, cell] = [new Runner(pyodideUrl), new Runner(pyodideUrl)];
  const isTarget = (form) => Number(location.hash === `#${nameOf(form)}`);

  for (const form of forms.sort((a, b) => isTarget(b) - isTarget(a))) {
    const isCode = nameOf(form) === "python";
    const send = connect(form, isCode ? cell : calculators);
    const linked = restore(form);
    let timer;
    const update = (run) => {
      clearTimeout(timer);
      remember(form);
      if (run) send();
    };
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      update(true);
    });
    form.addEventListener("input", ({ target }) => {
      if (target.tagName === "SELECT" && target.value) form.elements.list.value = target.value;
      if (target.name === "list") form.querySelector("select").value = "";
      clearTimeout(timer);
      timer = setTimeout(() => update(!isCode), 350);
    });
    form.querySelector("[type=submit]").disabled = false;
    if (!isCode) send();
    else if (linked) form.querySelector(".status").textContent = "This code came from a link. Read it before you run it.";
  }
}
