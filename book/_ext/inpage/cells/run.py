"""Run a reader's code in Pyodide, after the cells that come before it, and say what each shows.

A step is some `code` and its `kind`: a "cell" on show, a "folded" one, or a "value" in a sentence.
Only a step that is to be `shown` reports, unless it is a cell that fails, which ends the run.
"""

import ast
import io
import json
import traceback
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from typing import Any
from xml.etree.ElementTree import fromstring

import deckodds as do
from inpage.blocks import Block, chart_and_table

Step = dict[str, Any]
_MOST = 20_000  # characters of output
_NOTEBOOK_ONLY = ("matplotlib", "numpy", "pandas", "scipy", "tqdm")


class Needs(Exception):
    """A package that only a notebook has."""


class _Output(io.TextIOBase):
    def __init__(self, report: Callable[[str], None]) -> None:
        self.report, self.room = report, _MOST

    def write(self, text: str) -> int:
        if self.room >= 0:
            cut = f"\n[Output past {_MOST:,} characters is not shown.]\n" * (len(text) > self.room)
            self.report(text[: self.room] + cut)
            self.room -= len(text)
        return len(text)


class _Session:
    """The names that the steps so far have made, and those that they could not make, with why."""

    def __init__(self) -> None:
        self.names: dict[str, Any] = {}
        self.missing: dict[str, str] = {}
        self.checkpoints: list[tuple[list[str], dict[str, Any], dict[str, str]]] = []

    def checkpoint(self, codes: list[str]) -> None:
        self.checkpoints.append((codes, dict(self.names), dict(self.missing)))

    def resume(self, codes: list[str]) -> int:
        """Go back to the last run's latest point on the way through `codes`, and say how far in."""
        usable = [point for point in self.checkpoints if point[0] == codes[: len(point[0])]]
        done, names, missing = usable[-1] if usable else ([], {}, {})
        self.names.clear()  # in place, since the functions there look names up in it
        self.names.update({"__name__": "__main__", "do": do} | names)
        self.missing, self.checkpoints = dict(missing), []
        return len(done)

    def run(self, code: str, place: str) -> object:
        """The last line's value. A line that needs a notebook is passed over, and the rest run."""
        value, needs = None, ""
        for statement in _statements(ast.parse(code, place)):
            try:
                if isinstance(statement, ast.Expr):
                    value = eval(
                        compile(ast.Expression(statement.value), place, "eval"), self.names
                    )
                else:
                    exec(compile(ast.Module([statement], []), place, "exec"), self.names)
                    value = None
            except (ModuleNotFoundError, NameError) as error:
                name = str(error.name).partition(".")[0]
                package = self.missing.get(name) if isinstance(error, NameError) else name
                if package is None or package not in _NOTEBOOK_ONLY:
                    raise
                needs = needs or package
                for spoilt in _changed(statement):
                    self.names.pop(spoilt, None)
                    self.missing[spoilt] = package
        if needs:
            raise Needs(needs)
        return value


def _statements(code: ast.Module) -> Iterator[ast.stmt]:
    """With an import for each name, so that one that fails does not take the others with it."""
    for node in code.body:
        if isinstance(node, ast.ImportFrom):
            for name in node.names:
                yield ast.copy_location(ast.ImportFrom(node.module, [name], node.level), node)
        else:
            yield node


def _changed(node: ast.AST) -> Iterator[str]:
    """The names that a statement sets or fills in."""
    match node:
        case ast.alias(name=name, asname=short):
            yield short or name.partition(".")[0]
        case (
            ast.Name(id=name, ctx=ast.Store())
            | ast.Subscript(value=ast.Name(id=name), ctx=ast.Store())
            | ast.Attribute(value=ast.Name(id=name), attr="append" | "extend" | "update" | "add")
        ):
            yield name
        case ast.comprehension():  # its names are its own
            return
    for child in ast.iter_child_nodes(node):
        yield from _changed(child)


def _blocks(value: Any, chart: bool) -> list[Block]:
    if isinstance(value, do.Distribution):
        return chart_and_table(value)[not chart :]
    if (html := "" if isinstance(value, type) else getattr(value, "_repr_html_", str)()).startswith(
        '<table class="odds">'
    ):
        table = fromstring(html)  # only its text goes to the page
        cells = [[cell.text or "" for cell in row] for row in table.iter("tr")]
        return [{"table": cells, "caption": table.findtext("caption")}]
    if value is not None:
        print(repr(value))
    return []


def _fault(problem: BaseException, place: str) -> str:
    lines = [f.lineno for f in traceback.extract_tb(problem.__traceback__) if f.filename == place]
    if isinstance(problem, SyntaxError):
        return f"Line {problem.lineno}: {type(problem).__name__}: {problem.msg}"
    words = "".join(traceback.format_exception(problem, limit=-1, chain=False)[-1:])
    return (f"Line {lines[-1]}: " if lines else "") + words.strip()[:2_000]


def _step(session: _Session, step: Step, tell: Callable[..., None]) -> bool:
    """Whether the run can go on."""
    output = _Output(lambda text: tell(printed=text) if step["shown"] else None)
    news: dict[str, Any] = {}
    with redirect_stdout(output), redirect_stderr(output):
        try:
            value = session.run(step["code"], place := f"step {step['id']}")
            if step["kind"] == "value":
                news = {"text": value if isinstance(value, str) else repr(value)}
            elif step["shown"]:
                news = {"blocks": _blocks(value, chart=step["kind"] == "cell")}
        except Needs as package:
            news = {"needs": str(package)}
        except BaseException as problem:  # exit() too, which would otherwise end Python itself
            news = {"blocks": [{"error": _fault(problem, place)}], "failed": True}
    stop = "failed" in news and step["kind"] == "cell"
    if step["shown"] or stop:
        tell(**news, end=True)
    return not stop


def run(request: str, report: Callable[[str], None]) -> None:
    """Run the steps, which come as JSON. The unseen ones are skipped as far as a checkpoint."""
    steps: list[Step] = json.loads(request)
    codes = [step["code"] for step in steps]
    first_shown = next(i for i, step in enumerate(steps) if step["shown"])
    start = _SESSION.resume(codes[:first_shown])
    for i, step in enumerate(steps[start:], start):
        if i == first_shown:
            _SESSION.checkpoint(codes[:i])  # to run this cell again
        if not _step(
            _SESSION, step, lambda n=step["id"], **news: report(json.dumps({"id": n} | news))
        ):
            return
    _SESSION.checkpoint(codes)  # to go on to the next


_SESSION = _Session()
