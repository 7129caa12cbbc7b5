"""Write a student notebook and a solutions notebook for each page with exercises, and link them."""

import json
import re
from base64 import b64encode
from copy import deepcopy
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.logging import getLogger

from booksite.markup import html_node
from booksite.pages import after_writing, path_to_root
from booksite.running.chapters import has_tag
from booksite.running.files import executed
from booksite.teaching import homework
from booksite.teaching.course import INSTALL, START, addresses, how_to_start, write_course
from booksite.teaching.plain_markdown import Converter, UnknownMarkup
from inpage.blocks import AS_DATA

Json = dict[str, Any]  # a notebook, a cell or an output

_MOST_RUNS = 1_000_000  # so that a first Run All takes seconds
_RUNS = re.compile(
    r"""                    # RUNS = 100_000_000  # how many to simulate
    ^ RUNS \ =\  ([\d_]+)
    (?= \ * (?: \# | $ ) )  # and not the start of a longer expression
    """,
    re.VERBOSE | re.MULTILINE,
)


def _markdown(source: str) -> Json:
    return {"cell_type": "markdown", "metadata": {}, "source": source}


def _code(source: str, *, folded: bool = False, outputs: list[Json] | None = None) -> Json:
    return {
        "cell_type": "code",
        "metadata": {"jupyter": {"source_hidden": True}} if folded else {},
        "source": source,
        "execution_count": None,
        "outputs": outputs or [],
    }


def _plain_output(output: Json, alt: str | None) -> Json:
    """Jupyter shows no SVG in a notebook that it does not trust yet, so a figure is a PNG."""
    output = deepcopy(output)
    data = output.get("data", {})
    for kind in ("image/svg+xml", "text/csv", AS_DATA):
        data.pop(kind, None)
    if alt and "image/png" in data:
        data["text/plain"] = alt
    if "execution_count" in output:
        output["execution_count"] = None
    return output


def _with_fewer_runs(inputs: str) -> tuple[str, str]:
    """The cell of inputs with at most `_MOST_RUNS`, and a note if that changes it."""
    runs = _RUNS.search(inputs)
    if not runs or int(runs[1]) <= _MOST_RUNS:
        return inputs, ""
    note = (
        f"**Fewer runs.** To be quick, this notebook simulates {_MOST_RUNS:,} runs at a time. "
        f"Its sentences and saved results come from the site, which simulates {int(runs[1]):,}."
    )
    return inputs.replace(runs[0], f"RUNS = {_MOST_RUNS:_}"), note


def _from_code(cell: Json, converter: Converter) -> list[Json]:
    """A page's code cell, and the note or caption that goes below it."""
    options = cell["metadata"].get("mystnb", {})
    # Even a caption that is left out uses up its values.
    caption = converter.inline(options.get("figure", {}).get("caption", "").strip())
    if not converter.showing:
        return []
    source, note = "".join(cell["source"]), ""
    if has_tag(cell, "parameters"):
        source, note = _with_fewer_runs(source)
    if caption and not note:
        note = f"**Figure.** {caption}"
    alt = options.get("image", {}).get("alt")
    outputs = [_plain_output(output, alt) for output in cell["outputs"]]
    folded = has_tag(cell, "hide-input", "hide-cell")
    return [_code(source, folded=folded, outputs=outputs), _markdown(note)]


def _from_markdown(cell: Json, converter: Converter) -> list[Json]:
    parts = converter.cells("".join(cell["source"]))
    return [_code(text) if kind == "code" else _markdown(text) for kind, text in parts]


def _marker_cell(converter: Converter) -> Json:
    """The answers are encoded, so that a student does not read them by accident."""
    boxes = b64encode(json.dumps(converter.boxes).encode()).decode()
    source = (
        "# This makes check, which marks your answers.\n"
        "from deckodds.book import marker\n\n"
        f'check = marker("{boxes}")'
    )
    return _code(source, folded=True)


def _notebook(source: Json, converter: Converter, start: str) -> Json:
    converted = []
    for cell in source["cells"]:
        convert = _from_markdown if cell["cell_type"] == "markdown" else _from_code
        converted += convert(cell, converter)
    opening, *rest = converted
    cells = [opening, _markdown(start), _marker_cell(converter), *rest]
    return {
        "cells": [cell | {"id": f"cell-{i}"} for i, cell in enumerate(cells) if cell["source"]],
        "metadata": {key: source["metadata"][key] for key in ("kernelspec", "language_info")},
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def _exercise_numbers(app: Sphinx, page: str) -> dict[str, str]:
    """Each exercise's number on the site, by its label."""
    numbers = app.env.toc_fignumbers.get(page, {}).get("exercise", {})
    return {label: ".".join(map(str, number)) for label, number in numbers.items()}


def _write_pair(app: Sphinx, page: str) -> dict[str, bytes]:
    """Write a page's two notebooks, if it has any. Return them by their names in course.zip."""
    numbers = _exercise_numbers(app, page)
    source = executed(app, page)
    if not numbers or not source["cells"]:
        return {}
    known = addresses(app)
    evaluated = source["metadata"].get("evaluated", [])
    chapter = min(numbers.values()).partition(".")[0]
    written = {}
    for edition, folder in (("student", ""), ("solutions", "solutions/")):
        converter = Converter(
            evaluated, numbers, edition == "solutions", known.of_page(page), homework.labels(app)
        )
        data = json.dumps(_notebook(source, converter, how_to_start(known)), indent=1).encode()
        name = f"{Path(page).name}-{edition}.ipynb"
        Path(app.outdir, "notebooks", name).write_bytes(data)
        written[f"{folder}{chapter}-{name}"] = data
    return written


def _write(app: Sphinx) -> None:
    Path(app.outdir, "notebooks").mkdir(exist_ok=True)
    course: dict[str, bytes] = {}
    for page in sorted(app.env.found_docs):
        try:
            course |= _write_pair(app, page)
        except UnknownMarkup as problem:
            getLogger(__name__).warning(f"no notebook was written: {problem}", location=page)
    write_course(app, course)


def _link(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if not _exercise_numbers(app, page):
        return
    links = html_node(
        "teaching/links.html",
        root=path_to_root(page),
        name=Path(page).name,
        install=INSTALL,
        start=START,
        has_notebooks=bool(executed(app, page)["cells"]),
        repository=addresses(app).repository,
    )
    next(doctree.findall(nodes.section)).insert(1, links)  # below the title


def setup(app: Sphinx) -> None:
    app.add_config_value("repository", "", "html")
    app.connect("doctree-resolved", _link)
    after_writing(app, _write)
