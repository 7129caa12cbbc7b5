// A case in the page's address, as in snecko.html?ENERGY=4. Python checks that each value is plain.
const INPUT_NAME = /^[A-Z][A-Z_0-9]*$/; // other fields, such as a tracker's, are not ours
const LONGEST = 6_000; // characters, past which a server may refuse an address

export function queryInAddress() {
  const fields = [...new URLSearchParams(location.search)];
  return Object.fromEntries(fields.filter(([name]) => INPUT_NAME.test(name)));
}

/** The page's address with these inputs, or null if they do not fit in one. */
export function linkTo(query) {
  const address = new URL(location.pathname, location.href);
  address.search = new URLSearchParams(query);
  return address.href.length <= LONGEST ? address.href : null;
}

export function showInAddress(query) {
  history.replaceState(history.state, "", (linkTo(query) ?? linkTo({})) + location.hash);
}
