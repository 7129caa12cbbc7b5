// What the theme leaves out or gets wrong: access by keyboard, taps on a phone, and printing.
addEventListener("DOMContentLoaded", () => {
  const all = (selector) => document.querySelectorAll(selector);

  /** A control's name must hold the words that it shows. */
  function nameControlsByTheirWords() {
    for (const control of all("details.hide > summary, .search-button-field")) {
      control.removeAttribute("aria-label");
    }
  }

  /** Anything that scrolls sideways must take the focus, so that the arrow keys can move it. */
  function letWideBoxesTakeFocus() {
    const boxes = all("article :is(pre, div.math, .output, .pst-scrollable-table-container)");
    const observer = new ResizeObserver(() => {
      for (const box of boxes) {
        if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
      }
    });
    observer.observe(document.body);
  }

  /** A phone's drawer of contents would go on covering the section that was picked from it. */
  function closeDrawerOnLinks() {
    addEventListener("click", ({ target }) => {
      const link = target.closest?.("a[href]");
      link?.closest("dialog")?.close();
    });
  }

  /** A solution's bar opens it only if the tap lands on the bar itself, or on its button. */
  function unlinkSolutionBars() {
    for (const link of all(".solution > .admonition-title a")) link.replaceWith(link.textContent);
  }

  /** Paper is white, whatever the screen's theme. */
  function printInLightTheme() {
    const page = document.documentElement.dataset;
    let screenTheme = null; // set only while the page is being printed
    function toPaper() {
      screenTheme ??= page.theme;
      page.theme = "light";
    }
    function toScreen() {
      if (screenTheme) page.theme = screenTheme;
      screenTheme = null;
    }
    addEventListener("beforeprint", toPaper);
    addEventListener("afterprint", toScreen);
    matchMedia("print").addEventListener("change", (printing) => {
      if (printing.matches) toPaper();
      else toScreen();
    });
  }

  nameControlsByTheirWords();
  letWideBoxesTakeFocus();
  closeDrawerOnLinks();
  unlinkSolutionBars();
  printInLightTheme();
});
