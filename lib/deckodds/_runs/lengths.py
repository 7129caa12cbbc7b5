"""The long-run share of runs of each length, in a deck that is reshuffled.

Everything is counted for each shuffle. The book's chapter on runs derives it for one joker.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import comb, gcd, lcm, perm

from deckodds._chances.distribution import Distribution, distribution_of
from deckodds._chances.endless import Endless
from deckodds._guards.colours import joker_count
from deckodds._guards.limits import RUN, WORK
from deckodds._guards.refusals import refusal
from deckodds._guards.work import steps
from deckodds._runs.colours import checked_colours
from deckodds._runs.one_pass import openings
from deckodds._runs.polynomial import multiply
from deckodds._runs.stretches import Stretches, following_steps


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

    >>> runs = do.run_lengths((26, 26))
    >>> runs.mean(), runs.exactly(1)
    (Fraction(53, 27), Fraction(1405, 2808))
    """
    sizes, cards = checked_colours(colours, colour)
    jokers = joker_count(jokers)
    if not sizes:
        raise refusal("colour", colour, "has no cards, so it has no runs")
    alike = Counter(sizes)
    if jokers == 0:
        return _without_jokers(alike, cards)
    # Colours of one size have the same runs, so only the proportions of the sizes matter.
    common = gcd(*alike.values())
    return _with_jokers({size: n // common for size, n in alike.items()}, cards, jokers)


def _check_work(work: int, cards: int, jokers: int) -> None:
    WORK.check(work, "following runs this long through {} cards and {} jokers", cards, jokers)


def _with_jokers(sizes: dict[int, int], cards: int, jokers: int) -> Distribution:
    tail = _Tail(sizes, cards, jokers)
    in_runs = Fraction(sum(size * n for size, n in sizes.items()), jokers + 1)
    windows = sum(n * _windows(size, cards, jokers) for size, n in sizes.items())
    # A run of k cards holds k(k + 1)/2 windows of one colour, so k**2 is 2 * windows - k.
    squares = 2 * windows - in_runs
    mean = in_runs / tail.all_runs
    return Endless("Run length", 1, tail, mean, squares / tail.all_runs - mean**2)


class _Tail:
    """The share of runs with more than so many cards, worked out further whenever it is needed.

    `sizes` has the number of colours of each size.
    """

    def __init__(self, sizes: dict[int, int], cards: int, jokers: int) -> None:
        self._sizes = sizes
        self._cards = cards
        self._jokers = jokers
        self._deck = frozenset(sizes.items()), cards, jokers
        self._horizon = 0
        # For each size, the chance that play from a fresh deck opens with 1, 2, 3... of a colour.
        self._opens: dict[int, list[tuple[int, int]]] = {}
        self.all_runs = self._runs(1)

    def __call__(self, excess: int) -> Fraction:
        return self._runs(excess + 1) / self.all_runs

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Tail) and self._deck == other._deck

    def __hash__(self) -> int:
        return hash(self._deck)

    def _runs(self, k: int) -> Fraction:
        """The average number of runs of k cards or more that start between two shuffles."""
        if k > self._horizon:
            # Look well ahead, so that a loop over lengths starts again only a few times.
            ahead = min(2 * self._horizon + 4, RUN.most + 1)
            self._extend(max(k, ahead))
        total = Fraction(0)
        for size, alike in self._sizes.items():
            each = Fraction(*self._opens[size][k - 1])
            if k <= size:
                on_top = Fraction(perm(size, k), perm(self._cards + self._jokers, k))
                each -= on_top / (self._jokers + 1)
            total += each * (alike * (self._cards - size))
        return total / self._jokers

    def _extend(self, horizon: int) -> None:
        # Each colour is followed alone, so it and the rest act as two colours.
        moves = sum(min(size, horizon) for size in self._sizes)
        work = following_steps(moves, 2, self._cards, self._jokers, horizon)
        _check_work(work, self._cards, self._jokers)
        deck = Stretches(self._cards, self._jokers, horizon)
        for size in self._sizes:
            alike = deck.all_of(size)
            self._opens[size] = list(deck.follow([alike], [[(0, alike)]]))
        self._horizon = horizon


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
    # Each ending meets each opening, and a count of orders has at most a bit for each card.
    _check_work(sum(steps(size**2, cards, cards) for size in sizes), cards, 0)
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
    return distribution_of("Run length", ways)
