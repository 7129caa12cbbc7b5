"""A teacher's copy and a student's notebook from release 38936d4 go on working."""

import os
import re
import subprocess
import sys

import pytest
import yaml

import pages
from built import read
from deckodds.__main__ import main
from deckodds.book import _copies
from project import ROOT
from released.release import unpack

OLD_CHAPTERS = ["drawing", "combos", "snecko", "snecko-decks", "runs", "streaks"]


@pytest.fixture
def copy(tmp_path):
    return unpack("38936d4", tmp_path / "my book", "_config.yml", "_toc.yml", "LICENSE", "book")


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new, 1), "utf-8")


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def update(folder):
    command = [sys.executable, "-m", "deckodds", "book", "--update", folder]
    env = os.environ | {"DECKODDS_NPM_CACHE": str(ROOT / "_build" / "npm")}
    done = subprocess.run(command, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_an_update_keeps_the_teachers_work_and_loses_no_file(copy):
    edit(copy / "book/runs.md", "\n# Runs", "\n# My runs")
    edit(copy / "book/_static/book.css", "#0b5cd1", "#123456")
    edit(copy / "_config.yml", "title: Odds of the Draw", "title: Year 10")
    edit(copy / "_config.yml", "[book.css, ", "[book.css, school.css, ")
    (copy / "book/_static/school.css").write_text("h1 { color: teal }")
    (copy / "book/quiz.md").write_text("# Quiz")
    (copy / "book/streaks.md").unlink()
    glossary = copy / "book/glossary.md"  # as git on Windows writes it, which is no change
    glossary.write_bytes(glossary.read_bytes().replace(b"\n", b"\r\n"))
    before = contents(copy)

    report = "\n".join(_copies.update(copy))
    (aside,) = (copy / "_replaced").iterdir()
    after, replaced = contents(copy), contents(aside)
    assert all(data in (after.get(name), replaced.get(name)) for name, data in before.items())
    for name in ("book/runs.md", "book/quiz.md", "book/_static/school.css"):
        assert after[name] == before[name]
    for name in ("book/glossary.md", "book/drawing.md", "book/_static/book.css", "make.py"):
        assert after[name] == (ROOT / name).read_bytes()
    assert "book/streaks.md" not in after
    config, ours = (yaml.safe_load((f / "_config.yml").read_bytes()) for f in (copy, ROOT))
    assert config["title"] == "Year 10"
    assert "school.css" in config["sphinx"]["config"]["html_css_files"]
    assert config["sphinx"]["config"]["extensions"] == ours["sphinx"]["config"]["extensions"]
    assert "Kept your changes to book/runs.md" in report
    assert str(aside / "book/_static/book.css") in report

    _copies.update(copy)
    assert contents(copy) == after


def test_an_updated_copy_builds_the_pages_that_the_teacher_changed(copy):
    edit(copy / "book/drawing.md", "\n# Drawing", "\n# Lesson 1: drawing")
    edit(copy / "book/reference/limits.md", "\n# Limits", "\n# Our limits")  # has private names
    for page in ("book/drawing.md", "book/reference/limits.md"):  # as when chapters are dropped
        text = (copy / page).read_text("utf-8")
        (copy / page).write_text(re.sub(r"\[([^\[\]]+)\]\([\w/]+\.md\)", r"\1", text), "utf-8")
    (copy / "_toc.yml").write_text(
        "format: jb-book\nroot: book/glossary\nparts:\n- caption: Ours\n  numbered: 1\n"
        "  chapters:\n  - file: book/drawing\n  - file: book/reference/limits\n"
    )
    assert "Kept your changes to book/drawing.md" in update(copy)
    chapter = read(copy / "_build/html/book/drawing.html").article
    assert "Lesson 1: drawing" in chapter.h1.text
    assert "with chance 5/7 (71.4%)" in chapter.text
    assert "100,000 cards in a deck" in read(copy / "_build/html/book/reference/limits.html").text


@pytest.mark.scheduled
def test_an_updated_copy_builds_with_every_released_page_kept(copy):
    for page in (copy / "book").rglob("*.md"):
        page.write_text(page.read_text("utf-8") + "\nMine.\n", "utf-8")
    update(copy)
    assert "Mine." in read(copy / "_build/html/book/runs.html").text


@pytest.mark.parametrize(
    "chapter",
    [pytest.param(c, marks=[pytest.mark.scheduled] * (c != "combos")) for c in OLD_CHAPTERS],
)
def test_a_released_chapter_still_passes_its_own_asserts(copy, chapter):
    """Its code is that of the notebooks that students downloaded."""
    assert len(pages.run(chapter, book=copy / "book").shown) > 40


@pytest.mark.parametrize("damage", ["no copy", "_config.yml", ".deckodds.json"])
def test_an_update_that_cannot_go_ahead_changes_nothing(copy, capsys, damage):
    folder = copy / "book" if damage == "no copy" else copy
    if damage != "no copy":
        (copy / damage).write_text("title: [" if damage == "_config.yml" else '{"format": 2}')
    before = contents(copy)
    assert main(["book", "--update", str(folder)]) == 1
    assert "nothing was changed" in capsys.readouterr().err
    assert contents(copy) == before
