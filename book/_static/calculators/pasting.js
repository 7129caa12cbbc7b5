// Tell Python when a list is pasted over the last one, and offer that one back.
import { fieldNamed, readValues, sameValues } from "./values.js";

/** A phone's keyboard may paste as if it typed many letters at once. */
function isPaste({ inputType = "", data }) {
  return inputType.startsWith("insertFrom") || (inputType === "insertText" && data?.length > 1);
}

export function addPasting(calculator) {
  let lastRead = calculator.defaults.list;
  calculator.addView(({ deck }) => {
    if (deck) lastRead = calculator.asked.list;
  });
  fieldNamed(calculator.form, "list").addEventListener("input", async (event) => {
    if (!isPaste(event)) return;
    const list = lastRead;
    const { made, before } = await calculator.edit({ kind: "paste_list", before: list });
    if (made && !sameValues(before, readValues(calculator.form))) {
      calculator.undo.offer({ ...before, list });
    }
  });
}
