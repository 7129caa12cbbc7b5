// The button that copies a link to one form.
import { linkTo } from "./links.js";
import { sameValues } from "./values.js";

const { html } = Elements;

export class CopyLink {
  #live;
  #note;
  #question = null; // the one that the note speaks of

  constructor(live) {
    this.#live = live;
    this.#note = live.part("copied");
    live.part("copy-link").addEventListener("click", () => this.#copy());
    live.part("copy-link").disabled = false;
  }

  /** Drop the note if the form has changed since. */
  follow() {
    if (!sameValues(this.#question, this.#live.question)) this.#note.replaceChildren();
  }

  async #copy() {
    const { form, question } = this.#live;
    this.#question = question;
    const link = await linkTo(form, question);
    if (!link) {
      this.#say("This is too long for a link, so nothing was copied. Send the text instead.");
      return;
    }
    try {
      await navigator.clipboard.writeText(link);
      this.#say(question.kept ? "Link copied, with the comparison." : "Link copied.");
    } catch {
      const box = html("input", { readonly: "", value: link, "aria-label": "The link" });
      box.addEventListener("focus", () => box.select());
      this.#say("Your browser would not copy the link, so copy it from here:", box);
      box.focus();
    }
  }

  #say(...words) {
    this.#note.replaceChildren(...words);
    this.#note.scrollIntoView({ block: "nearest" });
  }
}
