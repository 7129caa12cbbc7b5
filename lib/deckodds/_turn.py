"""The terms of one turn, checked once for both the exact count and the simulation."""

from typing import NamedTuple

from deckodds._card import Card, Cost
from deckodds._checks import count, within
from deckodds._deck import checked_deck, named
from deckodds._limits import ENERGY, HAND
from deckodds._text import brief

CONFUSED_COSTS = range(4)


class Turn(NamedTuple):
    costs: dict[Cost, int]  # the cards of each cost, less the forced card
    draw: int  # the cards drawn from those
    energy: int
    confused: bool
    forced: Card | None


def checked_turn(deck: object, draw: int, energy: int, confused: object, forced: object) -> Turn:
    """The arguments of `playable`, with the forced card set aside."""
    deck = checked_deck(deck)
    draw, energy = count("draw", draw), count("energy", energy, "energy to play cards with")
    within("draw", draw, len(deck), "in the deck")
    HAND.check(draw, "draw={}", draw)
    ENERGY.check(energy, "energy={}", energy)
    if type(confused).__name__ not in ("bool", "bool_"):  # numpy has its own
        raise TypeError(f"confused={brief(confused)} must be True or False: are cards re-costed?")
    costs: dict[Cost, int] = {}
    for card, copies in deck._copies.items():
        costs[card.cost] = costs.get(card.cost, 0) + copies
    if None in costs:
        names = [brief(card.name) for card in deck._copies if card.cost is None]
        more = f" and {len(names) - 50} more" if len(names) > 50 else ""
        raise ValueError(
            f"the deck has cards of unknown cost: {', '.join(names[:50])}{more}. "
            "Give each a cost, such as in a table with the columns name, count and cost"
        )
    if forced is None:
        return Turn(costs, draw, energy, bool(confused), None)
    top = named(deck, "forced", forced)
    if draw == 0:
        raise ValueError(f"draw=0 leaves no room for the card forced={brief(forced)}")
    costs[top.cost] -= 1
    return Turn(costs, draw - 1, energy, bool(confused), top)
