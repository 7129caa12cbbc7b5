// The answer that is kept to compare. A link gives only its fields, so Python works it out again.
import { PATIENCE } from "./live-form.js";
import { sameValues } from "./values.js";

export class Kept {
  /** Null while nothing is kept. */
  values = null;
  /** Null until Python has answered. */
  reply = null;
  #calculator;
  #job;
  #isAsking = false;

  constructor(calculator) {
    this.#calculator = calculator;
    this.#job = `kept ${calculator.name}`;
  }

  /** The kept answer in a few words. */
  get words() {
    if (!this.reply) return "being worked out";
    return this.reply.value ?? "no answer";
  }

  set(values, reply = null) {
    if (sameValues(values, this.values)) return;
    this.stop();
    this.values = values;
    this.reply = reply;
  }

  /** Ask Python, unless it has answered or is about to. After a failure, ask again next time. */
  workOut(onReply) {
    if (!this.values || this.#isAsking || (this.reply && !this.reply.failure)) return;
    this.#isAsking = true;
    this.#calculator.runner.run({
      name: this.#job,
      message: { calculator: this.#calculator.name, fields: this.values },
      status() {},
      done: (reply) => {
        this.#isAsking = false;
        this.reply = reply;
        onReply();
      },
    });
  }

  stop() {
    this.#isAsking = false;
    this.#calculator.runner.cancel(this.#job, PATIENCE);
  }
}
