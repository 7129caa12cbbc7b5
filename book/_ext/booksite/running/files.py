"""Write each figure as SVG and PNG and each table as CSV, and link them from their place.

A cell names its files with the option `file`. One that does not is named after its caption.
"""

import codecs
import json
import re
import shutil
from base64 import b64decode
from collections.abc import Container, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from docutils import nodes
from sphinx.application import Sphinx

from booksite.markup import html_node
from booksite.pages import path_to_root
from booksite.teaching import homework
from deckodds.book import COLOUR
from inpage.blocks import AS_DATA

Json = Mapping[str, Any]
_KINDS = {"image/svg+xml": "svg", "image/png": "png", "text/csv": "csv"}
_TRUE_COLOURS = [COLOUR[card].lower().encode() for card in ("red card", "black card")]
_MOST_WORDS = 9  # in a file's name


class File(NamedTuple):
    cell: int
    stem: str
    kind: str
    data: bytes
    alt: str | None  # which a chart brings with it

    @property
    def name(self) -> str:
        return f"{self.stem}.{self.kind}"


def executed(app: Sphinx, page: str) -> dict[str, Any]:
    """A page as the notebook that the build ran. A page with no code has no cells."""
    path = Path(app.outdir).parent / "jupyter_execute" / f"{page}.ipynb"
    return json.loads(path.read_text("utf-8")) if path.exists() else {"cells": []}


def files(notebook: Json) -> Iterator[File]:
    taken: set[str] = set()
    for index, cell in enumerate(notebook["cells"]):
        for output in cell.get("outputs", []):
            media = [medium for medium in _KINDS if medium in output.get("data", {})]
            if not media:
                continue
            stem = _unused(_stem(cell["metadata"], output["data"]), taken)
            taken.add(stem)
            for medium in media:
                alt = output["metadata"].get(medium, {}).get("alt")
                yield File(index, stem, _KINDS[medium], _content(output["data"], medium), alt)


def _stem(metadata: Json, data: Json) -> str:
    figure_caption = metadata.get("mystnb", {}).get("figure", {}).get("caption", "")
    table_caption = data.get(AS_DATA, {}).get("caption", "")
    caption = re.sub(r"\{eval\}`.*?`", "", figure_caption) or table_caption
    words = re.findall(r"[^\W_]+", str(metadata.get("file", caption)).lower())
    return "-".join(words[:_MOST_WORDS]) or "figure"


def _unused(stem: str, taken: Container[str]) -> str:
    name, number = stem, 1
    while name in taken:
        number += 1
        name = f"{stem}-{number}"
    return name


def _content(data: Json, medium: str) -> bytes:
    text = "".join(data[medium])
    if medium == "image/png":
        return b64decode(text)
    if medium == "text/csv" and not text.isascii():
        return codecs.BOM_UTF8 + text.encode()  # or Excel garbles it
    return text.encode()


def write_files(notebook: Json, folder: Path, withheld: Container[str]) -> list[File]:
    """Put a notebook's files in a folder, in place of the last ones, and return them.

    The solutions of the exercises with the `withheld` labels get none.
    """
    solving = homework.solving_cells(notebook, withheld)
    found = [file for file in files(notebook) if file.cell not in solving]
    shutil.rmtree(folder, ignore_errors=True)
    for file in found:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / file.name).write_bytes(file.data)
    return found


def _describe_pictures(cell: nodes.container, own: list[File]) -> None:
    """Give each chart its alt text, and keep the dark theme from recolouring playing cards."""
    pictures = [file for file in own if file.kind == "svg"]
    for image, file in zip(cell.findall(nodes.image), pictures, strict=False):
        if file.alt:
            image["alt"] = file.alt
        if any(colour in file.data for colour in _TRUE_COLOURS):
            image["classes"].append("dark-light")  # the theme's name for "do not recolour"


def _link(app: Sphinx, doctree: nodes.document, page: str) -> None:
    folder = f"figures/{page.removeprefix('book/')}"
    notebook = executed(app, page)
    write_files(notebook, Path(app.outdir, folder), homework.labels(app))
    found = list(files(notebook))
    for cell in doctree.findall(nodes.container):
        own = [file for file in found if file.cell == cell.get("cell_index")]
        if own and cell.get("nb_element") == "cell_code":
            _describe_pictures(cell, own)
            cell += html_node("running/files.html", files=own, folder=path_to_root(page) + folder)


def setup(app: Sphinx) -> None:
    app.connect("doctree-resolved", _link)
