"""A reader's answers, code and decks from release 7171c85 come back in today's site.

tests/released/record_stored.py did their work in that release's site, and saved what it stored.
"""

import json

import pytest
from playwright.sync_api import expect

from project import mostly_scheduled
from released import stored
from released.release import recorded

THEN = recorded("7171c85", "browser")
# An editor draws only the lines that are in sight, so ask it for its whole text.
CODE_IN_EDITORS = """async (editors) => {
  const { EditorView } = await import("@codemirror/view");
  return editors.map((editor) => EditorView.findFromDOM(editor).state.doc.toString());
}"""


@pytest.fixture
def come_back(visit, address):
    items = [{"name": name, "value": value} for name, value in THEN["storage"].items()]
    origin = {"origin": address.removesuffix("/html/"), "localStorage": items}

    def open_page(page):
        tab = visit(f"{page}.html", storage_state={"cookies": [], "origins": [origin]})
        expect(tab.locator(".unready")).to_have_count(0)
        return tab

    return open_page


def edits_of(page):
    return list(json.loads(THEN["storage"][f"deckodds:1:/html/:code:{page}"]).values())


def code_on(tab, edits):
    """The reader's code: in its cell's editor, or in the list of edits whose cell has changed."""
    listed = tab.locator(".rescued pre").all_text_contents()
    expect(tab.locator(".cm-editor")).to_have_count(len(edits) - len(listed))
    return listed + tab.locator(".cm-editor").evaluate_all(CODE_IN_EDITORS)


@pytest.mark.parametrize("page", mostly_scheduled(THEN["answers"]))
def test_every_answer_and_every_edit_comes_back(come_back, page):
    tab, edits = come_back(page), edits_of(page)
    begun = [[typed, mark] for typed, mark in stored.answers_on(tab) if typed]  # not later boxes
    assert begun == THEN["answers"][page]
    assert sorted(code_on(tab, edits)) == sorted(edits)
    expect(tab.locator(".tag_parameters .cm-editor")).to_be_visible()


def test_the_contents_show_each_chapters_score(come_back):
    assert stored.scores_on(come_back("book/glossary")) == THEN["scores"]


@pytest.mark.scheduled
def test_the_readers_inputs_still_run_and_a_second_visit_loses_nothing(come_back):
    tab, edits = come_back("book/drawing"), edits_of("book/drawing")
    tab.locator(".tag_parameters").get_by_role("button", name="Run").click()
    # 3 or 4 of 4 Strikes in 5 cards from 11: (4 × 21 + 7) / 462.
    expect(tab.locator("article")).to_contain_text("13/66 (19.7%)")
    tab.reload()
    expect(tab.locator(".unready")).to_have_count(0)
    assert sorted(code_on(tab, edits)) == sorted(edits)


def test_every_calculator_has_the_readers_deck_and_gives_the_same_answer(come_back):
    tab = come_back("book/calculators")
    today = stored.fields_on(tab)
    for name, fields in THEN["fields"].items():
        assert fields.items() <= today[name].items()
    for name, reply in THEN["replies"].items():
        expect(tab.locator(f"form[data-name={name}] .status strong")).to_have_text(reply)
