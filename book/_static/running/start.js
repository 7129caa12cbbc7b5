// Start the calculators or the live cells. This is a plain script, since a browser loads neither
// modules nor workers for a page opened from disk.
addEventListener("DOMContentLoaded", async () => {
  const forms = [...document.querySelectorAll("form.calculator")];
  const tell = (...words) => {
    for (const note of document.querySelectorAll(".unready")) {
      note.classList.add("now");
      note.replaceChildren(...words.map((part) => part.cloneNode?.(true) ?? part));
    }
  };
  if (location.protocol === "file:") {
    return tell(
      "Python cannot run in a page opened from disk. Run “make serve”, or “python make.py serve”, " +
        "in the book's folder, and open the address that it prints.",
    );
  }
  try {
    (await import(forms.length ? "../calculators/forms.js" : "./cells.js")).start(forms);
    for (const note of document.querySelectorAll(".unready")) note.remove();
  } catch {
    const again = Object.assign(document.createElement("button"), { type: "button" });
    again.setAttribute("onclick", "location.reload()");
    again.append("Try again");
    tell("A script did not load, or the server sent it with the wrong type. ", again);
  }
});
