// A calculator: send its form to Python as it changes, and show the reply.
import { comparison } from "./compare.js";
import { addDeckView } from "./deck-view.js";
import { Kept } from "./kept.js";
import { PATIENCE } from "./live-form.js";
import { addNumberControls } from "./numbers.js";
import { addPasting } from "./pasting.js";
import { resultsOf } from "./results.js";
import { holdLinkedSection } from "./scrolling.js";
import { SharedForm } from "./shared-form.js";
import { Undo, addStarterMenu } from "./starters.js";
import {
  fieldNamed,
  fieldsOf,
  labelOf,
  readValues,
  sameValues,
  unfold,
  writeValues,
} from "./values.js";

const { html } = Elements;

export class Calculator extends SharedForm {
  /** The answer on show, with the form's `values` and a `reply`. */
  #shown = null;
  #kept = new Kept(this);
  /** The edits that Python has yet to make, each with a function to `settle` its promise. */
  #pending = [];
  /** Functions that draw a part of the form from a reply. */
  #views = [];
  /** Functions to call whenever the form's values may have changed. */
  #watchers = [];

  constructor(form, runner) {
    super(form, runner);
    this.editor = runner; // the Python that makes the edits
    this.undo = new Undo(this);
    this.part("keep").addEventListener("click", () => this.#toggleKept());
    addNumberControls(form);
    if (fieldNamed(form, "list")) {
      addStarterMenu(this);
      addDeckView(this);
    }
    if (fieldNamed(form, "tags")) addPasting(this);
  }

  get isEditing() {
    return this.#pending.length > 0;
  }

  get question() {
    return { values: readValues(this.form), kept: this.#kept.values };
  }

  addView(draw) {
    this.#views.push(draw);
  }

  addWatcher(notice) {
    this.#watchers.push(notice);
  }

  /** Show a restored question. The page came with the answer to its defaults, which needs no Python. */
  take({ values, kept }) {
    this.#kept.set(kept);
    if (sameValues(values, this.asked) && sameValues(values, readValues(this.form))) {
      this.#compare();
      return;
    }
    this.#dropEdits();
    writeValues(this.form, values);
    this.undo.withdraw();
    if (sameValues(readValues(this.form), this.defaults)) {
      this.runner.cancel(this.name, PATIENCE);
      this.asked = this.defaults;
      this.#tellWatchers();
      this.#show(this.defaultReply);
    } else {
      this.send();
    }
  }

  /** Put new values in some of the fields, and answer. */
  fill(values) {
    this.#dropEdits();
    writeValues(this.form, values);
    this.submit();
  }

  /** As `fill`, and offer the old values back. */
  replace(values) {
    const before = readValues(this.form);
    this.fill(values);
    this.undo.offer(before);
  }

  /**
   * Have Python change the fields, and then answer. edits.py lists the kinds of edit.
   * The promise says whether it was `made`, with the values from `before` it.
   * It has what Python `said` of the edit, or of why it was refused.
   */
  edit(edit) {
    return new Promise((settle) => {
      this.#pending.push({ edit, settle });
      this.send();
    });
  }

  typingPaused() {
    this.submit();
  }

  send() {
    this.#tellWatchers();
    if (this.#pending.length) {
      this.#sendEdit();
    } else {
      this.asked = readValues(this.form);
      this.#ask(this.runner, this.name, this.asked, (reply) => this.#show(reply));
    }
  }

  stop() {
    this.#dropEdits();
    this.#kept.stop();
    super.stop();
    this.#clear();
  }

  #ask(runner, calculator, fields, useReply) {
    const done = (reply) => {
      if (reply.failure) {
        this.bar.say("failed", reply.failure);
        this.#clear();
      } else {
        useReply(reply);
      }
    };
    this.run({ message: { calculator, fields }, done }, runner);
  }

  /** The oldest, since there are several when the reader taps faster than Python replies. */
  #sendEdit() {
    const before = readValues(this.form);
    const edit = JSON.stringify(this.#pending[0].edit);
    this.runner.cancel(this.name, PATIENCE);
    this.#ask(this.editor, "edit", { ...before, edit }, (reply) => {
      if (sameValues(readValues(this.form), before)) {
        this.#finishEdit(reply, before);
      } else {
        this.#sendEdit(); // the reply would wipe out what the reader has typed since
      }
    });
  }

  #finishEdit(reply, before) {
    const { settle } = this.#pending.shift();
    settle({ made: !reply.error, before, said: reply.error ?? reply.said });
    writeValues(this.form, reply.fill ?? {});
    if (reply.piles) this.#drawViews(reply);
    this.submit();
  }

  #dropEdits() {
    this.editor.cancel(this.name, PATIENCE);
    for (const { settle } of this.#pending.splice(0)) settle({ made: false, said: "" });
  }

  #show(reply) {
    const atFault = fieldNamed(this.form, reply.field);
    this.#markFault(atFault, reply.error);
    if (reply.open) unfold(fieldNamed(this.form, reply.open));
    this.#drawViews(reply);
    if (reply.error) {
      this.bar.say("wrong", `Check “${labelOf(atFault)}”. ${reply.error}`);
      this.#clear();
      return;
    }
    this.bar.say("done", ...withValueInBold(reply));
    this.part("result").replaceChildren(...resultsOf(this.name, reply.blocks));
    this.#shown = { values: this.asked, reply };
    this.#compare();
  }

  #markFault(atFault, error) {
    for (const field of fieldsOf(this.form).filter(({ type }) => type !== "hidden")) {
      field.setAttribute("aria-invalid", field === atFault);
      document.getElementById(`${field.id}-error`).textContent = field === atFault ? error : "";
    }
    if (atFault) unfold(atFault);
  }

  #tellWatchers() {
    for (const notice of this.#watchers) notice();
  }

  #drawViews(reply) {
    for (const draw of this.#views) draw(reply);
  }

  #clear() {
    this.#shown = null;
    this.part("result").replaceChildren();
    this.#showComparison();
  }

  #toggleKept() {
    if (this.#kept.values) this.#kept.set(null);
    else this.#kept.set(this.#shown.values, this.#shown.reply);
    this.#showComparison();
    this.save();
  }

  /** The kept answer waits for the one on show, which the reader wants first. */
  #compare() {
    if (this.#shown) this.#kept.workOut(() => this.#showComparison());
    this.#showComparison();
  }

  #showComparison() {
    const kept = this.#kept.values ? this.#kept : null;
    const current = this.bar.state === "done" ? this.#shown : null;
    this.part("keep").textContent = kept ? "Stop comparing" : "Keep to compare";
    this.part("keep").disabled = !kept && !current?.reply.value;
    this.part("compare").replaceChildren();
    if (!current) return;
    if (kept) this.part("compare").append(comparison(this.form, kept, current));
    this.bar.sayAlso(secondLine(current.reply, kept));
    holdLinkedSection();
  }
}

function withValueInBold({ sentence, value }) {
  if (!value) return [sentence];
  const start = sentence.lastIndexOf(value);
  const end = start + value.length;
  return [sentence.slice(0, start), html("strong", {}, value), sentence.slice(end)];
}

function secondLine(reply, kept) {
  const notes = [];
  if (reply.deck?.doubts.length) notes.push("Check how the list was read.");
  if (kept) notes.push(`Kept to compare: ${kept.words}.`);
  if (reply.also) notes.push(reply.also);
  return notes.join(" ");
}
