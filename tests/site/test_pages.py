"""Every page in a real browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from booksite.publishing import npm
from built import read
from project import PAGES, ROOT

UNFOLD = """async () => {
  document.querySelectorAll("article details").forEach((fold) => (fold.open = true));
  document.querySelectorAll(".toggle-hidden .admonition-title").forEach((title) => title.click());
  await new Promise((done) => setTimeout(done, 700));
}"""
FINDINGS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter((finding) => ["serious", "critical"].includes(finding.impact))
  .flatMap((finding) => finding.nodes.slice(0, 3).map((node) => node.html + node.failureSummary))"""


@pytest.fixture(scope="module")
def axe(browser):
    folder = npm.installed({"dependencies": {"axe-core": "4.14.1"}}, npm.cache_of(ROOT))
    return folder / "node_modules/axe-core/axe.min.js"


DESK = (1280, "light")
PHONE = (375, "dark")
SHEETS = ["worksheets/lesson-1", "worksheets/lesson-1-key", "worksheets/lesson-1-sheet"]
# One page of each kind is checked on every change, and all of them in both views each month.
EVERY_TIME = {
    "book/drawing": PHONE,
    "book/calculators": PHONE,
    "book/teachers": DESK,
    SHEETS[2]: DESK,
}


def case(page, view):
    marks = [] if EVERY_TIME.get(page) == view else [pytest.mark.scheduled]
    return pytest.param(page, *view, marks=marks)


@pytest.mark.parametrize(
    ("page", "width", "theme"),
    [case(page, view) for page in [*PAGES, "search", *SHEETS] for view in (DESK, PHONE)],
)
def test_a_page_is_whole_and_accessible(visit, axe, page, width, theme):
    tab = visit(f"{page}.html", width, theme)
    if page == "book/calculators":
        tab.fill("#hits-wanted", "99")  # so that a message is on show too
        expect(tab.locator("#hits-wanted-error")).not_to_be_empty()
    tab.evaluate(UNFOLD)
    expect(tab.locator("html")).to_have_attribute(
        "data-theme", "light" if page in SHEETS else theme
    )
    assert tab.locator(".math:not(:has(mjx-container)), mjx-merror, [mathcolor=red]").count() == 0
    prose = tab.eval_on_selector_all(
        "main :is(h1, p, li, td):not(:has(code, pre))", "all => all.map(e => e.innerText).join()"
    )
    assert prose and not re.search(r"[$\\]|\{eval\}|Fraction\(|np\.", prose)
    tab.add_script_tag(path=axe)
    assert tab.evaluate(FINDINGS) == []
    tab.set_viewport_size({"width": 375, "height": 800})
    assert tab.evaluate("document.documentElement.scrollWidth") <= 375


def test_a_search_result_lands_on_its_section_with_the_word_marked(visit):
    tab = visit("book/index.html")
    tab.keyboard.press("Control+k")
    tab.keyboard.type("Apparitions")
    tab.keyboard.press("Enter")
    first = tab.locator("#search-results li a").first
    expect(first).to_contain_text("Snecko Eye with a real deck › The Apparition on top")
    first.click()
    expect(tab.locator("#the-apparition-on-top h2 .highlighted")).to_be_in_viewport()


def test_search_shows_no_tex_imports_or_solutions(site):
    sections = json.loads(read(site / "search.html").find(id="sections").string)
    index = "\n".join(f"{section['heading']} {section['text']}" for section in sections)
    assert "hypergeometric" in index
    assert not re.search(r"\\|\bimport \w+ as|Solution to", index)


def test_search_works_from_disk(visit, site):
    tab = visit((site / "search.html").as_uri() + "?q=four+regions")
    expect(tab.locator("#search-results li a").first).to_contain_text("The four regions")


def test_the_phones_contents_close_on_a_section(visit):
    tab = visit("book/drawing.html", width=375)
    tab.locator("button.secondary-toggle:visible").click()
    tab.locator("dialog[open]").get_by_role("link", name="The four regions").click()
    expect(tab.locator("dialog[open]")).to_have_count(0)
    expect(tab.locator("#the-four-regions h2")).to_be_in_viewport()


def test_red_and_black_cards_keep_their_colours_in_the_dark(visit):
    tab = visit("book/streaks.html", theme="dark")
    filters = "all => all.map(image => getComputedStyle(image).filter.includes('invert'))"
    inverted = tab.eval_on_selector_all("article img", filters)
    assert inverted[0] is False and True in inverted  # the first shows cards, and later ones charts


def test_an_example_in_the_manual_is_copied_without_prompts(visit):
    tab = visit("book/reference/library.html", permissions=["clipboard-read", "clipboard-write"])
    tab.locator("dl:has(> [id='deckodds.hits']) .copybtn").dispatch_event("click")
    copied = tab.evaluate("navigator.clipboard.readText()")
    assert [line[:8] for line in copied.splitlines()] == ["do.hits("] * 2


def test_the_phone_menu_opens_by_keyboard(visit):
    tab = visit("book/index.html", width=375)
    tab.locator("button.primary-toggle:visible").press("Enter")
    link = tab.locator("dialog[open]").get_by_role("link", name="Drawing what you need")
    expect(link).to_be_in_viewport()


def test_a_solution_opens_by_keyboard_or_by_a_tap_anywhere_on_its_bar(visit):
    tab = visit("book/drawing.html", width=375)
    solutions, opened = tab.locator("div.solution"), tab.locator("div.solution:not(.toggle-hidden)")
    solutions.first.locator("button.toggle-button").press("Enter")
    expect(opened).to_have_count(1)
    for n, x in enumerate((8, 60, 180, 300), 1):
        solutions.nth(n).locator(".admonition-title").click(position={"x": x, "y": 15})
        expect(solutions.nth(n)).not_to_have_class(re.compile("toggle-hidden"))
        expect(opened).to_have_count(n + 1)


def test_from_disk_a_chapter_reads_and_the_calculators_say_what_to_do(visit, site):
    chapter = visit((site / "book" / "drawing.html").as_uri())
    assert chapter.locator("mjx-container").count() == chapter.locator(".math").count() > 0
    chapter.locator("#drawing-defends input").fill("5/14")
    chapter.locator("#drawing-defends input").press("Enter")
    expect(chapter.locator("#drawing-defends [role=status]")).to_have_text("Right.")
    calculators = visit((site / "book" / "calculators.html").as_uri())
    expect(calculators.locator(".unready").first).to_contain_text("make serve")
