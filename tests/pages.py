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
from unittest.mock import patch

import matplotlib.pyplot as plt

from booksite.running.chapters import load

BOOK = Path(__file__).parents[1] / "book"


def run(page, inputs=None, *, draw=False, book=BOOK):
    """The page's variables. `shown` lists each cell's value and each {eval}'s, in order.

    A warning is an error, as in the build. With `draw`, the figures are laid out too.
    """
    notebook = load(book, page, [f"{name} = {value!r}" for name, value in (inputs or {}).items()])
    names, shown = {}, []

    def show():
        if draw:
            plt.gcf().draw_without_rendering()
        plt.close("all")

    with (
        chdir((book / page).parent),
        plt.rc_context(),
        patch.object(plt, "show", show),
        warnings.catch_warnings(action="error"),
        redirect_stdout(io.StringIO()),
    ):
        for number, cell in enumerate(notebook.cells):
            words = cell.source
            if cell.cell_type == "code":
                code = ast.parse(cell.source)
                last = code.body.pop() if code.body and type(code.body[-1]) is ast.Expr else None
                exec(compile(code, f"cell {number}", "exec"), names)
                if last:
                    value = eval(
                        compile(ast.Expression(last.value), f"cell {number}", "eval"), names
                    )
                    shown += [] if value is None else [value]
                words = cell.metadata.get("mystnb", {}).get("figure", {}).get("caption", "")
            shown += [eval(text, names) for text in re.findall(r"(?<!`` )\{eval\}`([^`]+)`", words)]
    return SimpleNamespace(**{**names, "shown": shown})


@cache
def as_published(page, **quick):
    return run(page, quick)


def undefined_names(code, rules="F821,E9"):
    """What ruff finds wrong with some code."""
    command = [sys.executable, "-m", "ruff", "check", "-q", "--isolated", "--select", rules, "-"]
    done = subprocess.run(command, input=code, capture_output=True, encoding="utf-8")
    return done.stdout + done.stderr
