"""Write a student notebook and a solutions notebook for each page with exercises, and link them."""

import copy
import json
import re
from base64 import b64encode
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.logging import getLogger

from booksite.running.chapters import has_tag
from booksite.running.files import executed
from booksite.teaching.course import INSTALL, START, addresses, how_to_start, write_course
from booksite.teaching.plain_markdown import Converter, UnknownMarkup

Cell = dict[str, Any]
_MOST_RUNS = 1_000_000


def exercises(app: Sphinx, page: str) -> dict[str, str]:
    """Each exercise's number on the site, by its label."""
    numbers = app.env.toc_fignumbers.get(page, {}).get("exercise", {})
    return {label: ".".join(map(str, number)) for label, number in numbers.items()}


def _link(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if exercises(app, page):
        root, name, repository = "../" * page.count("/"), Path(page).name, addresses(app).repository
        notebook, sheet = f"{root}notebooks/{name}", f"{root}worksheets/{name}"
        links = (
            '<details class="notebooks"><summary>Notebooks and worksheet</summary><p>Run this in '
            f'Jupyter with the <a href="{notebook}-student.ipynb" download>student notebook</a> '
            f'or the <a href="{notebook}-solutions.ipynb" download>one with solutions</a>. '
            f'To start, unpack <a href="{root}course.zip">course.zip</a>, which holds them all, '
            f"and in its folder run <code>{INSTALL}</code> and then <code>{START}</code>.</p><p>"
            f'Print the <a href="{sheet}.html">worksheet</a> and its '
            f'<a href="{sheet}-key.html">key</a>.'
            + f' The source is in <a href="{repository}">the repository</a>.' * bool(repository)
            + "</p></details>"
        )
        next(doctree.findall(nodes.section)).insert(1, nodes.raw("", links, format="html"))


def _write(app: Sphinx, error: Exception | None) -> None:
    if error is not None:
        return
    folder, known, course = Path(app.outdir, "notebooks"), addresses(app), {}
    folder.mkdir(exist_ok=True)
    for page in sorted(app.env.found_docs):
        numbers, source = exercises(app, page), executed(app, page)
        for edition in ("student", "solutions") if numbers and source["cells"] else ():
            evaluated, address = source["metadata"].get("evaluated", []), f"{known.site}{page}.html"
            converter = Converter(
                evaluated, numbers, edition == "solutions", known.site and address
            )
            try:
                notebook = _edition(source, converter, how_to_start(known))
            except UnknownMarkup as problem:
                getLogger(__name__).warning(f"no notebook was written: {problem}", location=page)
                break
            data, name = (
                json.dumps(notebook, indent=1).encode(),
                f"{Path(page).name}-{edition}.ipynb",
            )
            (folder / name).write_bytes(data)
            chapter = min(numbers.values()).partition(".")[0]
            course[f"{'solutions/' * (edition == 'solutions')}{chapter}-{name}"] = data
    write_course(app, course)


def _edition(source: dict[str, Any], converter: Converter, start: str) -> dict[str, Any]:
    cells: list[Cell] = []
    for cell in copy.deepcopy(source["cells"]):
        text = "".join(cell["source"])
        if cell["cell_type"] == "markdown":
            cells += [_cell(*part) for part in converter.cells(text)]
            continue
        shown = cell["metadata"].get("mystnb", {})
        caption = converter.inline(shown.get("figure", {}).get("caption", "").strip())
        if converter.showing:
            text, note = _with_fewer_runs(text) if has_tag(cell, "parameters") else (text, "")
            outputs = [
                _plain(output, shown.get("image", {}).get("alt")) for output in cell["outputs"]
            ]
            folded = has_tag(cell, "hide-input", "hide-cell")
            cells.append(_cell("code", text, folded) | {"outputs": outputs})
            cells.append(_cell("markdown", note or (caption and f"**Figure.** {caption}")))
    boxes = b64encode(json.dumps(converter.boxes).encode()).decode()
    marker = "# This makes check, which marks your answers.\nfrom deckodds.book import marker\n\n"
    marker += f'check = marker("{boxes}")'
    cells[1:1] = [_cell("markdown", start), _cell("code", marker, folded=True)]
    cells = [cell | {"id": f"cell-{i}"} for i, cell in enumerate(cells) if cell["source"]]
    metadata = {key: source["metadata"][key] for key in ("kernelspec", "language_info")}
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def _with_fewer_runs(inputs: str) -> tuple[str, str]:
    """The cell of inputs, so that a first Run All takes seconds, and a note that says so."""
    found = re.search(r"(?m)^RUNS = ([\d_]+)(?= *(?:#|$))", inputs)
    if not found or int(found[1]) <= _MOST_RUNS:
        return inputs, ""
    return inputs.replace(found[0], f"RUNS = {_MOST_RUNS:_}"), (
        f"**Fewer runs.** To be quick, this notebook simulates {_MOST_RUNS:,} runs at a time. "
        f"Its sentences and saved results come from the site, which simulates {int(found[1]):,}."
    )


def _plain(output: Cell, alt: str | None) -> Cell:
    """Jupyter shows no SVG in a notebook that it does not trust yet, so a figure is a PNG."""
    for kind in ("image/svg+xml", "text/csv"):
        output.get("data", {}).pop(kind, None)
    if alt and "image/png" in output.get("data", {}):
        output["data"]["text/plain"] = alt
    return output | ({"execution_count": None} if "execution_count" in output else {})


def _cell(kind: str, source: str, folded: bool = False) -> Cell:
    metadata = {"jupyter": {"source_hidden": True}} if folded else {}
    cell = {"cell_type": kind, "metadata": metadata, "source": source}
    return cell | ({"execution_count": None, "outputs": []} if kind == "code" else {})


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_config_value("repository", "", "html")
    app.connect("doctree-resolved", _link)
    app.connect("build-finished", _write)
    return {"parallel_read_safe": True}
