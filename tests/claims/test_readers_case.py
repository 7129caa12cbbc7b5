"""With a reader's inputs, a chapter's page shows what a rebuilt book shows."""

import json
from fractions import Fraction
from functools import cache
from importlib import import_module

import pytest

import in_page
import pages
from booksite.running.chapters import load
from deckodds.book import Chart
from inpage import blocks
from project import CHAPTERS

pytestmark = [
    pytest.mark.parametrize("chapter", [page.removeprefix("book/") for page in CHAPTERS]),
    pytest.mark.parametrize("which", [0, pytest.param(1, marks=pytest.mark.scheduled)]),
]


@cache
def case(chapter, which):
    """The page's steps, the book's case, and the reader's, both rebuilt and redone in the page."""
    settings = import_module(f"claims.test_{chapter.replace('-', '_')}")
    quick = getattr(settings, "QUICK", {})
    inputs = quick | settings.OTHER_INPUTS[which]
    steps = list(pages.steps(load(pages.BOOK, chapter)))
    books, rebuilt = pages.as_published(chapter, **quick), pages.run(chapter, inputs, draw=True)
    return steps, books, rebuilt, in_page.redo(chapter, inputs)


def as_shown(result):
    return repr(result.value), getattr(result.value, "html", ""), result.printed


def lacks_an_optional_part(news):
    """A whole column or mark is left out, or some of a column's cells say what they need."""
    return any(words in json.dumps(news) for words in ("Left out: ", '"needs numpy"'))


def test_what_the_inputs_do_not_reach_is_the_same_in_a_rebuilt_book(chapter, which):
    steps, books, rebuilt, redone = case(chapter, which)
    differing = [
        i for i in range(len(steps)) if as_shown(books.results[i]) != as_shown(rebuilt.results[i])
    ]
    assert len(differing) > 10
    assert [steps[i].code for i in differing if i not in redone] == []


def test_no_sentence_shows_a_value_as_python_writes_it(chapter, which):
    """A page shows a value's repr, so a bare fraction would read "Fraction(2, 7)"."""
    steps, books, rebuilt, _ = case(chapter, which)
    raw = Fraction | float | bool | list | tuple | set | dict
    for run in (books, rebuilt):
        values = zip(steps, run.results, strict=True)
        assert [s.code for s, r in values if s.kind == "value" and isinstance(r.value, raw)] == []


def test_what_they_reach_is_redone_as_a_rebuilt_book_has_it(chapter, which, capsys):
    steps, _, rebuilt, redone = case(chapter, which)
    assert [news["fault"] for news in redone.values() if "fault" in news] == []
    for index, news in redone.items():
        if "needs" in news or lacks_an_optional_part(news):
            continue
        value, printed = rebuilt.results[index]
        show = blocks.in_sentence if steps[index].kind == "value" else blocks.of_cell
        expected = [] if value is None else json.loads(json.dumps(show(value)))
        assert news["blocks"] == expected, steps[index].code
        assert news["printed"] == printed + capsys.readouterr().out, steps[index].code


def test_every_figure_table_and_link_that_they_reach_is_redone_in_the_page(chapter, which):
    steps, _, rebuilt, redone = case(chapter, which)
    for index, news in redone.items():
        value = rebuilt.results[index].value
        assert "plt.show()" not in steps[index].code, steps[index].code
        if isinstance(value, Chart) or hasattr(value, "html"):
            assert news.get("blocks"), steps[index].code  # so no answer box is reached, either
