"""Time each chapter of the built site as it redoes itself for a reader's inputs."""

from statistics import median
from time import perf_counter

from playwright.sync_api import expect, sync_playwright

from booksite.paper import chromium
from live import inputs_with, type_and_run, type_in
from project import CHAPTERS, ROOT
from server import serving

# An ordinary case for each chapter, which changes its deck and so reaches all of it.
CASES = {
    "drawing": {"DECK": 60, "WANTED": 24, "DRAW": 7, "NEED": 2},
    "combos": {
        "PILE": 12,
        "WANTED": 5,
        "DECK": {"Strike": 10, "Defend": 10, "Bash": 5, "Wound": 5},
    },
    "snecko": {"COSTS": [0] * 4 + [1] * 12 + [2] * 6 + [3, 3, "X"], "ENERGY": 4},
    "snecko-decks": {"DECK": "5 Strike\n4 Defend\n4 Anger\n3 Flex\n2 Clash"},
    "runs": {"PER_COLOUR": 20, "JOKERS": 2},
    "streaks": {"COLOURS": (20, 20), "JOKERS": 2, "LENGTH": 6, "GAME": 50},
    "lethal": {
        "HP": 30,
        "HAND": {"Pommel Strike": 1, "Strike": 2, "Bash": 1, "Defend": 1},
        "DECK": {"Strike": 5, "Defend": 4, "Bash": 1, "Carnage": 1, "Twin Strike": 1},
    },
    "mulligan": {"DECK": {"land": 17, "A": 3, "B": 2, "other": 18}, "THEN": 4},
}

_TIME_A_RUN = """async () => {
  const until = async (isSo) => {
    while (!isSo()) await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
  };
  const find = (selector) => document.querySelector(selector);
  const answer = find(".tag_parameters ~ p:has(.value)");
  const start = performance.now();
  find(".tag_parameters .run").click();
  const opening = await until(
    () => answer.querySelector(".redone") && !answer.querySelector(".pending"));
  const whole = await until(
    () => find(".banner strong").textContent === "Your case." && !find("img.chart:not([src])"));
  return { opening, whole };
}"""


def _visit(browser, address, chapter):
    with browser.new_context(service_workers="block") as context:
        tab = context.new_page()
        tab.goto(f"{address}book/{chapter}.html")
        tab.evaluate("async () => { await window.MathJax?.startup?.promise; }")
        cell = tab.locator(".tag_parameters")
        books = inputs_with(chapter, {})
        start = perf_counter()
        type_and_run(cell, books)  # which changes nothing, so it ends when Python has loaded
        expect(cell.locator("[role=status]")).to_contain_text("book's own case", timeout=60_000)
        loading = perf_counter() - start
        type_in(cell, inputs_with(chapter, CASES[chapter]))
        return tab.evaluate(_TIME_A_RUN) | {"loading": loading}


def time_chapters():
    """The seconds that Python takes to load, and a row for each chapter."""
    rows, loadings = [], []
    with serving(ROOT / "_build" / "html") as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        for number, page in enumerate(CHAPTERS, 1):
            chapter = page.removeprefix("book/")
            times = _visit(browser, server.address, chapter)
            loadings.append(times.pop("loading"))
            rounded = {part: round(seconds, 3) for part, seconds in times.items()}
            rows.append({"chapter": f"{number}. {chapter}"} | rounded)
    return round(median(loadings), 2), rows
