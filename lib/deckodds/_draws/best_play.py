"""The chance of meeting a wish with the best use of mulligans, worked back from the last one.

Both rules keep some cards, give up others, and draw from what is in neither part.
So both start from a total, for any cards held, over all the ways to draw on from the rest of the
deck. Giving up a card then only takes away the draws that hold it: see `_splits`.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import cache
from math import comb, lcm, prod
from operator import le, mul
from typing import NamedTuple

from deckodds._draws.wishes import Group, Needs

Counts = tuple[int, ...]  # the cards of each group
Totals = dict[int, int]  # by the cards held, coded with a digit for each group so that they add


class Choice(NamedTuple):
    """Some cards of a hand to give up, and the chance that is left."""

    given_up: Counts
    chance: Fraction


class BestPlay:
    """One question in numbers. Chances are whole numbers over a shared denominator.

    `enough` has, for each group, the number of cards past which no wish notices another.
    """

    def __init__(
        self, wishes: list[Needs], groups: list[Group], enough: Counts, hand: int, then: int
    ) -> None:
        self.wishes = wishes
        self.groups = groups
        self.enough = enough
        self.hand = hand
        self.then = then
        self.copies = [group.size for group in groups]
        self.deck = sum(self.copies)
        self.rest = self.deck - hand
        # The code for one card of each group. A digit has room for one more than a hand.
        self.units = [(hand + 2) ** i for i in range(len(groups))]
        self.held = self._hands_and_parts()
        self.ways = {  # to draw each full hand
            code: prod(map(comb, self.copies, counts))
            for code, counts in self.held.items()
            if sum(counts) == hand
        }

    def london(self, unders: Sequence[int]) -> Fraction:
        """Keep a hand when its best part does better than the next mulligan.

        `unders` has the cards that go under on keeping each hand in turn.
        """
        going_on = 0  # the winning draws after one more mulligan, times `scale`
        scale = 1
        for under in reversed(unders):
            worth = dict.fromkeys(self.ways, going_on)
            wins = self._wins(self.hand - under)
            for given_up, _, hand, total in self._splits(wins, self.units, under):
                if given_up == under:
                    worth[hand] = max(worth[hand], total * scale)
            going_on = self._over_all_hands(worth)
            scale *= comb(self.deck, self.hand)
        return Fraction(going_on, scale * comb(self.rest, self.then))

    def replace(self, times: int) -> Fraction:
        worth, out_of = self._worth_with_replacements(times)
        return Fraction(self._over_all_hands(worth), comb(self.deck, self.hand) * out_of)

    def ways_to_keep(self, hand: Counts, under: int) -> Iterator[Choice]:
        """Each choice of `under` cards to put under from this hand."""
        wins = self._wins(self.hand - under)
        for given_up, total in self._splits_of(hand, wins, under):
            if sum(given_up) == under:
                yield Choice(given_up, Fraction(total, comb(self.rest, self.then)))

    def ways_to_replace(self, hand: Counts, times: int) -> Iterator[Choice]:
        """Each choice of cards to replace in this hand, with `times` replacements to follow."""
        worth, out_of = self._worth_with_replacements(times)
        totals = self._totals_over_full_hands(worth)
        for given_up, total in self._splits_of(hand, totals, min(self.hand, self.rest)):
            if any(given_up):
                yield Choice(given_up, Fraction(total, comb(self.rest, sum(given_up)) * out_of))

    def _worth_with_replacements(self, times: int) -> tuple[Totals, int]:
        """Each hand's chance, and their denominator.

        A hand is worth the average of the hands that its best part can become.
        """
        most = min(self.hand, self.rest)  # that can be set aside
        draws = [comb(self.rest, k) for k in range(most + 1)]
        scale = lcm(*draws)
        worth = self._wins(self.hand)
        for _ in range(times):
            totals = self._totals_over_full_hands(worth)
            worth = dict.fromkeys(self.ways, 0)
            for given_up, _, hand, total in self._splits(totals, self.units, most):
                worth[hand] = max(worth[hand], total * (scale // draws[given_up]))
        return worth, scale**times * comb(self.rest, self.then)

    def _hands_and_parts(self) -> dict[int, Counts]:
        """Every hand and part of one, by its code, each after its own parts."""
        held: dict[int, Counts] = {0: ()}
        for unit, copies in zip(self.units, self.copies, strict=True):
            longer = {}
            for code, counts in held.items():
                room = self.hand - sum(counts)
                for n in range(min(copies, room) + 1):
                    longer[code + n * unit] = (*counts, n)
            held = longer
        return held

    def _over_all_hands(self, worth: Totals) -> int:
        return sum(ways * worth[hand] for hand, ways in self.ways.items())

    def _splits_of(self, hand: Counts, totals: Totals, most: int) -> Iterator[tuple[Counts, int]]:
        """Each way to give up `most` cards of this one hand or fewer, and the total."""
        code = sum(map(mul, hand, self.units))
        units = [unit for unit, n in zip(self.units, hand, strict=True) if n]
        parts = {held: totals[held] for held in totals if all(map(le, self.held[held], hand))}
        for _, gone, whole, total in self._splits(parts, units, most):
            if whole == code:
                yield self.held[gone], total

    def _splits(
        self, totals: Totals, units: list[int], most: int, given_up: int = 0, gone: int = 0
    ) -> Iterator[tuple[int, int, int, int]]:
        """Each way to give up `most` cards or fewer: how many, which, the whole hand, the total.

        `gone` is the code of the cards given up so far, and `units` are those that may follow.
        """
        for held, total in totals.items():
            if held + gone in self.ways:
                yield given_up, gone, held + gone, total
        if given_up == most:
            return
        for i, card in enumerate(units):
            # The draws that avoid a card are all the draws, less those that hold it.
            avoiding = {
                held: total - totals[held + card]
                for held, total in totals.items()
                if held + card in totals
            }
            if avoiding:
                yield from self._splits(avoiding, units[i:], most, given_up + 1, gone + card)

    def _totals_over_full_hands(self, worth: Totals) -> Totals:
        """For any cards held, the total worth of every full hand that holds them."""
        totals = dict(worth)
        for held, counts in reversed(self.held.items()):
            room = self.hand - sum(counts)
            if room == 0:
                continue
            total = 0
            for card, copies, had in zip(self.units, self.copies, counts, strict=True):
                if had < copies:
                    total += (copies - had) * totals[held + card]
            totals[held] = total // room  # any of `room` cards could be drawn first
        return totals

    def _wins(self, kept: int) -> Totals:
        """For any `kept` or more cards held, the winning ways to draw up to `kept + then`."""
        size = kept + self.then

        @cache
        def wins(noticed: Counts, cards: int) -> int:
            if cards >= size:
                return int(cards == size and self._meets_a_wish(noticed))
            total = 0
            idle = self.deck - cards  # idle cards change nothing that a wish notices
            for i, n in enumerate(noticed):
                if n < self.enough[i]:
                    left = self.copies[i] - n
                    idle -= left
                    total += left * wins((*noticed[:i], n + 1, *noticed[i + 1 :]), cards + 1)
            if idle:
                total += idle * wins(noticed, cards + 1)
            return total // (size - cards)

        totals = {}
        for code, counts in self.held.items():
            cards = sum(counts)
            if cards >= kept:
                totals[code] = wins(tuple(map(min, counts, self.enough)), cards)
        wins.cache_clear()  # it refers to itself, so it would outlive this call
        return totals

    def _meets_a_wish(self, counts: Counts) -> bool:
        have: dict[int, int] = defaultdict(int)
        for group, n in zip(self.groups, counts, strict=True):
            for key in group.keys:
                have[key] += n
        return any(_meets(wish, have) for wish in self.wishes)


def _meets(wish: Needs, have: dict[int, int]) -> bool:
    for key, fewest, most in wish:
        if have[key] < fewest:
            return False
        if most is not None and have[key] > most:
            return False
    return True
