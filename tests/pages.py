"""Run a page of the book in this process, so that a test can read its variables."""

import ast
import io
import re
import subprocess
import sys
import warnings
from contextlib import chdir, redirect_stdout
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple
from unittest.mock import patch

import matplotlib.pyplot as plt

from booksite.running.chapters import load
from deckodds.book import Chart

BOOK = Path(__file__).parents[1] / "book"
_EVAL = re.compile(r"(?<!`` )\{eval\}`([^`]+)`")


class Step(NamedTuple):
    kind: str  # a "cell", or a "value" in a sentence
    code: str
    cell: int


class Result(NamedTuple):
    value: object
    printed: str


def words_of(cell):
    """A cell's prose, or its figure's caption."""
    if cell.cell_type != "code":
        return cell.source
    return cell.metadata.get("mystnb", {}).get("figure", {}).get("caption", "")


def steps(notebook):
    for number, cell in enumerate(notebook.cells):
        if cell.cell_type == "code":
            yield Step("cell", cell.source, number)
        for code in _EVAL.findall(words_of(cell)):
            yield Step("value", code, number)


def _result(step, names):
    code, place = ast.parse(step.code), f"cell {step.cell}"
    last = code.body.pop() if code.body and type(code.body[-1]) is ast.Expr else None
    with redirect_stdout(io.StringIO()) as printed:
        exec(compile(code, place, "exec"), names)
        value = last and eval(compile(ast.Expression(last.value), place, "eval"), names)
    return Result(value, printed.getvalue())


def _text(notebook, results):
    """The page as it reads: its prose, its captions, and what its cells show."""
    left, parts = iter(results), []
    for cell in notebook.cells:
        if cell.cell_type == "code":
            value, printed = next(left)
            parts += [printed, "" if value is None else repr(value)]
        parts.append(_EVAL.sub(lambda _: str(next(left).value), words_of(cell)))
    return "\n".join(filter(None, parts))


def run(page, inputs=None, *, draw=False, book=BOOK):
    """The page's variables. `shown` lists each cell's value and each {eval}'s, in order.

    `text` is the page as it reads, and `results` has what each step gave.
    A warning is an error, as in the build. With `draw`, the figures are drawn too.
    """
    notebook = load(book, page, [f"{name} = {value!r}" for name, value in (inputs or {}).items()])
    names = {}

    def show():
        if draw:
            plt.gcf().draw_without_rendering()
        plt.close("all")

    with (
        chdir((book / page).parent),
        plt.rc_context(),
        patch.object(plt, "show", show),
        warnings.catch_warnings(action="error"),
    ):
        results = [_result(step, names) for step in steps(notebook)]
        shown = [value for value, _ in results if value is not None]
        for value in shown:
            if draw and isinstance(value, Chart):
                value.save(io.BytesIO())
    extras = {"shown": shown, "results": results, "text": _text(notebook, results)}
    return SimpleNamespace(**(names | extras))


@cache
def as_published(page, **quick):
    return run(page, quick)


def undefined_names(code, rules="F821,E9"):
    """What ruff finds wrong with some code."""
    command = [sys.executable, "-m", "ruff", "check", "-q", "--isolated", "--select", rules, "-"]
    done = subprocess.run(command, input=code, capture_output=True, encoding="utf-8")
    return done.stdout + done.stderr
