"""The book, its pages and its worksheets, on paper and on a projector."""

import io
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from booksite.paper.print_pdf import print_book
from built import read
from project import CHAPTERS, ROOT

LESSONS = {1: ["1.1", "1.2", "1.3", "2.1"], 2: ["3.1", "3.2", "4.1"], 3: ["5.1", "6.1"]}


@pytest.fixture(scope="module")
def printed(stay, tmp_path_factory):
    tab, path = stay("book/glossary.html", width=643), tmp_path_factory.mktemp("pdf") / "book.pdf"
    print_book(tab, ROOT, path)
    return tab, [page.extract_text() for page in PdfReader(path).pages]


def test_the_contents_and_cross_references_give_true_page_numbers(printed, site):
    _, pages = printed
    assert pages[0].startswith("Odds of the Draw") and pages[1].startswith("Contents")
    for number, page in enumerate(pages[1:], 2):
        assert page.rstrip().endswith(str(number))
    contents = "".join("".join(pages[1:5]).split())
    for chapter in CHAPTERS:
        title = "".join(read(site / f"{chapter}.html").article.h1.text.rstrip("#").split())
        number = int(re.search(re.escape(title) + r"(\d+?)What", contents)[1])
        assert "".join(pages[number - 1].split()).startswith(title)
    start = next(n for n, page in enumerate(pages) if page.startswith("Solutions"))
    onward = [int(n) for page in pages[:start] for n in re.findall(r"Solution on page (\d+)", page)]
    assert len(onward) >= 5 * len(CHAPTERS) and min(onward) > start
    assert "Exercise 1.1" in pages[onward[0] - 1]


def test_the_pdf_has_no_wording_for_a_screen_and_nothing_clipped(printed):
    tab, pages = printed
    screen = r"(?i)(?<!pocket )calculator|\bclick|\bfolded|show the code|download|your answer\n"
    screen += r"|page (?:000|\))"
    assert re.findall(screen, "".join(pages)) == []
    assert sum("at least 1: % by" in page or "at least 3: % by" in page for page in pages) == 1
    assert tab.locator(".math:not(:has(mjx-container)), mjx-merror, [mathcolor=red]").count() == 0
    prose = "all => all.map(e => e.innerText).join()"
    prose = tab.eval_on_selector_all(":is(p, li, td):not(:has(code, pre))", prose)
    assert not re.search(r"[$\\]|\{eval\}|Fraction\(|np\.", prose)
    clipped = "all => all.filter(e => e.scrollWidth > e.clientWidth + 1).map(e => e.innerText)"
    assert tab.locator("pre").count() > 100
    assert tab.eval_on_selector_all("pre, div.math, div.output", clipped) == []


def test_a_dark_page_prints_black_on_white_with_its_closed_solutions_closed(visit):
    tab = visit("book/drawing.html", theme="dark")
    tab.locator("div.solution .admonition-title").nth(1).click()
    text = "".join(page.extract_text() for page in PdfReader(io.BytesIO(tab.pdf())).pages)
    assert "pick their places" in text and "Choose 2 of the 3 Defends" not in text
    expect(tab.locator("html")).to_have_attribute("data-theme", "dark")
    tab.emulate_media(media="print")
    expect(tab.locator("html")).to_have_attribute("data-theme", "light")
    ink = tab.locator("#summary li").first.evaluate("p => getComputedStyle(p).color")
    assert max(map(int, re.findall(r"\d+", ink))) < 60


def numbers(sheet):
    return re.findall(r"Exercise (\d\.\d)", " ".join(h.text for h in sheet.select("h2")))


@pytest.mark.parametrize("page", CHAPTERS)
def test_a_chapters_worksheet_has_its_exercises_and_its_key_has_their_solutions(site, page):
    chapter = read(site / f"{page}.html")
    sheet, key = (read(site / f"worksheets/{page[5:]}{end}.html") for end in ("", "-key"))
    assert len(numbers(sheet)) == len(numbers(key)) == len(chapter.select("div.exercise"))
    assert "data-answer" not in str(sheet)
    for solution in chapter.select("div.solution"):
        words = max((p.text for p in solution.select("section > p")), key=len)
        assert words in key.text and words not in sheet.text


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_has_a_worksheet_a_key_a_tally_and_a_linked_plan(site, lesson):
    sheet, key = (read(site / f"worksheets/lesson-{lesson}{end}.html") for end in ("", "-key"))
    assert ("First read" in sheet.text) == (lesson < 3)
    assert numbers(sheet) == numbers(key) == LESSONS[lesson]
    assert (
        sheet.select("td > p:empty, td:empty")
        and "%" not in sheet.table.text
        and "%" in key.table.text
    )
    plan = (
        read(site / "book/teachers.html").find(id=f"lesson-{lesson}-steps").find_parent("section")
    )
    assert all(row.select("a") for row in plan.table.select("tbody tr"))
    assert plan.select("a[href^='tally.html#']")


def test_a_sheet_shows_one_step_at_a_time_and_holds_its_answer_back(visit):
    tab = visit("worksheets/lesson-1-sheet.html")
    expect(tab.locator("nav")).to_contain_text("Guess first")
    assert "5/7" not in tab.inner_text("main")
    tab.keyboard.press("PageDown")
    assert "5/7 (71.4%)" in tab.inner_text("main")
    tab.get_by_role("button", name="Next").click()
    expect(tab.locator(".step:visible")).to_contain_text("Start smaller")
    expect(tab.locator("img:visible")).to_have_count(0)
    tab.keyboard.press("ArrowRight")
    expect(tab.locator("img:visible")).to_have_count(1)


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_step_fits_a_small_projector(visit, lesson):
    tab = visit(f"worksheets/lesson-{lesson}-sheet.html", height=720)
    for _ in range(2 * tab.locator(".step").count() - 1):
        tab.fill("nav input", "half")
        tab.keyboard.press("PageDown")
        step, buttons = (tab.locator(part).bounding_box() for part in (".step:visible", "nav"))
        assert step["y"] + step["height"] <= buttons["y"] + 1
    expect(tab.locator("#on")).to_be_disabled()
