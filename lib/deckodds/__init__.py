"""Exact odds of drawing cards.

>>> import deckodds as do
>>> do.hits(deck=7, wanted=4, draw=5).at_least(3)
Fraction(5, 7)
"""

from deckodds import simulate
from deckodds._card import Card
from deckodds._combo import combo
from deckodds._deck import Deck
from deckodds._distribution import Distribution
from deckodds._drawing import at_least, at_most, draws_until, exactly, hits
from deckodds._one_pass import first_run, longest_run, run_count
from deckodds._playable import playable
from deckodds._run_lengths import run_lengths
from deckodds._streak import streak

__all__ = [
    "Card",
    "Deck",
    "Distribution",
    "at_least",
    "at_most",
    "combo",
    "draws_until",
    "exactly",
    "first_run",
    "hits",
    "longest_run",
    "playable",
    "run_count",
    "run_lengths",
    "simulate",
    "streak",
]
