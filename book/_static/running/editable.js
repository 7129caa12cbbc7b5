// A visible cell's editor and buttons. What Run and Reset do is left to each kind of cell.
import { loadCharts } from "./charts.js";

const { button, html } = Elements;

export class Editable {
  #editor = null;

  /** `page` has the `steps`, the `runner`, the reader's kept `edits`, and the cell that is `running`. */
  constructor(step, page) {
    this.step = step;
    this.page = page;
    this.code = step.original;
    this.status = html("span", { role: "status" });
    this.buttons = {
      edit: button("Edit", () => this.#startEditing()),
      run: button("Run", () => this.run(), { class: "run", title: "Shift+Enter" }),
      stop: button("Stop", () => this.stop(), { hidden: "" }),
      reset: button("Reset", () => this.#reset(), { hidden: "" }),
    };
    this.input = step.node.querySelector(".cell_input");
    this.input.after(html("div", { class: "tools" }, ...Object.values(this.buttons), this.status));
    this.input.querySelector("pre").addEventListener("click", () => {
      if (getSelection().isCollapsed) this.#startEditing();
    });
    step.node.classList.add("live");
  }

  get isEdited() {
    return this.code !== this.step.original;
  }

  say(...words) {
    this.status.replaceChildren(...words);
  }

  /** Put code in the cell. In an open editor, this can be undone. */
  setCode(code) {
    this.code = code;
    if (this.isEdited) this.buttons.reset.hidden = false;
    if (this.#editor) this.#editor.replace(code);
    else if (this.isEdited) this.#openEditor();
  }

  async #openEditor() {
    this.input.querySelector("pre").textContent = this.code; // until the editor has loaded
    try {
      const { edit } = await import("./editor.js");
      const hooks = { onChange: (code) => this.#typed(code), onRun: () => this.run() };
      this.#editor ??= edit(this.input, this.code, hooks);
      this.buttons.edit.hidden = true;
    } catch {
      this.say(
        "The editor did not load. ",
        button("Try again", () => location.reload()),
      );
    }
  }

  async #startEditing() {
    await this.#openEditor();
    this.#editor?.focus();
    this.#prepare();
  }

  /** Fetch what a run needs while the reader types. A failure is reported by the run. */
  #prepare() {
    this.page.runner.prepare();
    loadCharts().catch(() => {});
  }

  #typed(code) {
    if (code === this.code) return;
    this.code = code;
    this.buttons.reset.hidden = false;
    this.#prepare();
    this.onEdit();
  }

  #reset() {
    if (this.page.running === this) this.stop();
    this.setCode(this.step.original);
    this.buttons.run.focus();
    this.buttons.reset.hidden = true;
    this.say();
    this.onReset();
  }

  /** Send Python a job, in place of any other cell's. */
  start(job) {
    this.page.running?.stop();
    this.page.running = this;
    this.buttons.stop.hidden = this.buttons.reset.hidden = false;
    const done = (reply) => {
      this.#end();
      job.done(reply);
    };
    this.page.runner.run({ name: "cell", status: (words) => this.say(words), ...job, done });
  }

  stop() {
    this.page.runner.cancel("cell");
    this.#end();
    this.say("Stopped.");
    this.onStop();
  }

  #end() {
    this.page.running = null;
    if (document.activeElement === this.buttons.stop) this.buttons.run.focus();
    this.buttons.stop.hidden = true;
  }
}

/** A link to the chapter's notebook, where every package runs. */
export function notebookLink() {
  const link = document.querySelector(".notebooks a");
  return link ? html("a", { href: link.href, download: "" }, "notebook") : "notebook";
}
