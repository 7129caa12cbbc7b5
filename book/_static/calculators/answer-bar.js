// The bar at the top of a form, which holds the answer or else says why there is none.

const STEADY = 200; // milliseconds

export class AnswerBar {
  #form;
  #delay;

  constructor(form) {
    this.#form = form;
  }

  /** "busy", "done", "wrong" for a field at fault, or "failed" if Python is. The styles read it too. */
  get state() {
    return this.#form.dataset.state;
  }

  say(state, ...words) {
    this.#enter(state);
    this.#write(words);
  }

  /** Most answers come at once. Words about working wait a moment, so that they do not flicker. */
  sayProgress(words, phase) {
    this.#enter("busy");
    if (phase === "working") {
      this.#delay = setTimeout(() => this.#write([words]), STEADY);
    } else {
      this.#write([words]);
    }
  }

  /** Add a second line to what the bar says. */
  sayAlso(words) {
    this.#part(".also").textContent = words;
  }

  /** Keep the answer, which is still right, but warn that no other can follow. */
  sayFailureBelow(failure) {
    this.#enter("failed");
    this.sayAlso(failure);
    this.#part(".retry").hidden = false;
  }

  #enter(state) {
    clearTimeout(this.#delay);
    this.#form.dataset.state = state;
  }

  #write(words) {
    const hadFocus = this.#part(".answer").contains(document.activeElement);
    this.#part(".status").replaceChildren(...words);
    this.sayAlso("");
    this.#part(".stop").hidden = this.state !== "busy";
    this.#part(".retry").hidden = this.state !== "failed";
    if (hadFocus && this.state !== "busy") {
      this.#part("[type=submit]").focus({ preventScroll: true }); // the pressed button has gone
    }
  }

  #part(selector) {
    return this.#form.querySelector(selector);
  }
}
