// Make the page's elements. A child that is a string is added as text, never as markup.
// This is a plain script, which every page loads first, since a page opened from disk loads no modules.
const Elements = (() => {
  /** An element with these attributes and children. */
  function html(tag, attributes = {}, ...children) {
    const node = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    node.append(...children);
    return node;
  }

  /** A button that does something, and does not send a form. */
  function button(words, onClick, attributes = {}) {
    const node = html("button", { type: "button", ...attributes }, words);
    node.addEventListener("click", onClick);
    return node;
  }

  return { html, button };
})();
