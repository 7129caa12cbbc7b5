"""Homework leaves no answer in what is published. Each part of an answer has a mark of its own."""

import io
import re
import shutil
import zipfile
import zlib
from base64 import b64decode
from contextlib import suppress

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell
from playwright.sync_api import expect, sync_playwright
from pypdf import PdfReader

import pages
from booksite.paper import chromium
from booksite.paper.print_pdf import print_book
from booksite.teaching.giveaways import giveaways
from booksite.teaching.homework import labels_in_source
from booksite.teaching.slips import meant_as_homework
from small_book import SmallBook, cell

EXERCISE = """
::::{exercise} The NAME one
:label: NAME
:class: CLASS

What is NAMEquestion?
{eval}`ask(DIGITS01, mistakes={DIGITS02: "NAMEadvice"}, shown="DIGITS01 NAMEunit")`

:::{dropdown} Hint
NAMEhint
:::
::::

```{solution-start} NAME
:class: dropdown
```

NAMEwords make {eval}`DIGITS00 + 3`.[^NAME-note] See [the working](NAME.txt).

[^NAME-note]: NAMEfootnote

```{code-cell} python
NAMEvariable = DIGITS00 + 4
print(NAMEvariable + 1)
NAMEvariable + 2
```

```{code-cell} python
:file: NAMEtablefile

table([{"Cards": DIGITS00 + 7}], "NAMEtable")
```

```{code-cell} python
---
file: NAMEfigurefile
mystnb:
  figure:
    caption: NAMEcaption
    name: NAME-figure
---
Chart(Bars({1: 1, 2: 2}), x="NAMEaxis", y="Cards", case="A case")
```

```{solution-end}
```
"""
IN_WORDS = """
```{exercise} With no code
:label: plain
:class: CLASS

What is plainquestion?
```

```{solution} plain
plainwords
```
"""
LESSON = """
# For teachers

## Lesson 1

| Minutes | What happens |
|---|---|
| 60 | Work [one](#NAME) and [another](#open). |

At home, do [a third](#plain).

:::{dropdown} The experiment
:name: lesson-1-experiment

Deal.
:::

:::{dropdown} The steps
:name: lesson-1-steps

How many?
: Five.
:::
"""
CONTENTS = """
format: jb-book
root: book/index
parts:
  - caption: All
    numbered: 1
    chapters: [{file: book/chapter}, {file: book/teachers}]
"""
DIGITS = {"secret": "7394185", "open": "8261937"}


def marks(name, words, endings):
    return {name + word for word in words.split()} | {DIGITS[name] + end for end in endings.split()}


def in_a_key(name):
    return marks(name, "unit hint words footnote table axis caption", "01 03 07")


def only_in_code(name):
    return marks(name, "variable", "05 06")


def every_mark(name):
    others = marks(name, "advice download tablefile figurefile", "00 02")
    return in_a_key(name) | only_in_code(name) | others


SECRETS = every_mark("secret") | {"plainwords"}


def exercise(name, classes):
    return EXERCISE.replace("NAME", name).replace("DIGITS", DIGITS[name]).replace("CLASS", classes)


def write(book, classes):
    """A chapter with a coding exercise and two of these classes, and a lesson that sets them."""
    folder = book.folder / "book"
    book.write_page(
        cell("from deckodds.book import Bars, Chart, ask, table, use_style\nuse_style()"),
        "```{code-cell} python\n:tags: [parameters]\n\nDECK = 7\n```",
        exercise("secret", classes),
        exercise("open", "coding"),
        IN_WORDS.replace("CLASS", classes),
    )
    (folder / "index.md").replace(folder / "chapter.md")
    (folder / "index.md").write_text("# Front\n")
    (folder / "teachers.md").write_text(LESSON.replace("NAME", "secret"))
    (book.folder / "_toc.yml").write_text(CONTENTS)
    for name in DIGITS:
        (folder / f"{name}.txt").write_text(f"{name}download")


def change_settings(book, old, new):
    settings = book.folder / "_config.yml"
    assert old in settings.read_text()
    settings.write_text(settings.read_text().replace(old, new))


def build(book):
    done = book.make("book")
    assert done.returncode == 0, done.stdout
    return done.stdout


def unpacked(name, data):
    """A file's name and bytes, and whatever is zipped, deflated or in base 64 among them."""
    yield from (name.encode(), data)
    if zipfile.is_zipfile(io.BytesIO(data)):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for inner in archive.namelist():
                yield from unpacked(inner, archive.read(inner))
    elif name.endswith("objects.inv"):
        yield zlib.decompress(data.split(b"\n", 4)[4])
    elif name.endswith((".html", ".ipynb")):
        for run in re.findall(rb"[A-Za-z0-9+/]{24,}=*", data):
            with suppress(ValueError):
                yield b64decode(run)


def found_in(folder, sought):
    files = [path for path in folder.rglob("*") if path.is_file()]
    names = (path.relative_to(folder).as_posix() for path in files)
    parts = [part for name in names for part in unpacked(name, (folder / name).read_bytes())]
    everything = b"\n".join(parts)
    return {m for m in sought if m.encode() in everything or grouped(m).encode() in everything}


def grouped(mark):
    return f"{int(mark):,}" if mark.isdigit() else mark


def page(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    book = SmallBook(tmp_path_factory.mktemp("book"))
    write(book, "homework")
    change_settings(book, "html_copy_source: false", "html_copy_source: true")
    book.keys = book.site.with_name("keys")
    book.said = build(book)
    return book


@pytest.fixture
def tab():
    if chromium.find() is None:
        pytest.skip(f"browser test: {chromium.MISSING}")
    with sync_playwright() as playwright:
        yield chromium.launch(playwright).new_page()


def test_the_site_holds_all_of_an_open_solution_and_none_of_a_homeworks(book):
    published = every_mark("open") | {"secretquestion", "plainquestion"}
    assert found_in(book.site, published | SECRETS) == published


def test_homework_has_no_box_to_mark_it_but_has_a_line_on_the_worksheet(book):
    chapter = page(book.site / "book/chapter.html")
    assert [box.find_parent("div")["id"] for box in chapter.select(".ask")] == ["open"]
    assert "not marked here" in chapter.find(id="secret").text
    assert len(page(book.site / "worksheets/chapter.html").select(".blank")) == 2


@pytest.mark.parametrize("edition", ["student", "solutions"])
def test_a_notebook_sets_homework_and_does_not_check_it(book, edition):
    cells = nbformat.read(book.site / f"notebooks/chapter-{edition}.ipynb", as_version=4).cells
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    assert re.findall(r'check\("(.*)"', code) == ["1.2"]
    assert code.count("# Your working") == (3 if edition == "student" else 2)
    assert pages.undefined_names(code) == ""


def test_the_teachers_keys_hold_the_working_and_only_a_coding_exercises_code(book):
    assert str(book.keys) in book.said
    assert {key.name for key in book.keys.glob("*.html")} == {
        "chapter-key.html",
        "lesson-1-key.html",
    }
    wanted = in_a_key("secret") | in_a_key("open") | only_in_code("open") | {"plainwords"}
    assert found_in(book.keys, wanted | only_in_code("secret")) == wanted


@pytest.mark.parametrize("name", ["chapter-key.html", "lesson-1-key.html"])
def test_a_teachers_key_loads_nothing_from_outside_its_folder(book, name):
    key = page(book.keys / name)
    assert f"Answer: {DIGITS['secret']}01 secretunit" in key.text
    assert len(key.select("img[alt*=axis]")) == 2
    for tag in key.select("[src], link"):
        address = tag.get("src") or tag["href"]
        if ":" not in address:
            assert ".." not in address and (book.keys / address).is_file()


def test_the_source_alone_tells_which_exercises_are_homework(book):
    assert labels_in_source(book.folder) == {"secret", "plain"}


def solutions(**code):
    cells = []
    for label, (source, value) in code.items():
        cells.append(new_markdown_cell(f"```{{solution-start}} {label}\n```"))
        cells.append(new_code_cell(source))
        cells.append(new_markdown_cell(f"{{eval}}`{value}`\n\n```{{solution-end}}\n```"))
    return {"cells": cells}


@pytest.mark.parametrize(
    ("second", "gives_it_away"),
    [
        (("more = hands + 1", "more"), True),
        (("more = 1", "hands + more"), True),
        (("hands = hands + 1", "1"), True),
        (("hands: int = hands + 1", "1"), True),
        (("hands += 1", "1"), True),
        (("hands[0] = 1", "1"), True),
        (("hands.append(3)", "hands"), True),
        (("if DECK > 7:\n    hands = 1", "hands"), True),
        (("if DECK > 7:\n    hands = 1\n    print(hands)", "1"), False),
        (("hands = comb(6, 2)", "hands"), False),
        (("more = [hands for hands in range(3)]", "more"), False),
    ],
)
def test_a_published_solution_may_not_work_from_a_homeworks(second, gives_it_away):
    notebook = solutions(first=("from math import comb\nhands = comb(5, 2)", "hands"), then=second)
    assert any(giveaways(notebook, {"first"})) == gives_it_away
    assert not any(giveaways(notebook, {"first", "then"}))


@pytest.mark.parametrize("fence", ["```", "````", ":::", "~~~"])
def test_a_solution_with_no_cells_lasts_until_its_closing_fence(fence):
    notebook = solutions(first=("hands = 10", "hands"))
    plain = f"{fence}{{solution}} then\n:class: dropdown\n\n{{eval}}`hands + 1`\n{fence}\n"
    notebook["cells"].append(new_markdown_cell(plain))
    assert not any(giveaways(notebook, {"first", "then"}))
    (advice,) = giveaways(notebook, {"first"})
    assert advice.startswith("the solution of “then”")

    notebook["cells"][-1].source += "\n{eval}`hands`\n\n" + plain
    (advice,) = giveaways(notebook, {"first", "then"})
    assert advice.startswith("code outside any solution")


@pytest.mark.parametrize(
    ("lines", "is_meant"),
    [
        ("\n:class: homework", True),
        (":class: homework\n:class: coding", True),
        ("class: homework", True),
        (":class: coding home work", True),
        (":class: homwork", True),
        (":homework:", True),
        (":class: coding", False),
        (":class: homogeneous", False),
        ("\nClass homework was due.", False),
        ("\nHomework: deal five cards.", False),
    ],
)
def test_a_mistyped_class_is_still_known_to_mean_homework(lines, is_meant):
    for head in ("{exercise} Aces\n:label: aces", "{solution-start} aces"):
        source = f"```{head}\n{lines}\n\nHow many?\n```"
        assert list(meant_as_homework(source)) == (["aces"] if is_meant else [])


@pytest.mark.scheduled
def test_a_page_that_would_publish_a_homeworks_answer_fails_the_build(tmp_path):
    book = SmallBook(tmp_path)
    write(book, "homework")
    with (tmp_path / "book/chapter.md").open("a") as chapter:
        chapter.write("\nIt was {eval}`secretvariable`.\n")
        chapter.write(IN_WORDS.replace("plain", "slip").replace(":class: CLASS", "class: homework"))
    done = book.make("book")
    assert done.returncode != 0 and "could give its answer away" in done.stdout
    assert re.findall("“(.*)” is not homework yet", done.stdout) == ["slip"]
    assert not book.site.exists()


@pytest.mark.scheduled
def test_making_a_chapters_figures_again_publishes_none_of_a_homeworks(book):
    done = book.make("figures", "chapter")
    assert done.returncode == 0, done.stdout
    assert found_in(book.site / "figures", SECRETS | {"opentable"}) == {"opentable"}


@pytest.mark.scheduled
def test_the_pdf_holds_no_homeworks_solution(book, tab, tmp_path):
    print_book(tab, book.folder, tmp_path / "book.pdf")
    text = "".join(sheet.extract_text() for sheet in PdfReader(tmp_path / "book.pdf").pages)
    published = {"secretquestion", "openwords"}
    assert {mark for mark in SECRETS | published if mark in text} == published


@pytest.mark.scheduled
def test_a_key_opens_from_disk_and_the_page_does_not_tick_homework_as_done(book, tab, tmp_path):
    moved = shutil.copytree(book.keys, tmp_path / "my keys")
    failed = []
    tab.on("requestfailed", lambda request: failed.append(request.url))
    tab.goto((moved / "chapter-key.html").as_uri())
    tab.evaluate("async () => { await MathJax.startup.promise; }")
    assert tab.evaluate("[...document.images].map((image) => image.naturalWidth > 0)") == [True] * 2
    assert failed == []

    tab.goto((book.site / "book/chapter.html").as_uri())
    expect(tab.locator(".record a")).to_have_text(["1.1", "1.2", "1.3"])


@pytest.mark.scheduled
@pytest.mark.parametrize("builder", ["make.py", "jupyter-book"])
def test_a_second_build_leaves_nothing_of_the_first(tmp_path, builder):
    book = SmallBook(tmp_path)
    run = {"make.py": build, "jupyter-book": SmallBook.build_in_place}[builder]
    keys = book.site.with_name("keys")
    write(book, "easy")
    run(book)
    assert (found_in(book.site, SECRETS), keys.exists()) == (SECRETS, False)

    write(book, "coding homework")
    run(book)
    assert found_in(book.site, SECRETS) == set()
    assert found_in(keys, {"secretwords", "secretvariable"}) == {"secretwords", "secretvariable"}

    change_settings(book, "hide_solutions: false", "hide_solutions: true")
    write(book, "easy")
    run(book)
    assert found_in(book.site, SECRETS | every_mark("open") | {"openquestion"}) == {"openquestion"}
    assert found_in(keys, {"secretwords", "openwords"}) == {"secretwords", "openwords"}
    assert labels_in_source(book.folder) == {"secret", "open", "plain"}

    change_settings(book, "hide_solutions: true", "hide_solutions: false")
    run(book)
    assert (found_in(book.site, SECRETS), keys.exists()) == (SECRETS, False)
