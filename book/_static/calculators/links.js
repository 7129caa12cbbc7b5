// A form's part of a link, which is a query such as "hits.deck=7&hits.draw=5".
// A question is the form's `values`, with those of the answer that is `kept` to compare, if any.

const LONGEST_LINK = 7000; // GitHub Pages refuses an address not much longer

export function fits(address) {
  return address.href.length <= LONGEST_LINK;
}

/** The anchor of a form's section. */
export function hashOf(form) {
  const section = form.closest("section");
  return `#${(section.querySelector(`#${form.dataset.name}`) ?? section).id}`;
}

/** With every field, so as not to depend on the page's defaults, and each kept one that differs. */
export function partFor(name, { values, kept }) {
  const part = new URLSearchParams();
  for (const [field, value] of Object.entries(values)) part.set(`${name}.${field}`, value);
  if (!kept) return part;
  part.set(`${name}.kept`, "1");
  for (const [field, value] of Object.entries(kept)) {
    if (value !== values[field]) part.set(`${name}.kept.${field}`, value);
  }
  return part;
}

function overlaid(values, part, prefix) {
  const entries = Object.entries(values);
  return Object.fromEntries(entries.map(([key, value]) => [key, part.get(prefix + key) ?? value]));
}

/** Null if the part names none of the form's fields. */
export function questionIn(name, part, defaults) {
  if (!Object.keys(defaults).some((field) => part.has(`${name}.${field}`))) return null;
  const values = overlaid(defaults, part, `${name}.`);
  const kept = part.has(`${name}.kept`) ? overlaid(values, part, `${name}.kept.`) : null;
  return { values, kept };
}

function through(stream, contents) {
  return new Response(new Blob([contents]).stream().pipeThrough(stream));
}

/** The part as one deflated value, if that is shorter. A kept deck then adds next to nothing. */
export async function packed(name, part) {
  const deflated = await through(new CompressionStream("deflate"), String(part)).arrayBuffer();
  const letters = Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte));
  const text = btoa(letters.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const short = new URLSearchParams({ [`${name}.packed`]: text });
  return String(short).length < String(part).length ? short : part;
}

/** The part that was packed as this text, or null if the text is cut short or damaged. */
export async function unpacked(text) {
  try {
    const letters = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const deflated = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
    return new URLSearchParams(await through(new DecompressionStream("deflate"), deflated).text());
  } catch {
    return null;
  }
}

/** A link to this form alone, or null if the question is too long for one. */
export async function linkTo(form, question) {
  const { name } = form.dataset;
  const part = partFor(name, question);
  const link = new URL(location.pathname + hashOf(form), location.href);
  link.search = part;
  if (!fits(link)) link.search = await packed(name, part);
  return fits(link) ? link.href : null;
}
