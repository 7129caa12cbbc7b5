// What the book keeps on a reader's device. Each key holds the format's version and the site's
// path, since several books can share one host.
const Store = (() => {
  const root = new URL("..", document.currentScript.src);
  const prefix = `deckodds:1:${root.pathname}:`;

  /** A page's name, such as "book/drawing", from its address. */
  function pageOf(address) {
    const path = new URL(address).pathname.slice(root.pathname.length);
    return path.replace(/\.html$/, "");
  }

  /** A key's entries. There are none if it is missing or damaged. */
  function get(key) {
    try {
      const value = JSON.parse(localStorage.getItem(prefix + key));
      return value?.constructor === Object ? value : {};
    } catch {
      return {};
    }
  }

  /** Change some entries, and leave those that another tab wrote. `undefined` drops one. */
  function update(key, entries) {
    try {
      localStorage.setItem(prefix + key, JSON.stringify({ ...get(key), ...entries }));
    } catch {
      // A browser may refuse storage, and then nothing is kept.
    }
  }

  function remove(key) {
    try {
      localStorage.removeItem(prefix + key);
    } catch {
      // Then there is nothing to remove.
    }
  }

  return { root, prefix, pageOf, get, update, remove };
})();
