// A box for Slay the Spire's cards to add, such as "2 strike, bash". Python reads it.

/** `add` takes the typed text, and returns the promise of a calculator's `edit`. */
export function addCardBox(form, add) {
  const input = form.querySelector(".add input");
  const note = form.querySelector(".add .note");

  async function take() {
    const typed = input.value.trim();
    if (!typed) {
      input.focus();
      return;
    }
    input.value = ""; // ready for the next card, however long Python takes
    note.textContent = `Adding ${typed}…`;
    const { made, said } = await add(typed);
    note.textContent = made ? said : `Nothing was added. ${said}`;
    if (!made && !input.value) input.value = typed;
  }

  form.querySelector(".add button").addEventListener("click", take);
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter") {
      event.preventDefault();
      take();
    }
  });
}
