"""The chance that a hand meets at least one of several wishes.

The deck is dealt one group of like cards at a time. All that matters of the cards so far is their
number, and what is left of each wish, so hands that agree on those are counted together.
"""

from collections import defaultdict
from fractions import Fraction
from math import comb
from typing import NamedTuple

from deckodds._cards.deck import Deck, checked_deck
from deckodds._display.numbers import printable
from deckodds._draws.part_met import MET, ONLY_FAILED, PartMet
from deckodds._draws.wishes import Group, Needs, Wish, needs_and_groups
from deckodds._guards.checks import within
from deckodds._guards.limits import WORK
from deckodds._guards.refusals import refusal
from deckodds._guards.work import Meter, checked_digits, steps

Open = frozenset[int]  # the wishes that a hand can still meet, by their numbers
ByCards = dict[int, int]  # the ways to take each number of cards
Hands = dict[Open, ByCards]

_ONLY_MET: Open = frozenset([MET])
_SMALL = 100  # with fewer cards and groups, one wish needs no estimate of its work
# These are well above the time that each thing takes, so that they bound its memory too.
_HAND_STEPS = 150  # to keep one set of open wishes
_WISH_STEPS = 12  # for each wish in it
_NEED_STEPS = 18  # to advance one need of a wish


class _Draw(NamedTuple):
    """The hand to be dealt, and the work spent on it."""

    deck: int
    cards: int
    bits: int  # in a typical count of its part-dealt hands
    meter: Meter


class _Take(NamedTuple):
    """So many cards from one group."""

    cards: int
    ways: int
    becomes: dict[int, int]  # what they make of each wish that they touch


def combo(deck: Deck, /, *wishes: Wish, draw: int, given: Wish | None = None) -> Fraction:
    """The chance that a hand of `draw` cards meets at least one of the wishes.

    A wish maps keys to how many such cards the hand must hold.
    A key is a name or a tag in any letter case, or a tuple of them, for cards that match any.
    A number means at least that many, and a pair is an inclusive range, so `(0, 0)` means none.
    A card counts toward every key that it matches.
    `given` is a wish that the hand is known to meet.

    >>> deck = do.Deck.from_counts({"A": 4, "B": 4, "C": 8, "other": 44})
    >>> do.combo(deck, {"A": 1, "B": 1, "C": 2}, draw=7)
    Fraction(346388, 16091955)
    >>> do.combo(deck, {"A": 1}, {"B": (0, 0)}, draw=1)  # an A, or no B
    Fraction(14, 15)
    >>> do.combo(deck, {"A": 1}, given={("A", "C"): 1}, draw=1)  # an A, if it is an A or a C
    Fraction(1, 3)
    """
    size = len(checked_deck(deck))
    draw = within("draw", draw, size, "in the deck")
    # A digit is about 3 bits, and a part-dealt hand's count is about half as long as a whole one's.
    bits = 3 * checked_digits(size, draw) // 2
    meter = Meter(WORK, "matching these wishes against a draw of {} cards", draw)
    hand = _Draw(size, draw, bits, meter)
    if given is None or not wishes:
        needs, groups = needs_and_groups(deck, wishes)
        return printable(Fraction(_hands_that_meet(needs, groups, hand), comb(size, draw)))

    needs, groups = needs_and_groups(deck, [*wishes, given])
    condition = needs.pop()
    possible = _hands_that_meet([condition], groups, hand)
    if not possible:
        raise refusal("given", given, f"is met by no hand of {draw} cards")
    joining = _NEED_STEPS * len(needs) * len(condition)
    WORK.check(joining, "joining {} wishes to a condition on {} keys", len(needs), len(condition))
    both = [wish + condition for wish in needs]
    return printable(Fraction(_hands_that_meet(both, groups, hand), possible))


def _hands_that_meet(wishes: list[Needs], groups: list[Group], draw: _Draw) -> int:
    """The number of hands that meet some wish."""
    others = draw.deck - sum([group.size for group in groups])
    overlap = max([len(group.keys) for group in groups])
    is_small = len(groups) < _SMALL and draw.cards < _SMALL
    if is_small and len(wishes) == 1 and overlap == 1 and _has_each_key_once(wishes[0], groups):
        met = _ways_for_one_wish(wishes[0], groups, draw.cards)
        return sum([ways * comb(others, draw.cards - cards) for cards, ways in met.items()])
    met = _ways_for_any_wish(wishes, PartMet(overlap), groups, draw)
    fills = _binomials(others, draw.cards - min(met, default=draw.cards))
    return sum([ways * fills[draw.cards - cards] for cards, ways in met.items()])


def _has_each_key_once(needs: Needs, groups: list[Group]) -> bool:
    return sorted([key for key, _, _ in needs]) == list(range(len(groups)))


def _ways_for_one_wish(needs: Needs, groups: list[Group], draw: int) -> ByCards:
    """The commonest case: each need has cards of its own, so their choices just multiply."""
    sizes = {key: size for (key,), size, _ in groups}
    met = {0: 1}
    for key, fewest, most in needs:
        size = sizes[key]
        allowed = size if most is None else min(size, most)
        after: ByCards = defaultdict(int)
        for cards, ways in met.items():
            for k in range(fewest, min(allowed, draw - cards) + 1):
                after[cards + k] += ways * comb(size, k)
        met = after
    return met


def _ways_for_any_wish(
    wishes: list[Needs], part_met: PartMet, groups: list[Group], draw: _Draw
) -> ByCards:
    """The ways to take each number of cards from the groups, and meet a wish."""
    last_group = {key: i for i, group in enumerate(groups) for key in group.keys}
    hands: Hands = {frozenset(part_met[wish] for wish in wishes): {0: 1}}
    undealt = draw.deck
    for i, (keys, size, _) in enumerate(groups):
        undealt -= size
        finished = {key for key in keys if last_group[key] == i}
        touched = frozenset().union(*hands) & part_met.with_any(keys)
        most = min(size, draw.cards)
        needs = sum([len(part_met.needs[wish]) for wish in touched])
        draw.meter.charge((most + 1) * _steps_for_a_take(hands, needs, draw.bits))
        takes = [
            _Take(k, ways, part_met.after(touched, keys, k, finished))
            for k, ways in enumerate(_binomials(size, most))
        ]
        hands = _with_group(hands, takes, touched, part_met, draw.cards, undealt)
    return hands.get(_ONLY_MET, {})


def _steps_for_a_take(hands: Hands, needs: int, bits: int) -> int:
    """The work of adding one number of cards to the hands. It is known only one group ahead."""
    wishes = sum(map(len, hands))
    counts = sum(map(len, hands.values()))
    keeping = _HAND_STEPS * len(hands) + _WISH_STEPS * wishes + _NEED_STEPS * needs
    return keeping + steps(counts, bits, bits)


def _with_group(
    hands: Hands, takes: list[_Take], touched: Open, part_met: PartMet, draw: int, undealt: int
) -> Hands:
    """The hands that can still be filled and meet a wish, after any take from one more group."""
    after: Hands = defaultdict(dict)
    for wishes, by_cards in hands.items():
        moving = wishes & touched
        staying = wishes - moving if moving else wishes
        room = draw - min(by_cards)
        for k, choices, becomes in takes[: room + 1]:
            hopeless = part_met.hopeless.get(room - k, ONLY_FAILED)
            still_open = staying - hopeless if k else staying
            if moving:
                moved = set(map(becomes.__getitem__, moving))
                still_open = _ONLY_MET if MET in moved else still_open | (moved - hopeless)
            if not still_open:
                continue
            into = after[still_open]
            most = draw - k
            fewest = most - undealt
            for cards, ways in by_cards.items():
                if fewest <= cards <= most:
                    into[cards + k] = into.get(cards + k, 0) + ways * choices
    return {wishes: by_cards for wishes, by_cards in after.items() if by_cards}


def _binomials(n: int, most: int) -> list[int]:
    """comb(n, k) for k from 0 to `most`. In a long row, each is quickest from the one before."""
    row = [1]
    for k in range(most):
        row.append(row[-1] * (n - k) // (k + 1))
    return row
