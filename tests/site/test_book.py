"""The built pages, read as files."""

import csv
import re
from functools import cache
from urllib.parse import unquote, urlsplit

import jupytext
import pytest

import pages
from booksite.publishing.editions import edition_folder
from booksite.running.chapters import load
from built import read
from project import CHAPTERS, PAGES, ROOT


def html_files(site):
    return [*(site / f"{page}.html" for page in [*PAGES, "search"]), *site.glob("worksheets/*")]


def test_every_internal_link_leads_somewhere(site):
    for path in html_files(site):
        for tag in read(path).select("a[href], link[href], [src]"):
            link = urlsplit(tag.get("href") or tag["src"])
            if not link.scheme:
                target = (path.parent / unquote(link.path)).resolve() if link.path else path
                assert target.is_file() and target.is_relative_to(site), (path, tag)
                assert not link.fragment or link.fragment in ids(target), (path, tag)


@cache
def ids(path):
    return {tag["id"] for tag in read(path).select("[id]")}


def test_every_figure_has_a_caption_and_alt_text(site):
    images = [
        image for page in PAGES for image in read(site / f"{page}.html").select("article img")
    ]
    sources = "".join((ROOT / f"{page}.md").read_text("utf-8") for page in PAGES)
    assert len(images) == len(re.findall(r"plt\.show\(\)|Chart\(", sources)) >= 3 * len(CHAPTERS)
    for image in images:
        assert len(image["alt"].split()) >= 12
        assert len(image.find_parent("figure").select_one(".caption-text").text.split()) >= 5


@pytest.mark.parametrize("page", CHAPTERS)
def test_each_figure_and_table_is_a_named_file_that_is_linked_from_its_place(site, page):
    article, folder = read(site / f"{page}.html").article, site / "figures" / page[5:]
    linked = []
    for cell in article.select("div.cell"):
        names = [link["href"].rpartition("/")[2] for link in cell.select(".files a")]
        kinds = ["svg", "png"] * len(cell.select("img")) + ["csv"] * len(cell.select("table"))
        assert [name[-3:] for name in names] == kinds
        linked += names
    assert sorted(linked) == sorted(path.name for path in folder.iterdir()) != []
    named = [c.metadata.file for c in load(pages.BOOK, page).cells if "file" in c.metadata]
    assert {name[:-4] for name in linked} == set(named)


def test_a_tables_file_holds_real_numbers(site):
    tables = {
        p: list(csv.reader(p.open(encoding="utf-8-sig"))) for p in site.glob("figures/*/*.csv")
    }
    for path, (_, *rows) in tables.items():
        assert not [
            c
            for row in rows
            for c in row[1:]
            if re.fullmatch(r"[\d,/ ().−+<>]*[%,−].*", c) and not re.search("[a-z]|, ", c)
        ], path
    neow = tables[site / "figures/drawing/wanted-cards-in-neows-offer.csv"]
    assert float(neow[2][2]) == pytest.approx(103 / 136, rel=1e-14)


def test_the_posts_tables_are_one_link_from_the_front_page_and_their_chapters_opening(site):
    for page, anchor in (("snecko", "the-snecko-eye-tables"), ("runs", "the-joker-tables")):
        article = read(site / f"book/{page}.html").article
        assert read(site / "book/index.html").select(f'article a[href="{page}.html#{anchor}"]')
        assert article.select(f'section:has(> h1) > p a[href="#{anchor}"]')
        assert len(article.select(f"#{anchor} table:not(details *)")) >= 2


def test_a_glossary_entry_links_to_a_section(site):
    entries = read(site / "book/glossary.html").select("dl.glossary dd")
    assert len(entries) == sum(bool(entry.select("a[href*='.html#']")) for entry in entries) > 20


def test_the_site_carries_the_licences_of_what_it_copies(site):
    licences = (site / "licences.txt").read_text("utf-8-sig").split("=" * 72 + "\n")[1:]
    texts = dict(licence.split("\n", 1) for licence in licences)
    assert "Mozilla Public License Version 2.0" in texts["Pyodide"]
    assert {"Python", "mathjax", "Font-Awesome", "pydata-sphinx-theme"} <= set(texts)
    assert {"@codemirror/view", "@lezer/python", "crelt", "vega-lite", "d3-scale"} <= set(texts)
    assert min(map(len, texts.values())) > 600


def test_a_page_loads_the_books_own_scripts_only_from_the_editions_folder(site):
    ours = {path.name for path in (ROOT / "book/_static").rglob("*.js")}
    for path in html_files(site):
        for tag in read(path).select("script[src]"):
            script = (path.parent / urlsplit(tag["src"]).path).resolve()
            assert script.is_relative_to(edition_folder(site).resolve()) == (script.name in ours), (
                tag
            )


def test_sphinxs_own_search_is_neither_written_nor_loaded(site):
    for name in ("searchindex.js", "searchtools.js", "language_data.js"):
        assert list(site.rglob(name)) == []
        for page in ("book/index.html", "search.html"):
            assert name not in (site / page).read_text("utf-8")


@pytest.mark.parametrize("page", PAGES)
def test_saving_a_page_in_jupyter_changes_only_what_was_edited(page):
    text = (ROOT / f"{page}.md").read_text("utf-8")
    notebook = jupytext.reads(text, "md:myst")
    # What JupyterLab adds to a notebook that it has opened and run.
    notebook.metadata.kernelspec = {
        "display_name": "Python 3 (ipykernel)",
        "language": "python",
        "name": "python3",
    }
    notebook.metadata.language_info = {"name": "python", "pygments_lexer": "ipython3"}
    for cell in notebook.cells:
        cell.metadata.update(trusted=True, editable=True, slideshow={"slide_type": ""})
    is_notebook = any(cell.cell_type == "code" for cell in notebook.cells)
    assert is_notebook == text.startswith("---")
    assert not is_notebook or jupytext.writes(notebook, "md:myst") == text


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
    assert {p for p in built if not p.startswith(("_static", "worksheets"))} == {
        *PAGES,
        "index",
        "search",
    }


def test_the_cells_pass_ruff():
    for page in PAGES:
        text, cells = (ROOT / f"{page}.md").read_text("utf-8"), load(pages.BOOK, page).cells
        code = [cell.source for cell in cells if cell.cell_type == "code"]
        code += re.findall(r"\{eval\}`([^`]+)`", text) if code else []
        assert pages.undefined_names("\n".join(code), "F,E9") == "", page
