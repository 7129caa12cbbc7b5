// Whose values a form shows: the reader's own, which the device remembers, or a link's.
//
// An address is the reader's own if it has just what the device remembers, or if this device wrote
// it, which its mark shows, and it has the remembered deck. Any other is a link's, however it is
// changed, until the reader takes it.
import { isPointedTo, leaveOutOfAddress, pointAddressTo, showInAddress } from "./address.js";
import { partFor, questionIn } from "./links.js";
import { markOf, remember, remembered } from "./stored.js";
import { sameValues } from "./values.js";

export class Ownership {
  isLinked = false;
  #live;
  #markKey;
  #isRemembered; // a few numbers are quick to type again, so only a form with a list or code is

  constructor(live) {
    this.#live = live;
    this.#markKey = `${live.name}.own`;
    this.#isRemembered = live.form.querySelector("textarea") !== null;
    live.part("to-mine").addEventListener("click", () => {
      leaveOutOfAddress(live.form);
      this.#moveFocus();
    });
    live.part("make-mine").addEventListener("click", () => {
      this.#setLinked(false);
      live.save();
      this.#moveFocus();
    });
    addEventListener("storage", () => this.#setLinked(this.isLinked));
  }

  /** The question in the form's part of the address, or else the device's, or else null. */
  open(part) {
    const { name, defaults } = this.#live;
    const last = remembered(name);
    const own = last ? { values: { ...defaults, ...last }, kept: null } : null;
    const given = part && this.#questionIn(part);
    this.#setLinked(this.#isRemembered && Boolean(given) && !this.#isOurs(part, given, own));
    this.#live.part("lost").hidden = Boolean(part);
    return given ?? own;
  }

  /** An untouched form has no question. Where the address points to it, it still has the mark. */
  show(question) {
    const { name, form } = this.#live;
    const part = question ? partFor(name, question) : new URLSearchParams();
    if (this.#isOwn && (question || isPointedTo(form))) part.set(this.#markKey, markOf(part));
    showInAddress(form, part);
  }

  /** After a change by the reader. */
  save(question) {
    if (this.#isOwn) remember(this.#live.name, question.values);
    this.#live.part("lost").hidden = true;
    pointAddressTo(this.#live.form);
    this.show(question);
  }

  get #isOwn() {
    return this.#isRemembered && !this.isLinked;
  }

  /** Another device's mark with no fields means that its reader saw the defaults. */
  #questionIn(part) {
    const { name, defaults } = this.#live;
    const sawDefaults = part.has(this.#markKey) && !this.#isMarked(part);
    return (
      questionIn(name, part, defaults) ?? (sawDefaults ? { values: defaults, kept: null } : null)
    );
  }

  /** An old bookmark has our mark, but must not put its deck in place of today's. */
  #isOurs(part, given, own) {
    if (sameValues(given.values, own?.values)) return true;
    return this.#isMarked(part) && (!own || given.values.list === own.values.list);
  }

  #isMarked(part) {
    const rest = new URLSearchParams(part);
    rest.delete(this.#markKey);
    return part.has(this.#markKey) && part.get(this.#markKey) === markOf(rest);
  }

  #setLinked(isLinked) {
    const hasOwn = Boolean(remembered(this.#live.name));
    this.isLinked = isLinked;
    this.#live.part("linked").hidden = !isLinked;
    this.#live.part("to-mine").hidden = !hasOwn;
    this.#live.part("make-mine").textContent = hasOwn ? "Replace mine" : "Make it mine";
  }

  /** The pressed button has gone. */
  #moveFocus() {
    this.#live.form.querySelector(".answer [tabindex]").focus({ preventScroll: true });
  }
}
