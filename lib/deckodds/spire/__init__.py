"""Slay the Spire, the first game: its cards, its saved runs, and the chance of a kill this turn.

>>> deck = do.spire.deck("5 Strike\\n4 Defend\\nBash")
>>> do.best(deck, do.spire.damage(deck)).mean()
Fraction(31, 2)
"""

from deckodds.spire._decks import deck, names
from deckodds.spire._lethal import lethal
from deckodds.spire._plan import Plan
from deckodds.spire._saves import Run, read
from deckodds.spire._turn import Turn
from deckodds.spire._worth import block, damage, uncounted

__all__ = ["Plan", "Run", "Turn", "block", "damage", "deck", "lethal", "names", "read", "uncounted"]
