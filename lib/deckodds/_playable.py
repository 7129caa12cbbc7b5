"""The most cards that a hand can play, counted one cost at a time."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from math import comb

from deckodds._deck import Deck
from deckodds._distribution import Distribution, tallied
from deckodds._limits import WORK, steps
from deckodds._turn import CONFUSED_COSTS, Turn, checked_turn

# A cost; the ways to take k cards of it with so many places left in the hand; and the ways to
# fill so many places with dearer cards.
Level = tuple[int, Callable[[int, int], int], Callable[[int], int]]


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

    >>> deck = Deck.from_costs([0] + [1] * 12 + [2] * 3 + [3])
    >>> playable(deck).mean()
    Fraction(9831, 3094)
    >>> playable(deck, draw=7, confused=True).mean()  # Snecko Eye
    Fraction(62795, 16384)
    """
    turn = checked_turn(deck, draw, energy, confused, forced)
    _check_work(turn)
    top = turn.forced.cost if turn.forced else "unplayable"
    if isinstance(top, int):
        prices: Iterable[int] = CONFUSED_COSTS if turn.confused else [top]
    else:
        prices = [0 if top == "X" else turn.energy + 1]
    ways: dict[int, int] = defaultdict(int)
    for price in prices:
        paid = price <= turn.energy
        rest = (_confused if turn.confused else _printed)(turn, turn.energy - price * paid)
        for played, hands in rest.items():
            ways[played + paid] += hands
    return tallied("Cards played", ways)


def _cheapest_first(levels: Iterable[Level], draw: int, energy: int) -> dict[int, int]:
    """Count hands by cards played. A hand is settled at the first cost it cannot pay in full."""
    settled: dict[int, int] = defaultdict(int)
    going = {(0, energy): 1}  # (cards played, energy left): ways
    dearer = None
    for cost, take, dearer in levels:
        after: dict[tuple[int, int], int] = defaultdict(int)
        for (played, left), ways in going.items():
            room = draw - played
            can_pay = min(room, left // cost) if cost else room
            for k in range(can_pay + 1):
                if choices := take(room, k):
                    after[played + k, left - k * cost] += ways * choices
            stuck = sum(take(room, k) * dearer(room - k) for k in range(can_pay + 1, room + 1))
            settled[played + can_pay] += ways * stuck
        going = after
    assert dearer is not None
    for (played, _), ways in going.items():
        settled[played] += ways * dearer(draw - played)
    return settled


def _printed(turn: Turn, energy: int) -> dict[int, int]:
    """Hands by cards played, when every card keeps its cost."""
    sizes = {c: n for c, n in turn.costs.items() if isinstance(c, int) and c <= energy}
    sizes[0] = sizes.get(0, 0) + turn.costs.get("X", 0)
    dearer = sum(turn.costs.values())
    levels = []
    for cost in sorted(sizes):
        dearer -= sizes[cost]
        levels.append(_printed_level(cost, sizes[cost], dearer, turn.draw))
    return _cheapest_first(levels, turn.draw, energy)


def _printed_level(cost: int, size: int, dearer: int, draw: int) -> Level:
    take, fill = ([comb(cards, k) for k in range(draw + 1)] for cards in (size, dearer))
    return cost, lambda _, k: take[k], fill.__getitem__


def _confused(turn: Turn, energy: int) -> dict[int, int]:
    """Hands and their rolled costs by cards played. Every hand weighs the same in all."""
    free, dead = turn.costs.get("X", 0), turn.costs.get("unplayable", 0)
    ordinary = sum(turn.costs.values()) - free - dead
    levels = [(cost, comb, (CONFUSED_COSTS[-1] - cost).__pow__) for cost in CONFUSED_COSTS]
    ways: dict[int, int] = defaultdict(int)
    for fixed in range(max(0, turn.draw - ordinary), min(turn.draw, free + dead) + 1):
        rolled = _cheapest_first(levels, turn.draw - fixed, energy)
        others = comb(ordinary, turn.draw - fixed) * len(CONFUSED_COSTS) ** fixed
        for xs in range(min(fixed, free) + 1):
            hands = others * comb(free, xs) * comb(dead, fixed - xs)
            for played, rolls in rolled.items():
                ways[played + xs] += hands * rolls
    return ways


def _check_work(turn: Turn) -> None:
    places, walks = turn.draw + 1, 1
    costs = sorted(c for c in turn.costs if isinstance(c, int) and c <= turn.energy)
    if turn.confused:
        costs = list(CONFUSED_COSTS)
        fixed = turn.costs.get("X", 0) + turn.costs.get("unplayable", 0)
        walks = min(places, fixed + 1) * (len(costs) if turn.forced else 1)
    # On reaching a cost, a hand has spent no more than the cost before it on each of its cards.
    states = sum(places * min(turn.energy, turn.draw * cost) // 2 + places for cost in costs[:-1])
    bits = turn.draw * (2 if turn.confused else sum(turn.costs.values()).bit_length() // 2)
    work = steps(walks * (states + places) * places, bits, bits)
    WORK.check(work, "playing {} cards with energy={}", turn.draw, turn.energy)
