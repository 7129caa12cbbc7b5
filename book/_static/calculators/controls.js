// Controls for a thumb: number buttons, starter decks with a way back, and cards to tap.
import { field, read, write } from "./values.js";

const { button, html } = Elements;

const changed = (form) => form.requestSubmit();

export function addNumberButtons(form) {
  for (const input of form.querySelectorAll("[inputmode=numeric]")) {
    const step = (by) => {
      const now = input.value.split("+").reduce((sum, part) => sum + Number(part), 0);
      const next = (Number.isInteger(now) ? now : 0) + by;
      if (next >= 0 || input.name === "strength") input.value = next;
      changed(form);
    };
    const make = (sign, word, by) =>
      button(sign, () => step(by), {
        tabindex: -1,
        "aria-label": `${sign} one ${word}: ${input.labels[0].textContent}`,
      });
    input.before(make("−", "fewer", -1));
    input.after(make("+", "more", 1));
    // A tap places the caret after it gives the focus, so select on both.
    for (const event of ["focus", "click"]) input.addEventListener(event, () => input.select());
    input.addEventListener("keydown", (event) => {
      const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (by) (event.preventDefault(), step(by));
    });
  }
}

/** Put new values in a form, and offer the old ones back. */
export function replace(form, values) {
  const undo = form.querySelector(".undo");
  const before = read(form);
  // After several choices in a row, the way back is still to the reader's own deck.
  if (undo.hidden) {
    undo.onclick = () => {
      write(form, before);
      forgetChoice(form);
      form.querySelector(".starter")?.focus();
      changed(form);
    };
  }
  undo.hidden = false;
  write(form, values);
  changed(form);
}

export function forgetChoice(form) {
  for (const undo of form.querySelectorAll(".undo")) undo.hidden = true;
  for (const starter of form.querySelectorAll(".starter")) starter.value = "";
}

export function addStarters(form) {
  const starter = form.querySelector(".starter");
  const noRelics = form.dataset.name === "relic" ? { energy: 3, draw: 5 } : {}; // a file may have set them
  starter?.addEventListener(
    "change",
    () => starter.value && replace(form, { list: starter.value, ...noRelics }),
  );
  field(form, "list")?.addEventListener("input", () => forgetChoice(form));
}

/** The tapped cards are kept in a hidden field, as lines such as "land:Forest|Island". */
function readTags(input) {
  const lines = input.value
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split(/:(.*)/));
  return new Map(lines.map(([tag, names = ""]) => [tag, new Set(names.split("|"))]));
}

function toggleTag(input, tag, name) {
  const tags = readTags(input);
  const names = tags.get(tag) ?? new Set();
  if (!names.delete(name)) names.add(name);
  const lines = [...tags.set(tag, names)].filter(([, all]) => all.size);
  input.value = lines.map(([word, all]) => `${word}:${[...all].join("|")}`).join("\n");
}

/** The deck as the library read it. */
export function showDeck(form, deck) {
  const view = form.querySelector(".deck");
  if (!view) return;
  view.hidden = !deck;
  if (!deck) return;
  const [tags, word] = [field(form, "tags"), view.querySelector(".tag")];
  const tag = () => word.value.replaceAll(":", "").trim().toLowerCase();
  const chip = ([name, copies, cost, kinds]) => {
    const notes = [
      ...(cost === null ? [] : [cost === "unplayable" ? cost : `cost ${cost}`]),
      ...kinds,
    ];
    const tap = () => (tag() ? (toggleTag(tags, tag(), name), changed(form)) : word.focus());
    const node = tags
      ? button("", tap, { "aria-pressed": Boolean(readTags(tags).get(tag())?.has(name)) })
      : html("span", {});
    node.append(
      `${copies} ${name}`,
      ...(notes.length ? [" ", html("small", {}, notes.join(", "))] : []),
    );
    return node;
  };
  const cards = view.querySelector(".cards");
  const focused = [...cards.children].indexOf(document.activeElement);
  view.querySelector("summary").textContent = `Read as ${deck.summary}`;
  view
    .querySelector(".doubts")
    .replaceChildren(...deck.doubts.map((doubt) => html("li", {}, doubt)));
  cards.replaceChildren(...deck.cards.map(chip));
  cards.children[focused]?.focus({ preventScroll: true });
  if (word) word.oninput = () => showDeck(form, deck);
}
