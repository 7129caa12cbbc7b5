"""The worksheets and keys, and the lessons' sheets on a projector."""

import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from booksite.teaching.cuttings import _answer_text, parsed
from built import read
from deckodds.book import ask, judge
from project import CHAPTERS

LESSONS = {1: ["1.1", "1.2", "1.3", "2.1"], 2: ["3.1", "3.2", "4.1"], 3: ["5.1", "6.1"]}
TALLIES = {1: "reds", 2: "played", 3: "longest"}
HANDOUTS = [page.removeprefix("book/") for page in CHAPTERS] + [f"lesson-{n}" for n in LESSONS]


def worksheet_and_key(site, name):
    return (read(site / f"worksheets/{name}{end}.html") for end in ("", "-key"))


def numbers(sheet):
    return re.findall(r"Exercise (\d\.\d)", " ".join(h.text for h in sheet.select("h2")))


@pytest.mark.parametrize("page", CHAPTERS)
def test_a_chapters_worksheet_has_its_exercises_and_its_key_has_their_solutions(site, page):
    chapter = read(site / f"{page}.html")
    sheet, key = worksheet_and_key(site, page[5:])
    assert len(numbers(sheet)) == len(numbers(key)) == len(chapter.select("div.exercise"))
    assert "data-answer" not in str(sheet)
    for solution in chapter.select("div.solution"):
        words = max((p.text for p in solution.select("section > p")), key=len)
        assert words in key.text and words not in sheet.text


@pytest.mark.parametrize("name", HANDOUTS)
def test_a_key_answers_each_exercise_and_has_code_only_where_code_is_asked_for(site, name):
    sheet, key = worksheet_and_key(site, name)
    for asked, answered in zip(
        sheet.select(".work"), key.select("section:has(> .question)"), strict=True
    ):
        assert asked.h2.text == answered.h2.text.removeprefix("Homework: ")
        assert len(asked.select(".blank")) == len(answered.select(".answer")) > 0
        assert len(answered.select_one(".key").text.split()) >= 15
        if "coding" in asked["class"]:
            assert "asks for code" in asked.text and "asks for code" in answered.text
            assert answered.select(".key pre"), asked.h2.text
        else:
            assert "asks for code" not in asked.text
            assert not re.search(r"<pre|Fraction\(", str(answered.select_one(".key")))


@pytest.mark.parametrize(
    ("answer", "digits", "printed"),
    [
        (Fraction(5, 7), 3, "5/7 (71.4%)"),
        (Fraction(832_549, 1_000_003), 3, "83.3%"),
        (Fraction(832_549, 1_000_003), 4, "83.25%"),
        (Fraction(-4_321, 1_000_003), 3, "−0.00432"),
        (Fraction(3_141_593, 1_000_003), 6, "3.14158"),
        (11, 3, "11"),
    ],
)
def test_a_key_prints_as_many_digits_as_its_box_asks_for(answer, digits, printed):
    assert _answer_text(parsed(ask(answer, digits=digits).html).span) == printed
    assert judge(printed, answer, digits, {})[0] == "right"


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_key_answers_every_other_question_on_a_lessons_worksheet(site, lesson):
    sheet, key = worksheet_and_key(site, f"lesson-{lesson}")
    questions = sheet.select(".tasks > ol > li")
    assert len(questions) >= 3 and not sheet.select(".key")
    for asked, answered in zip(questions, key.select(".tasks > ol > li"), strict=True):
        assert asked.p.text == answered.p.text
        assert re.search(r"\d", answered.select_one(".key").text), asked.p.text

    for unnumbered in sheet.select("main :is(p, table):not(li *, .work *)"):
        assert unnumbered.name == "p" and not re.search(r"\?(?!”)|__", unnumbered.text), unnumbered


def rows(table):
    return [[cell.text.strip() for cell in row.select("th, td")] for row in table.select("tr")]


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_key_gives_the_exact_chance_of_each_row_that_the_class_counts(site, lesson):
    sheet, key = worksheet_and_key(site, f"lesson-{lesson}")
    (counts,) = [rows(table) for table in sheet.select("table") if "class" in table.text.lower()]
    (exact,) = [rows(table) for table in key.select("table") if "The exact chances" in table.text]
    assert [row[0] for row in counts] == [row[0] for row in exact]
    assert all(row[1] == "" for row in counts[1:]) and all("%" in row[1] for row in exact[1:])


def test_lesson_ones_key_fills_in_the_four_regions(site):
    _, key = worksheet_and_key(site, "lesson-1")
    sizes = [[cell.split()[-1] for cell in row[1:]] for row in rows(key.select_one(".key table"))]
    assert sizes[1:] == [["3", "2"], ["1", "1"]]


def test_lesson_threes_worksheet_has_a_box_for_each_card_of_two_packs(site):
    sheet, _ = worksheet_and_key(site, "lesson-3")
    assert [len(pack.select("td")) for pack in sheet.select("table.pack")] == [52, 52]


@pytest.mark.parametrize(
    ("lesson", "page"), [(1, "combos"), (2, "snecko-decks"), (3, "calculators")]
)
def test_a_worksheet_names_the_page_and_the_section_of_its_homework(site, lesson, page):
    sheet, _ = worksheet_and_key(site, f"lesson-{lesson}")
    title, section = re.findall("“(.*?)”", sheet.select_one(".homework").text)[:2]
    article = read(site / f"book/{page}.html").article
    assert article.h1.text.endswith(f"{title}#")
    assert f"{section}#" in [heading.text for heading in article.select("h2, h3")]


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_has_its_exercises_a_tally_and_a_linked_plan(site, lesson):
    sheet, key = worksheet_and_key(site, f"lesson-{lesson}")
    assert numbers(sheet) == numbers(key) == LESSONS[lesson]
    steps = read(site / "book/teachers.html").find(id=f"lesson-{lesson}-steps")
    assert all(row.select("a") for row in steps.find_parent("section").table.select("tbody tr"))
    link = read(site / f"worksheets/lesson-{lesson}-sheet.html").find(id="tally")
    assert link["href"] == f"../book/tally.html#{TALLIES[lesson]}"


@pytest.mark.parametrize(
    ("lesson", "step", "words"),
    [
        (1, 2, "a black 5 and 6"),
        (1, 4, "Three reds"),
        (2, 4, "Seven cards at random costs"),
        (3, 5, "five red cards"),
        (3, 5, "four black cards"),
    ],
)
def test_a_steps_figure_shows_the_case_that_its_words_give(site, lesson, step, words):
    steps = read(site / f"worksheets/lesson-{lesson}-sheet.html").select(".step")
    (figure,) = steps[step - 1].select("img")
    assert words in figure["alt"]


def test_a_sheet_shows_one_step_at_a_time_and_holds_its_answer_back(visit):
    tab = visit("worksheets/lesson-1-sheet.html")
    expect(tab.locator("nav")).to_contain_text("Guess first")
    tab.wait_for_function("[...document.fonts].some((font) => font.status === 'loaded')")
    assert "5/7" not in tab.inner_text("main")
    tab.keyboard.press("PageDown")
    assert "5/7 (71.4%)" in tab.inner_text("main")
    tab.get_by_role("button", name="Next").click()
    expect(tab.locator(".step:visible")).to_contain_text("Start smaller")
    expect(tab.locator("img:visible")).to_have_count(0)
    tab.keyboard.press("ArrowRight")
    expect(tab.locator("img:visible")).to_have_count(1)
    tab.get_by_role("link", name="Open the tally").click(trial=True)
    tab.emulate_media(media="print")
    expect(tab.locator(".shown:visible")).to_have_count(tab.locator(".step").count())


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_step_fits_a_small_projector(visit, lesson):
    tab = visit(f"worksheets/lesson-{lesson}-sheet.html", height=720)
    for _ in range(2 * tab.locator(".step").count() - 1):
        tab.fill("nav input", "half")
        tab.keyboard.press("PageDown")
        step, buttons = (tab.locator(part).bounding_box() for part in (".step:visible", "nav"))
        assert step["y"] + step["height"] <= buttons["y"] + 1
    expect(tab.locator("#on")).to_be_disabled()
