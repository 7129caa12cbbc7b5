"""The chances of every answer to a question about cards."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from math import lcm, sqrt
from numbers import Rational, Real
from typing import TYPE_CHECKING

from deckodds import _rows
from deckodds._checks import integer
from deckodds._extras import needs
from deckodds._limits import PILE, WORK, steps
from deckodds._text import brief, printable

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from pandas import DataFrame


class Distribution:
    """The exact chance of each value of a count.

    Build one from a mapping of whole numbers to weights, which need not add up to 1.
    A float weight is read as the decimal that it prints as.
    Every method that takes `k` accepts any integer, possible or not.

    >>> hand = Distribution({2: 2, 3: 4, 4: 1})
    >>> hand.at_least(3)
    Fraction(5, 7)
    >>> hand
    Value       Chance     At least      At most
        2  2/7 (28.6%)         100%  2/7 (28.6%)
        3  4/7 (57.1%)  5/7 (71.4%)  6/7 (85.7%)
        4  1/7 (14.3%)  1/7 (14.3%)         100%
    Mean 20/7 (2.86), standard deviation 0.64
    """

    __slots__ = ("_below", "_label", "_values")
    _label: str  # what is counted, for a table's header
    _values: Sequence[int]  # in order, each with a chance above 0
    _below: list[int]  # the total weight before each value, and then of them all

    def __init__(self, weights: Mapping[int, int] | Mapping[int, Fraction | float]) -> None:
        if not hasattr(weights, "items"):
            raise TypeError(
                f"weights={brief(weights)} is not a mapping from numbers of cards to weights"
            )
        exact: dict[int, Fraction] = {}
        for key, weight in weights.items():
            value = integer("value", key)
            PILE.check(abs(value), "value={}", value)
            exact[value] = exact.get(value, 0) + _weight(value, weight)
        self._values = sorted(value for value in exact if exact[value])
        if not self._values:
            raise ValueError(f"weights={brief(weights)} gives no number of cards any chance")
        scale = lcm(*(weight.denominator for weight in exact.values()))
        self._below = [0, *accumulate(int(exact[value] * scale) for value in self._values)]
        self._label = "Value"

    def exactly(self, k: int) -> Fraction:
        """The chance of exactly `k`."""
        k = integer("k", k)
        return self._share(bisect_left(self._values, k), bisect_right(self._values, k))

    def at_least(self, k: int) -> Fraction:
        """The chance of `k` or more."""
        return self._share(bisect_left(self._values, integer("k", k)), -1)

    def at_most(self, k: int) -> Fraction:
        """The chance of `k` or fewer."""
        return self._share(0, bisect_right(self._values, integer("k", k)))

    def mean(self) -> Fraction:
        """The long-run average."""
        return printable(self._moment(1))

    def variance(self) -> Fraction:
        """The average squared distance from the mean."""
        return printable(self._moment(2) - self._moment(1) ** 2)

    def std(self) -> float:
        """The standard deviation: the square root of the variance, so a float."""
        return sqrt(self.variance())

    def median(self) -> int:
        """The smallest value `k` for which `at_most(k)` is a half or more."""
        return self._quantile(Fraction(1, 2))

    def mode(self) -> int:
        """The likeliest value, or the smallest of them on a tie."""
        return max(self._weights(), key=lambda pair: pair[1])[0]

    def items(self) -> Iterator[tuple[int, Fraction]]:
        """Each possible value with its chance, smallest value first."""
        return ((value, self.exactly(value)) for value in self._values)

    def table(self) -> DataFrame:
        """A pandas table with a row for each value. Needs the `[analysis]` extra.

        Its cells are `Fraction` objects that print as chances. `.astype(float)` gives floats.
        """
        with needs("analysis", "A table"):
            from deckodds._present import table
        return table(self._label, _rows.rows(self, self._bands(every=True)))

    def plot(self, ax: Axes | None = None) -> Axes:
        """Draw a bar chart, on `ax` if given, and return its axes. Needs the `[analysis]` extra."""
        with needs("analysis", "A plot"):
            from deckodds._present import plot
        return plot(self._label, _rows.rows(self, self._bands()), ax)

    def __repr__(self) -> str:
        return _rows.as_text(self)

    def _repr_html_(self) -> str:
        return _rows.as_html(self)

    def __eq__(self, other: object) -> bool:
        if type(other) is not Distribution:
            return NotImplemented
        return list(self.items()) == list(other.items())

    def __hash__(self) -> int:
        return hash(tuple(self._values))

    def _share(self, start: int, stop: int) -> Fraction:
        return printable(Fraction(self._below[stop] - self._below[start], self._below[-1]))

    def _weights(self) -> Iterator[tuple[int, int]]:
        return zip(self._values, (b - a for a, b in pairwise(self._below)), strict=True)

    def _moment(self, power: int) -> Fraction:
        return Fraction(sum(k**power * weight for k, weight in self._weights()), self._below[-1])

    def _quantile(self, share: Fraction) -> int:
        enough = -(-share.numerator * self._below[-1] // share.denominator)
        return self._values[bisect_left(self._below, enough) - 1]

    def _bands(self, every: bool = False) -> list[_rows.Band]:
        """The values to show: each alone if asked or if they are few, and else in groups."""
        if every:  # each row reduces several fractions
            rows, bits = len(self._values), self._below[-1].bit_length()
            WORK.check(steps(8 * rows, bits, bits), "an exact table with {} rows", rows)
        if every or len(self._values) <= _rows.MOST:
            return [(value, value) for value in self._values]
        low, high = self._quantile(_rows.RARE), self._quantile(1 - _rows.RARE)
        width = (high - low) // _rows.MOST + 1
        bands: list[_rows.Band] = [
            (start, min(start + width - 1, high)) for start in range(low, high + 1, width)
        ]
        if low > self._values[0]:
            bands.insert(0, (None, low - 1))
        if high < self._values[-1]:
            bands.append((high + 1, None))
        return bands


def counted(label: str, values: Sequence[int], ways: Iterable[int]) -> Distribution:
    """A distribution from the library's own positive counts, in order, which need no checks."""
    result = Distribution.__new__(Distribution)
    result._label, result._values, result._below = label, values, [0, *accumulate(ways)]
    return result


def tallied(label: str, ways: Mapping[int, int]) -> Distribution:
    """Like `counted`, for counts in any order and with zeros among them."""
    values = sorted(value for value in ways if ways[value])
    return counted(label, values, [ways[value] for value in values])


def _weight(value: int, weight: object) -> Fraction:
    problem = f"the weight of {value} cards is {brief(weight)}, not a number of 0 or more"
    if isinstance(weight, bool) or not isinstance(weight, Real):
        raise TypeError(problem)
    if weight < 0 or not weight < float("inf"):
        raise ValueError(problem)
    if isinstance(weight, Rational):
        return Fraction(int(weight.numerator), int(weight.denominator))
    return Fraction(str(weight))
