"""Read a chapter as a notebook, change its inputs, and run it."""

import ast
import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import gettempdir
from typing import Any
from uuid import uuid4

import jupytext
from jupytext.myst import MystMetadataParsingError
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode

_RULE = "-" * 18 + "\n"  # nbclient's report quotes a failing cell between two of these


def has_tag(cell: Mapping[str, Any], *tags: str) -> bool:
    return not set(tags).isdisjoint(cell.get("metadata", {}).get("tags", []))


def assigned(code: str) -> list[str]:
    """The names that some code gives a value to."""
    names = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]


def _chapters_with_inputs(book: Path) -> list[str]:
    pages = sorted(book.glob("*.md"))
    return [page.stem for page in pages if "[parameters]" in page.read_text("utf-8")]


def _add_inputs(notebook: NotebookNode, lines: Sequence[str]) -> None:
    cells = [cell for cell in notebook.cells if has_tag(cell, "parameters")]
    try:
        names = [name for cell in cells for name in assigned(cell.source) if name.isupper()]
    except SyntaxError as typo:
        place = f"line {typo.lineno} of the cell of inputs"
        raise ValueError(f"{place} cannot be read: {typo.msg}") from None
    for line in lines:
        name, equals, _ = line.partition("=")
        if not equals or name.strip() not in names:
            raise ValueError(f"{line!r} sets none of this chapter's inputs: {', '.join(names)}")
        cells[0].source += f"\n{line}"


def load(book: Path, chapter: str, inputs: Sequence[str] = ()) -> NotebookNode:
    """A chapter, with lines such as "ENERGY = 4" added to its cell of inputs."""
    name = chapter.removeprefix("book/").removesuffix(".md")
    path = book / f"{name}.md"
    if not path.is_file():
        choices = ", ".join(_chapters_with_inputs(book))
        raise ValueError(f"there is no chapter {chapter!r}. Choose from: {choices}")
    try:
        notebook: NotebookNode = jupytext.read(path, fmt="md:myst")
    except MystMetadataParsingError as typo:
        raise ValueError(f"{path.name} cannot be read: {typo}") from None
    if inputs:
        _add_inputs(notebook, inputs)
    return notebook


def make_repeatable() -> None:
    """Later kernels inherit these: no progress bar, order of a set or backend may change a page."""
    os.environ.update(TQDM_DISABLE="1", PYTHONHASHSEED="0")
    os.environ.pop("MPLBACKEND", None)


def over_socket_files(manager: Any) -> Any:
    """Two kernels that start together could pick the same port, so use none."""
    manager.transport = "ipc"
    manager.ip = str(Path(gettempdir(), f"kernel-{uuid4().hex[:12]}"))
    return manager


def execute(notebook: NotebookNode, folder: Path) -> NotebookNode:
    """Run a notebook in a kernel of its own. A failing cell raises `ValueError`, with its cause."""
    make_repeatable()
    client = NotebookClient(notebook, timeout=600, resources={"metadata": {"path": folder}})
    if sys.platform == "linux":
        over_socket_files(client.create_kernel_manager())
    try:
        client.execute()
    except CellExecutionError as error:
        cell = error.traceback.split(_RULE)[1].strip()
        raise ValueError(f"this cell failed:\n\n{cell}\n\n{error.ename}: {error.evalue}") from None
    return notebook
