// A form whose fields are in the page's address, and can be sent as a link.
import { CopyLink } from "./copy-link.js";
import { LiveForm } from "./live-form.js";
import { Ownership } from "./ownership.js";
import { readValues, sameValues, writeValues } from "./values.js";

const PAUSE = 250; // milliseconds without a key, after which the reader has stopped typing

/** Each kind has its own `question`, `take`, `send` and `typingPaused`. */
export class SharedForm extends LiveForm {
  #ownership;
  #copyLink;
  #typing = null;
  #typedEarly; // what the reader put in before this script had loaded

  constructor(form, runner) {
    super(form, runner);
    const found = readValues(form);
    form.reset();
    this.defaults = readValues(form);
    writeValues(form, found);
    this.#typedEarly = Object.entries(found).filter(([key, value]) => value !== this.defaults[key]);
    this.#ownership = new Ownership(this);
    this.#copyLink = new CopyLink(this);

    form.addEventListener("input", ({ target }) => {
      if (target.name) this.#waitForPause();
    });
    // A link that the reader follows must start from an address that has what they typed.
    form.addEventListener("focusout", () => {
      if (this.#typing) this.save();
    });
  }

  /** Whether the values began as someone else's, so that the device does not remember them. */
  get isLinked() {
    return this.#ownership.isLinked;
  }

  /** The reply that the page came with. */
  get defaultReply() {
    return JSON.parse(this.part("default").textContent);
  }

  /** Follow the form's part of the address. The form hears "restore" if that changes its values. */
  restore(part) {
    const found = this.#ownership.open(part);
    const typedEarly = Object.fromEntries(this.#typedEarly.splice(0));
    const values = { ...this.defaults, ...found?.values, ...typedEarly };
    if (!sameValues(values, readValues(this.form))) {
      this.#stopWaiting();
      this.form.dispatchEvent(new Event("restore"));
    }
    this.take({ values, kept: found?.kept ?? null });
    this.#copyLink.follow();
    const isUntouched = !found && sameValues(values, this.defaults);
    this.#ownership.show(isUntouched ? null : this.question);
    if (Object.keys(typedEarly).length) this.save();
  }

  submit() {
    this.#stopWaiting();
    this.send();
    this.save();
  }

  /** Put the form's question in the address, and on the device if it is the reader's own. */
  save() {
    this.#copyLink.follow();
    this.#ownership.save(this.question);
  }

  #stopWaiting() {
    clearTimeout(this.#typing);
    this.#typing = null;
  }

  #waitForPause() {
    this.#stopWaiting();
    this.#typing = setTimeout(() => {
      this.#typing = null;
      this.typingPaused();
    }, PAUSE);
  }
}
