"""Write the prose of every section for the search page, with no code, TeX or solutions."""

import json
from collections.abc import Iterator
from pathlib import Path

from bs4 import BeautifulSoup
from sphinx.application import Sphinx

_LEFT_OUT = ".cell_input, .hide, pre, script, div.math, form, .solution, .headerlink"
_LEFT_OUT += ", .files, .notebooks, .unready"
_PLACES = "section:has(> :is(h1, h2, h3, h4)), div.exercise, dl.py:has(> dt[id])"


def built(app: Sphinx, page: str) -> BeautifulSoup:
    """A page of the site, as it was written."""
    return BeautifulSoup(Path(app.outdir, f"{page}.html").read_text("utf-8"), "html.parser")


def _sections(page: str, html: BeautifulSoup) -> Iterator[dict[str, str]]:
    article = html.select("article")[0]
    for tag in article.select(_LEFT_OUT):
        tag.extract()
    for tag in article.select("span.math"):
        tex = tag.get_text()[2:-2]
        tag.replace_with("…" if set(tex) & set("\\{^_") else tex)
    for cell in article.select("td, th, caption"):
        cell.append(" ")
    title = article.select("h1")[0].get_text()
    for term in article.select("dl.glossary > dt"):
        entry = html.new_tag("div", attrs={"class": "exercise", "id": str(term["id"])})
        meaning = term.find_next_siblings("dd")[0]
        term.wrap(entry).append(meaning)
    for place in reversed(article.select(_PLACES)):  # the innermost first, so none is told twice
        heading = place.select("h1, h2, h3, h4, dt, .admonition-title")[0].extract()
        name = heading.get("id") if place.name == "dl" else heading.get_text()
        yield {
            "address": f"{page}.html#{place.get('id') or heading['id']}",
            "page": title,
            "heading": " ".join(str(name).split()),
            "text": " ".join(place.extract().get_text().split()),
        }


def _write(app: Sphinx, error: Exception | None) -> None:
    if error is None:
        found = [
            s for page in sorted(app.env.found_docs) for s in _sections(page, built(app, page))
        ]
        script = f"const SECTIONS = {json.dumps(found[::-1], ensure_ascii=False)};"
        Path(app.outdir, "_static", "sections.js").write_text(script, "utf-8")


def _add_script(app: Sphinx, page: str, *_: object) -> None:
    if page == "search":
        app.add_js_file("sections.js")


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("html-page-context", _add_script)
    app.connect("build-finished", _write)
    return {"parallel_read_safe": True}
