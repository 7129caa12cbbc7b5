// The calculators' forms: send each to Python as it changes, and show the reply.
import { addOutput, block } from "../running/draw.js";
import { Runner } from "../running/runner.js";
import { comparison } from "./compare.js";
import { addNumberButtons, addStarters, forgetChoice, showDeck } from "./controls.js";
import { addSpireControls } from "./spire.js";
import { field, fields, read, store, stored, write } from "./values.js";

const { html } = Elements;

// The cell has a Python of its own, so that no code typed there can change a calculator's answer.
const [shared, apart] = [new Runner(), new Runner()];
const calculators = [];
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

// Answers that arrive above a linked calculator push it down, so hold it in view until the reader moves.
let linkedSection = document.getElementById(location.hash.slice(1));
for (const move of ["pointerdown", "keydown", "wheel", "input"]) {
  addEventListener(move, () => (linkedSection = null), { passive: true });
}

class Calculator {
  constructor(form) {
    Object.assign(this, { form, name: form.dataset.name, defaults: read(form), runner: shared });
    this.part = (name) => form.querySelector(`.${name}`);
    this.part("stop").onclick = () => {
      this.runner.cancel(this.name);
      this.say("done", "Stopped.");
    };
    this.part("retry").onclick = () =>
      calculators.filter((each) => each.failed).forEach((each) => each.send());
    this.part("keep")?.addEventListener("click", () => this.keep(this.kept ? null : this.now));
    form.addEventListener("submit", (event) => (event.preventDefault(), this.update()));
    form.addEventListener("input", ({ target }) => target.name && this.typed());
    // A link that the reader follows must start from an address that has what they typed.
    form.addEventListener("focusout", () => this.timer && store(form));
    form.querySelector("[type=submit]").disabled = false;
    addNumberButtons(form);
    addStarters(form);
    addSpireControls(form, shared);
  }

  /** Follow the address. The page came with the answer to its defaults, which needs no Python. */
  restore() {
    const values = { ...this.defaults, ...stored(this.form) };
    if (same(values, this.asked) && same(values, read(this.form))) return;
    write(this.form, values);
    forgetChoice(this.form);
    if (!same(read(this.form), this.defaults)) return this.send();
    this.runner.cancel(this.name, 1000);
    this.asked = this.defaults;
    this.show(JSON.parse(this.part("default").textContent));
  }

  typed() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.update(), 250);
  }

  update() {
    this.timer = clearTimeout(this.timer);
    this.send();
    store(this.form);
  }

  send() {
    this.asked = read(this.form);
    this.runner.run({
      name: this.name,
      message: { calculator: this.name, fields: this.asked },
      status: (words) => this.say("busy", words),
      done: (reply) => (reply.failure ? this.say("failed", reply.failure) : this.show(reply)),
    });
  }

  get failed() {
    return this.form.dataset.state === "failed";
  }

  /** Most answers come at once. Words about waiting wait a moment, so that they do not flicker. */
  say(state, ...words) {
    clearTimeout(this.delay);
    const tell = () => {
      const pressed = this.part("answer").contains(document.activeElement);
      this.part("status").replaceChildren(...words);
      this.part("also").replaceChildren();
      this.part("stop").hidden = state !== "busy";
      this.part("retry").hidden = state !== "failed";
      if (pressed && state !== "busy")
        this.form.querySelector("[type=submit]").focus({ preventScroll: true });
    };
    this.form.dataset.state = state;
    if (state === "busy" && words[0] === "Working…") this.delay = setTimeout(tell, 200);
    else tell();
    if (state !== "busy") this.clear();
  }

  clear() {
    this.part("result").replaceChildren();
    this.part("compare").replaceChildren();
    this.part("keep").disabled = !this.kept;
  }

  show(reply) {
    const wrong = field(this.form, reply.field);
    for (const each of fields(this.form).filter(({ type }) => type !== "hidden")) {
      each.setAttribute("aria-invalid", each === wrong);
      document.getElementById(`${each.id}-error`).textContent = each === wrong ? reply.error : "";
    }
    for (const each of [wrong, field(this.form, reply.open)])
      each?.closest("details")?.setAttribute("open", "");
    showDeck(this.form, reply.deck);
    this.form.dispatchEvent(new CustomEvent("reply", { detail: reply }));
    if (reply.error)
      return this.say("wrong", `Check “${wrong.labels[0].textContent}”. ${reply.error}`);
    const at = reply.value ? reply.sentence.lastIndexOf(reply.value) : -1;
    const words =
      at < 0
        ? [reply.sentence]
        : [
            reply.sentence.slice(0, at),
            html("strong", {}, reply.value),
            reply.sentence.slice(at + reply.value.length),
          ];
    this.say("done", ...words);
    this.part("result").append(...reply.blocks.map(block));
    this.now = { values: this.asked, reply };
    this.keep(this.kept);
    linkedSection?.scrollIntoView({ behavior: "instant" });
  }

  keep(kept) {
    const { reply } = this.now;
    const answered = this.form.dataset.state === "done";
    this.kept = kept;
    this.part("keep").textContent = kept ? "Stop comparing" : "Keep to compare";
    this.part("keep").disabled = !kept && !(answered && reply.value);
    this.part("compare").replaceChildren(
      ...(kept && answered ? [comparison(this.form, kept, this.now)] : []),
    );
    const doubt = reply.deck?.doubts.length ? "Check how the list was read." : "";
    const notes = [doubt, kept && `Kept: ${kept.reply.value}.`, reply.also];
    if (answered) this.part("also").textContent = notes.filter(Boolean).join(" ");
  }
}

/** The Python cell runs only when it is told to, since its code may have come from a link. */
class PythonCell extends Calculator {
  runner = apart;

  constructor(form) {
    super(form);
    form.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && event.shiftKey) (event.preventDefault(), this.update());
    });
  }

  restore() {
    write(this.form, { ...this.defaults, ...stored(this.form) });
    const linked = location.search.includes("python.code=") && !same(read(this.form), this.asked);
    if (linked) this.say("done", "This code came from a link. Read it before you run it.");
  }

  typed() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => store(this.form), 250);
  }

  clear() {} // what the code printed stays, even after Stop

  send() {
    const [result, { code }] = [this.part("result"), (this.asked = read(this.form))];
    result.replaceChildren();
    this.runner.run({
      name: this.name,
      message: { steps: [{ id: 0, kind: "cell", code, shown: true }] },
      status: (words) => this.say("busy", words),
      news: (news) => {
        const text = `This code needs ${news.needs}, which does not run in the page. Use a chapter's notebook.`;
        addOutput(result, news.needs ? { blocks: [{ text }] } : news);
      },
      done: ({ failure }) =>
        this.say(
          failure ? "failed" : "done",
          failure ?? (result.firstChild ? "Done." : "The code ran, and showed nothing."),
        ),
    });
  }
}

/** Fetch Python before it is needed. If that fails, say so beside the answers that the page came with. */
function warmUp() {
  const idle = calculators.filter((each) => each.runner === shared);
  shared.run({
    name: "warm",
    message: { calculator: idle[0].name, fields: idle[0].defaults },
    status() {},
    done({ failure }) {
      for (const each of idle.filter(({ form }) => failure && form.dataset.state === "done")) {
        each.form.dataset.state = "failed";
        each.part("also").textContent = failure;
        each.part("retry").hidden = false;
      }
      if (!failure)
        navigator.serviceWorker?.register(new URL("offline.js", Store.root)).catch(() => {});
    },
  });
}

export function start(forms) {
  const isTarget = (form) => Number(location.hash === `#${form.dataset.name}`);
  const restore = () => calculators.forEach((each) => queueMicrotask(() => each.restore())); // each fails alone
  for (const form of forms.sort((a, b) => isTarget(b) - isTarget(a))) {
    calculators.push(new (form.dataset.name === "python" ? PythonCell : Calculator)(form));
  }
  restore();
  queueMicrotask(warmUp);
  addEventListener("popstate", restore);

  // A phone's keyboard slides the visible part of the page down, past anything stuck to its top.
  const follow = () =>
    document.body.style.setProperty("--visible-top", `${visualViewport.offsetTop}px`);
  for (const event of ["resize", "scroll"]) visualViewport?.addEventListener(event, follow);
}
