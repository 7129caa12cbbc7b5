"""Any chapter runs with a reader's inputs, and keeps its thinking in sight."""

import ast
import re
import traceback
from importlib import import_module

import pytest

import pages
from booksite.running.chapters import assigned, has_tag, load
from project import CHAPTERS

pytestmark = pytest.mark.parametrize("chapter", [page.removeprefix("book/") for page in CHAPTERS])


def settings(chapter):
    return import_module(f"claims.test_{chapter.replace('-', '_')}")


def code_cells(chapter):
    return {i: c for i, c in enumerate(load(pages.BOOK, chapter).cells) if c.cell_type == "code"}


def test_one_short_visible_cell_holds_the_inputs(chapter):
    (cell,) = [cell for cell in code_cells(chapter).values() if has_tag(cell, "parameters")]
    assert cell.metadata.tags == ["parameters"]
    assert len(cell.source.splitlines()) <= 14
    inputs = set(assigned(cell.source))
    assert inputs == {name for other in settings(chapter).OTHER_INPUTS for name in other}
    others = [c.source for c in code_cells(chapter).values() if not has_tag(c, "parameters")]
    assert inputs.isdisjoint(assigned("\n".join(others)))


def test_a_chapter_holds_no_assert(chapter):
    code = ast.parse("\n".join(cell.source for cell in code_cells(chapter).values()))
    assert not [node for node in ast.walk(code) if isinstance(node, ast.Assert)]


def test_impossible_inputs_stop_at_once_with_the_librarys_message(chapter):
    cells = code_cells(chapter)
    start = next(n for n, i in enumerate(cells) if has_tag(cells[i], "parameters"))
    assert settings(chapter).IMPOSSIBLE
    for inputs, words in settings(chapter).IMPOSSIBLE:
        with pytest.raises((ValueError, TypeError), match=re.escape(words)) as stop:
            pages.run(chapter, inputs)
        files = [frame.filename for frame in traceback.extract_tb(stop.tb)]
        assert {f"cell {i}" for i in list(cells)[start : start + 2]} & set(files)
        assert "deckodds" in files[-1]


def test_a_visible_cell_needs_no_folded_one(chapter):
    """A reader who follows or runs the visible code must find all of it, bar the imports."""
    setup, *cells = code_cells(chapter).values()
    visible = [cell.source for cell in cells if not has_tag(cell, "hide-input", "remove-input")]
    assert not assigned(setup.source)
    assert pages.undefined_names("\n".join([setup.source, *visible])) == ""
