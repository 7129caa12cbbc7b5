"""A distribution with no largest value, worked out only as far as it is asked."""

from __future__ import annotations

from collections.abc import Iterator
from fractions import Fraction
from itertools import count
from numbers import Real

from deckodds._chances.distribution import MOST_ROWS, RARE, Band, Distribution
from deckodds._chances.sums import FiniteTail, Tail, tail_of_sum
from deckodds._chances.values import checked_outcome, checked_proportion
from deckodds._display.numbers import printable
from deckodds._guards import checks
from deckodds._guards.limits import RUN
from deckodds._guards.refusals import refusal


class OrMore(int):
    """The last value that `items()` yields. It stands for itself and every larger one."""

    def __repr__(self) -> str:
        return f"{int(self)} or more"


class Endless(Distribution):
    """Every value from `low` up, given by its tail and two moments."""

    __slots__ = ("_low", "_moments", "_tail", "_tails")

    def __init__(
        self, label: str, low: int, tail: Tail, mean: Fraction, variance: Fraction
    ) -> None:
        self._label = label
        self._low = low
        self._tail = tail
        self._moments = mean, variance + mean**2
        self._tails: dict[int, Fraction] = {}  # the chance of k or more, for each k asked so far

    def exactly(self, k: int) -> Fraction:
        k = self._checked_value(k)
        longer = self._chance_from(k + 1)  # first, so that the tail is worked out only once
        return printable(self._chance_from(k) - longer)

    def at_least(self, k: int) -> Fraction:
        return printable(self._chance_from(self._checked_value(k)))

    def at_most(self, k: int) -> Fraction:
        return printable(1 - self._chance_from(self._checked_value(k) + 1))

    def quantile(self, share: Fraction | float) -> int:
        enough = checked_proportion("share", share, 1)
        if enough == 1:
            raise refusal("share", share, "is never reached: a run of cards can always be longer")
        return next(k for k in count(self._low) if self.at_most(k) >= enough)

    def mode(self) -> int:
        best = k = self._low
        while self.at_least(k) > self.exactly(best):  # a later value could still be likelier
            if self.exactly(k) > self.exactly(best):
                best = k
            k += 1
        return best

    def items(self) -> Iterator[tuple[int, Fraction]]:
        last = self._low + RUN.most - 1
        yield from ((k, self.exactly(k)) for k in range(self._low, last))
        yield OrMore(last), self.at_least(last)

    def __add__(self, other: Distribution | int) -> Distribution:
        if isinstance(other, Real):
            other = Distribution({checked_outcome("the number added", other): 1})
        if not isinstance(other, Distribution):
            return NotImplemented
        if isinstance(other, Endless):
            lowest = other._low
            tail = tail_of_sum(self._tail, other._tail)
        else:
            lowest = other.quantile(0)
            is_fixed = other.exactly(lowest) == 1  # then it only moves the values
            tail = self._tail if is_fixed else tail_of_sum(self._tail, FiniteTail(other, lowest))
        mean = self.mean() + other.mean()
        variance = self.variance() + other.variance()
        return Endless("Value", self._low + lowest, tail, mean, variance)

    __radd__ = __add__

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Endless) or self._moments != other._moments:
            return False
        if self._tail == other._tail:
            return True
        return all(mine == theirs for mine, theirs in zip(self.items(), other.items(), strict=True))

    def __hash__(self) -> int:
        return hash(self._moments)

    def _checked_value(self, k: int) -> int:
        k = checks.integer("k", k)
        RUN.cap("k", k - self._low + 1, k)
        return k

    def _chance_from(self, k: int) -> Fraction:
        if k <= self._low:
            return Fraction(1)
        if k not in self._tails:
            self._tails[k] = self._tail(k - self._low)
        return self._tails[k]

    def _moment(self, power: int) -> Fraction:
        return self._moments[power - 1]

    def _weights(self) -> Iterator[tuple[int, int]]:
        raise ValueError(
            "a run of cards across jokers has no largest length, so map, given and deal cannot "
            "visit every value. Cut it off first, as in Distribution(dict(runs.items()))"
        )

    def _bands(self, every: bool) -> list[Band]:
        last = self._low + 1
        while last < self._low + MOST_ROWS - 1 and self.at_least(last) >= RARE:
            last += 1
        single_values: list[Band] = [(k, k) for k in range(self._low, last)]
        return [*single_values, (last, None)]
