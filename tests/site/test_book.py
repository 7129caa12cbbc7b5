"""The built pages, read as files."""

import re
import shutil
import subprocess
import sys
from functools import cache
from urllib.parse import unquote, urlsplit

import jupytext
import pytest
from bs4 import BeautifulSoup

from project import CHAPTERS, PAGES, ROOT, build


@cache
def read(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


@pytest.mark.parametrize("page", PAGES)
def test_every_internal_link_leads_somewhere(site, page):
    path = site / f"{page}.html"
    for tag in read(path).select("a[href], link[href], [src]"):
        link = urlsplit(tag.get("href") or tag["src"])
        if not link.scheme:
            target = (path.parent / unquote(link.path)).resolve() if link.path else path
            assert target.is_file(), tag
            assert target.is_relative_to(site), tag
            assert not link.fragment or read(target).find(id=unquote(link.fragment)), tag


@pytest.mark.parametrize("page", PAGES)
def test_every_figure_has_a_caption_and_alt_text(site, page):
    for image in read(site / f"{page}.html").select("article img"):
        assert len(image["alt"].split()) >= 12
        assert len(image.find_parent("figure").select_one(".caption-text").text.split()) >= 5


@pytest.mark.parametrize("page", CHAPTERS)
def test_a_chapter_has_all_its_parts(site, page):
    article = read(site / f"{page}.html").article
    titles = [title.text.strip() for title in article.select(".admonition-title")]
    assert "In this chapter" in titles
    assert titles.count("Quick check") >= 2
    assert {"What we assume#", "Summary#"} <= {heading.text for heading in article.select("h2")}
    assert len(article.select("figure")) >= 3
    exercises = article.select("div.exercise")
    assert len(exercises) == len(article.select("div.solution.dropdown")) >= 5
    assert all(exercise.select(".ask") for exercise in exercises)
    assert article.select('a[href^="calculators.html?"]')
    assert len(article.select('a[href$=".ipynb"]')) == 2


def test_the_site_holds_the_book_and_nothing_else(site):
    built = {p.relative_to(site).with_suffix("").as_posix() for p in site.rglob("*.html")}
    assert {p for p in built if not p.startswith("_static")} == {*PAGES, "index", "search"}


def test_only_the_calculators_load_python(site):
    loading = [page for page in PAGES if read(site / f"{page}.html").select("[src*='calculator/']")]
    assert loading == ["book/calculators"]


@pytest.mark.parametrize("page", PAGES)
def test_the_cells_pass_ruff(page):
    text = (ROOT / f"{page}.md").read_text("utf-8")
    cells = jupytext.reads(text, "md:myst").cells
    code = [cell.source for cell in cells if cell.cell_type == "code"]
    code += re.findall(r"\{eval\}`([^`]+)`", text) if code else []
    command = [sys.executable, "-m", "ruff", "check", "--isolated", "--select", "F,E9", "-"]
    done = subprocess.run(command, input="\n".join(code), capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout


@pytest.fixture
def one_page_book(tmp_path):
    """A book with this one's settings, and a function that writes its page and builds it."""
    for folder in ("_ext", "_static"):
        shutil.copytree(ROOT / "book" / folder, tmp_path / "book" / folder)
    shutil.copy(ROOT / "_config.yml", tmp_path)
    (tmp_path / "_toc.yml").write_text("root: book/index\n")
    header = (ROOT / "book" / "drawing.md").read_text("utf-8").partition("\n# ")[0]

    def write_and_build(code, prose=""):
        text = f"{header}\n# Page\n\n```{{code-cell}} python\n{code}\n```\n\n{prose}\n"
        if not (tmp_path / "book" / "index.md").exists():
            (tmp_path / "book" / "index.md").write_text(text)
        return build(tmp_path)

    return write_and_build


@pytest.mark.parametrize(
    ("code", "prose", "cause"),
    [
        ("assert 1 == 2", "", "AssertionError"),
        ("import warnings; warnings.warn('Careful')", "", "stderr"),
        ("cards = 1", "{eval}`crads`", "crads"),
    ],
    ids=["failing cell", "warning", "unknown name"],
)
def test_a_mistake_on_a_page_fails_the_build(one_page_book, code, prose, cause):
    done = one_page_book(code, prose)
    assert done.returncode != 0
    assert cause in done.stdout


def test_a_change_in_imported_code_reaches_an_unchanged_page(one_page_book, tmp_path):
    for cards in (52, 1040):
        (tmp_path / "book" / "library.py").write_text(f"cards = {cards}\n")
        assert one_page_book("import library", "{eval}`library.cards`").returncode == 0
        assert f">{cards}<" in (tmp_path / "_build/html/book/index.html").read_text("utf-8")
