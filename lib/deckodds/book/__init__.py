"""What the book's chapters and their downloaded notebooks need.

This module changes with the book. User programs should not rely on it.
"""

from deckodds._extras import needs
from deckodds._text import chance, fraction, percent

with needs("analysis", "deckodds.book"):
    from deckodds.book._compare import Fit, compare
    from deckodds.book._data import STARTERS, post, starter_deck
    from deckodds.book._page import ask, calculator, number, table
    from deckodds.book._style import COLOUR, cards, figure, label, percent_ticks, use_style

__all__ = [
    "COLOUR",
    "STARTERS",
    "Fit",
    "ask",
    "calculator",
    "cards",
    "chance",
    "compare",
    "figure",
    "fraction",
    "label",
    "number",
    "percent",
    "percent_ticks",
    "post",
    "starter_deck",
    "table",
    "use_style",
]
