"""Write each figure as SVG and PNG and each table as CSV, and link them from their place.

A cell names its files with the option `file`. One that does not is named after its caption.
"""

import json
import re
import shutil
from base64 import b64decode
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from docutils import nodes
from sphinx.application import Sphinx

from deckodds.book import COLOUR

_KINDS = {"image/svg+xml": "svg", "image/png": "png", "text/csv": "csv"}
_TRUE_COLOURS = [COLOUR[card].lower().encode() for card in ("red card", "black card")]


class File(NamedTuple):
    cell: int
    name: str
    data: bytes


def executed(app: Sphinx, page: str) -> dict[str, Any]:
    """A page as the notebook that the build ran. A page with no code has no cells."""
    path = Path(app.outdir).parent / "jupyter_execute" / f"{page}.ipynb"
    return json.loads(path.read_text("utf-8")) if path.exists() else {"cells": []}


def files(notebook: Mapping[str, Any]) -> Iterator[File]:
    taken: set[str] = set()
    for index, cell in enumerate(notebook["cells"]):
        for output in cell.get("outputs", []):
            data = {
                kind: "".join(text)
                for kind, text in output.get("data", {}).items()
                if kind in (*_KINDS, "text/html")
            }
            if kinds := [kind for kind in _KINDS if kind in data]:
                stem = _stem(cell["metadata"], data.get("text/html", ""))
                stems = (f"{stem}-{n}" if n > 1 else stem for n in count(1))
                taken.add(stem := next(free for free in stems if free not in taken))
            for kind in kinds:
                content = b64decode(data[kind]) if kind == "image/png" else data[kind].encode()
                yield File(index, f"{stem}.{_KINDS[kind]}", content)


def _stem(metadata: Mapping[str, Any], html: str) -> str:
    caption = metadata.get("mystnb", {}).get("figure", {}).get("caption", "")
    caption = re.sub(r"\{eval\}`.*?`", "", caption) or "".join(re.findall("<caption>(.*?)<", html))
    return (
        "-".join(re.findall(r"[^\W_]+", str(metadata.get("file", caption)).lower())[:9]) or "figure"
    )


def write_files(notebook: Mapping[str, Any], folder: Path) -> list[File]:
    """Put a notebook's files in a folder, in place of the last ones, and return them."""
    found = list(files(notebook))
    shutil.rmtree(folder, ignore_errors=True)
    for file in found:
        folder.mkdir(parents=True, exist_ok=True)
        # Without this mark, Excel garbles any character outside ASCII.
        mark = b"\xef\xbb\xbf" * (file.name.endswith(".csv") and not file.data.isascii())
        (folder / file.name).write_bytes(mark + file.data)
    return found


def _anchor(folder: str, name: str) -> str:
    kind, about = name[-3:].upper(), name[:-4].replace("-", " ")
    return f'<a href="{folder}/{name}" download aria-label="{kind}: {about}">{kind}</a>'


def _link(app: Sphinx, doctree: nodes.document, page: str) -> None:
    notebook, folder = executed(app, page), f"figures/{page.removeprefix('book/')}"
    found = write_files(notebook, Path(app.outdir, folder))
    for cell in doctree.findall(nodes.container):
        if cell.get("nb_element") != "cell_code":
            continue
        if not (mine := [file for file in found if file.cell == cell["cell_index"]]):
            continue
        links = " ".join(_anchor("../" * page.count("/") + folder, file.name) for file in mine)
        cell += nodes.raw("", f'<p class="files">Download {links}</p>', format="html")
        if any(colour in file.data for file in mine for colour in _TRUE_COLOURS):
            for image in cell.findall(nodes.image):
                image["classes"].append("dark-light")  # the theme's name for "do not recolour"


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("doctree-resolved", _link)
    return {"parallel_read_safe": True}
