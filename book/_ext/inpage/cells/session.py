"""Run a page's steps one after another, past those that cannot run there."""

import ast
import io
import traceback
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from typing import Any, NoReturn

import deckodds as do
from inpage.cells import names

_MOST_PRINTED = 20_000  # characters
_LONGEST_FAULT = 2_000
_NOTEBOOK_ONLY = ("matplotlib", "numpy", "pandas", "scipy", "tqdm")


class _EarlierFault(Exception):
    """A name is used that a step which failed should have made."""


def _unmade(problem: Callable[[], BaseException]) -> object:
    """The value of a name that could not be made. Any use of it raises the problem again."""

    def refuse(*_: object, **__: object) -> NoReturn:
        raise problem()

    uses = "getattribute call getitem setitem iter len contains bool hash index int float repr str"
    uses += " format eq ne lt le gt ge neg abs round"
    operators = ["add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "or", "and"]
    methods = [*uses.split(), *operators, *(f"r{operator}" for operator in operators)]
    return type("Unmade", (), {f"__{method}__": refuse for method in methods})()


@dataclass
class Outcome:
    """A step's last value, or else the package that it `needs`, or its `fault` and line."""

    value: object = None
    needs: str = ""
    fault: str = ""
    line: int | None = None


class _Printed(io.TextIOBase):
    def __init__(self, report: Callable[[str], None]) -> None:
        self._report, self._room = report, _MOST_PRINTED

    def write(self, text: str) -> int:
        if len(text) <= self._room:
            self._report(text)
        elif self._room >= 0:
            cut = f"\n[Output past {_MOST_PRINTED:,} characters is not shown.]\n"
            self._report(text[: self._room] + cut)
        self._room -= len(text)
        return len(text)


class Session:
    """The names that the steps so far have made."""

    def __init__(self, made: dict[str, Any] | None = None) -> None:
        self.names: dict[str, Any] = {"__name__": "__main__", "do": do} | (made or {})
        self._steps_run = 0

    def run(
        self,
        code: str,
        show: Callable[[Any], object] = lambda value: value,
        printed: Callable[[str], None] = lambda text: None,
    ) -> Outcome:
        """Run a step, and give its last value to `show`. Warnings count as printed."""
        self._steps_run += 1
        place, output = f"step {self._steps_run}", _Printed(printed)
        left: list[ast.stmt] = []
        with redirect_stdout(output), redirect_stderr(output), warnings.catch_warnings():
            warnings.showwarning = lambda message, *_, **__: print(f"Warning: {message}")
            try:
                left += names.statements(code, place)
                outcome = self._run_all(left, place)
                return outcome if outcome.value is None else Outcome(show(outcome.value))
            except BaseException as problem:  # exit() too, which would otherwise end Python itself
                package = _notebook_package(problem)
                if package:
                    return Outcome(needs=package)
                fault = _in_words(problem)
                self._spoil(left, lambda: _EarlierFault(fault))
                return Outcome(fault=fault, line=_line(problem, place))

    def _run_all(self, left: list[ast.stmt], place: str) -> Outcome:
        """Each statement leaves the list as it ends. One that needs a notebook is passed over."""
        outcome = Outcome()
        while left:
            outcome.value = None
            try:
                outcome.value = self._run_one(left[0], place)
            except ModuleNotFoundError as problem:
                package = _notebook_package(problem)
                if not package:
                    raise
                outcome.needs = outcome.needs or package
                self._spoil(left[:1], _missing(package))
            del left[0]
        return outcome

    def _run_one(self, statement: ast.stmt, place: str) -> object:
        if isinstance(statement, ast.Expr):
            return eval(compile(ast.Expression(statement.value), place, "eval"), self.names)
        exec(compile(ast.Module([statement], []), place, "exec"), self.names)
        return None

    def _spoil(self, statements: list[ast.stmt], problem: Callable[[], BaseException]) -> None:
        spoilt = [name for statement in statements for name in names.written(statement)]
        if spoilt:
            self.names.update(dict.fromkeys(spoilt, _unmade(problem)))


def _missing(package: str) -> Callable[[], BaseException]:
    return lambda: ModuleNotFoundError(f"No module named {package!r}", name=package)


def _notebook_package(problem: BaseException) -> str:
    """The package that only a notebook has, if the lack of one is the problem."""
    if not isinstance(problem, ModuleNotFoundError):
        return ""
    package = str(problem.name).partition(".")[0]
    return package if package in _NOTEBOOK_ONLY else ""


def _in_words(problem: BaseException) -> str:
    if isinstance(problem, _EarlierFault):
        return str(problem)
    if isinstance(problem, SyntaxError):
        return f"{type(problem).__name__}: {problem.msg}"
    last_line = traceback.format_exception(problem, limit=-1, chain=False)[-1]
    return last_line.strip()[:_LONGEST_FAULT]


def _line(problem: BaseException, place: str) -> int | None:
    if isinstance(problem, SyntaxError):
        return problem.lineno
    frames = traceback.extract_tb(problem.__traceback__)
    return next((frame.lineno for frame in reversed(frames) if frame.filename == place), None)
