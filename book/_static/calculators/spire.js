// Controls for Slay the Spire's cards: a run's file, names that complete, and three piles to tap.
import { forgetChoice, replace } from "./controls.js";
import { field } from "./values.js";

const { button, html } = Elements;

const LARGEST = 5_000_000; // bytes, as for the library
const NEXT = { pile: "hand", hand: "discard", discard: "pile" };
const TITLES = { hand: "Hand", pile: "Draw pile", discard: "Discard pile" };

/** A box whose names complete. It hands on a known name, and names the slip in any other. */
function addCardBox(form, add) {
  const [input, note] = [form.querySelector(".add input"), form.querySelector(".add .note")];
  const names = [...input.list.options].map((option) => option.value);
  const take = () => {
    const typed = input.value.trim().toLowerCase();
    const starts = names.filter((name) => name.toLowerCase().startsWith(typed));
    const name =
      names.find((each) => each.toLowerCase() === typed) ?? (starts.length <= 2 && starts[0]); // or its upgrade
    if (!typed) return input.focus();
    note.textContent = name
      ? `Added ${name}.`
      : starts.length
        ? `Several cards start with “${input.value}”.`
        : `No card is called “${input.value}”.`;
    if (!name) return;
    input.value = "";
    add(name);
    form.requestSubmit();
  };
  form.querySelector(".add button").onclick = take;
  input.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && (event.preventDefault(), take()),
  );
}

function relic(form, runner) {
  const [chooser, note] = [form.querySelector("[type=file]"), form.querySelector(".file .note")];
  const open = (file) => {
    if (!file) return;
    if (file.size > LARGEST)
      return (note.textContent = "That file is too large to be a saved run.");
    const reader = new FileReader();
    reader.onerror = () => (note.textContent = "That file could not be opened.");
    reader.onload = () =>
      runner.run({
        name: "saved",
        message: { calculator: "saved", fields: { file: reader.result.split(",")[1] ?? "" } },
        status: (words) => (note.textContent = words),
        done({ fill, error, failure }) {
          note.textContent =
            error ??
            failure ??
            `Read ${file.name}. With its other relics, you have ${fill.energy} energy and draw ${fill.draw}.`;
          if (fill) replace(form, fill);
        },
      });
    reader.readAsDataURL(file);
    chooser.value = ""; // so that the same autosave can be chosen again after the next floor
  };
  chooser.onchange = () => open(chooser.files[0]);
  form.ondragover = (event) => event.dataTransfer.types.includes("Files") && event.preventDefault();
  form.ondrop = (event) =>
    event.dataTransfer.files.length && (event.preventDefault(), open(event.dataTransfer.files[0]));
  addCardBox(form, (name) => {
    const list = field(form, "list");
    list.value =
      `${list.value.trimEnd()}\n${/^name, count/.test(list.value) ? `${name}, 1` : `1x ${name}`}`.trimStart();
    list.scrollTop = list.scrollHeight;
    forgetChoice(form);
  });
}

function lethal(form) {
  const board = form.querySelector(".piles");
  let piles; // each a list of [name, copies, cost, usual cost], or undefined if a list cannot be read

  const write = (name) => {
    const own = piles[name].some(([, , cost, usual]) => cost !== usual);
    const lines = piles[name].map(([card, copies, cost]) =>
      own ? `${card}, ${copies}, ${cost ?? ""}` : `${copies}x ${card}`,
    );
    field(form, name).value = [...(own ? ["name, count, cost"] : []), ...lines].join("\n");
  };
  const put = (name, [card, , cost, usual], copies) => {
    const stack = piles[name].find(
      (each) => each[0] === card && (each[2] === cost || (cost === usual && each[2] === each[3])),
    );
    if (stack) stack[1] += copies;
    else piles[name].push([card, copies, cost, usual]);
    piles[name] = piles[name].filter((each) => each[1]);
    write(name);
  };
  const removing = html("input", { type: "checkbox", id: "lethal-removing" });
  const draw = () => {
    const focused = [...board.querySelectorAll("button")].indexOf(document.activeElement);
    const move = (from, stack) => {
      put(from, stack, -1);
      if (!removing.checked) put(NEXT[from], stack, 1);
      forgetChoice(form);
      draw();
      form.requestSubmit();
    };
    const zone = ([name, title]) => {
      const size = piles[name].reduce((sum, [, copies]) => sum + copies, 0);
      const chips = piles[name].map((stack) =>
        button(`${stack[1]} ${stack[0]}${stack[2] === stack[3] ? "" : ` (cost ${stack[2]})`}`, () =>
          move(name, stack),
        ),
      );
      const where = removing.checked
        ? "tap to remove"
        : `tap to move to the ${TITLES[NEXT[name]].toLowerCase()}`;
      const heading = html(
        "p",
        {},
        html("strong", {}, `${title}: ${size}`),
        size ? html("small", {}, ` ${where}`) : "",
      );
      return html(
        "div",
        { role: "group", "aria-label": title },
        heading,
        html("div", { class: "cards" }, ...chips),
      );
    };
    board.replaceChildren(...(piles ? Object.entries(TITLES).map(zone) : []));
    board.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
  };
  removing.onchange = draw;
  form.addEventListener("reply", ({ detail }) => ((piles = structuredClone(detail.piles)), draw()));

  const above = (name) => document.getElementById(`relic-${name}`).value;
  const fromAbove = () =>
    replace(form, { hand: "", pile: above("list"), discard: "", energy: above("energy") });
  const undo = html("button", { type: "button", class: "undo", hidden: "" }, "Undo");
  board.after(
    html(
      "div",
      { class: "field wide" },
      html("label", { for: removing.id }, "A tap removes the card instead"),
      removing,
    ),
    html("div", { class: "line wide" }, button("Start from the deck above", fromAbove), undo),
  );
  addCardBox(form, (name) => {
    if (piles) (put("pile", [name, 1], 1), draw());
    else field(form, "pile").value += `\n1x ${name}`;
    forgetChoice(form);
  });
}

export const addSpireControls = (form, runner) =>
  ({ relic, lethal })[form.dataset.name]?.(form, runner);
