"""Use a chapter's live cells as a reader does, and read what the page then shows."""

from playwright.sync_api import expect

import pages
from booksite.running.chapters import has_tag, load

# What is in sight of each value and cell, in the order of the page's steps.
_IN_SIGHT = """() => {
  const seen = (node, parts) => [...node.querySelectorAll(parts)].filter(
    (part) => !part.closest(".cell_input, .tools") && !hidden(part, node));
  const hidden = (part, top) =>
    part !== top && (getComputedStyle(part).display === "none" || hidden(part.parentNode, top));
  const nodes = document.querySelectorAll("article :is(div.cell:has(.cell_input), .value)");
  return [...nodes].filter((node) => !node.closest(".exercise.coding > .cell")).map((node) => ({
    text: seen(node, node.matches(".value") ? ":scope > :not(.ask, :has(.ask))" : "pre, table")
      .map((part) => part.textContent).join(""),
    alts: seen(node, "img").map((image) => image.alt),
    links: seen(node, ":scope > span a").map((link) => link.getAttribute("href")),
    kept: Boolean(node.closest(".kept")),
  }));
}"""


def squeezed(text):
    """IPython breaks a long value over several lines, where the page wraps it."""
    return "".join(text.split())


def in_sight(tab):
    return tab.evaluate(_IN_SIGHT)


def inputs_with(chapter, inputs):
    """The chapter's cell of inputs, with more lines that change some."""
    lines = [f"{name} = {value!r}" for name, value in inputs.items()]
    cells = load(pages.BOOK, chapter, lines).cells
    return next(cell.source for cell in cells if has_tag(cell, "parameters"))


def type_in(cell, code):
    expect(cell.locator(".tools")).to_be_visible()
    if cell.get_by_role("button", name="Edit").is_visible():
        cell.get_by_role("button", name="Edit").click()
    cell.locator(".cm-content").fill(code)


def type_and_run(cell, code):
    type_in(cell, code)
    cell.locator(".cm-content").press("Shift+Enter")


def wait_for_case(tab, whose="Your case."):
    expect(tab.locator(".banner strong")).to_have_text(whose)
    expect(tab.locator(".banner").get_by_role("button", name="Stop")).to_be_hidden()
    expect(tab.locator("img.chart:not([src])")).to_have_count(0)
