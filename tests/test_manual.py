"""A reader who copies what a page of the manual shows gets examples that run."""

import doctest
import pkgutil
import re

import pytest

from booksite.running.chapters import has_tag, load
from project import PAGES, ROOT

MANUAL = [page for page in PAGES if page.startswith("book/reference/")]
PYTHON_BLOCK = re.compile(r"^```python\n(.*?)^```", re.MULTILINE | re.DOTALL)
IMPORT = re.compile(r"^(?:import|from) .*", re.MULTILINE)
AUTODOC = re.compile(r"^\.\. auto\w+:: (\S+)(\n +:members:)?", re.MULTILINE)


def is_unseen(cell):
    return has_tag(cell, "remove-input", "remove-cell")


def shown_code(cells):
    code = []
    for cell in cells:
        if cell.cell_type != "code":
            code += PYTHON_BLOCK.findall(cell.source)
        elif not is_unseen(cell):
            code.append(cell.source)
    return "\n".join(code)


def is_run_as_shown_by_the_build(cells):
    return not any(is_unseen(cell) or PYTHON_BLOCK.search(cell.source) for cell in cells)


def shown_docstrings(cells):
    """The examples in the docstrings that a page pulls in."""
    for name, members in AUTODOC.findall("\n".join(cell.source for cell in cells)):
        finder = doctest.DocTestFinder(recurse=bool(members))
        yield from finder.find(pkgutil.resolve_name(name), name, globs={})


@pytest.mark.parametrize("page", MANUAL)
def test_a_pages_examples_run_with_only_the_imports_that_it_shows(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cells = load(ROOT / "book", page).cells
    code = shown_code(cells)
    if not is_run_as_shown_by_the_build(cells):
        exec(code, {})
    for docstring in shown_docstrings(cells):
        exec("\n".join(IMPORT.findall(code)), docstring.globs)
        doctest.DebugRunner(verbose=False).run(docstring)
