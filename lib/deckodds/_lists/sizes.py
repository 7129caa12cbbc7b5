"""The sizes that decks and their other parts have, mostly by the rules of Magic: The Gathering."""

from deckodds._lists.rows import Row

USUAL = (40, 50, 60, 80, 98, 99, 100)
BEFORE_A_SIDEBOARD = (40, *range(60, 71), 80, 98, 99, 100)
LARGEST_SIDEBOARD = 15
MOST_COMMANDERS = 2


def size(cards: list[Row]) -> int:
    return sum(card.copies for card in cards)
