"""The terms of one turn, checked once for both the exact count and the simulation."""

from typing import NamedTuple

from deckodds._cards.card import Card
from deckodds._cards.deck import Deck, card_named, checked_deck, stacks
from deckodds._guards import checks
from deckodds._guards.checks import Cost
from deckodds._guards.limits import HAND
from deckodds._guards.refusals import brief, refusal

CONFUSED_COSTS = range(4)
_MOST_NAMES = 50  # in a message


class Turn(NamedTuple):
    costs: dict[Cost, int]  # the cards of each cost, less the forced card
    draw: int  # the cards drawn from those
    energy: int
    confused: bool
    forced: Card | None


def checked_turn(deck: object, draw: int, energy: int, confused: object, forced: object) -> Turn:
    """The arguments of `playable`, with the forced card set aside."""
    deck = checked_deck(deck)
    draw = checks.within("draw", draw, len(deck), "in the deck")
    HAND.cap("draw", draw)
    energy = checks.energy(energy)
    confused = checks.flag("confused", confused, "are cards re-costed?")
    costs = _cards_by_cost(deck)
    if forced is None:
        return Turn(costs, draw, energy, confused, None)
    top = card_named(deck, "forced", forced)
    if draw == 0:
        raise refusal("draw", 0, f"leaves no room for the forced card, {brief(forced)}")
    costs[top.cost] -= 1
    return Turn(costs, draw - 1, energy, confused, top)


def _cards_by_cost(deck: Deck) -> dict[Cost, int]:
    costs: dict[Cost, int] = {}
    for card, copies in stacks(deck):
        costs[card.cost] = costs.get(card.cost, 0) + copies
    if None in costs:
        raise ValueError(
            f"the deck has cards of unknown cost: {_names_without_cost(deck)}. "
            "Give each a cost, such as in a table with the columns name, count and cost"
        )
    return costs


def _names_without_cost(deck: Deck) -> str:
    names = [card.name for card in deck.counts() if card.cost is None]
    shown = ", ".join(map(brief, names[:_MOST_NAMES]))
    if len(names) > _MOST_NAMES:
        return f"{shown} and {len(names) - _MOST_NAMES} more"
    return shown
