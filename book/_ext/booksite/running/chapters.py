"""Read a chapter as a notebook, change its inputs, and run it."""

import ast
import re
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import gettempdir
from typing import Any
from uuid import uuid4

import jupytext
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode


def has_tag(cell: Mapping[str, Any], *tags: str) -> bool:
    return not set(tags).isdisjoint(cell.get("metadata", {}).get("tags", []))


def assigned(code: str) -> list[str]:
    """The names that some code gives a value to."""
    names = (node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name))
    return [name.id for name in names if isinstance(name.ctx, ast.Store)]


def load(book: Path, chapter: str, inputs: Iterable[str] = ()) -> NotebookNode:
    """A chapter, with lines such as "ENERGY = 4" added to its cell of inputs."""
    path = book / f"{chapter.removeprefix('book/').removesuffix('.md')}.md"
    if not path.is_file():
        pages = [
            p.stem for p in sorted(book.glob("*.md")) if "[parameters]" in p.read_text("utf-8")
        ]
        raise ValueError(f"there is no chapter {chapter!r}. Choose from: {', '.join(pages)}")
    notebook: NotebookNode = jupytext.read(path, fmt="md:myst")
    cells = [cell for cell in notebook.cells if has_tag(cell, "parameters")]
    names = [name for cell in cells for name in assigned(cell.source) if name.isupper()]
    for line in inputs:
        name, equals, _ = line.partition("=")
        if not equals or name.strip() not in names:
            raise ValueError(f"{line!r} sets none of this chapter's inputs: {', '.join(names)}")
        cells[0].source += f"\n{line}"
    return notebook


def over_socket_files(manager: Any) -> Any:
    """Two kernels that start together could pick the same port, so use none."""
    manager.transport, manager.ip = "ipc", str(Path(gettempdir(), f"kernel-{uuid4().hex[:12]}"))
    return manager


def execute(notebook: NotebookNode, folder: Path) -> NotebookNode:
    """Run a notebook in a kernel of its own. A failing cell raises `ValueError`, with its cause."""
    client = NotebookClient(notebook, timeout=600, resources={"metadata": {"path": folder}})
    if sys.platform == "linux":
        over_socket_files(client.create_kernel_manager())
    try:
        client.execute()
    except CellExecutionError as error:
        cell = re.split(r"-{18}\n", error.traceback)[1].strip()
        raise ValueError(f"this cell failed:\n\n{cell}\n\n{error.ename}: {error.evalue}") from None
    return notebook
