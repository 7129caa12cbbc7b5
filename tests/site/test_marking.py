"""A student is marked fairly, and alike on the site and in a notebook."""

import json
import re
from base64 import b64encode
from fractions import Fraction

import pytest
from playwright.sync_api import expect

from built import read
from deckodds.book import judge, marker
from project import CHAPTERS

HINTS = {"17/42": "That is at least two.", "1": "It is not certain."}
# For each answer: what a student might type, by verdict. The hint above is a verdict too.
CASES = {
    "5/14": {
        "right": "5/14¦ 45 / 126 ¦0.357¦.3571¦35.7%¦35,71 %¦0,357¦Fraction(5, 14)"
        "¦0.35714285714285715¦45/126 = 5/14¦P=0.357"
        "¦5 in 14¦5 out of 14¦1 in 2.8¦5/14 (35.7%)¦36% (5/14)¦35.7 per cent¦≈0.357¦3.57e-1¦0.357.",
        "close": "36%¦0.4¦35.7¦0.35¦0,36",
        "wrong": "5/13¦0.358¦35.8%¦0¦-5/14¦0.357%¦1/3¦0.3¦1/2 (35.7%)¦−0.357",
        "unread": "¦5/0¦half¦1/2/3¦<b>¦.¦5 or 6¦5 in fourteen¦35%%¦1e999",
        HINTS["17/42"]: "17/42¦0.40¦40.5%¦0.4047619",
    },
    "41/55": {
        "right": "0.7454¦0.7455¦0.745¦74.5454%",
        HINTS["1"]: "1¦100%¦1.00",
        "close": "0.7¦75%",
    },
    "27/14": {
        "right": "1,929¦1.928¦1.93¦1 13/14¦1.929 cards",
        "wrong": "2¦1929¦1.94",
        "close": "1.9",
    },
    "9/10": {"right": "9 in 10¦0.9¦90%¦0.9000¦0.8999999999999999"},
    "5/3": {"right": "1 2/3¦1.67¦1.666", "wrong": "12/3"},
    "6/7": {"right": "6/7 (85.7%)¦85.7% (6 in 7)"},
    "11": {"right": "11¦11 cards¦11.0¦22/2¦11 Cards.", "wrong": "11.04¦10¦12 cards"},
    "1098240": {"right": "1,098,240¦1 098 240¦1098240 hands", "wrong": "1,100,000"},
    "337361/100000": {"right": "3.37358¦3.37", "wrong": "3.38"},
    "-1/8": {"right": "−0.125¦-1/8¦-12.5%", "wrong": "0.125"},
    "2499/2500": {"right": "0.9996¦99.96%¦0.999", "wrong": "0.998"},
}
TYPED = [
    (typed, answer, verdict)
    for answer, verdicts in CASES.items()
    for verdict, texts in verdicts.items()
    for typed in texts.split("¦")
]


def misjudged(verdicts):
    return [
        (typed, answer, said)
        for (typed, answer, due), said in zip(TYPED, verdicts, strict=True)
        if due not in said
    ]


def test_a_notebook_and_the_site_give_each_answer_its_verdict_in_the_same_words(visit):
    ours = [list(judge(typed, Fraction(answer), 3, HINTS)) for typed, answer, _ in TYPED]
    assert misjudged(ours) == []
    script = "([cases, hints]) => cases.map(([typed, answer]) => judge(typed, answer, 3, hints))"
    assert visit("book/index.html").evaluate(script, [TYPED, HINTS]) == ours


def test_check_takes_what_python_makes_of_an_answer(capsys):
    check = marker(b64encode(json.dumps({"1.1": ["2501/10000", 3, {}]}).encode()).decode())
    for answer in (2501 / 10000, 0.250, Fraction(2501, 10000), "25.0%", 1, ...):
        check("1.1", answer)
    *said, blank = capsys.readouterr().out.splitlines()
    assert said == ["Right."] * 4 + ["Not yet. Try again."]
    assert "in place of the dots" in blank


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
        assert {wrong: judge(wrong, *marking)[1] for wrong in hints} == hints
        hinted += bool(hints)
    assert len(boxes) >= 7 and hinted >= 3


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
    assert tab.locator("div.solution:not(.toggle-hidden)").count() == 0
    tab.goto(tab.url.replace("drawing", "glossary"))
    expect(tab.locator(".bd-docs-nav a:has(.score)")).to_contain_text("Drawing what you need ✓ 1/")
    tab.go_back()
    tab.on("dialog", lambda dialog: dialog.accept())
    tab.get_by_role("button", name="Clear my work").click()
    expect(first.locator("input")).to_have_value("")
    expect(tab.locator(".score")).to_have_count(0)
