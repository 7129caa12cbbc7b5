"""Bring Python to the pages that use it: those with a calculator, and chapters with inputs."""

import json
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import IO, Any

from sphinx.application import Sphinx

import deckodds
import inpage

_UNREADY = (
    '<p class="unready">This needs a script that has not loaded. '
    '<button type="button" onclick="location.reload()">Try again</button></p>'
)
CALCULATOR = '<form class="calculator"'


def library_files() -> dict[str, bytes]:
    """The very library that built the book, by each file's place in a package."""
    library = Path(deckodds.__file__).parent
    paths = (path for path in library.rglob("*") if path.is_file())
    named = {path.relative_to(library.parent).as_posix(): path for path in paths}
    return {
        n: p.read_bytes() for n, p in named.items() if "/__pyc" not in n and "/_book_s" not in n
    }


def write_zip(target: Path | IO[bytes], files: Mapping[str, bytes]) -> None:
    with zipfile.ZipFile(target, "w") as archive:
        for name in sorted(files):  # with no dates, so that two builds write the same file
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)


def _add_scripts(app: Sphinx, page: str, template: str, context: dict[str, Any], _: object) -> None:
    body = context.get("body", "")
    if CALCULATOR in body:
        context["body"] = body.replace('<div class="answer">', f'{_UNREADY}<div class="answer">')
        app.add_css_file("calculators/calculator.css")
    elif (inputs := body.find('<div class="cell tag_parameters')) >= 0:
        context["body"] = body[:inputs] + _UNREADY + body[inputs:]
        app.add_css_file("running/live.css")
    else:
        return
    static = ("../" * page.count("/") or "./") + "_static/"
    places = {n: p if "://" in p else static + p for n, p in app.config.script_imports.items()}
    app.add_js_file(None, body=json.dumps({"imports": places}), type="importmap", priority=0)
    app.add_js_file("running/start.js")
    app.add_css_file("running/output.css")


def _pack(app: Sphinx, error: Exception | None) -> None:
    if error is None:
        static = Path(app.outdir, "_static")
        package = Path(inpage.__file__).parent
        scripts = {p.relative_to(package.parent).as_posix(): p for p in package.rglob("*.py")}
        files = library_files() | {name: path.read_bytes() for name, path in scripts.items()}
        write_zip(static / "running" / "python.zip", files)


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("html-page-context", _add_scripts)
    app.connect("build-finished", _pack)
    return {"parallel_read_safe": True}
