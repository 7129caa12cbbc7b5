// Access by keyboard and by voice that the theme leaves out.
addEventListener("DOMContentLoaded", () => {
  const all = (selector) => document.querySelectorAll(selector);

  // A control's name must hold the words that it shows.
  for (const control of all("details.hide > summary, .search-button-field")) {
    control.removeAttribute("aria-label");
  }
  for (const icon of all(".theme-switch-button [title]")) icon.removeAttribute("title");

  // Anything that scrolls sideways must take the focus, so that the arrow keys can move it.
  const boxes = all("article :is(pre, div.math, .output, .pst-scrollable-table-container)");
  const mark = () => {
    for (const box of boxes) if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
  };
  new ResizeObserver(mark).observe(document.body);
});
