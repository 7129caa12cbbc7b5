// The form for a reader's own code. It runs only when told to, since the code may have come from a link.
import { addOutput } from "../running/draw.js";
import { LiveForm } from "./live-form.js";
import { resultsOf } from "./results.js";
import { isInAddress, storeValues } from "./stored.js";
import { readValues, sameValues, writeValues } from "./values.js";

export class PythonCell extends LiveForm {
  constructor(form, runner) {
    super(form, runner);
    form.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && event.shiftKey) {
        event.preventDefault();
        this.submit();
      }
    });
  }

  restore() {
    writeValues(this.form, this.valuesToRestore());
    if (isInAddress(this.form) && !sameValues(readValues(this.form), this.asked)) {
      this.bar.say("done", "This code came from a link. Read it before you run it.");
    }
  }

  typingPaused() {
    storeValues(this.form);
  }

  send() {
    this.asked = readValues(this.form);
    this.part("result").replaceChildren();
    this.run({
      message: { steps: [{ id: 0, kind: "cell", code: this.asked.code, shown: true }] },
      news: (news) => this.#showNews(news),
      done: (reply) => this.#showEnd(reply),
    });
  }

  #showNews(news) {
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
    } else if (this.part("result").hasChildNodes()) {
      this.bar.say("done", "Done.");
    } else {
      this.bar.say("done", "The code ran, and showed nothing.");
    }
  }
}
