"""Open what a user stored with a release: a deck list, a notebook, or their work in a browser."""

import ast
import io
import warnings
from contextlib import redirect_stdout
from unittest.mock import patch

import matplotlib.pyplot as plt

from deckodds import Deck

LISTS = "tests/lists"  # where a release keeps its samples of real exports
FORMS = "form.calculator:has(textarea)"  # only these are kept on the device

_ANSWERS = """(boxes) => boxes
  .map((box) => [box.querySelector("input"), box.querySelector("[role=status]")])
  .map(([input, verdict]) => [input.value, verdict.dataset.state])
  .filter(([typed]) => typed)"""
_FIELDS = """(forms) => Object.fromEntries(forms.map((form) => [
  form.dataset.name,
  Object.fromEntries(new FormData(form)),
]))"""


def cards_in(path):
    with warnings.catch_warnings(action="ignore"):
        counts = Deck.read(path).counts()
    return [[card.name, card.cost, sorted(card.tags), copies] for card, copies in counts.items()]


def _output(code, names):
    statements = ast.parse(code)
    is_shown = statements.body and isinstance(statements.body[-1], ast.Expr)
    last = statements.body.pop() if is_shown else None
    with redirect_stdout(io.StringIO()) as printed:
        exec(compile(statements, "cell", "exec"), names)
        value = eval(ast.unparse(last), names) if last else None
        if value is not None:
            print(repr(value))
    return printed.getvalue()


def outputs_of(cells):
    """The text that each of a notebook's code cells shows, when they are all run in order."""
    names = {}
    with plt.rc_context(), patch.object(plt, "show", lambda: plt.close("all")):
        return [_output(code, names) for code in cells]


def answers_on(tab):
    """What is typed in each of a chapter's boxes, and how it is marked."""
    return sorted(tab.locator(".ask").evaluate_all(_ANSWERS))


def scores_on(tab):
    return tab.locator(".bd-docs-nav .score").all_text_contents()


def fields_on(tab):
    return tab.locator(FORMS).evaluate_all(_FIELDS)
