// The page's address, which has a part for each form that the reader has filled in.
import { fits, hashOf, packed, unpacked } from "./links.js";
import { keepInTab, keptInTab, markOf } from "./stored.js";

/** Each form's part in full, however the address has to shorten it. */
const parts = new Map();
/** To pack or unpack takes a moment, in which a later read or write may take this one's place. */
let reading = null;
let writing = null;

function isOf(form, key) {
  return key.startsWith(`${form.dataset.name}.`);
}

/** The page's address, with these in place of their forms' parts. */
function addressWith(newParts) {
  const address = new URL(location.href);
  const forms = [...newParts.keys()];
  const rest = [...address.searchParams].filter(([key]) => !forms.some((form) => isOf(form, key)));
  const entries = [...newParts.values()].flatMap((part) => [...part]);
  address.search = new URLSearchParams([...rest, ...entries]);
  return address;
}

/** For a part that finds no room. Only this tab can open it, and any other says that it is missing. */
function standIn(name, part) {
  return new URLSearchParams({ [`${name}.long`]: markOf(part) });
}

function partInTab(name, mark) {
  const text = keptInTab(`long:${name}`);
  return text && markOf(text) === mark ? new URLSearchParams(text) : null;
}

function partIn(query, form) {
  const { name } = form.dataset;
  if (query.has(`${name}.packed`)) return unpacked(query.get(`${name}.packed`));
  if (query.has(`${name}.long`)) return partInTab(name, query.get(`${name}.long`));
  return new URLSearchParams([...query].filter(([key]) => isOf(form, key)));
}

/** Call `use` with each form's part, in order. It is null if the address has lost it. */
export async function readAddress(forms, use) {
  if (writing?.search === location.search) return; // only the hash has moved, and the forms are ahead
  writing = null;
  const query = new URLSearchParams(location.search);
  reading = query;
  const found = await Promise.all(forms.map((form) => partIn(query, form)));
  if (reading === query) use(found);
}

export function isPointedTo(form) {
  return form.closest("section").contains(document.getElementById(location.hash.slice(1)));
}

/** The parts packed, as far as there is room. The form that the address points to has first claim. */
async function shortened() {
  const filled = [...parts].filter(([, part]) => String(part));
  const short = new Map(parts);
  for (const [form, part] of filled) short.set(form, standIn(form.dataset.name, part));
  filled.sort(([one], [other]) => isPointedTo(other) - isPointedTo(one));
  for (const [form, part] of filled) {
    const small = await packed(form.dataset.name, part);
    if (fits(addressWith(new Map(short).set(form, small)))) short.set(form, small);
  }
  return short;
}

export async function showInAddress(form, part) {
  parts.set(form, part);
  const write = { search: location.search };
  writing = write;
  const shown = await (fits(addressWith(parts)) ? parts : shortened());
  if (writing !== write) return;
  writing = null;
  history.replaceState(null, "", addressWith(shown));
  for (const [each, whole] of parts) {
    const { name } = each.dataset;
    const isLeftOut = shown.get(each).has(`${name}.long`);
    each.querySelector(".too-long").hidden = !isLeftOut;
    if (isLeftOut) keepInTab(`long:${name}`, String(whole));
  }
}

/** The page does not scroll. */
export function pointAddressTo(form) {
  if (location.hash !== hashOf(form)) history.replaceState(null, "", hashOf(form));
}

/** Go on to an address with nothing for this form. Back returns to the one that had it. */
export function leaveOutOfAddress(form) {
  history.pushState(null, "", addressWith(new Map([[form, []]])));
  dispatchEvent(new PopStateEvent("popstate"));
}
