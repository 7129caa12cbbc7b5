// The two places that keep a form's values: the page's address, and the device.
import { fieldsOf, readValues } from "./values.js";

const LONGEST_LINK = 7000; // GitHub Pages refuses an address not much longer

/** A field's name in the address, such as "hits.draw". */
function keyOf(form, name) {
  return `${form.dataset.name}.${name}`;
}

function linkedValues(form) {
  const query = new URLSearchParams(location.search);
  const values = {};
  for (const { name } of fieldsOf(form)) {
    if (query.has(keyOf(form, name))) values[name] = query.get(keyOf(form, name));
  }
  return values;
}

export function isInAddress(form) {
  return Object.keys(linkedValues(form)).length > 0;
}

/** What the address says of a form. With nothing there, it is what the reader last typed. */
export function storedValues(form) {
  if (isInAddress(form)) return linkedValues(form);
  return Store.get("calculators")[form.dataset.name] ?? {};
}

/** The page's address with this query, pointing to the form's section. */
function addressOf(form, query) {
  const section = form.closest("section");
  const address = new URL(location.href);
  address.search = query;
  address.hash = (section.querySelector(`#${form.dataset.name}`) ?? section).id;
  return address;
}

/** With every field, so that a link does not depend on the page's defaults. */
function linkTo(form, query) {
  const address = addressOf(form, query);
  for (const [name, value] of Object.entries(readValues(form))) {
    address.searchParams.set(keyOf(form, name), value);
  }
  return address;
}

export function storeValues(form) {
  const withOtherForms = linkTo(form, location.search);
  const alone = linkTo(form, "");
  const link = [withOtherForms, alone].find(({ href }) => href.length <= LONGEST_LINK);
  form.querySelector(".too-long").hidden = Boolean(link);
  history.replaceState(null, "", link ?? addressOf(form, ""));

  const isSlowToType = form.querySelector("textarea") !== null;
  if (isSlowToType) Store.update("calculators", { [form.dataset.name]: readValues(form) });
}
