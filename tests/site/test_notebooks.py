"""The notebooks that the build writes for students and teachers."""

import os
import re
import subprocess
import sysconfig
import venv
import zipfile
from pathlib import Path
from types import SimpleNamespace

import nbformat
import pytest
from nbclient import NotebookClient

import pages
from booksite.running import chapters
from booksite.teaching.course import addresses, how_to_start
from booksite.teaching.plain_markdown import Converter, UnknownMarkup
from built import read
from project import CHAPTERS, ROOT

NAMES = [Path(page).name for page in CHAPTERS]
each_chapter = pytest.mark.parametrize("chapter", NAMES)
each_edition = pytest.mark.parametrize("edition", ["student", "solutions"])


def load(site, chapter, edition):
    return nbformat.read(site / "notebooks" / f"{chapter}-{edition}.ipynb", as_version=4)


def text(notebook, kind="markdown"):
    return "\n".join(cell.source for cell in notebook.cells if cell.cell_type == kind)


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


# The next test ties the other notebooks to their chapters, which other tests run.
@pytest.mark.parametrize(
    "chapter",
    [name if name == "runs" else pytest.param(name, marks=pytest.mark.scheduled) for name in NAMES],
)
def test_a_notebook_runs_from_any_folder_and_marks_the_sites_answers_right(site, chapter, tmp_path):
    notebook = load(site, chapter, "solutions")
    answers = [box["data-answer"] for box in read(site / f"book/{chapter}.html").select(".ask")]
    checks = [cell for cell in notebook.cells if re.fullmatch(r'check\(".*", ...\)', cell.source)]
    for cell, answer in zip(checks, answers, strict=True):
        cell.source = cell.source.replace("...", answer)
    NotebookClient(notebook, timeout=600, resources={"metadata": {"path": tmp_path}}).execute()
    said = ["".join(output.text for output in cell.outputs) for cell in checks]
    assert said == ["Right.\n"] * len(answers)
    assert any("image/png" in output.get("data", {}) for output in outputs(notebook))


@each_chapter
def test_a_notebook_holds_its_chapters_code_and_a_students_misses_no_name(site, chapter):
    student, solutions = (load(site, chapter, edition) for edition in ("student", "solutions"))
    nbformat.validate(student)
    source = chapters.load(pages.BOOK, chapter)
    code = text(source, "code").replace("RUNS = 100_000_000", "RUNS = 1_000_000")
    assert not re.search(r"(?m)^(def check\(|check =)", code)
    assert re.sub(r'\ncheck\(".*', "", text(solutions, "code")).endswith(f'")\n{code}')
    theirs = iter(text(solutions, "code").splitlines())
    assert all(
        line in theirs for line in text(student, "code").splitlines() if line != "# Your working"
    )
    assert pages.undefined_names(text(student, "code")) == ""


@each_chapter
@each_edition
def test_a_notebook_opens_with_its_figures_and_says_how_to_start(site, chapter, edition):
    notebook = load(site, chapter, edition)
    figures = [o.data for o in outputs(notebook) if any("image" in k for k in o.get("data", {}))]
    assert len(figures) >= 3
    assert all(set(data) == {"image/png", "text/plain"} for data in figures)
    assert "pip install -r requirements.txt" in notebook.cells[1].source


def test_a_notebook_simulates_fewer_runs_and_says_so(site):
    notebook = load(site, "runs", "student")
    assert "RUNS = 1_000_000 " in text(notebook, "code")
    assert "which simulates 100,000,000" in text(notebook)


@pytest.mark.parametrize("from_nothing", [False, pytest.param(True, marks=pytest.mark.scheduled)])
def test_the_courses_one_command_installs_it_in_a_new_environment(site, tmp_path, from_nothing):
    """Unless it starts from nothing, the environment borrows the other packages from this one."""
    course, paths = tmp_path / "my course", sysconfig.get_paths("venv", {"base": tmp_path / "env"})
    with zipfile.ZipFile(site / "course.zip") as archive:
        archive.extractall(course)
    venv.create(tmp_path / "env", with_pip=from_nothing)
    if not from_nothing:
        lent = tmp_path / "lent"
        lent.mkdir()
        for package in Path(sysconfig.get_path("purelib")).iterdir():
            if "deckodds" not in package.name:
                (lent / package.name).symlink_to(package)
        Path(paths["purelib"], "lent.pth").write_text(str(lent))
    env = os.environ | {"PATH": os.pathsep.join([paths["scripts"], os.environ["PATH"]])}
    install, start = re.search(
        r"```text\n(.*)\n(.*)\n", (course / "README.md").read_text()
    ).groups()
    python = 'python -c "import deckodds; print(deckodds.__file__)"'
    execute = "python -m nbconvert --execute --to notebook --stdout 1-drawing-student.ipynb"
    said = [
        subprocess.run(command, shell=True, cwd=course, env=env, capture_output=True, text=True)
        for command in (install, f"{start} --version", python, execute)
    ]
    assert [done.stderr for done in said if done.returncode] == []
    assert said[2].stdout.startswith(paths["purelib"])
    assert "in place of the dots" in said[3].stdout
    assert len(list(course.rglob("*.ipynb"))) == 2 * len(CHAPTERS)


def test_on_github_a_notebook_links_to_the_site_and_the_repository(monkeypatch):
    monkeypatch.setenv("GITHUB_REPOSITORY", "Owner/odds")
    known = addresses(SimpleNamespace(config=SimpleNamespace(html_baseurl="", repository="")))
    assert "(https://owner.github.io/odds/course.zip)" in how_to_start(known)
    assert "(https://github.com/Owner/odds)" in how_to_start(known)
    converter = Converter([], {}, True, f"{known.site}book/drawing.html")
    assert converter.inline("[Runs](runs.md#summary)") == (
        "[Runs](https://owner.github.io/odds/book/runs.html#summary)"
    )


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
    assert {source[:6] for source in after[after.index("# Your working") :]} == {"# Your", "check("}
    assert "**Solution**" not in text(student)


def test_numbers_are_filled_in(site):
    assert "your chance of at least 3 is 5/7 (71.4%)" in text(load(site, "drawing", "student"))


def test_a_name_that_changes_gives_each_sentence_its_own_value():
    converter = Converter([["n", "1", ""], ["n", "'<2'", ""]], {}, solutions=True)
    assert converter.inline("{eval}`n` then {eval}`n`") == "1 then \\<2"


@pytest.mark.parametrize("markup", ["{numref}`fig`", "```{figure} a.png\n```"])
def test_markup_with_no_plain_form_is_refused(markup):
    with pytest.raises(UnknownMarkup):
        Converter([], {}, solutions=True).cells(markup)
