"""Every page in a real browser."""

import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from book_vendor import npm_package
from print_pdf import open_for_print, print_book
from project import CHAPTERS, PAGES, ROOT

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
    return npm_package("axe-core", "4.14.1", ROOT / "_build" / "npm") / "axe.min.js"


@pytest.mark.parametrize(("width", "theme"), [(1280, "light"), (375, "dark")])
@pytest.mark.parametrize("page", [*PAGES, "search"])
def test_a_page_is_whole_and_accessible(visit, axe, page, width, theme):
    tab = visit(f"{page}.html", width, theme)
    if page == "book/calculators":
        tab.fill("#hits-wanted", "99")  # so that a message is on show too
        expect(tab.locator(".calculator svg")).to_have_count(3)
        expect(tab.locator("#hits-wanted-error")).not_to_be_empty()
    tab.evaluate(UNFOLD)
    expect(tab.locator("html")).to_have_attribute("data-theme", theme)
    assert tab.evaluate("document.documentElement.scrollWidth") <= width
    assert tab.locator(".math:not(:has(mjx-container)), mjx-merror, [mathcolor=red]").count() == 0
    prose = tab.eval_on_selector_all(
        "article :is(p, li, td):not(:has(code, pre))", "all => all.map(e => e.innerText).join()"
    )
    assert not re.search(r"[$\\]|\{eval\}|Fraction\(|np\.", prose)
    tab.add_script_tag(path=axe)
    assert tab.evaluate(FINDINGS) == []


def test_search_finds_a_chapter(visit):
    tab = visit("book/index.html")
    tab.keyboard.press("Control+k")
    tab.keyboard.type("Apparition")
    tab.keyboard.press("Enter")
    expect(tab.locator("#search-results").first).to_contain_text("Snecko Eye with a real deck")


def test_the_phone_menu_opens_by_keyboard(visit):
    tab = visit("book/index.html", width=375)
    tab.locator("button.primary-toggle:visible").press("Enter")
    link = tab.locator("dialog[open]").get_by_role("link", name="Calculators")
    expect(link).to_be_in_viewport()


def test_a_solution_opens_by_keyboard(visit):
    solution = visit("book/drawing.html").locator("div.solution").first
    expect(solution).to_have_class(re.compile("toggle-hidden"))
    solution.locator("button.toggle-button").press("Enter")
    expect(solution).not_to_have_class(re.compile("toggle-hidden"))


def verdict(box, typed):
    box.locator("input").fill(typed)
    box.locator("input").press("Enter")
    return box.locator("[role=status]").get_attribute("data-state")


def test_an_answer_is_judged_in_any_usual_form(visit):
    tab = visit("book/drawing.html")
    box = tab.locator("#drawing-defends .ask")  # the answer is 5/14, or 0.357142...
    cases = {
        "right": [
            "5/14",
            " 45 / 126 ",
            "0.357",
            ".3571",
            "35.7%",
            "35,71 %",
            "0,357",
            "Fraction(5, 14)",
        ],
        "close": ["36%", "0.4", "35.7"],
        "wrong": ["5/13", "0.358", "35.8%", "0", "-5/14", "0.357%"],
        "unread": ["", "5/0", "half", "1/2/3", "<b>", "."],
    }
    for state, answers in cases.items():
        assert {typed: verdict(box, typed) for typed in answers} == dict.fromkeys(answers, state)
    assert tab.locator("div.solution:not(.toggle-hidden)").count() == 0


@pytest.mark.parametrize("page", CHAPTERS)
def test_each_answer_box_accepts_a_number_from_its_solution(visit, page):
    tab = visit(f"{page}.html")
    for box in tab.locator(".ask").all():
        solution = box.evaluate("""box => {
          const question = box.closest(".admonition");
          const folded = question.querySelector("details") ?? question.nextElementSibling;
          return [...folded.querySelectorAll("p, td, .output")].map((e) => e.textContent).join(" ");
        }""")
        numbers = dict.fromkeys(re.findall(r"−?\d(?:[\d,./]*\d)?%?", solution))
        assert any(verdict(box, number) == "right" for number in numbers), solution


def test_from_disk_a_chapter_reads_and_the_calculators_say_what_to_do(visit, site):
    chapter = visit((site / "book" / "drawing.html").as_uri())
    assert chapter.locator("mjx-container").count() == chapter.locator(".math").count() > 0
    assert verdict(chapter.locator("#drawing-defends .ask"), "5/14") == "right"
    calculators = visit((site / "book" / "calculators.html").as_uri())
    expect(calculators.locator(".status").first).to_contain_text("make serve")


def test_the_pdf_holds_the_book_with_its_solutions(visit, tmp_path):
    print_book(visit("book/index.html"), ROOT, tmp_path / "book.pdf")
    pdf = PdfReader(tmp_path / "book.pdf")
    starts = {mark.title: pdf.get_destination_page_number(mark) for mark in pdf.outline}
    assert len(starts) == len(PAGES) - 1
    assert starts["For teachers"] - starts["A table to keep beside the game"] == 1
    first = pdf.pages[starts["1. Drawing what you need"] : starts["2. Greedy plays and combos"]]
    assert "def at_most(a, b, c, d):" in "".join(page.extract_text() for page in first)


@pytest.mark.parametrize("page", CHAPTERS)
def test_nothing_is_clipped_on_paper(visit, site, page):
    tab = visit("book/index.html", width=650)  # the printed width of A4
    open_for_print(tab, site / f"{page}.html")
    clipped = "all => all.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.innerText)"
    assert tab.eval_on_selector_all("article :is(pre, div.math, div.output)", clipped) == []
