// Show wishes as Python read them, so that a slip in reading one does not pass unseen.
import { fieldNamed } from "./values.js";

const { html } = Elements;

export function addWishesView(calculator) {
  const view = html("p", { class: "wishes-read" });
  fieldNamed(calculator.form, "wishes").after(view);
  calculator.addView(({ wishes = [] }) => {
    view.textContent = wishes.length ? `Read as: ${wishes.join("\nor: ")}` : "";
  });
}
