"""The commands that run a book again, on a book of one page."""

import csv
import json
import re
import shutil
import subprocess
import sys

import pytest

from booksite.running import one_chapter
from built import read
from deckodds.book import digest
from project import ROOT
from small_book import SmallBook, cell


@pytest.fixture
def book(tmp_path):
    return SmallBook(tmp_path)


def test_a_failing_cell_is_named_last_and_leaves_the_last_good_site(book):
    book.site.mkdir(parents=True)
    (book.site / "index.html").write_text("The last good site")
    impossible = "import deckodds as do; hand = do.hits(deck=7, wanted=8, draw=5)"
    book.write_page(cell(impossible), *["{eval}`hand.mean()`"] * 30)
    done = book.make("book")
    assert done.returncode != 0
    assert "wanted=8 is more than the 7 cards" in "".join(done.stdout.splitlines()[-3:])
    assert (book.site / "index.html").read_text() == "The last good site"


def test_a_warning_or_a_misspelt_name_fails_the_build(book):
    book.write_page(cell("import warnings; warnings.warn('Careful')"), "{eval}`crads`")
    done = book.make("book")
    assert done.returncode != 0
    assert "stderr" in done.stdout and "crads" in done.stdout


@pytest.mark.scheduled
def test_in_a_teachers_copy_a_broken_link_fails_only_if_it_is_their_own(book):
    page, record = book.folder / "book/index.md", book.folder / ".deckodds.json"
    page.write_text("# Page\n\nSee [a chapter](dropped.md).")
    record.write_text(json.dumps({"files": {"book/index.md": digest(page.read_bytes())}}))
    done = book.make("book")
    assert done.returncode == 0, done.stdout

    page.with_name("unlisted.md").write_text("# Left out\n\n(a-label)=\n## Words")
    record.write_text(json.dumps({"files": {"book/unlisted.md": "", "book/deleted.md": ""}}))
    links = "[a](unlisted.md#words) [b](deleted.md#words) [c](#a-label)"
    page.write_text(f"# My page\n\n{links} [d](mistyped.md) [e](#mistyped-label)")
    done = book.make("book")
    missed = re.findall("WARNING.*'(.+)'", done.stdout)
    assert (done.returncode != 0, missed) == (True, ["mistyped.md", "mistyped-label"])

    record.write_text("{}")
    assert ".deckodds.json is damaged" in book.make("book").stdout


@pytest.mark.scheduled
def test_with_no_npm_every_library_comes_from_a_cdn(book, tmp_path):
    book.write_page("```{calculator} hits\n```")
    done = book.make("book", PATH="", DECKODDS_NPM_CACHE=str(tmp_path / "_build" / "empty"))
    assert done.returncode == 0, done.stdout
    assert "npm is not installed" in done.stdout
    page = read(book.site / "book/index.html")
    imports = json.loads(page.select_one("[type=importmap]").string)["imports"]
    assert {"pyodide", "vega", "vega-lite", "@codemirror/view"} <= set(imports)
    assert all(address.startswith("https://") for address in imports.values())
    assert imports["pyodide"] in (book.site / "offline.js").read_text("utf-8")


def test_one_command_writes_a_chapters_files_for_other_inputs(book):
    shutil.copy(ROOT / "book/snecko.md", book.folder / "book")
    done = book.make("figures", "snecko", "COSTS=[2] * 9", "ENERGY=4", MPLBACKEND="Agg")
    assert done.returncode == 0, done.stdout
    folder = book.site / "figures/snecko"
    rows = list(csv.reader((folder / "cards-played-at-printed-costs.csv").open()))
    assert rows[1:] == [["2", "1", "1", "1"]]
    assert len(list(folder.glob("*.svg"))) == len(list(folder.glob("*.png"))) >= 3
    assert (folder / "one-hand-played-cheapest-first.svg").is_file()  # drawn with pyplot

    before = sorted(folder.iterdir())
    for job, words in [
        (["sneko"], "Choose from: snecko"),
        (["snecko", "ENRGY=4"], "COSTS, ENERGY, SEED"),
        (["snecko", "ENERGY=-1"], "energy=-1 is negative"),
    ]:
        done = book.make("figures", *job)
        assert (done.returncode, words in done.stdout) == (1, True), done.stdout
    assert sorted(folder.iterdir()) == before


@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        (":tags: [parameters]\n\nENERGY = 3\nCOSTS = [0, 1", "line 2 of the cell of inputs"),
        (":tags: [parameters\n\nENERGY = 3", "index.md cannot be read"),
    ],
)
def test_a_typo_in_the_cell_of_inputs_is_named_with_no_traceback(book, inputs, words):
    book.write_page(cell(inputs))
    with pytest.raises(SystemExit, match=words):
        one_chapter.main(book.folder, "index", "ENERGY=4")


def test_with_no_site_to_serve_the_command_says_how_to_build_one(tmp_path):
    script = shutil.copy(ROOT / "make.py", tmp_path)
    command = [sys.executable, script, "serve", "--port", "0"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=20)
    assert (done.returncode, done.stdout) == (1, "")
    assert "python make.py book" in done.stderr
