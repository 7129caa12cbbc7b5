"""A student is marked fairly, and alike on the site and in a notebook."""

import json
import re
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from built import read
from deckodds.book import judge
from project import CHAPTERS, ROOT
from typed_answers import HINTS, TYPED, roundings

MARK_ALL = "(cases) => cases.map((given) => judge(...given))"


def test_the_site_gives_each_answer_the_notebooks_verdict_in_the_same_words(site, visit):
    cases = [(typed, answer, 3, HINTS) for typed, answer, _ in TYPED]
    cases += [case for page in CHAPTERS for case, _ in rounded_answers(site, page)]
    ours = [list(judge(typed, Fraction(answer), *rest)) for typed, answer, *rest in cases]
    assert visit("book/index.html").evaluate(MARK_ALL, cases) == ours


def rounded_answers(site, page):
    """Each box's answer, rounded in every way, and whether it has the digits that were asked."""
    for box in read(site / f"{page}.html").select(".ask"):
        answer, digits = box["data-answer"], int(box["data-digits"])
        hints = json.loads(box.get("data-mistakes", "{}"))
        for typed, is_enough in roundings(Fraction(answer), digits):
            yield (typed, answer, digits, hints), is_enough


@pytest.mark.parametrize("page", CHAPTERS)
def test_no_box_calls_a_rightly_rounded_answer_wrong(site, page):
    for (typed, answer, digits, hints), is_enough in rounded_answers(site, page):
        state, _ = judge(typed, Fraction(answer), digits, hints)
        assert state == "right" or (state == "close" and not is_enough), (typed, answer)


@pytest.mark.parametrize("page", CHAPTERS)
def test_each_box_accepts_a_number_from_its_solution_and_none_of_its_mistakes(site, page):
    boxes, hinted = read(site / f"{page}.html").select(".ask"), 0
    for box in boxes:
        question = box.find_parent(class_="admonition")
        solution = (question.find("details") or question.find_next_sibling("div")).get_text(" ")
        hints = json.loads(box.get("data-mistakes", "{}"))
        marking = Fraction(box["data-answer"]), int(box["data-digits"]), hints
        numbers = re.findall(r"−?\d(?:[\d,./]*\d)?%?", solution)
        assert any(judge(number, *marking)[0] == "right" for number in numbers), solution
        assert {wrong: judge(f"({wrong})", *marking)[1] for wrong in hints} == hints
        hinted += bool(hints)
    assert len(boxes) >= 7 and hinted >= 3


def test_the_manuals_examples_of_working_are_read_and_answer_no_exercise(site):
    """The manual is published beside a teacher's homework."""
    manual = (ROOT / "book/reference/building.md").read_text("utf-8")
    examples = re.findall("`(.+?)`", re.search("A box reads working.*", manual)[0])
    boxes = [
        box for page in CHAPTERS for box in read(site / f"{page}.html").select(".exercise .ask")
    ]
    for typed in examples:
        states = {judge(typed, Fraction(box["data-answer"]), 3, {})[0] for box in boxes}
        assert states - {"close"} == {"wrong"}, typed


def test_answers_survive_a_reload_and_can_be_cleared(visit):
    tab = visit("book/drawing.html")
    first, second = tab.locator("#drawing-defends .ask"), tab.locator("#drawing-swap .ask")
    for box, typed in ((first, "5/14"), (second, "0.16")):
        box.locator("input").fill(typed)
        box.locator("input").press("Enter")
    tab.reload()
    expect(first.locator("[role=status]")).to_have_text("Right.")
    expect(second.locator("input")).to_have_value("0.16")
    expect(second.locator("[role=status]")).to_contain_text("same place")
    expect(tab.locator(".record .done")).to_have_text("1.1 ✓")
    expect(first.locator("input")).to_have_accessible_description(re.compile("3 significant"))
    expect(first.get_by_text("3 significant digits")).to_be_visible()
    assert tab.locator("div.solution:not(.toggle-hidden)").count() == 0
    tab.goto(tab.url.replace("drawing", "glossary"))
    expect(tab.locator(".bd-docs-nav a:has(.score)")).to_contain_text("Drawing what you need ✓ 1/")
    tab.go_back()
    tab.on("dialog", lambda dialog: dialog.accept())
    tab.get_by_role("button", name="Clear my work").click()
    expect(first.locator("input")).to_have_value("")
    expect(tab.locator(".score")).to_have_count(0)


def test_the_keyboard_passes_symbols_skips_to_the_exercises_and_leaves_the_editor(visit):
    tab = visit("book/drawing.html")
    assert tab.locator("mjx-container").count() > 50
    assert tab.locator("mjx-container[tabindex]").count() == 0
    tab.locator(".ask input").first.focus()
    for key in ("Tab", "Tab", "Tab", "Enter", "Tab"):
        tab.keyboard.press(key)
    expect(tab.locator("#drawing-defends input")).to_be_focused()

    cell = tab.locator(".live").first
    cell.get_by_role("button", name="Edit").press("Enter")
    expect(cell.locator(".cm-content")).to_be_focused()
    expect(cell.get_by_text("press Escape and then Tab")).to_be_visible()
    tab.keyboard.press("Escape")
    tab.keyboard.press("Tab")
    expect(cell.get_by_role("button", name="Run")).to_be_focused()
