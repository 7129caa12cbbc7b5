// Two ways to give the deck for Snecko Eye: a run's file, and card by card.
import { addCardBox } from "./card-box.js";
import { fieldNamed } from "./values.js";

const LARGEST = 5_000_000; // bytes, as for the library

function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? ""); // after "data:…;base64,"
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

async function openRun(calculator, file) {
  function say(words) {
    calculator.form.querySelector(".file .note").textContent = words;
  }

  function done({ fill, error, failure }) {
    if (fill) {
      const terms = `you have ${fill.energy} energy and draw ${fill.draw}`;
      say(`Read ${file.name}. With its other relics, ${terms}.`);
      calculator.replace(fill);
    } else {
      say(error ?? failure);
    }
  }

  if (file.size > LARGEST) {
    say("That file is too large to be a saved run.");
    return;
  }
  const contents = await inBase64(file).catch(() => null);
  if (contents === null) {
    say("That file could not be opened.");
    return;
  }
  const message = { calculator: "saved", fields: { name: file.name, file: contents } };
  calculator.runner.run({ name: "saved", message, status: say, done });
}

function addFileControls(calculator) {
  const { form } = calculator;
  const chooser = form.querySelector("[type=file]");
  chooser.addEventListener("change", () => {
    const [file] = chooser.files;
    if (file) openRun(calculator, file);
    chooser.value = ""; // so that the same autosave can be chosen again after the next floor
  });
  form.addEventListener("dragover", (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
  form.addEventListener("drop", (event) => {
    const [file] = event.dataTransfer.files;
    if (file) {
      event.preventDefault();
      openRun(calculator, file);
    }
  });
}

/** Python writes the whole list afresh, with no comments, so Undo offers the reader's own text. */
async function addToDeck(calculator, name) {
  const outcome = await calculator.edit({ kind: "add_to_deck", name });
  if (outcome.made) {
    calculator.undo.offer(outcome.before);
    calculator.part("starter").value = "";
    const list = fieldNamed(calculator.form, "list");
    list.scrollTop = list.scrollHeight;
  }
  return outcome;
}

export function addRelicControls(calculator) {
  addFileControls(calculator);
  addCardBox(calculator.form, (name) => addToDeck(calculator, name));
}
