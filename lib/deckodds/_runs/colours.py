"""The colours that a question about runs asks about."""

from typing import NamedTuple

from deckodds._guards import checks
from deckodds._guards.colours import colour_sizes
from deckodds._guards.limits import COLOURED, Limit
from deckodds._guards.refusals import brief, refusal


class Colours(NamedTuple):
    sizes: list[int]  # of the colours asked about, largest first and none empty
    cards: int  # of every colour


def checked_colours(colours: object, colour: object = None, limit: Limit = COLOURED) -> Colours:
    """Every colour, or else only the one whose index is `colour`, in a deck within `limit`."""
    sizes = colour_sizes(colours)
    limit.cap("colours", sum(sizes), sizes)
    asked = sizes if colour is None else (sizes[_checked_index(colour, sizes)],)
    return Colours(sorted(filter(None, asked), reverse=True), sum(sizes))


def _checked_index(colour: object, sizes: tuple[int, ...]) -> int:
    index = checks.integer("colour", colour, "that picks one colour of cards")
    if not 0 <= index < len(sizes):
        numbered = f"the cards in {brief(sizes)} are numbered 0 to {len(sizes) - 1}"
        raise refusal("colour", index, f"is not one of the deck's colours: {numbered}")
    return index
