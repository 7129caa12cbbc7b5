// Redraw a set of cards to tap, without losing a keyboard's place among them.

export function replaceKeepingFocus(parent, children) {
  const buttons = () => [...parent.querySelectorAll("button")];
  const place = buttons().indexOf(document.activeElement);
  parent.replaceChildren(...children);
  buttons()[place]?.focus({ preventScroll: true });
}
