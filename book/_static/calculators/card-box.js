// A box that completes the name of a Slay the Spire card, and adds that card.

const CARD_AND_UPGRADE = 2; // names that start alike, and leave no doubt

/** The one name that is meant, or else all that could be. */
function namesMeant(typed, names) {
  const start = typed.trim().toLowerCase();
  const exact = names.find((name) => name.toLowerCase() === start);
  if (exact) return [exact];
  const found = names.filter((name) => name.toLowerCase().startsWith(start));
  return found.length <= CARD_AND_UPGRADE ? found.slice(0, 1) : found;
}

/** `add` takes a card's name, and returns the promise of a calculator's `edit`. */
export function addCardBox(form, add) {
  const input = form.querySelector(".add input");
  const note = form.querySelector(".add .note");
  const names = [...input.list.options].map((option) => option.value);

  async function addNamed(name) {
    input.value = "";
    note.textContent = `Adding ${name}…`;
    const { made, error = "" } = await add(name);
    note.textContent = made ? `Added ${name}.` : `${name} was not added. ${error}`;
  }

  function take() {
    if (!input.value.trim()) {
      input.focus();
      return;
    }
    const meant = namesMeant(input.value, names);
    if (meant.length === 0) {
      note.textContent = `No card is called “${input.value}”.`;
    } else if (meant.length > 1) {
      note.textContent = `Several cards start with “${input.value}”.`;
    } else {
      addNamed(meant[0]);
    }
  }

  form.querySelector(".add button").addEventListener("click", take);
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter") {
      event.preventDefault();
      take();
    }
  });
}
