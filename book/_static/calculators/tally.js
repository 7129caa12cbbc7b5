// A class tally. Each change is kept on the device at once, and waits there until Python has made it.
import { LiveForm } from "./live-form.js";
import { resultsOf } from "./results.js";
import { holdLinkedSection, holdPressedButton } from "./scrolling.js";
import { sameValues } from "./values.js";

const { button, html } = Elements;

export class Tally extends LiveForm {
  /** The list as Python `kept` it, the `edits` since, and how it was last `drawn`. */
  #work = {};

  constructor(form, runner) {
    super(form, runner);
    this.boxes = [...form.querySelectorAll("[data-field]")];
    this.defaults = this.#fields(""); // with no link
    this.#retype(Store.get("tally boxes")[this.name] ?? {});
    form.addEventListener("input", () => this.#keepBoxes());
    this.part("undo").addEventListener("click", () => this.#edit({ undo: true }));
    this.part("clear").addEventListener("click", () => {
      this.#edit({ clear: true });
      this.part("note").focus(); // the button is about to go
    });
    holdPressedButton(form); // as an earlier lesson's chart arrives above it
    addEventListener("storage", () => this.#followOtherTab());
    addEventListener("pageshow", () => this.#followOtherTab());
  }

  restore() {
    this.#work = Store.get("tally")[this.name] ?? this.#work;
    if (this.#work.drawn) this.#drawList(this.#work.drawn);
    if (!sameValues(this.#fields(), this.asked ?? this.defaults)) this.send();
  }

  /** Add the pair in the boxes, and clear them for the next. */
  submit() {
    this.#edit({ add: this.#typed() });
    for (const box of this.boxes) box.value = "";
    this.#keepBoxes();
    if (this.boxes.includes(document.activeElement)) this.boxes[0].focus();
  }

  /** Every waiting edit each time, since this job takes the place of any that has not replied. */
  send() {
    const fields = this.#fields();
    this.asked = fields;
    const done = (reply) => {
      if (reply.failure) this.bar.say("failed", `${reply.failure} Your counts are kept.`);
      else if (sameValues(fields, this.#fields())) this.#show(reply);
    };
    this.run({ message: { calculator: this.name, fields }, done });
  }

  #typed() {
    return Object.fromEntries(this.boxes.map((box) => [box.dataset.field, box.value]));
  }

  #keepBoxes() {
    Store.update("tally boxes", { [this.name]: this.#typed() });
  }

  /** Never over what the reader has typed since. */
  #retype(typed) {
    if (this.boxes.some((box) => box.value)) return;
    for (const box of this.boxes) box.value = typed[box.dataset.field] ?? "";
  }

  /** A total's name in a link, such as "reds.n3". */
  #keyOf(field) {
    return `${this.name}.${field}`;
  }

  #fields(search = location.search) {
    const query = new URLSearchParams(search);
    const linked = this.boxes.map(({ dataset: { field } }) => [
      field,
      query.get(this.#keyOf(field)) ?? "",
    ]);
    const { kept = "", edits = [] } = this.#work;
    return { ...Object.fromEntries(linked), kept, edits: JSON.stringify(edits) };
  }

  #keep(work) {
    this.#work = work;
    Store.update("tally", { [this.name]: work });
  }

  #edit(edit) {
    this.#keep({ ...this.#work, edits: [...(this.#work.edits ?? []), edit] });
    this.part("note").textContent = "Kept. The list will follow in a moment.";
    this.send();
  }

  /** The other tab has its own Python make its edits, so wait for that. */
  #followOtherTab() {
    const stored = Store.get("tally")[this.name];
    if (!stored || sameValues(stored, this.#work)) return;
    this.#work = stored;
    if (!stored.edits?.length || this.bar.state === "busy") this.send();
  }

  /** The list has the link's counts, and a reload must not open the link over it again. */
  #dropLink() {
    const address = new URL(location.href);
    for (const { dataset } of this.boxes) address.searchParams.delete(this.#keyOf(dataset.field));
    history.replaceState(null, "", address);
  }

  #show(reply) {
    const { kept, list, totals, undo, link } = reply;
    this.#keep({ kept, drawn: { list, totals, undo, link } });
    this.#dropLink();
    this.asked = this.#fields();
    this.#retype(reply.retype);
    this.#keepBoxes();
    this.#drawList(reply);
    this.part("note").textContent = reply.note;
    this.bar.say("done", reply.sentence);
    this.bar.sayAlso(reply.also);
    this.part("result").replaceChildren(...resultsOf(this.name, reply.blocks));
    holdLinkedSection();
  }

  #drawList({ list, totals, undo, link }) {
    this.part("undo").disabled = !undo;
    this.part("undo").title = undo;
    this.part("listed").hidden = !list.length;
    this.part("totals").replaceChildren(...totals.map(tableRow));
    this.part("each").replaceChildren(...list.flatMap((row) => this.#pairRows(row)));
    const query = Object.entries(link).map(([field, deals]) => [this.#keyOf(field), deals]);
    this.part("link").href = `?${new URLSearchParams(query)}#${this.name}`;
  }

  #pairRows(given) {
    const remove = () => {
      this.#edit({ remove: given.number });
      this.part("note").focus({ preventScroll: true }); // the button is about to go
    };
    const row = tableRow(given);
    row.lastChild.append(button("Remove", remove, { "aria-label": `Remove ${given.name}` }));
    if (!given.warning) return [row];
    const warning = html("td", { colspan: row.children.length }, given.warning);
    return [row, html("tr", { class: "warning" }, warning)];
  }
}

/** Its last cell is left for a button. */
function tableRow({ label, cells }) {
  const counts = cells.map((cell) => html("td", {}, cell));
  return html("tr", {}, html("th", { scope: "row" }, label), ...counts, html("td"));
}
