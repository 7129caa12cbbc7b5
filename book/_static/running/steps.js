// What code made on a chapter's page, and how each piece shows a new result or keeps the book's.
import { downloads } from "./downloads.js";
import { addOutput, block } from "./draw.js";

const { html } = Elements;

/** A value in a sentence. */
class Value {
  kind = "value";

  constructor(node) {
    this.node = node;
    this.original = node.dataset.code;
    this.output = html("span", { class: "fresh" });
    node.append(this.output);
  }

  show({ blocks = [] }) {
    for (const given of blocks) this.output.append(given.link ? block(given) : given.text);
  }

  clear() {
    this.output.replaceChildren();
  }
}

/** A cell's output. A figure is redrawn above its caption, whose values are steps of their own. */
class Output {
  kind = "cell";

  constructor(node) {
    this.node = node;
    this.original = node.querySelector(".cell_input pre").textContent.trimEnd();
    this.output = html("div", { class: "fresh" });
    this.files = html("p", { class: "files fresh" });
    const caption = node.querySelector(".cell_output figcaption");
    if (caption) caption.before(this.output);
    else node.append(this.output);
    node.append(this.files);
  }

  /** The built file's name, marked so that the two cannot be mixed up. */
  get #stem() {
    const built = this.node.querySelector(".files a")?.pathname ?? "result.";
    return `${decodeURIComponent(built.slice(built.lastIndexOf("/") + 1, built.lastIndexOf(".")))}-yours`;
  }

  show(news) {
    addOutput(this.output, news);
    const buttons = (news.blocks ?? []).flatMap((given) => downloads(given, this.#stem));
    if (buttons.length) this.files.replaceChildren("Download ", ...buttons);
  }

  clear() {
    this.output.replaceChildren();
    this.files.replaceChildren();
  }
}

/** Why a step cannot show the reader's case, if it cannot. */
function obstacle(step, news) {
  if (news.needs) return `For yours it needs ${news.needs}, so use the notebook.`;
  if (news.fault) return `For yours it stops at ${news.fault}`;
  if (step.kind === "value" && news.end && !news.blocks.length) return "It does not follow yours.";
  return "";
}

/** A paragraph, cell or question. All of it shows one case: if any part cannot follow, none does. */
class Passage {
  steps = [];
  #note = html("span", { class: "whose" });
  #kept = false;

  constructor(node) {
    this.node = node;
  }

  /** Go back to what the book shows. */
  restore() {
    for (const step of this.steps) {
      step.clear();
      step.node.classList.remove("redone", "pending");
    }
    this.#kept = false;
    this.#note.remove();
    this.node.classList.remove("kept");
  }

  hear(step, news) {
    if (this.#kept) return;
    const reason = obstacle(step, news);
    if (reason) this.#keepBooksCase(reason);
    else if (news.end || step.kind === "cell") this.show(step, news);
  }

  show(step, news) {
    step.node.classList.remove("pending");
    step.node.classList.add("redone");
    step.show(news);
  }

  #keepBooksCase(reason) {
    this.restore();
    this.#kept = true;
    const shown = this.node.matches(".cell") ? this.node.querySelector(".cell_output") : this.node;
    if (!shown) return;
    this.#note.replaceChildren(html("strong", {}, "The book's case. "), reason);
    shown.prepend(this.#note);
    this.node.classList.add("kept");
  }
}

function passageAround(node) {
  return (
    node.closest(".cell") ??
    node.closest(".admonition:has(.ask)") ??
    node.closest("p, li, dd, td, th, h1, h2, h3, h4") ??
    node
  );
}

/** The page's steps in order, each with its `id` and its `passage`. */
export function findSteps() {
  const passages = new Map();
  const nodes = document.querySelectorAll("article :is(div.cell:has(.cell_input), .value)");
  return [...nodes].map((node, id) => {
    const step = node.matches(".value") ? new Value(node) : new Output(node);
    const around = passageAround(node);
    if (!passages.has(around)) passages.set(around, new Passage(around));
    const passage = passages.get(around);
    passage.steps.push(step);
    return Object.assign(step, { id, passage });
  });
}

/** A step as Python takes it. */
export function describe(step, code = step.original) {
  return { id: step.id, kind: step.kind, code };
}
