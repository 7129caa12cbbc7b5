// Keyboard access that the theme leaves out.
addEventListener("DOMContentLoaded", () => {
  // Anything that scrolls sideways must take the focus, so that the arrow keys can move it.
  const boxes = document.querySelectorAll("article :is(pre, div.math, .output, .pst-scrollable-table-container)");
  const mark = () => {
    for (const box of boxes) if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
  };
  new ResizeObserver(mark).observe(document.querySelector("article"));
});
