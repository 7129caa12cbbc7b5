"""The long-run share of runs of each length, in a deck that is reshuffled.

Everything is counted for each shuffle of the deck. The book's chapter on runs derives it.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import comb, lcm, perm

from deckodds._checks import colour_sizes, joker_count, watched
from deckodds._distribution import Distribution, tallied
from deckodds._endless import Endless
from deckodds._limits import RUN, WORK, steps
from deckodds._one_pass import openings
from deckodds._polynomial import multiply
from deckodds._stretches import Stretches


def run_lengths(
    colours: Sequence[int], /, *, jokers: int = 1, colour: int | None = None
) -> Distribution:
    """The long-run share of runs of each length.

    Any joker reshuffles the whole deck. With `jokers=0` it is reshuffled when it runs out.
    Runs carry across every reshuffle.
    `colour` is an index into `colours`, and counts only that colour's runs.

    With a joker a run has no largest length.
    The mean and variance are exact all the same, and so is every length up to the stated limit.
    A table ends with an "or more" row. So does `items()`, at the limit, so its chances add to 1.

    >>> runs = run_lengths((26, 26))
    >>> runs.mean(), runs.exactly(1)
    (Fraction(53, 27), Fraction(1405, 2808))
    """
    everything, jokers = colour_sizes(colours), joker_count(jokers)
    sizes, cards = sorted(watched(everything, colour)), sum(everything)
    if not sizes:
        raise ValueError(f"colour={colour} has no cards, so it has no runs")
    if jokers == 0:
        return _without_jokers(Counter(sizes), cards)
    tail = _Tail(tuple(sizes), cards, jokers)
    in_runs = Fraction(sum(sizes), jokers + 1)
    # A run of k cards holds k(k + 1)/2 windows of one colour, so k**2 is 2 * windows - k.
    squares = 2 * sum(_windows(size, cards, jokers) for size in sizes) - in_runs
    return Endless("Run length", tail, in_runs / tail.runs(1), squares / tail.runs(1))


@dataclass
class _Tail:
    """The share of runs with k cards or more, worked out further whenever it is needed."""

    sizes: tuple[int, ...]
    cards: int
    jokers: int
    _horizon: int = field(default=0, compare=False)
    _opens: dict[int, tuple[list[int], int]] = field(default_factory=dict, compare=False)
    _runs: dict[int, Fraction] = field(default_factory=dict, compare=False)

    def __call__(self, k: int) -> Fraction:
        return self.runs(k) / self.runs(1)

    def runs(self, k: int) -> Fraction:
        """The average number of runs of k cards or more that start between two shuffles."""
        if k > self._horizon:
            self._extend(k)
        if k not in self._runs:
            total = Fraction(0)
            for size, alike in Counter(self.sizes).items():
                ways, scale = self._opens[size]
                on_top = Fraction(perm(size, k), perm(self.cards + self.jokers, k) or 1)
                each = Fraction(ways[k], scale) - on_top / (self.jokers + 1)
                total += each * alike * (self.cards - size) / self.jokers
            self._runs[k] = total
        return self._runs[k]

    def _extend(self, k: int) -> None:
        """Find the chance that play from a fresh deck opens with k of a colour, jokers aside."""
        deck = Stretches(self.cards, self.jokers, max(k, min(2 * self._horizon + 4, RUN.most + 1)))
        moves = sum(min(size, deck.reach) for size in set(self.sizes))
        WORK.check(deck.work(moves, 2), "following runs this long in {} cards", self.cards)
        for size in set(self.sizes):
            alike = deck.all_of(size)
            values, scale = deck.follow({size: alike}, {size: {size: alike}})
            self._opens[size] = values[size], scale
        self._horizon = deck.horizon


def _windows(size: int, cards: int, jokers: int) -> Fraction:
    """The average number of windows, of any width, all of one colour, that start in a stretch."""
    rivals = cards - size
    stoppers = rivals + jokers
    on_top = Fraction(size, stoppers + 1)  # the mean of X, this colour's cards before a stopper
    pairs = Fraction(comb(size, 2), comb(stoppers + 2, 2))  # the mean of comb(X, 2)
    inside = ((cards + jokers) * on_top - pairs) / (jokers + 1)
    # A window across a reshuffle pairs a closing card with one of the opening run that follows.
    return inside + on_top * (on_top * stoppers / rivals)


def _without_jokers(sizes: Counter[int], cards: int) -> Distribution:
    """A run lies inside one pass, or joins the end of one to the start of the next."""
    work = sum(steps(size**2, cards, cards) for size in sizes)
    WORK.check(work, "following runs through {} cards with jokers=0", cards)
    scale = lcm(*(comb(cards, size) for size in sizes))
    ways: dict[int, int] = defaultdict(int)
    for size, alike in sizes.items():
        orders = comb(cards, size)
        edge = dict(enumerate(openings(size, cards, orders)))  # exactly k at one end
        runs = multiply(edge, edge, 2 * size)
        for k in range(1, size + 1):  # each gap between two other cards is filled like an end
            runs[k] += (cards - size - 1) * edge[k] * orders
        weight = alike * (scale // orders) ** 2
        for k in range(1, 2 * size + 1):
            ways[k] += weight * runs[k]
    return tallied("Run length", ways)
