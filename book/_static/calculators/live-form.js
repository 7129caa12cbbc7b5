// What the calculators and the Python cell share: a form that asks Python, and can be stopped.
import { AnswerBar } from "./answer-bar.js";
import { storeValues, storedValues } from "./stored.js";
import { readValues, writeValues } from "./values.js";

const PAUSE = 250; // milliseconds without a key, after which the reader has stopped typing

/** Each kind of form has its own `restore`, `send` and `typingPaused`. */
export class LiveForm {
  /** The values that were last sent to Python. */
  asked = null;
  #typing = null;
  #typedEarly; // what the reader put in before this script had loaded

  constructor(form, runner) {
    this.form = form;
    this.runner = runner;
    this.name = form.dataset.name;
    const found = readValues(form);
    form.reset();
    this.defaults = readValues(form);
    writeValues(form, found);
    this.#typedEarly = Object.entries(found).filter(([key, value]) => value !== this.defaults[key]);
    this.bar = new AnswerBar(form);

    this.part("stop").addEventListener("click", () => this.stop());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    form.addEventListener("input", ({ target }) => {
      if (target.name) this.#waitForPause();
    });
    // A link that the reader follows must start from an address that has what they typed.
    form.addEventListener("focusout", () => {
      if (this.#typing) storeValues(form);
    });
    form.querySelector("[type=submit]").disabled = false;
  }

  part(className) {
    return this.form.querySelector(`.${className}`);
  }

  /** What the address or the device has for this form, with the defaults for the rest. */
  valuesToRestore() {
    const typedEarly = Object.fromEntries(this.#typedEarly.splice(0));
    return { ...this.defaults, ...storedValues(this.form), ...typedEarly };
  }

  submit() {
    clearTimeout(this.#typing);
    this.#typing = null;
    this.send();
    storeValues(this.form);
  }

  /** Run a job in place of any earlier one from this form. */
  run(job, runner = this.runner) {
    const status = (words, phase) => this.bar.sayProgress(words, phase);
    runner.run({ name: this.name, status, ...job });
  }

  stop() {
    this.runner.cancel(this.name);
    this.bar.say("done", "Stopped.");
  }

  #waitForPause() {
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => this.typingPaused(), PAUSE);
  }
}
