"""A chapter's cells, edited and run in the page."""

from importlib import import_module

import pytest
from playwright.sync_api import expect

import pages
from booksite.running.chapters import load
from deckodds.book import Chart
from inpage import blocks
from live import in_sight, inputs_with, squeezed, type_and_run, wait_for_case
from project import CHAPTERS, mostly_scheduled

each_chapter = pytest.mark.parametrize("page", mostly_scheduled(CHAPTERS))

# Press Run on each cell but the inputs, and note what it shows beside what the build showed.
RUN_ALL = """async () => {
  const wait = () => new Promise((done) => setTimeout(done, 10));
  const text = (node, parts) =>
    [...node.querySelectorAll(parts)].map((part) => part.textContent).join("");
  while (document.querySelector(".unready")) await wait();
  const found = [];
  for (const cell of document.querySelectorAll(".live:not(.tag_parameters)")) {
    cell.querySelector(".run").click();
    const stop = cell.querySelector(".run + button");
    while (!stop.hidden) await wait();
    found.push({
      status: text(cell, "[role=status]"),
      code: text(cell, ".cell_input pre"),
      built: text(cell, ":scope > .cell_output :is(pre, table)"),
      live: text(cell, ".fresh :is(pre, table)"),
    });
  }
  return found;
}"""


@each_chapter
def test_every_live_cell_shows_what_the_build_showed(visit, page):
    cells = visit(f"{page}.html").evaluate(RUN_ALL)
    ran = [cell for cell in cells if cell["status"] == "Done."]
    assert [cell for cell in ran if squeezed(cell["built"]) != squeezed(cell["live"])] == []
    assert len(ran) >= 0.7 * len(cells) > 6
    for cell in cells:
        assert cell["status"] == "Done." or "Use the notebook" in cell["status"], cell["code"]


def as_text(step, result):
    """What a rebuilt book shows of a step, leaving its pictures aside."""
    value, printed = result
    if value is None or isinstance(value, Chart):
        return printed
    if step.kind == "value":
        return "".join(block["text"] for block in blocks.in_sentence(value))
    if not hasattr(value, "_repr_mimebundle_"):
        return printed + repr(value)
    (table,) = blocks.of_cell(value)
    return printed + table["caption"] + "".join(cell for row in table["table"] for cell in row)


@each_chapter
def test_a_readers_case_is_all_down_the_page_but_for_what_is_marked_as_the_books(visit, page):
    chapter = page.removeprefix("book/")
    settings = import_module(f"claims.test_{chapter.replace('-', '_')}")
    inputs = getattr(settings, "QUICK", {}) | settings.OTHER_INPUTS[0]
    tab = visit(f"{page}.html", width=375, theme="dark")
    before = in_sight(tab)
    type_and_run(tab.locator(".tag_parameters"), inputs_with(chapter, inputs))
    wait_for_case(tab)
    after = in_sight(tab)

    steps = pages.steps(load(pages.BOOK, chapter))
    results = pages.run(chapter, inputs).results
    for step, result, books, seen in zip(steps, results, before, after, strict=True):
        if seen["kept"]:
            assert seen == books | {"kept": True}
        elif isinstance(result.value, Chart):
            (alt,) = seen["alts"]
            assert alt == result.value.alt or "Left out: " in alt
        elif "Left out: " not in seen["text"]:
            assert squeezed(seen["text"]) == squeezed(as_text(step, result)), step.code
    assert len([seen for seen in after if seen not in before and not seen["kept"]]) > 5
    assert tab.locator("img.chart").count() > 0
    assert tab.locator(".pending, .undrawn").count() == 0
    assert tab.evaluate("document.documentElement.scrollWidth") <= 375

    tab.locator(".banner").get_by_role("button", name="Book's case").click()
    assert in_sight(tab) == before


def test_an_exercise_has_a_cell_with_the_chapters_names_that_survives_a_reload(visit):
    tab = visit("book/drawing.html", width=375, theme="dark")
    cell = tab.locator("#drawing-code .live")
    type_and_run(cell, "do.hits(deck=DECK, wanted=WANTED, draw=2)")
    assert "14.3% at 0, 57.1% at 1, 28.6% at 2" in cell.locator("img.chart").get_attribute("alt")
    expect(cell.locator(".fresh table")).to_contain_text("2/7 (28.6%)")

    type_and_run(cell, "x = 1\nprint('<b>' + " + "long_name_" * 12 + ")")
    expect(cell.locator(".fault")).to_contain_text("Line 2: NameError")
    assert tab.evaluate("document.documentElement.scrollWidth") <= 375

    type_and_run(cell, "import scipy")
    expect(cell.locator("[role=status]")).to_contain_text("needs scipy")
    expect(cell.get_by_role("link", name="notebook")).to_be_visible()

    type_and_run(cell, "print('so far')\nwhile True: pass")
    expect(cell.locator(".printed")).to_have_text("so far")
    cell.get_by_role("button", name="Stop").click()
    expect(cell.locator("[role=status]")).to_have_text("Stopped.")
    expect(cell.locator(".printed")).to_have_text("so far")

    tab.reload()
    expect(cell.locator(".cm-content")).to_contain_text("while True: pass")
    expect(cell.locator("[role=status]")).to_have_text("This edit has not been run.")
