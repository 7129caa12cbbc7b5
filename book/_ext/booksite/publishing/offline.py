"""Write the service worker that keeps the calculators and the front page on a reader's device."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote, unquote, urljoin, urlsplit

from sphinx.application import Sphinx

from booksite.archives import version_of
from booksite.pages import after_writing, read_page
from booksite.publishing.editions import edition_folder
from booksite.publishing.python import calculator_pages

# What pyodide.mjs loads from its own folder.
_PYODIDE = ("pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
_MATHJAX_FONTS = "output/chtml/fonts/woff-v2/*.woff"
_LOADED = "script[src], img[src], link[href]:is([rel~=stylesheet], [rel$=icon], [rel=manifest])"
_IN_A_STYLESHEET = re.compile(
    r"""                                # @import "../basic.css"  or  url(../fa-solid-900.woff2)
    (?: @import \s* | url\( ) ["']?
    ( [^"'()]+ \. (?: css | woff2 ) )   # of a font's formats, every browser picks this one
    """,
    re.VERBOSE,
)
_LARGEST = 2_000_000  # bytes. A teacher may keep a film beside the scripts


def _file_at(site: Path, address: str) -> Path:
    return site / unquote(urlsplit(address).path)


def _is_in_site(site: Path, address: str) -> bool:
    return not urlsplit(address).scheme and _file_at(site, address).is_file()


def _with_imports(site: Path, address: str) -> Iterator[str]:
    """A file of the site, and for a stylesheet all the stylesheets and fonts that it loads."""
    if not _is_in_site(site, address):
        return
    yield address
    file = _file_at(site, address)
    if file.suffix == ".css":
        for imported in _IN_A_STYLESHEET.findall(file.read_text("utf-8", "replace")):
            yield from _with_imports(site, urljoin(address, imported))


def _loaded_by(site: Path, page: str) -> Iterator[str]:
    """The files that a page's tags load, each by the very address that the browser asks for."""
    for tag in read_page(site, page).select(_LOADED):
        address = urljoin(f"{page}.html", str(tag.get("src") or tag["href"]))
        yield from _with_imports(site, address)


def _libraries(app: Sphinx) -> Iterator[str]:
    """What the calculators load only once they run, and the fonts of the front page's formulas."""
    site = Path(app.outdir)
    pyodide, vega, vega_lite = (
        urljoin("_static/", app.config.script_imports[name])
        for name in ("pyodide", "vega", "vega-lite")
    )
    yield from (pyodide, vega, vega_lite)
    for name in _PYODIDE:
        yield urljoin(pyodide, name)
    mathjax = urljoin("_static/", app.config.mathjax_path)
    if _is_in_site(site, mathjax):
        for font in _file_at(site, mathjax).parent.glob(_MATHJAX_FONTS):
            yield font.relative_to(site).as_posix()


def _edition_files(site: Path) -> Iterator[str]:
    for path in edition_folder(site).rglob("*"):
        if path.is_file() and path.stat().st_size <= _LARGEST:
            yield quote(path.relative_to(site).as_posix())


def _write(app: Sphinx) -> None:
    site = Path(app.outdir)
    calculators = calculator_pages(app)
    if not calculators:
        return
    pages = {"index", app.config.root_doc, *calculators}  # the first only leads to the second
    page_files = sorted(f"{page}.html" for page in pages)
    files = set(_edition_files(site))
    for page in pages:
        files.update(_loaded_by(site, page))
    contents = {name: _file_at(site, name).read_bytes() for name in [*page_files, *files]}
    kept = {
        "version": version_of(contents),  # the pages name the libraries' versions
        "edition": edition_folder(site).name,
        "pages": page_files,
        "files": sorted({*files, *_libraries(app)}),
    }
    script = Path(site, "_static", "publishing", "offline.js").read_text("utf-8")
    (site / "offline.js").write_text(f"const KEPT = {json.dumps(kept)};\n{script}", "utf-8")


def setup(app: Sphinx) -> None:
    after_writing(app, _write)
