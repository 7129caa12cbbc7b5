// The reader's edits, kept on their device under the code that each replaces, so that none can
// land on another cell. One whose cell a later edition has changed is still shown to them.
const { button, html } = Elements;

const keyOf = (step) => step.node.closest(".exercise")?.id ?? step.original;
const inputNames = (code) => String(code.match(/^[A-Z][A-Z_0-9]*(?= =)/gm)?.sort());

export class Edits {
  #name = `code:${Store.pageOf(location.href)}`;

  codeOf(step) {
    const code = Store.get(this.#name)[keyOf(step)];
    return typeof code === "string" ? code : step.original;
  }

  keep(step, code) {
    Store.update(this.#name, { [keyOf(step)]: code === step.original ? undefined : code });
  }

  #forget(key) {
    Store.update(this.#name, { [key]: undefined });
  }

  /** Move an earlier edition's inputs to today's cell, and list the other edits that have no cell. */
  rescue(steps, inputs) {
    const keys = new Set(steps.map(keyOf));
    const list = html("details", { class: "rescued" });
    for (const [key, code] of Object.entries(Store.get(this.#name))) {
      if (keys.has(key) || typeof code !== "string") continue;
      const isFree = this.codeOf(inputs) === inputs.original;
      if (isFree && inputNames(key) === inputNames(inputs.original)) {
        this.keep(inputs, code);
        this.#forget(key);
      } else {
        list.append(this.#listed(key, code));
      }
    }
    if (!list.firstChild) return;
    list.prepend(html("summary", {}, "Your edits of cells that this edition has changed"));
    inputs.node.after(list);
  }

  #listed(key, code) {
    const remove = () => {
      this.#forget(key);
      item.remove();
    };
    const item = html("div", {}, html("pre", {}, code), button("Delete", remove));
    return item;
  }
}
