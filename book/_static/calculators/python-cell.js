// The form for a reader's own code. It runs only when told to, since the code may have come from a link.
import { addOutput } from "../running/draw.js";
import { resultsOf } from "./results.js";
import { SharedForm } from "./shared-form.js";
import { readValues, sameValues, writeValues } from "./values.js";

export class PythonCell extends SharedForm {
  #hasFault = false; // whether the last run stopped short

  constructor(form, runner) {
    super(form, runner);
    form.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && event.shiftKey) {
        event.preventDefault();
        this.submit();
      }
    });
  }

  get question() {
    return { values: readValues(this.form), kept: null };
  }

  /** What other code showed goes with it. */
  take({ values }) {
    if (sameValues(values, readValues(this.form))) return;
    writeValues(this.form, values);
    this.runner.cancel(this.name);
    this.part("result").replaceChildren();
    this.bar.say("done", this.defaultReply.sentence);
  }

  typingPaused() {
    this.save();
  }

  send() {
    this.asked = readValues(this.form);
    this.#hasFault = false;
    this.part("result").replaceChildren();
    this.run({
      message: { steps: [{ id: 0, kind: "cell", code: this.asked.code, shown: true }] },
      news: (news) => this.#showNews(news),
      done: (reply) => this.#showEnd(reply),
    });
  }

  #showNews(news) {
    if (news.needs || news.fault) this.#hasFault = true;
    if (news.needs) {
      const text = `This code needs ${news.needs}, which does not run in the page. Use a chapter's notebook.`;
      addOutput(this.part("result"), { blocks: [{ text }] });
    } else {
      const { blocks = [], ...text } = news;
      addOutput(this.part("result"), text);
      this.part("result").append(...resultsOf(this.name, blocks));
    }
  }

  #showEnd({ failure }) {
    if (failure) {
      this.bar.say("failed", failure);
    } else if (this.#hasFault) {
      this.bar.say("wrong", "The code stopped before its end. The reason is below it.");
    } else if (this.part("result").hasChildNodes()) {
      this.bar.say("done", "Done.");
    } else {
      this.bar.say("done", "The code ran, and showed nothing.");
    }
  }
}
