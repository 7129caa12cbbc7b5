// What the calculators, the tallies and the Python cell share: a form that asks Python, and can be stopped.
import { AnswerBar } from "./answer-bar.js";

export const PATIENCE = 1000; // milliseconds, since to end a job by force is to load Python again

/** Each kind of form has its own `defaults`, `restore`, `submit` and `send`. */
export class LiveForm {
  /** The values that were last sent to Python. */
  asked = null;

  constructor(form, runner) {
    this.form = form;
    this.runner = runner;
    this.name = form.dataset.name;
    this.bar = new AnswerBar(form);

    this.part("stop").addEventListener("click", () => this.stop());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
    form.querySelector("[type=submit]").disabled = false;
  }

  part(className) {
    return this.form.querySelector(`.${className}`);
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
}
