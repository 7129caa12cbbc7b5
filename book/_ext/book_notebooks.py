"""Write a student notebook and a solutions notebook for each page with exercises, and link them."""

import copy
import json
from pathlib import Path
from typing import Any

from docutils import nodes
from myst_nb.ext.eval import EvalRoleAny, retrieve_eval_data
from sphinx.application import Sphinx
from sphinx.util.logging import getLogger

from plain_markdown import Converter, UnknownMarkup

Cell = dict[str, Any]

_NEEDS = (
    "This chapter of *Odds of the Draw* runs from any folder once its library is installed: "
    'run `pip install ".[analysis]"` in a clone of the book.'
)


class RecordedEval(EvalRoleAny):  # type: ignore[misc]
    """The {eval} role, which also notes each value's text in the executed notebook."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        shown: tuple[list[nodes.Node], list[nodes.system_message]] = super().run()
        if not shown[1]:
            text = retrieve_eval_data(self.document, self.text)[0].data.get("text/plain", "")
            notebook = self.document["nb_renderer"].renderer.nb_client.notebook
            notebook.metadata.setdefault("evaluated", []).append([self.text, text])
        return shown


def _exercises(app: Sphinx, page: str) -> dict[str, str]:
    """Each exercise's number on the site, by its label."""
    numbers = app.env.toc_fignumbers.get(page, {}).get("exercise", {})
    return {label: ".".join(map(str, number)) for label, number in numbers.items()}


def _link(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if _exercises(app, page):
        stem = "../" * page.count("/") + f"notebooks/{Path(page).name}"
        links = (
            '<p class="notebooks">Run this chapter in Jupyter: '
            f'<a href="{stem}-student.ipynb" download>student notebook</a> or '
            f'<a href="{stem}-solutions.ipynb" download>notebook with solutions</a>.</p>'
        )
        next(doctree.findall(nodes.section)).insert(1, nodes.raw("", links, format="html"))


def _write(app: Sphinx, error: Exception | None) -> None:
    folder = Path(app.outdir, "notebooks")
    folder.mkdir(exist_ok=True)
    for page in sorted(app.env.found_docs) if error is None else ():
        if not (numbers := _exercises(app, page)):
            continue
        executed = Path(app.outdir).parent / "jupyter_execute" / f"{page}.ipynb"
        source = json.loads(executed.read_text("utf-8"))
        for edition in ("student", "solutions"):
            try:
                notebook = _edition(source, numbers, edition)
            except UnknownMarkup as problem:
                getLogger(__name__).warning(f"no notebook was written: {problem}", location=page)
                break
            text = json.dumps(notebook, indent=1, ensure_ascii=False)
            (folder / f"{Path(page).name}-{edition}.ipynb").write_text(text, "utf-8")


def _edition(source: dict[str, Any], numbers: dict[str, str], edition: str) -> dict[str, Any]:
    converter = Converter(source["metadata"].get("evaluated", []), numbers, edition == "solutions")
    cells: list[Cell] = []
    for cell in copy.deepcopy(source["cells"]):
        if cell["cell_type"] == "markdown":
            first, *after_exercises = converter.blocks("".join(cell["source"]))
            cells.append(_markdown(first))
            for text in after_exercises:
                cells += [_code(["# Your working"], [], {}), _markdown(text)]
            continue
        shown = cell["metadata"].get("mystnb", {})
        caption = converter.inline(shown.get("figure", {}).get("caption", "").strip())
        if converter.showing:
            folded = {"hide-input", "hide-cell"} & set(cell["metadata"].get("tags", []))
            metadata = {"jupyter": {"source_hidden": True}} if folded else {}
            cells.append(_code(cell["source"], cell["outputs"], metadata))
            cells.append(_markdown(caption and f"**Figure.** {caption}"))
    cells.insert(1, _markdown(_NEEDS))
    cells = [cell | {"id": f"cell-{i}"} for i, cell in enumerate(cells) if cell["source"]]
    metadata = {key: source["metadata"][key] for key in ("kernelspec", "language_info")}
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def _markdown(text: str) -> Cell:
    return {"cell_type": "markdown", "metadata": {}, "source": text.strip()}


def _code(source: list[str], outputs: list[Cell], metadata: dict[str, Any]) -> Cell:
    for output in outputs:
        if "execution_count" in output:
            output["execution_count"] = None
    cell = {"cell_type": "code", "execution_count": None, "metadata": metadata}
    return cell | {"source": source, "outputs": outputs}


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_role("eval", RecordedEval(), override=True)
    app.connect("doctree-resolved", _link)
    app.connect("build-finished", _write)
    return {"parallel_read_safe": True}
