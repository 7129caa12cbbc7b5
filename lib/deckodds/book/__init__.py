"""What the book's chapters, its notebooks and the site's machinery use.

Teachers keep copies of those, so a name here keeps working in later releases.
Pictures and `compare` need the `[analysis]` extra. The rest needs only the standard library.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from deckodds._chances.distribution import rows
from deckodds._display.numbers import chance, fraction, percent, written
from deckodds._display.tables import cells
from deckodds._guards.extras import needs
from deckodds._guards.limits import LIMITS
from deckodds._guards.refusals import blame
from deckodds._runs.streak import longest_game
from deckodds.book._charts.chart import Chart
from deckodds.book._charts.marks import Axis, Bars, Line, Panel, Points, Rule, Tiles
from deckodds.book._chi_square import chi_square_test
from deckodds.book._data import SNECKO_EYE_DRAW, STARTERS, post, starter_deck
from deckodds.book._deck_list import deck_list
from deckodds.book._digest import digest
from deckodds.book._links import calculator
from deckodds.book._marking import judge, marker
from deckodds.book._optional import optional
from deckodds.book._page import ask, number, table
from deckodds.book._palette import COLOUR
from deckodds.book._wheel import wheel
from deckodds.book._words import by_sign, quantity

if TYPE_CHECKING:
    from deckodds.book._compare import Fit, compare
    from deckodds.book._style import cards, figure, label, percent_ticks, use_style

__all__ = [
    "COLOUR",
    "LIMITS",
    "SNECKO_EYE_DRAW",
    "STARTERS",
    "Axis",
    "Bars",
    "Chart",
    "Fit",
    "Line",
    "Panel",
    "Points",
    "Rule",
    "Tiles",
    "ask",
    "blame",
    "by_sign",
    "calculator",
    "cards",
    "cells",
    "chance",
    "chi_square_test",
    "compare",
    "deck_list",
    "digest",
    "figure",
    "fraction",
    "judge",
    "label",
    "longest_game",
    "marker",
    "number",
    "optional",
    "percent",
    "percent_ticks",
    "post",
    "quantity",
    "rows",
    "starter_deck",
    "table",
    "use_style",
    "wheel",
    "written",
]


def __getattr__(name: str) -> object:
    """Load what needs numpy only when it is asked for, so that the rest runs in a browser."""
    if name not in __all__:
        raise AttributeError(f"module 'deckodds.book' has no attribute {name!r}")
    with needs("analysis", f"deckodds.book.{name}"):
        module = import_module("._compare" if name in ("Fit", "compare") else "._style", __name__)
    return getattr(module, name)
