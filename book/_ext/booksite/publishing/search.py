"""Write a search page that holds the prose of every section, with no code, TeX or solutions.

It stands in for Sphinx's search, whose index finds only whole pages.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast

from bs4 import BeautifulSoup, Tag
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder
from sphinx.config import Config

from booksite import markup
from booksite.pages import after_writing, read_page

_LEFT_OUT = (
    ".cell_input, .hide, pre, script, div.math, form, .solution, .headerlink, "
    ".files, .notebooks, .unready"
)
_PLACES = "section:has(> :is(h1, h2, h3, h4)), div.exercise, div.term, dl.py:has(> dt[id])"
_HEADINGS = "h1, h2, h3, h4, dt, .admonition-title"
_TEX_SIGNS = set("\\{^_")


def _keep_only_prose(article: Tag) -> None:
    for tag in article.select(_LEFT_OUT):
        tag.extract()
    for formula in article.select("span.math"):
        tex = formula.get_text().removeprefix(r"\(").removesuffix(r"\)")
        formula.replace_with(tex if _TEX_SIGNS.isdisjoint(tex) else "…")
    for cell in article.select("td, th, caption"):
        cell.append(" ")


def _wrap_glossary_entries(html: BeautifulSoup) -> None:
    """Make each term and its meaning one place."""
    for term in html.select("dl.glossary > dt"):
        meaning = term.find_next_siblings("dd")[0]
        entry = html.new_tag("div", attrs={"class": "term", "id": str(term["id"])})
        term.wrap(entry).append(meaning)


def _one_line(text: object) -> str:
    return " ".join(str(text).split())


def _sections(page: str, html: BeautifulSoup) -> list[dict[str, str]]:
    article = html.select("article")[0]
    _keep_only_prose(article)
    _wrap_glossary_entries(html)
    title = article.select("h1")[0].get_text()
    sections = []
    for place in reversed(article.select(_PLACES)):  # the innermost first, so none is told twice
        heading = place.select(_HEADINGS)[0].extract()
        is_call = place.name == "dl"  # its heading is a signature, and its id is its name
        section = {
            "address": f"{page}.html#{place.get('id') or heading['id']}",
            "page": title,
            "heading": _one_line(heading["id"] if is_call else heading.get_text()),
            "text": _one_line(place.extract().get_text()),
        }
        sections.append(section)
    return sections[::-1]


def _search_page(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    """Sphinx asks for this once it has written the other pages."""
    sections = []
    for page in sorted(app.env.found_docs, reverse=True):
        sections += _sections(page, read_page(app.outdir, page))
    data = markup.render("publishing/sections.html", sections=sections)
    yield "search", {"sections": data}, "search.html"


def _override_theme(app: Sphinx, config: Config) -> None:
    """The theme's templates load Sphinx's index whether or not there is one."""
    config.templates_path = [*config.templates_path, str(markup.FOLDER / "theme")]


def _write_no_index(app: Sphinx) -> None:
    cast(StandaloneHTMLBuilder, app.builder).search = False


def _remove_sphinxs_scripts(app: Sphinx) -> None:
    for name in ("searchtools.js", "language_data.js"):
        Path(app.outdir, "_static", name).unlink(missing_ok=True)


def setup(app: Sphinx) -> None:
    app.connect("config-inited", _override_theme)
    app.connect("builder-inited", _write_no_index)
    app.connect("html-collect-pages", _search_page)
    after_writing(app, _remove_sphinxs_scripts)
