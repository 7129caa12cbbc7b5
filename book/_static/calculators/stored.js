// What the device and the tab keep for the forms.

const NEW_SECRET = crypto.getRandomValues(new Uint32Array(4)).join();

/** The values that the reader last gave a form of their own, if any. */
export function remembered(name) {
  return Store.get("calculators")[name];
}

export function remember(name, values) {
  Store.update("calculators", { [name]: values });
}

function secret() {
  if (!Store.get("device").secret) Store.update("device", { secret: NEW_SECRET });
  return Store.get("device").secret ?? NEW_SECRET;
}

/** A few letters that differ with the text and with the device, by the FNV-1a hash. */
export function markOf(text) {
  let hash = 0x811c9dc5;
  for (const letter of secret() + text + secret()) {
    hash = Math.imul(hash ^ letter.codePointAt(0), 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

/** What the tab keeps outlasts a reload, and no other tab sees it. */
export function keepInTab(key, value) {
  try {
    sessionStorage.setItem(Store.prefix + key, JSON.stringify(value));
  } catch {
    // A browser may refuse storage, and then nothing is kept.
  }
}

export function keptInTab(key) {
  try {
    return JSON.parse(sessionStorage.getItem(Store.prefix + key));
  } catch {
    return null;
  }
}
