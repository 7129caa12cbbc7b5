"""The chances of every answer to a question about cards."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, islice
from math import ceil, sqrt
from numbers import Real
from operator import sub
from typing import TYPE_CHECKING

from deckodds._chances import sizes
from deckodds._chances.values import checked_outcome, checked_proportion, whole_weights
from deckodds._display.numbers import decimal, fraction, printable
from deckodds._display.tables import Row, cells, csv_table, html_table, table_forms, text_table
from deckodds._guards import checks
from deckodds._guards.checks import integer
from deckodds._guards.extras import needs
from deckodds._guards.refusals import refusal

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from pandas import DataFrame

MOST_ROWS = 60  # on show before values are grouped
RARE = Fraction(1, 10_000)  # a tail this thin may share one row
Band = tuple[int | None, int | None]  # the lowest and highest value in a row; None for no end


class Distribution:
    """The exact chance of each value of a count.

    Build one from a mapping of whole numbers to weights, which need not add up to 1.
    A float weight is read as the decimal that it prints as.
    Every method that takes `k` accepts any integer, possible or not.
    `+` gives the sum with an independent count, or with a whole number.

    >>> hand = do.Distribution({2: 2, 3: 4, 4: 1})
    >>> hand
    Value       Chance     At least      At most
        2  2/7 (28.6%)         100%  2/7 (28.6%)
        3  4/7 (57.1%)  5/7 (71.4%)  6/7 (85.7%)
        4  1/7 (14.3%)  1/7 (14.3%)         100%
    Mean 20/7 (2.86), standard deviation 0.64
    >>> hand.at_least(3), (hand + hand + 1).exactly(9)
    (Fraction(5, 7), Fraction(1, 49))
    """

    __slots__ = ("_below", "_label", "_values")
    _label: str  # what is counted, for a table's header
    _values: Sequence[int]  # in order, each with a chance above 0
    _below: list[int]  # the total weight before each value, and then of them all

    def __init__(self, weights: Mapping[int, int] | Mapping[int, Fraction | float]) -> None:
        self._values, ways = whole_weights(weights)
        self._below = [0, *accumulate(ways)]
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

    def quantile(self, share: Fraction | float) -> int:
        """The smallest possible value `k` for which `at_most(k)` reaches `share`.

        >>> do.draws_until(deck=52, wanted=4).quantile(0.9)  # an ace by then, 9 times in 10
        23
        """
        enough = ceil(checked_proportion("share", share, 1) * self._below[-1])
        return self._values[bisect_left(self._below, enough, 1) - 1]

    def median(self) -> int:
        """The smallest value `k` for which `at_most(k)` is a half or more."""
        return self.quantile(0.5)

    def mode(self) -> int:
        """The likeliest value, or the smallest of them on a tie."""
        return max(self._weights(), key=lambda pair: pair[1])[0]

    def items(self) -> Iterator[tuple[int, Fraction]]:
        """Each possible value with its chance, smallest value first."""
        return ((value, self.exactly(value)) for value in self._values)

    def map(self, function: Callable[[int], int]) -> Distribution:
        """The distribution of `function(value)`, which gives a whole number or a bool.

        >>> do.hits(deck=7, wanted=4, draw=5).map(lambda cards: 6 * min(cards, 3)).mean()
        Fraction(114, 7)
        """
        checks.function("function", function, "lambda cards: 6 * cards")
        ways: dict[int, int] = defaultdict(int)
        for value, weight in self._weights():
            ways[checked_outcome(f"function({value})", function(value))] += weight
        return distribution_of("Value", ways)

    def given(self, test: Callable[[int], object]) -> Distribution:
        """The chances once `test(value)` is known to be true.

        >>> do.hits(deck=7, wanted=4, draw=5).given(lambda cards: cards >= 3).exactly(4)
        Fraction(1, 5)
        """
        checks.function("test", test, "lambda cards: cards >= 1")
        ways = {value: weight for value, weight in self._weights() if test(value)}
        if not ways:
            raise refusal("test", test, "is true of no possible number of cards")
        return distribution_of(self._label, ways)

    def table(self, *, numbers: bool = False) -> DataFrame:
        """A pandas table with a row for each value. Needs the `[analysis]` extra.

        Its cells are `Fraction` objects that print as chances, such as "5/7 (71.4%)".
        With `numbers=True` they are floats, for a spreadsheet.

        >>> do.hits(deck=4, wanted=1, draw=1).table(numbers=True).to_csv().splitlines()
        ['Wanted cards,Chance,At least,At most', '0,0.75,1.0,0.75', '1,0.25,0.25,1.0']
        """
        with needs("analysis", "A table"):
            from deckodds._display.frames import table
        return table(*rows(self, every=True), numbers)

    def plot(self, ax: Axes | None = None, *, label: str | None = None) -> Axes:
        """Draw a bar chart, on `ax` if given, and return its axes. Needs the `[analysis]` extra.

        A second plot on the same axes stands beside the first. `label` names it in a legend.

        >>> ax = do.hits(deck=7, wanted=4, draw=5).plot(label="Draw 5")
        >>> ax = do.hits(deck=7, wanted=4, draw=3).plot(ax, label="Draw 3")
        """
        with needs("analysis", "A plot"):
            from deckodds._display.plots import plot
        return plot(*rows(self), ax, label)

    def __add__(self, other: Distribution | int) -> Distribution:
        if isinstance(other, Real):
            number = checked_outcome("the number added", other)
            other = ordered_distribution(self._label, [number], [1])
        if type(other) is not Distribution:  # an endless one adds itself
            return NotImplemented
        sizes.check_sum(self._values, self._bits(), other._values, other._bits())
        shorter, longer = self, other
        if len(shorter._values) > len(longer._values):
            shorter, longer = longer, shorter
        few = list(shorter._weights())
        ways: dict[int, int] = defaultdict(int)
        for a, these in longer._weights():
            for b, those in few:
                ways[a + b] += these * those
        label = self._label if self._label == other._label else "Value"
        return distribution_of(label, ways)

    __radd__ = __add__

    def __repr__(self) -> str:
        return text_table(cells(*rows(self)), self._summary())

    def _repr_html_(self) -> str:
        return html_table(cells(*rows(self)), self._summary())

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        table = cells(*rows(self))
        return table_forms(table, self._summary(), csv_table(table))

    def __eq__(self, other: object) -> bool:
        if type(other) is not Distribution:
            return NotImplemented
        if list(self._values) != list(other._values):
            return False
        ratio = Fraction(self._below[-1], other._below[-1])
        return all(
            mine * ratio.denominator == theirs * ratio.numerator
            for mine, theirs in zip(self._below, other._below, strict=True)
        )

    def __hash__(self) -> int:
        # Weights in proportion round to the same floats, and no long fraction has to be reduced.
        chances = tuple(below / self._below[-1] for below in self._below)
        return hash((tuple(self._values), chances))

    def _share(self, start: int, stop: int) -> Fraction:
        return printable(Fraction(self._below[stop] - self._below[start], self._below[-1]))

    def _weights(self) -> Iterator[tuple[int, int]]:
        weights = map(sub, islice(self._below, 1, None), self._below)
        return zip(self._values, weights, strict=True)

    def _bits(self) -> int:
        return self._below[-1].bit_length()

    def _moment(self, power: int) -> Fraction:
        return Fraction(sum(k**power * weight for k, weight in self._weights()), self._below[-1])

    def _summary(self) -> str:
        return f"Mean {fraction(self.mean())}, standard deviation {decimal(self.std(), 2)}"

    def _bands(self, every: bool) -> list[Band]:
        """The values to show: each alone if asked or if they are few, and else in groups."""
        if every:
            sizes.check_table(len(self._values), self._bits())
        else:
            sizes.check_display(min(len(self._values), MOST_ROWS), self._bits())
        if every or len(self._values) <= MOST_ROWS:
            return [(value, value) for value in self._values]
        low, high = self.quantile(RARE), self.quantile(1 - RARE)
        width = (high - low) // MOST_ROWS + 1
        bands: list[Band] = [(k, min(k + width - 1, high)) for k in range(low, high + 1, width)]
        if low > self._values[0]:
            bands.insert(0, (None, low - 1))
        if high < self._values[-1]:
            bands.append((high + 1, None))
        return bands


def rows(distribution: Distribution, *, every: bool = False) -> tuple[str, list[Row]]:
    """What a distribution counts, and the rows in which it is shown."""
    shown = []
    for low, high in distribution._bands(every):
        above = Fraction(1) if low is None else distribution.at_least(low)
        below = Fraction(1) if high is None else distribution.at_most(high)
        shown.append(Row(low, high, above + below - 1, above, below))
    return distribution._label, shown


def ordered_distribution(label: str, values: Sequence[int], ways: Iterable[int]) -> Distribution:
    """A distribution from the library's own positive counts, in order, which need no checks."""
    result = Distribution.__new__(Distribution)
    result._label = label
    result._values = values
    result._below = [0, *accumulate(ways)]
    return result


def distribution_of(label: str, ways: dict[int, int]) -> Distribution:
    """A distribution from counts in any order, with zeros among them.

    It takes the counts out of `ways`, so that long ones are never held twice.
    """
    values = sorted(value for value, count in ways.items() if count)
    return ordered_distribution(label, values, map(ways.pop, values))


def ways_by_value(distribution: Distribution) -> dict[int, int]:
    """The ways to get each value. An endless distribution refuses."""
    return dict(distribution._weights())
