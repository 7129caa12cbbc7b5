"""The most cards that a hand can play, counted one cost at a time."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from math import comb
from operator import sub
from typing import NamedTuple

from deckodds._cards.deck import Deck
from deckodds._cards.turn import CONFUSED_COSTS, Turn, checked_turn
from deckodds._chances.distribution import Distribution, distribution_of
from deckodds._guards.limits import WORK
from deckodds._guards.work import steps


class _Level(NamedTuple):
    """The cards of one cost."""

    cost: int
    takes: Sequence[Sequence[int]]  # by the places left, the ways to take 0, 1, 2... of them


def playable(
    deck: Deck,
    /,
    *,
    draw: int = 5,
    energy: int = 3,
    confused: bool = False,
    forced: str | None = None,
) -> Distribution:
    """The most cards that can be played from a hand of `draw` cards with so much `energy`.

    An X cost counts as 0, and no hand limit is applied.
    When `confused`, each drawn card costs 0, 1, 2 or 3 with equal chance,
    but X-cost and unplayable cards stay as they are.

    `forced` names a card known to be on top.
    It takes one of the draws, is re-costed like the rest when confused,
    must be played if it can be paid for, and counts.

    >>> deck = do.Deck.from_costs([0] + [1] * 12 + [2] * 3 + [3])
    >>> do.playable(deck).mean()
    Fraction(9831, 3094)
    >>> do.playable(deck, draw=7, confused=True).mean()  # Snecko Eye
    Fraction(62795, 16384)
    """
    turn = checked_turn(deck, draw, energy, confused, forced)
    _check_work(turn)
    return distribution_of("Cards played", _hands_by_cards_played(turn))


def _check_work(turn: Turn) -> None:
    """Estimate the walks through the costs that `_cheapest_first` will make, and their size."""
    places = turn.draw + 1
    if turn.confused:
        costs = list(CONFUSED_COSTS)
        bits = turn.draw  # in a typical count
        # A walk for each number of cards that keep their cost, and each price of a forced card.
        fixed = turn.costs.get("X", 0) + turn.costs.get("unplayable", 0)
        walks = min(places, fixed + 1)
        if turn.forced:
            walks *= len(costs)
    else:
        costs = sorted(_affordable_counts(turn, turn.energy))
        bits = 2 * turn.draw
        walks = 1
    # A state is the cards played and the energy spent. On reaching a cost, a hand has spent no
    # more than the cost before it on each of its cards, and on average it has played half of them.
    states = places
    for cost in costs[:-1]:
        states += places * min(turn.energy, turn.draw * cost) // 2 + places
    products = 2 * walks * states * places  # two for each number of cards that a state can take
    work = steps(products, bits, bits)
    WORK.check(work, "playing {} cards with {} energy", turn.draw, turn.energy)


def _affordable_counts(turn: Turn, energy: int) -> dict[int, int]:
    """The cards of each printed cost that so much energy can pay."""
    return {cost: n for cost, n in turn.costs.items() if isinstance(cost, int) and cost <= energy}


def _hands_by_cards_played(turn: Turn) -> dict[int, int]:
    """Pay for the forced card, at each price that it can have, and then play the rest."""
    play_the_rest = _at_rolled_costs if turn.confused else _at_printed_costs
    ways: dict[int, int] = defaultdict(int)
    for price in _forced_prices(turn):
        if price is not None and price <= turn.energy:
            rest = enumerate(play_the_rest(turn, turn.energy - price), start=1)
        else:
            rest = enumerate(play_the_rest(turn, turn.energy))
        for played, hands in rest:
            ways[played] += hands
    return ways


def _forced_prices(turn: Turn) -> Sequence[int | None]:
    """The equally likely prices of the forced card, or None if there is no such card to play."""
    cost = turn.forced.cost if turn.forced else None
    if cost == "X":
        return [0]
    if not isinstance(cost, int):
        return [None]
    return CONFUSED_COSTS if turn.confused else [cost]


def _cheapest_first(
    levels: list[_Level], fills: list[list[int]], draw: int, energy: int
) -> list[int]:
    """Count hands by cards played. `fills[i][n]` is the ways to fill n places from level i on.

    A hand is settled at the first cost where it holds as many cards as it can pay for.
    """
    settled = [0] * (draw + 1)
    going = {(0, energy): 1}  # (cards played, energy left): ways
    for (cost, takes), from_here, dearer in zip(levels, fills, fills[1:], strict=False):
        after: dict[tuple[int, int], int] = defaultdict(int)
        for (played, left), ways in going.items():
            room = draw - played
            can_pay = room if room * cost <= left else left // cost
            enough = from_here[room]  # every hand, less those with fewer cards of this cost
            for k in range(can_pay):
                choices = takes[room][k]
                if choices:
                    after[played + k, left - k * cost] += ways * choices
                    enough -= choices * dearer[room - k]
            settled[played + can_pay] += ways * enough
        going = after
    for (played, _), ways in going.items():
        settled[played] += ways * fills[-1][draw - played]
    return settled


def _at_printed_costs(turn: Turn, energy: int) -> list[int]:
    """Hands by cards played, when every card keeps its cost."""
    sizes = _affordable_counts(turn, energy)
    sizes[0] = sizes.get(0, 0) + turn.costs.get("X", 0)
    costs = sorted(sizes)
    places = range(turn.draw + 1)
    levels = []
    for cost in costs:
        takes = [comb(sizes[cost], k) for k in places]  # the same however many places are left
        levels.append(_Level(cost, [takes] * len(places)))
    piles = accumulate((sizes[cost] for cost in costs), sub, initial=sum(turn.costs.values()))
    fills = [[comb(pile, n) for n in places] for pile in piles]
    return _cheapest_first(levels, fills, turn.draw, energy)


def _at_rolled_costs(turn: Turn, energy: int) -> list[int]:
    """Hands and their rolled costs by cards played. Every hand weighs the same in all."""
    free = turn.costs.get("X", 0)
    dead = turn.costs.get("unplayable", 0)
    ordinary = sum(turn.costs.values()) - free - dead
    places = range(turn.draw + 1)
    faces = len(CONFUSED_COSTS)
    takes = [[comb(room, k) for k in range(room)] for room in places]
    levels = [_Level(cost, takes) for cost in CONFUSED_COSTS]
    fills = [[dearer**n for n in places] for dearer in range(faces, -1, -1)]
    ways = [0] * len(places)
    # `fixed` cards of the hand keep their cost, and `xs` of those are free.
    for fixed in range(max(0, turn.draw - ordinary), min(turn.draw, free + dead) + 1):
        rolled = _cheapest_first(levels, fills, turn.draw - fixed, energy)
        others = comb(ordinary, turn.draw - fixed) * faces**fixed
        for xs in range(min(fixed, free) + 1):
            hands = others * comb(free, xs) * comb(dead, fixed - xs)
            for played, rolls in enumerate(rolled):
                ways[played + xs] += hands * rolls
    return ways
