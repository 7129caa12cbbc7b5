// Start the calculators or the live cells. This is a plain script, since a browser loads neither
// modules nor workers for a page opened from disk.
addEventListener("DOMContentLoaded", async () => {
  const notes = document.querySelectorAll(".unready");

  function explain(note, words) {
    note.classList.add("now");
    note.replaceChildren(words);
  }

  if (location.protocol === "file:") {
    const words =
      "Python cannot run in a page opened from disk. Run “make serve”, or “python make.py serve”, " +
      "in the book's folder, and open the address that it prints.";
    for (const note of notes) explain(note, words);
    return;
  }
  try {
    const forms = [...document.querySelectorAll("form.calculator")];
    const { start } = await import(forms.length ? "../calculators/forms.js" : "./cells.js");
    start(forms);
    for (const note of notes) note.remove();
  } catch {
    for (const note of notes) {
      explain(note, "A script did not load, or the server sent it with the wrong type. ");
      note.append(Elements.button("Try again", () => location.reload()));
    }
  }
});
