// Make the page's elements. A child that is a string is added as text, never as markup.

/** An element with these attributes and children. */
export function html(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/** A button that does something, and does not send a form. */
export function button(words, onClick, attributes = {}) {
  const node = html("button", { type: "button", ...attributes }, words);
  node.addEventListener("click", onClick);
  return node;
}
