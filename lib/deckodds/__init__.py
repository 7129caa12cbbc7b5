"""Exact odds of drawing cards.

>>> import deckodds as do
>>> do.hits(deck=7, wanted=4, draw=5).at_least(3)
Fraction(5, 7)
"""

from deckodds import simulate, spire
from deckodds._cards.card import Card
from deckodds._cards.deck import Deck
from deckodds._cards.hands import deal, hands
from deckodds._chances.distribution import Distribution
from deckodds._draws.advice import Advice
from deckodds._draws.combo import combo
from deckodds._draws.hits import at_least, at_most, draws_until, exactly, hits
from deckodds._draws.keep import keep_or_mulligan
from deckodds._draws.mulligan import mulligan
from deckodds._runs.lengths import run_lengths
from deckodds._runs.one_pass import first_run, longest_run, run_count
from deckodds._runs.streak import streak
from deckodds._turns.best import best
from deckodds._turns.playable import playable

__version__ = "1.2.0"

__all__ = [
    "Advice",
    "Card",
    "Deck",
    "Distribution",
    "at_least",
    "at_most",
    "best",
    "combo",
    "deal",
    "draws_until",
    "exactly",
    "first_run",
    "hands",
    "hits",
    "keep_or_mulligan",
    "longest_run",
    "mulligan",
    "playable",
    "run_count",
    "run_lengths",
    "simulate",
    "spire",
    "streak",
]
