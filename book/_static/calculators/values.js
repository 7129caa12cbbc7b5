// A form's values, and the two places that keep them: the address, and the device.
const LONGEST_LINK = 7000; // GitHub Pages refuses an address not much longer

// Never `form.elements[name]`: for a field called "length", that is a number.
export const fields = (form) => [...form.querySelectorAll("[name]")];
export const field = (form, name) => fields(form).find((each) => each.name === name);
const isBox = (each) => each.type === "checkbox";
const keyOf = (each) => `${each.form.dataset.name}.${each.name}`;

export const read = (form) =>
  Object.fromEntries(
    fields(form).map((each) => [each.name, isBox(each) ? String(+each.checked) : each.value]),
  );

export function write(form, values) {
  for (const each of fields(form).filter((each) => each.name in values)) {
    const value = String(values[each.name]);
    if (isBox(each)) each.checked = value === "1";
    else each.value = value;
    if (each.inputMode === "numeric" && Number(value))
      each.closest("details")?.setAttribute("open", "");
  }
}

/** What the address says of a form. With nothing there, it is what the reader last typed. */
export function stored(form) {
  const query = new URLSearchParams(location.search);
  const linked = fields(form).filter((each) => query.has(keyOf(each)));
  if (!linked.length) return Store.get("calculators")[form.dataset.name] ?? {};
  return Object.fromEntries(linked.map((each) => [each.name, query.get(keyOf(each))]));
}

/** Write every field to the address, so that a link does not depend on the page's defaults. */
export function store(form) {
  const [url, values] = [new URL(location.href), read(form)];
  const fill = () =>
    fields(form).forEach((each) => url.searchParams.set(keyOf(each), values[each.name]));
  url.hash =
    form.closest("section").querySelector(`#${form.dataset.name}`)?.id ??
    form.closest("section").id;
  fill();
  if (url.href.length > LONGEST_LINK) {
    url.search = ""; // the other forms make way
    fill();
  }
  const tooLong = url.href.length > LONGEST_LINK;
  if (tooLong) url.search = "";
  form.querySelector(".too-long").hidden = !tooLong;
  history.replaceState(null, "", url);
  if (form.querySelector("textarea")) Store.update("calculators", { [form.dataset.name]: values });
}
