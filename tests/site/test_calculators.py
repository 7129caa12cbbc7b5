"""The calculators, running the library in a real browser."""

import json
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

import answers
import deckodds as do
from book_calculators import FORMS
from deckodds.book import chance, percent, starter_deck
from project import PAGES

PAGE = "book/calculators.html"
LIST = "name,count,cost,tags\n<b>x</b>,3,2,attack\nZap & Co,4,0,skill\nHex,2,unplayable,curse"
DECK = do.Deck.parse(LIST)
# For each calculator: what to type, the library's answer to it, and a bad value for one field.
CASES = {
    "hits": (
        {"deck": "3", "wanted": "1", "need": "2", "discard": "12", "wanted_in_discard": "3"},
        do.hits(deck=3, wanted=1, draw=5, discard=12, wanted_in_discard=3).at_least(2),
        ("draw", "2.5", "draw=2.5 is not a whole number of cards"),
    ),
    "combo": (
        {"list": LIST, "wishes": "<b>x</b>: 2; curse: 0\nskill: 3-4", "draw": "4"},
        do.combo(DECK, {"<b>x</b>": 2, "curse": (0, 0)}, {"skill": (3, 4)}, draw=4),
        ("wishes", "<b>y</b>", "'<b>y</b>'. Did you mean '<b>x</b>'?"),
    ),
    "playable": (
        {"list": LIST, "draw": "7", "energy": "2", "forced": "<b>x</b>", "confused": "1"},
        do.playable(DECK, draw=7, energy=2, confused=True, forced="<b>x</b>").at_least(4),
        ("list", "7 <b>x</b>", "unknown cost: '<b>x</b>'"),
    ),
    "runs": (
        {"colours": "5, 3, 2", "jokers": "2", "length": "4", "cards": "30", "colour": "0"},
        do.streak((5, 3, 2), length=4, cards=30, jokers=2, colour=0),
        ("cards", "1000000000", "past the limit of"),
    ),
}


def form_of(tab, name):
    return tab.locator(f"form[data-name={name}]")


def fill(form, fields):
    form.evaluate("form => form.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    for name, value in fields.items():
        field = form.locator(f"[name={name}]")
        field.check() if name == "confused" else field.fill(value)
    form.locator("[type=submit]").press("Enter")


@pytest.mark.parametrize("name", CASES)
def test_a_calculator_answers_survives_bad_input_and_restores_itself(visit, name):
    fields, exact, (bad_field, bad_value, message) = CASES[name]
    tab = visit(PAGE)
    form = form_of(tab, name)
    fill(form, fields | {bad_field: bad_value})
    expect(form.locator(f"#{name}-{bad_field}-error")).to_contain_text(message)
    expect(form.locator(".result")).to_be_empty()
    assert form.locator("b").count() == 0

    fill(form, {bad_field: fields.get(bad_field) or defaults(name)[bad_field]})
    for shown in (form, None):
        shown = shown or form_of(visit(tab.url), name)
        expect(shown.locator(".status")).to_contain_text(percent(exact))
        expect(shown).to_contain_text(str(exact))
        expect(shown.locator("[aria-invalid=true]")).to_have_count(0)
        assert shown.locator("svg rect").count() == shown.locator("tbody tr").count() > 1
    expect(shown).to_be_in_viewport()


def test_a_starter_deck_fills_in_the_list(visit):
    form = form_of(visit(PAGE), "playable")
    form.locator("select").select_option(label="Watcher with Ascender's Bane")
    fill(form, {"need": "3"})
    exact = do.playable(starter_deck("Watcher", bane=True)).at_least(3)
    expect(form.locator(".status")).to_contain_text(chance(exact))


def test_loading_shows_and_a_long_computation_can_be_stopped(visit):
    slow = {"runs.length": "27", "runs.cards": "350"}
    tab = visit(f"{PAGE}?{urlencode(slow)}#runs")
    form = form_of(tab, "runs")
    expect(form.locator(".status")).to_contain_text("Loading Python")
    expect(form.locator(".status")).to_contain_text("Working")
    form.locator(".stop").press("Enter")
    expect(form.locator(".status")).to_have_text("Stopped.")
    expect(form_of(tab, "hits").locator(".status")).to_contain_text("5/7")
    fill(form, {"length": "5", "cards": "60"})
    expect(form.locator(".status")).to_contain_text("83.3%")


def test_code_from_a_link_waits_to_be_run_and_can_be_stopped(visit):
    code = "import deckodds as do\nprint('<b>x</b>')\ndo.at_least(1, 2, 5, 9)"
    tab = visit(f"{PAGE}?{urlencode({'python.code': code})}#python")
    cell = form_of(tab, "python")
    expect(form_of(tab, "runs").locator("svg")).to_be_visible()
    expect(cell.locator(".status")).to_contain_text("came from a link")
    assert len(tab.workers) == 1
    fill(cell, {})
    expect(cell.locator("pre")).to_have_text("<b>x</b>\nFraction(103, 136)")
    fill(cell, {"code": "x = 1\nraise SystemExit('bye')"})
    expect(cell.locator("pre")).to_have_text("Line 2: SystemExit: bye")
    fill(cell, {"code": "while True: print(1)"})
    expect(cell.locator(".status")).to_contain_text("Working")
    cell.locator(".stop").click()
    fill(cell, {"code": "6 * 7"})
    expect(cell.locator("pre")).to_have_text("42")


def defaults(name):
    return {field.name: field.default for field in FORMS[name]}


def reply(name, fields):
    return json.loads(answers.answer(name, json.dumps(defaults(name) | fields)))


def test_every_calculator_link_in_the_book_gets_an_answer(site):
    pages = [
        BeautifulSoup((site / f"{page}.html").read_text("utf-8"), "html.parser") for page in PAGES
    ]
    links = [urlsplit(a["href"]) for page in pages for a in page.select("a[href*='html?']")]
    assert {link.fragment for link in links} == set(CASES)
    for link in links:
        fields = {k.removeprefix(f"{link.fragment}."): v for k, v in parse_qsl(link.query)}
        assert set(fields) <= set(defaults(link.fragment))
        assert "sentence" in reply(link.fragment, fields), link


@pytest.mark.parametrize("name", CASES)
@pytest.mark.parametrize("junk", ["", "-1", "2.5", "nan", "1e999", "9" * 5000, "a: b", ";:", "0"])
def test_junk_in_any_field_gives_an_answer_or_a_message_beside_a_field(name, junk):
    for field in defaults(name):
        said = reply(name, {field: junk})
        assert "sentence" in said or (said["field"] in defaults(name) and said["error"])
