// The three piles of a fight, whose cards move at a tap.
import { addCardBox } from "./card-box.js";
import { replaceKeepingFocus } from "./chips.js";

const { button, html } = Elements;

/** Undo would lose this edit too, so its offer is withdrawn. */
function editPiles(calculator, edit) {
  calculator.undo.withdraw();
  return calculator.edit(edit);
}

function addPiles(calculator) {
  const removing = calculator.part("removing");
  let piles = [];

  function chip(pile, { name, cost, label }) {
    const move = { kind: "move_card", field: pile.field, name, cost, remove: removing.checked };
    return button(label, () => editPiles(calculator, move));
  }

  function heading(pile) {
    const node = html("p", {}, html("strong", {}, `${pile.title}: ${pile.size}`));
    const hint = removing.checked ? "tap to remove" : `tap to move to the ${pile.next}`;
    if (pile.size > 0) node.append(html("small", {}, ` ${hint}`));
    return node;
  }

  function group(pile) {
    const cards = html("div", { class: "cards" }, ...pile.cards.map((card) => chip(pile, card)));
    return html("div", { role: "group", "aria-label": pile.title }, heading(pile), cards);
  }

  function draw() {
    replaceKeepingFocus(calculator.part("piles"), piles.map(group));
  }

  removing.addEventListener("change", draw);
  calculator.addView((reply) => {
    piles = reply.piles ?? []; // there are none while a list cannot be read
    draw();
  });
}

function startFromDeckAbove(calculator) {
  calculator.replace({
    hand: "",
    pile: document.getElementById("relic-list").value,
    discard: "",
    energy: document.getElementById("relic-energy").value,
  });
}

export function addLethalControls(calculator) {
  addPiles(calculator);
  addCardBox(calculator.form, (name) => editPiles(calculator, { kind: "add_to_pile", name }));
  calculator.part("from-above").addEventListener("click", () => startFromDeckAbove(calculator));
}
