"""The chance of meeting a wish with the best use of mulligans, worked back from the last one.

Both rules keep some cards, give up others, and draw from what is in neither part.
So both start from a total, for any cards held, over all the ways to draw on from the rest of the
deck. Giving up a card then only takes away the draws that hold it: see `_splits`.
"""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from math import comb, lcm, prod

from deckodds._draws.wishes import Group, Needs

Counts = tuple[int, ...]  # the cards of each group
Totals = dict[int, int]  # by the cards held, coded with a digit for each group so that they add


class Game:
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
        # The code for one card of each group. A digit has room for one more than a hand.
        self.units = [(hand + 2) ** i for i in range(len(groups))]
        self.held = self._hands_and_parts()
        self.ways = {  # to draw each full hand
            code: prod(map(comb, self.copies, counts))
            for code, counts in self.held.items()
            if sum(counts) == hand
        }

    def london(self, times: int) -> Fraction:
        """Keep a hand when its best part does better than the next mulligan."""
        going_on = 0  # the winning draws after one more mulligan, times `scale`
        scale = 1
        for under in range(times, -1, -1):
            worth = dict.fromkeys(self.ways, going_on)
            wins = self._wins(self.hand - under)
            for given_up, hand, total in self._splits(wins, self.units, under):
                if given_up == under:
                    worth[hand] = max(worth[hand], total * scale)
            going_on = self._over_all_hands(worth)
            scale *= comb(self.deck, self.hand)
        return Fraction(going_on, scale * comb(self.deck - self.hand, self.then))

    def replace(self, times: int) -> Fraction:
        """A hand is worth the average of the hands that its best part can become."""
        rest = self.deck - self.hand
        most = min(self.hand, rest)  # that can be set aside
        draws = [comb(rest, k) for k in range(most + 1)]
        scale = lcm(*draws)
        worth = self._wins(self.hand)
        for _ in range(times):
            totals = self._totals_over_full_hands(worth)
            worth = dict.fromkeys(self.ways, 0)
            for given_up, hand, total in self._splits(totals, self.units, most):
                worth[hand] = max(worth[hand], total * (scale // draws[given_up]))
        deals = comb(self.deck, self.hand) * scale**times * comb(rest, self.then)
        return Fraction(self._over_all_hands(worth), deals)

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

    def _splits(
        self, totals: Totals, units: list[int], most: int, given_up: int = 0, gone: int = 0
    ) -> Iterator[tuple[int, int, int]]:
        """Each way to give up `most` cards of a hand or fewer: how many, the hand, the total.

        `gone` is the code of the cards given up so far, and `units` are those that may follow.
        """
        for held, total in totals.items():
            if held + gone in self.ways:
                yield given_up, held + gone, total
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
