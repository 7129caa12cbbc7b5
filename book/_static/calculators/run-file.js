// Read a run's file, which the reader chooses or drops on a form.

const LARGEST = 5_000_000; // bytes, as for the library

function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(",")[1] ?? ""); // after "data:…;base64,"
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

async function openRun(calculator, file, useRun) {
  function say(words) {
    calculator.form.querySelector(".file .note").textContent = words;
  }

  function done({ fill, said, error, failure }) {
    if (fill) {
      useRun(fill);
      say(said[calculator.name]);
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

/** `useRun` takes the run's `list`, `energy` and `draw`. */
export function addRunFile(calculator, useRun) {
  const { form } = calculator;
  const chooser = form.querySelector("[type=file]");
  chooser.addEventListener("change", () => {
    const [file] = chooser.files;
    if (file) openRun(calculator, file, useRun);
    chooser.value = ""; // so that the same autosave can be chosen again after the next floor
  });
  form.addEventListener("dragover", (event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
  form.addEventListener("drop", (event) => {
    const [file] = event.dataTransfer.files;
    if (file) {
      event.preventDefault();
      openRun(calculator, file, useRun);
    }
  });
}
