"""Follow a game across reshuffles. Each stretch of cards between two of them starts afresh."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import comb, gcd, log, perm
from operator import mul
from typing import NamedTuple

from deckodds._guards.work import steps

# For each number of cards from a fresh deck, the ways to deal them, out of `Stretches.orders`.
ByLength = dict[int, int]


class _Equation(NamedTuple):
    """How one state's chance follows from the recent chances, in whole numbers."""

    finals: ByLength  # the weight of the event in a stretch that lasts for all t cards
    places: list[int]  # where to find each recent chance that it needs
    weights: list[int]  # and what to multiply that by


class Stretches:
    """A deck of so many coloured cards and jokers, followed for `horizon` coloured cards."""

    def __init__(self, cards: int, jokers: int, horizon: int) -> None:
        self.cards = cards
        self.jokers = jokers
        self.horizon = horizon
        self.reach = min(cards, horizon)  # the most cards of one stretch that matter
        self.orders = perm(cards, self.reach)

    def all_of(self, size: int) -> ByLength:
        """The ways for the first 1, 2, 3... coloured cards all to come from `size` of them."""
        ways = self.orders
        found = {}
        for k in range(min(size, self.reach)):
            ways = ways * (size - k) // (self.cards - k)
            found[k + 1] = ways
        return found

    def follow(
        self, ends: Sequence[ByLength], moves: Sequence[Sequence[tuple[int, ByLength]]]
    ) -> Iterator[tuple[int, int]]:
        """The chance of an event in 1, 2, 3... cards from state 0, as numerator and denominator.

        From state i, a stretch that lasts for all t cards has the event in `ends[i][t]` ways.
        For each `(j, ways)` in `moves[i]`, one that stops after s cards leads to state j
        in `ways[s]` ways. So, with t cards to go,

            chance(i, t) = lasts(t) ends[i][t] + Σ stops(s) ways[s] chance(j, t - s)
        """
        equations, total = _lowest_terms(*self._equations(ends, moves))
        states = len(equations)
        furthest = max(max(equation.places, default=0) for equation in equations)
        # Only the last stretch's worth of chances is kept, newest first. They share a denominator,
        # `scale`, which grows when it must: whole numbers are far quicker than fractions.
        recent = [0] * (furthest + states)
        scale = 1
        for t in range(1, self.horizon + 1):
            now = []
            for finals, places, weights in equations:
                later = map(recent.__getitem__, places)
                now.append(finals.get(t, 0) * scale + sum(map(mul, weights, later)))
            common = gcd(total, *now)
            growth = total // common
            older = recent[:-states]
            if growth > 1:
                older = [n * growth for n in older]
                scale *= growth
            recent = [n // common for n in now] + older
            yield recent[0], scale

    def _equations(
        self, ends: Sequence[ByLength], moves: Sequence[Sequence[tuple[int, ByLength]]]
    ) -> tuple[list[_Equation], int]:
        """An equation for each state, and the total that its weights are out of."""
        lasts = [self._joker_places(s) for s in range(self.reach + 2)]
        stops = [this - longer for this, longer in pairwise(lasts)]
        states = len(ends)
        equations = []
        for endings, row in zip(ends, moves, strict=True):
            equation = _Equation({t: n * lasts[t] for t, n in endings.items()}, [], [])
            for j, ways in row:
                for s, n in ways.items():
                    if stops[s]:
                        equation.places.append((s - 1) * states + j)
                        equation.weights.append(n * stops[s])
            equations.append(equation)
        return equations, self.orders * lasts[1]  # an empty stretch does not count

    def _joker_places(self, s: int) -> int:
        """The ways to place the jokers that let a stretch reach `s` cards."""
        if s > self.cards:
            return 0
        return comb(self.cards - s + self.jokers, self.jokers)


def _lowest_terms(equations: list[_Equation], total: int) -> tuple[list[_Equation], int]:
    """The same equations and total, in their lowest terms."""
    common = total
    for equation in equations:
        common = gcd(common, *equation.weights, *equation.finals.values())
    reduced = []
    for finals, places, weights in equations:
        finals = {t: n // common for t, n in finals.items()}
        reduced.append(_Equation(finals, places, [n // common for n in weights]))
    return reduced, total // common


def following_steps(moves: int, colours: int, cards: int, jokers: int, horizon: int) -> int:
    """The work of `Stretches.follow`, with so many lengths of move from all its states."""
    reach = min(cards, horizon)
    card_bits = (cards + jokers).bit_length()
    # A weight counts the deals of a stretch, or the orders of the colours and jokers if fewer.
    weight_bits = min(reach * card_bits, cards * (colours - 1).bit_length() + jokers)
    # The shared denominator grows with every card. A stretch of s cards can come once in every s,
    # and 1 + 1/2 + ... + 1/reach is below 1.5 + log(reach).
    scale_bits = int(horizon * card_bits * (1.5 + log(reach)))
    # A move costs nothing until the game is as long as it, which is half the reach on average.
    return steps(moves * (horizon - reach // 2), scale_bits, weight_bits)
