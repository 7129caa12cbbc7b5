// A cell to try things in. Its run changes only its own output, for the case that the page shows.
import { Editable, notebookLink } from "./editable.js";
import { describe } from "./steps.js";

const { button } = Elements;

export class Scratch extends Editable {
  #ran = this.step.original; // the code that made the output on show

  constructor(step, page) {
    super(step, page);
    this.setCode(page.edits.codeOf(step));
    this.#noteUnrunEdit();
  }

  #noteUnrunEdit() {
    const hasOutput = this.step.node.querySelector(".cell_output, .fresh:not(:empty)");
    if (this.code === this.#ran) this.say();
    else if (hasOutput) this.say("This edit has not been run, so the output below is not from it.");
    else this.say("This edit has not been run.");
  }

  onEdit() {
    this.page.edits.keep(this.step, this.code);
    if (this.page.running !== this) this.#noteUnrunEdit();
  }

  onReset() {
    this.page.edits.keep(this.step, this.code);
    this.#showPagesOutput();
  }

  onStop() {}

  /** The page has a new case, for which the book's own code has been run. */
  onNewCase() {
    this.#ran = this.step.original;
    this.#noteUnrunEdit();
  }

  #showPagesOutput() {
    this.#ran = this.step.original;
    this.page.inputs.showAgain(this.step.passage);
  }

  /** A solution may build on the ones before it, but nothing else does. */
  #buildsOn(step) {
    const inSolution = (each) => each.node.closest(".solution");
    if (step.kind !== "cell" || step.node.closest(".exercise")) return false;
    return step.id < this.step.id && (inSolution(this.step) || !inSolution(step));
  }

  #describeEarlier(step) {
    const { inputs, cells } = this.page;
    const code = step === inputs.step ? inputs.codeOnShow : cells.get(step)?.code;
    const described = describe(step, code);
    return { ...described, always: described.code !== step.original };
  }

  run() {
    const { step, code } = this;
    const earlier = this.page.steps.filter((each) => this.#buildsOn(each));
    this.page.running?.stop();
    step.passage.restore();
    step.passage.show(step, {});
    this.#ran = code;
    let last = {};
    this.start({
      message: {
        steps: [...earlier.map((each) => this.#describeEarlier(each)), describe(step, code)],
      },
      news: (news) => {
        last = news;
        step.passage.show(step, news);
      },
      done: (reply) => this.#report(reply, last),
    });
  }

  #report({ failure, fault, earlier }, last) {
    if (failure || fault || last.needs) this.#showPagesOutput();
    if (failure) {
      this.say(
        `${failure} `,
        button("Try again", () => this.run()),
      );
    } else if (fault) {
      const show = () => this.page.steps[earlier].node.scrollIntoView({ block: "center" });
      this.say(`${fault} (in another cell) `, button("Show it", show));
    } else if (last.needs) {
      const words = `This cell needs ${last.needs}, which does not run in the page. Use the `;
      this.say(words, notebookLink(), ".");
    } else if (this.code !== this.#ran) {
      this.#noteUnrunEdit();
    } else if (last.fault) {
      this.say("It stopped at an error.");
    } else if (this.isEdited && !this.step.node.closest(".exercise")) {
      this.say("Done. The sentences and figures still come from the book's code.");
    } else {
      this.say("Done.");
    }
  }
}
