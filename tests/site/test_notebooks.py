"""The notebooks that the build writes for students and teachers."""

import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from plain_markdown import Converter, UnknownMarkup
from project import CHAPTERS, ROOT

each_chapter = pytest.mark.parametrize("chapter", [Path(page).name for page in CHAPTERS])
each_edition = pytest.mark.parametrize("edition", ["student", "solutions"])


def load(site, chapter, edition):
    return nbformat.read(site / "notebooks" / f"{chapter}-{edition}.ipynb", as_version=4)


def text(notebook, kind="markdown"):
    return "\n".join(cell.source for cell in notebook.cells if cell.cell_type == kind)


@each_chapter
@each_edition
def test_a_notebook_runs_from_any_folder(site, chapter, edition, tmp_path):
    notebook = load(site, chapter, edition)
    nbformat.validate(notebook)
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": tmp_path}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("image/svg+xml" in output.get("data", {}) for output in outputs)


@each_chapter
@each_edition
def test_a_notebook_has_no_raw_myst(site, chapter, edition):
    raw = r"(?m)\{[\w:-]+\}`|(```|:::)\{|^(> )*:::|^:(class|label):|^\(.*\)=$|\.md[)#]"
    assert not re.search(raw, text(load(site, chapter, edition)))


@each_chapter
def test_students_get_every_exercise_and_no_solution(site, chapter):
    student, solutions = (load(site, chapter, edition) for edition in ("student", "solutions"))
    exercises = (ROOT / "book" / f"{chapter}.md").read_text("utf-8").count("{exercise}")
    assert text(student).count("### Exercise") == text(student, "code").count("# Your") == exercises
    assert text(solutions).count("**Solution**") == exercises
    after = [cell.source for cell in student.cells if cell.cell_type == "code"]
    assert set(after[after.index("# Your working") :]) == {"# Your working"}
    assert "**Solution**" not in text(student)


def test_numbers_are_filled_in(site):
    assert "with chance 5/7 (71.4%)" in text(load(site, "drawing", "student"))


def test_a_name_that_changes_gives_each_sentence_its_own_value():
    converter = Converter([["n", "1"], ["n", "'<2'"]], {}, solutions=True)
    assert converter.blocks("{eval}`n` then {eval}`n`") == ["1 then \\<2"]


@pytest.mark.parametrize("markup", ["{numref}`fig`", "```{figure} a.png\n```"])
def test_markup_with_no_plain_form_is_refused(markup):
    with pytest.raises(UnknownMarkup):
        Converter([], {}, solutions=True).blocks(markup)
