"""Warn where published code works from a homework's solution, and so could give its answer away."""

import ast
import re
from collections.abc import Container, Iterator, Mapping
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.logging import getLogger

from booksite.running.files import executed
from booksite.teaching import homework
from inpage.cells import names

_VALUE = re.compile(r"\{eval\}`(?P<code>[^`]+)`")
_SOLUTION_IN_WORDS = r"""
    ^[ ]* (?P<fence> (?P<sign>[`:~]) (?P=sign){2,} ) [ ]* \{solution\} [ ]* (?P<solved>\S+)
    (?P<words> .*? )
    ^[ ]* (?P=fence) (?P=sign)* [ ]*$
    """
_SOLUTION_GATE_OR_VALUE = re.compile(
    f"(?msx:{_SOLUTION_IN_WORDS})|{homework.GATE.pattern}|{_VALUE.pattern}"
)


def _code_of(notebook: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Each cell and each value in a sentence, with the label that it helps to solve, if any."""
    solving = ""
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code":
            yield solving, source
            continue
        for found in _SOLUTION_GATE_OR_VALUE.finditer(source):
            if found["solved"]:
                yield from ((found["solved"], code) for code in _VALUE.findall(found["words"]))
            elif found["code"]:
                yield solving, found["code"]
            else:
                solving = found["label"] or ""


def _statements(code: str) -> list[ast.stmt]:
    """An import gives nothing away, and a cell with one of Jupyter's magics is not read."""
    try:
        found = ast.parse(code).body
    except SyntaxError:
        return []
    return [node for node in found if not isinstance(node, ast.Import | ast.ImportFrom)]


def giveaways(notebook: Mapping[str, Any], withheld: Container[str]) -> Iterator[str]:
    """What to tell the teacher of each use, in the open, of a name that a withheld solution set."""
    set_by: dict[str, str] = {}
    for solving, code in _code_of(notebook):
        for statement in _statements(code):
            written = set(names.written(statement))
            if solving not in withheld:
                secrets = {name for name in set_by if set_by[name] in withheld}
                for name in sorted(names.loaded(statement) & secrets):
                    yield _advice(solving, set_by[name])
                written -= names.read(statement) & secrets  # their old values may live on
            set_by |= dict.fromkeys(written, solving)


def _advice(solving: str, withheld: str) -> str:
    risk = f"works from the solution of the homework “{withheld}”, and could give its answer away"
    if solving:
        return f"the solution of “{solving}” {risk}. Make that exercise homework too."
    return f"code outside any solution {risk}. Have it work out its own values."


def _warn(app: Sphinx, doctree: nodes.document, page: str) -> None:
    for advice in dict.fromkeys(giveaways(executed(app, page), homework.labels(app))):
        getLogger(__name__).warning(advice, location=page)


def setup(app: Sphinx) -> None:
    app.connect("doctree-resolved", _warn)
