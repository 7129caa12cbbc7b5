"""Count hands by the best total that they can pay for, one kind of card at a time."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import comb, gcd
from typing import NamedTuple

from deckodds._cards.turn import CONFUSED_COSTS, Turn
from deckodds._guards.limits import TABLES
from deckodds._guards.work import Meter

# All that later cards need to know of a hand: the value lost by keeping back 0, 1, 2... energy.
Losses = tuple[int, ...]
# Part-built hands. The ways to have a best total of 0, 1, 2... so far are the digits of one long
# number, each `width` bits wide, so that a shift adds to every total at once.
Hands = dict[Losses, int]

_HAND_ENTRIES = 5  # keeping a hand at all costs as much as so many of its losses
_BITS_IN_AN_ENTRY = 500  # and so many bits of its totals cost as much as one


class Kind(NamedTuple):
    value: int
    prices: tuple[int, ...]  # equally likely


def faces(turn: Turn) -> int:
    """The number of equally likely prices that each card has."""
    return len(CONFUSED_COSTS) if turn.confused else 1


def hands_by_total(kinds: Counter[Kind], turn: Turn) -> dict[int, int]:
    """Deal the most valuable kind first, and fill the places that are left with blanks."""
    meter = Meter(TABLES, "finding the best of {} cards with {} energy", turn.draw, turn.energy)
    cards = sum(turn.costs.values())
    dearest = max((max(kind.prices) for kind in kinds), default=0)
    energy = min(turn.energy, turn.draw * dearest)
    unit = gcd(*(kind.value for kind in kinds)) or 1  # totals are counted in these
    most_ways = comb(cards, min(turn.draw, cards // 2)) * faces(turn) ** turn.draw
    width = most_ways.bit_length()

    by_room: dict[int, Hands] = {turn.draw: {(0,) * (energy + 1): 1}}
    order = sorted(kinds, reverse=True)
    values = [kind.value // unit for kind in order] + [0]
    for i, kind in enumerate(order):
        in_units = Kind(values[i], kind.prices)
        by_room = _with_kind(by_room, in_units, kinds[kind], values[i + 1], width, meter)

    blanks = cards - kinds.total()
    totals = 0
    for room, hands in by_room.items():
        totals += sum(hands.values()) * (comb(blanks, room) * faces(turn) ** room)
    return {total * unit: ways for total, ways in _digits(totals, width).items()}


def _with_kind(
    by_room: dict[int, Hands], kind: Kind, copies: int, next_value: int, width: int, meter: Meter
) -> dict[int, Hands]:
    """The hands by their empty places, once each has taken any number of this kind."""
    after: dict[int, Hands] = defaultdict(lambda: defaultdict(int))
    for room, hands in by_room.items():
        for k in range(min(copies, room) + 1):
            meter.charge(_entries(hands, kind, width))
            if k:
                hands = _with_card(hands, kind.value, kind.prices, width)
            choices = comb(copies, k)
            into = after[room - k]
            for losses, totals in hands.items():
                into[_capped_losses(losses, next_value, room - k)] += totals * choices
    return after


def _entries(hands: Hands, kind: Kind, width: int) -> int:
    """The work of adding one card to these hands, which is known only one card ahead."""
    more_bits = kind.value * width
    entries = 0
    for losses, totals in hands.items():
        bits = totals.bit_length() + more_bits
        entries += _HAND_ENTRIES + len(losses) + bits // _BITS_IN_AN_ENTRY
    return entries * (len(kind.prices) + 1)  # once for each price, and once more to store it


def _with_card(hands: Hands, value: int, prices: Sequence[int], width: int) -> Hands:
    """The knapsack step: with any energy kept back, a hand plays the new card or does without."""
    after: Hands = defaultdict(int)
    for losses, totals in hands.items():
        for price in prices:
            gain = max(value - losses[price], 0) if price < len(losses) else 0
            # Playing the card loses what keeping back its price would, and wins its value.
            affordable = zip(losses, losses[price:], strict=False)
            lost = [min(without, paying - value) + gain for without, paying in affordable]
            lost += [loss + gain for loss in losses[len(lost) :]]
            after[tuple(lost)] += totals << gain * width
    return after


def _capped_losses(losses: Losses, value: int, room: int) -> Losses:
    """Forget the size of any loss that `room` more cards, each worth `value` at most, cannot repay.

    One more energy pays for at most one more card. This makes many hands into one.
    """
    repayable = room * value
    capped = [losses[0]]
    for loss in losses[1:]:
        capped.append(min(loss, capped[-1] + value, repayable))
    return tuple(capped)


def _digits(number: int, width: int) -> dict[int, int]:
    """The digits that are not 0, by place, of a number whose digits are `width` bits wide."""
    data = number.to_bytes(number.bit_length() // 8 + 1, "little")
    mask = (1 << width) - 1
    digits = {}
    for place, start in enumerate(range(0, number.bit_length(), width)):
        covering = int.from_bytes(data[start // 8 : (start + width) // 8 + 1], "little")
        digit = (covering >> start % 8) & mask
        if digit:
            digits[place] = digit
    return digits
