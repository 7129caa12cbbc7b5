// A chapter's visible cells, which a reader can edit and run. Running the inputs redoes the page.
import { addOutput } from "./draw.js";
import { Runner } from "./runner.js";

const { button, html } = Elements;

const runner = new Runner();
const saved = `code:${Store.pageOf(location.href)}`;
let steps, running;

/** Anything on the page that code made: a cell, a folded cell, or a value in a sentence. */
class Step {
  constructor(node, id) {
    Object.assign(this, { node, id, solution: node.closest(".solution") });
    this.kind = node.matches(".value") ? "value" : node.matches(".tag_hide-input") ? "folded" : "cell";
    this.code = this.original = node.dataset.code ?? node.querySelector(".cell_input pre").textContent.trimEnd();
    this.output = html(this.kind === "value" ? "span" : "div", { class: "fresh" });
    node.append(this.output);
  }

  /** Go back to what the book shows. */
  restore() {
    this.output.replaceChildren();
    this.node.classList.remove("redone", "stale");
  }

  hear(news) {
    if (news.needs || (news.failed && this.kind !== "cell")) {
      this.restore();
      this.node.classList.toggle("stale", Boolean(inputs().changed));
    } else {
      this.node.classList.add("redone");
      if (this.kind === "value") this.output.append(news.text);
      else addOutput(this.output, news);
    }
  }
}

const inputs = () => steps.find((step) => step.node.matches(".tag_parameters"));

class Cell extends Step {
  constructor(node, id) {
    super(node, id);
    // An edit is kept under the code that it replaces, so it cannot land on another cell.
    this.key = node.closest(".exercise")?.id ?? this.original;
    this.input = node.querySelector(".cell_input");
    this.status = html("span", { role: "status" });
    this.buttons = {
      edit: button("Edit", () => this.edit(true)),
      run: button("Run", () => this.run(), { class: "run", title: "Shift+Enter" }),
      stop: button("Stop", () => this.stop(), { hidden: "" }),
      reset: button("Reset", () => this.reset(), { hidden: "" }),
    };
    this.input.after(html("div", { class: "tools" }, ...Object.values(this.buttons), this.status));
    this.input.querySelector("pre").onclick = () => getSelection().isCollapsed && this.edit(true);
    node.classList.add("live");
    const code = Store.get(saved)[this.key];
    if (typeof code === "string") {
      this.change(code);
      this.edit(false);
      this.say("This is your edit from last time. Run it, or reset it.");
    }
  }

  get changed() {
    return this.code !== this.original;
  }

  say(...words) {
    this.status.replaceChildren(...words);
  }

  change(code) {
    this.code = code;
    this.buttons.reset.hidden = false;
    Store.update(saved, { [this.key]: this.changed ? code : undefined });
  }

  async edit(focus) {
    try {
      const { edit } = await import("./editor.js");
      this.editor ??= edit(this.input, this.code, { onChange: (code) => this.change(code), onRun: () => this.run() });
    } catch {
      return this.say("The editor did not load. ", button("Try again", () => location.reload()));
    }
    this.buttons.edit.hidden = true;
    if (focus) this.editor.focus();
  }

  reset() {
    if (running === this) this.stop();
    // As a change in the editor, this can be undone.
    this.editor?.dispatch({ changes: { from: 0, to: this.editor.state.doc.length, insert: this.original } });
    this.change(this.original);
    for (const step of this.redoes()) step.restore();
    this.node.classList.toggle("stale", inputs().changed && !this.node.closest(".exercise, .solution"));
    this.buttons.run.focus();
    this.buttons.reset.hidden = true;
    this.say();
  }

  /** The steps whose output this one's run replaces. Exercises keep their givens, and a figure its caption. */
  redoes() {
    if (this !== inputs()) return [this];
    return steps.slice(this.id).filter((step) => !step.node.closest(".exercise, .solution, figure"));
  }

  run() {
    running?.stop();
    running = this;
    const shown = this.redoes();
    // A solution may build on the ones before it, but nothing else does.
    const isNeeded = (step) =>
      step.id === 0 || (step.kind === "cell" && !step.node.closest(".exercise") && (this.solution || !step.solution));
    const earlier = steps.slice(0, this.id).filter(isNeeded);
    for (const step of shown) step.restore();
    this.buttons.stop.hidden = this.buttons.reset.hidden = false;
    let verdict = ["Done."];
    if (this === inputs() && this.changed) {
      verdict = ["The numbers and tables below now follow your inputs. For the faded ones, and for new figures, use the ", notebook(), "."];
    }
    const describe = (step) => ({ id: step.id, kind: step.kind, code: step.code, shown: shown.includes(step) });
    runner.run({
      name: "cell",
      message: { steps: [...earlier, ...shown].map(describe) },
      status: (words) => this.say(words),
      news: (news) => {
        const step = steps[news.id];
        if (!shown.includes(step)) step.restore();
        step.hear(news);
        if (news.needs && step === this) {
          verdict = [`This cell needs ${news.needs}, which does not run in the page. Use the `, notebook(), "."];
        } else if (news.failed && step instanceof Cell) {
          const show = button("Show it", () => step.node.scrollIntoView({ block: "center" }));
          verdict = step === this ? ["It stopped at an error."] : [`${news.blocks[0].error.replace(/^Line \d+: /, "")} (in another cell) `, show];
          for (const later of shown) if (later.id > step.id) later.node.classList.add("stale");
        }
      },
      done: ({ failure }) => this.end(...(failure ? [`${failure} `, button("Try again", () => this.run())] : verdict)),
    });
  }

  stop() {
    runner.cancel("cell");
    this.end("Stopped.");
  }

  end(...words) {
    running = null;
    if (document.activeElement === this.buttons.stop) this.buttons.run.focus();
    this.buttons.stop.hidden = true;
    this.say(...words);
  }
}

function notebook() {
  const link = document.querySelector(".notebooks a");
  return link ? html("a", { href: link.href, download: "" }, "notebook") : "notebook";
}

export function start() {
  for (const exercise of document.querySelectorAll(".exercise.coding")) {
    const code = html("div", { class: "highlight" }, html("pre", {}, "# Your code. The chapter's names work here."));
    exercise.append(html("div", { class: "cell" }, html("div", { class: "cell_input" }, code)));
  }
  const nodes = document.querySelectorAll("article :is(div.cell:has(.cell_input), .value)");
  steps = [...nodes].map((node, id) => new (node.matches(".value, .tag_hide-input") ? Step : Cell)(node, id));
}
