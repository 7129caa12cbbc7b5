// A form's fields and their values, which are all text. A box is "1" if ticked, and otherwise "0".

/** Never `form.elements[name]`: for a field called "length", that is a number. */
export function fieldsOf(form) {
  return [...form.querySelectorAll("[name]")];
}

export function fieldNamed(form, name) {
  return fieldsOf(form).find((field) => field.name === name);
}

/** A hidden field may have none. */
export function labelOf(field) {
  return field.labels?.[0].textContent ?? field.dataset.label;
}

export function isBox(field) {
  return field.type === "checkbox";
}

/** Open the fold that a field is in, if any. */
export function unfold(field) {
  field.closest("details")?.setAttribute("open", "");
}

function valueOf(field) {
  if (isBox(field)) return field.checked ? "1" : "0";
  return field.value;
}

export function readValues(form) {
  return Object.fromEntries(fieldsOf(form).map((field) => [field.name, valueOf(field)]));
}

/** A field that `values` leaves out stays as it is. A number other than 0 comes out of its fold. */
export function writeValues(form, values) {
  for (const field of fieldsOf(form).filter(({ name }) => name in values)) {
    const value = String(values[field.name]);
    if (isBox(field)) {
      field.checked = value === "1";
    } else {
      field.value = value;
    }
    if (field.inputMode === "numeric" && Number(value)) unfold(field);
  }
}

export function sameValues(some, others) {
  return JSON.stringify(some) === JSON.stringify(others);
}
