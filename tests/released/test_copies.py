"""A teacher's copy from an earlier release updates, keeps their work, and builds."""

import os
import re
import subprocess
import sys

import pytest
import yaml

from built import read
from copies import contents, edit
from deckodds._command import copies
from project import ROOT
from released.release import RELEASES, copy_of

QUIZ = """---
jupytext: {text_representation: {extension: .md, format_name: myst}}
kernelspec: {name: python3, display_name: Python 3}
---
# Quiz

```{code-cell} ipython3
import deckodds as do

do.hits(deck=9, wanted=3, draw=2).at_least(1)
```
"""
SHORT_COURSE = """format: jb-book
root: book/glossary
parts:
- caption: Ours
  numbered: 1
  chapters:
  - file: book/drawing
  - file: book/quiz
  - file: book/teachers
  - file: book/reference/limits
"""


@pytest.fixture(params=RELEASES)
def copy(request, tmp_path):
    return copy_of(request.param, tmp_path / "my book")


def update_and_build(folder):
    command = [sys.executable, "-m", "deckodds", "book", "--update", folder]
    env = {"DECKODDS_NPM_CACHE": str(ROOT / "_build" / "npm")} | os.environ
    done = subprocess.run(command, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def edit_settings(copy):
    """Each list gains a file of the teacher's, beside the names that later editions drop."""
    config = copy / "_config.yml"
    edit(config, "title: Odds of the Draw", "# Для 10 «Д»\ntitle: Шансы на раздаче")
    edit(config, "pocket.css]", "pocket.css, school.css]")
    edit(config, "ask.js]", "ask.js, school.js]")
    is_one_extension = "booksite" in config.read_text("utf-8")
    local, listed = (
        ("booksite", "booksite") if is_one_extension else ("book_kernels", "book_vendor")
    )
    edit(config, f"{local}: book/_ext\n", f"{local}: book/_ext\n    school: book/_ext\n")
    edit(config, f"- {listed}\n", f"- {listed}\n      - school # our own\n")
    (copy / "book/_static/school.css").write_text("h1 { color: teal }")
    (copy / "book/_static/school.js").write_text("")
    (copy / "book/_ext/school.py").write_text(
        "def setup(app):\n    return {'parallel_read_safe': True}"
    )


@pytest.mark.parametrize("record", ["kept", "lost"])
def test_an_unedited_copy_becomes_a_new_copy(copy, tmp_path, capsys, record):
    if record == "lost":
        (copy / ".deckodds.json").unlink(missing_ok=True)
    copies.create(tmp_path / "new")
    copies.update(copy)
    updated = {n: data for n, data in contents(copy).items() if not n.startswith("_replaced")}
    assert updated == contents(tmp_path / "new")
    assert "changes" not in capsys.readouterr().out


def test_an_update_keeps_the_teachers_work_and_loses_no_file(copy, capsys):
    edit(copy / "book/runs.md", "\n# Runs", "\n# My runs")
    edit(copy / "book/reference/speed.md", "\n# Speed", "\n# Pace")
    edit(copy / "book/_static/book.css", "#0b5cd1", "#123456")
    edit(copy / "_toc.yml", "Wanted cards", "Term 1")
    edit_settings(copy)
    (copy / "book/quiz.md").write_text(QUIZ)
    (copy / "book/streaks.md").unlink()
    glossary = copy / "book/glossary.md"  # as git on Windows writes it, which is no change
    glossary.write_bytes(glossary.read_bytes().replace(b"\n", b"\r\n"))
    before = {name: data for name, data in contents(copy).items() if data is not None}

    copies.update(copy)
    (aside,) = (copy / "_replaced").iterdir()
    after, replaced = contents(copy), contents(aside)
    assert all(data in (after.get(name), replaced.get(name)) for name, data in before.items())
    kept = ["_toc.yml", "book/runs.md", "book/quiz.md", "book/reference/speed.json"]
    for name in (*kept, "book/_static/school.css", "book/_ext/school.py"):
        assert after[name] == before[name]
    for name in ("book/glossary.md", "book/drawing.md", "make.py"):
        assert after[name] == (ROOT / name).read_bytes()
    assert "book/streaks.md" not in after
    report = capsys.readouterr().out
    assert str(aside / "book/_static/book.css") in report
    changes = ["_config.yml", "_toc.yml", "book/reference/speed.md", "book/runs.md"]
    assert re.findall(r"Kept your changes to (.*)\.", report) == changes

    copies.update(copy)
    assert contents(copy) == after
    assert re.findall(r"Kept your changes to (.*)\.", capsys.readouterr().out) == changes


def test_edited_settings_become_todays_with_only_the_teachers_changes(copy):
    edit_settings(copy)
    copies.update(copy)
    expected = yaml.safe_load((ROOT / "_config.yml").read_bytes()) | {"title": "Шансы на раздаче"}
    expected["sphinx"]["local_extensions"]["school"] = "book/_ext"
    added = {"extensions": "school", "html_css_files": "school.css", "html_js_files": "school.js"}
    for key, item in added.items():
        expected["sphinx"]["config"].setdefault(key, []).append(item)
    text = (copy / "_config.yml").read_text("utf-8")
    assert yaml.safe_load(text) == expected
    assert text.startswith("# Для 10 «Д»\ntitle: Шансы на раздаче\n")
    assert re.search("- school +# our own\n", text)


def test_a_comment_on_any_line_of_the_settings_outlasts_an_update(copy):
    lines = (copy / "_config.yml").read_text("utf-8").splitlines()
    noted = [f"# above {n}.\n{line} # beside {n}.\n" for n, line in enumerate(lines)]
    (copy / "_config.yml").write_text("".join(noted), "utf-8")
    copies.update(copy)
    text = (copy / "_config.yml").read_text("utf-8")
    assert yaml.safe_load(text) == yaml.safe_load((ROOT / "_config.yml").read_bytes())
    note = r"# \w+ \d+\."
    assert sorted(re.findall(note, text)) == sorted(re.findall(note, "".join(noted)))


@pytest.mark.parametrize(
    "copy", [pytest.param("38936d4", marks=pytest.mark.scheduled), "7171c85"], indirect=True
)
def test_an_updated_copy_builds_the_pages_that_the_teacher_changed(copy):
    edit(copy / "book/drawing.md", "\n# Drawing", "\n# Lesson 1: drawing")
    edit(copy / "book/reference/limits.md", "\n# Limits", "\n# Our limits")
    for page in ("book/drawing.md", "book/reference/limits.md"):  # as when chapters are dropped
        text = (copy / page).read_text("utf-8")
        unlinked = re.sub(r"\[([^\[\]]+)\]\([\w/.-]+\.md(#[\w-]+)?\)", r"\1", text)
        (copy / page).write_text(unlinked, "utf-8")
    (copy / "book/quiz.md").write_text(QUIZ)
    (copy / "_toc.yml").write_text(SHORT_COURSE)
    edit_settings(copy)

    assert "Kept your changes to book/drawing.md" in update_and_build(copy)
    site = copy / "_build/html"
    page = read(site / "book/drawing.html")
    assert "Lesson 1: drawing" in page.article.h1.text
    assert "with chance 5/7 (71.4%)" in page.article.text
    assert len(page.article.select("figure img")) >= 3
    assert "Шансы на раздаче" in page.title.text
    loaded = [tag.get("src") or tag["href"] for tag in page.select("script[src], link[href]")]
    local = [site / "book" / re.sub("[?#].*", "", name) for name in loaded if "://" not in name]
    assert {"school.css", "school.js"} <= {path.name for path in local}
    assert [path for path in local if not path.exists()] == []
    assert "Fraction(7, 12)" in read(site / "book/quiz.html").article.text
    assert "100,000" in read(site / "book/reference/limits.html").text


@pytest.mark.scheduled
def test_an_updated_copy_builds_with_every_released_page_kept(copy):
    for page in (copy / "book").rglob("*.md"):
        page.write_text(page.read_text("utf-8") + "\nMine.\n", "utf-8")
    update_and_build(copy)
    assert "Mine." in read(copy / "_build/html/book/runs.html").text
