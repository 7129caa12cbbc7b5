"""Pearson's chi-square test, with the standard library alone so that it runs in a browser."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from math import erfc, exp, fsum, inf, lgamma, log, sqrt
from typing import NamedTuple

from deckodds._chances.distribution import Distribution
from deckodds._chances.endless import Endless, OrMore
from deckodds._guards.checks import count, integer
from deckodds._guards.refusals import Item

_THIN = 5  # a cell that expects fewer than this is pooled with its neighbours


class Cell(NamedTuple):
    """Neighbouring values, pooled. `z` is the count's gap in standard deviations."""

    name: str
    expected: float
    observed: int
    z: float


class ChiSquareTest(NamedTuple):
    cells: tuple[Cell, ...]
    chi_square: float
    degrees: int
    p: float


class _Span(NamedTuple):
    low: int
    high: float  # infinite if the span takes in the whole tail
    chance: Fraction

    def name(self) -> str:
        if self.high == inf:
            return f"{self.low} or more"
        if self.high == self.low:
            return str(self.low)
        return f"{self.low} to {self.high}"


def chi_square_test(counts: Mapping[int, int], exact: Distribution) -> ChiSquareTest:
    """The test that `compare` makes, with no need for pandas.

    The result has `chi_square`, `degrees`, `p` and `cells`.
    Each cell has `name`, `expected`, `observed` and `z`.
    Counts too few to fill two cells that each expect 5 raise `ValueError`.

    >>> test = book.chi_square_test({0: 60, 1: 40}, do.Distribution({0: 1, 1: 1}))
    >>> test.chi_square, test.degrees, round(test.p, 3)
    (4.0, 1, 0.046)
    >>> test.cells[0]
    Cell(name='0', expected=50.0, observed=60, z=2.0)
    """
    seen = {
        integer("value", k): count(Item("counts", int(k)), n, "deals") for k, n in counts.items()
    }
    total = sum(seen.values())
    spans = _pooled_cells(exact, total)
    if len(spans) < 2:
        raise ValueError(f"{total} counts cannot fill two cells that each expect {_THIN} or more")
    cells = tuple(_cell(span, seen, total) for span in spans)
    degrees = len(cells) - 1
    if _has_impossible_value(seen, exact):
        return ChiSquareTest(cells, inf, degrees, 0.0)
    statistic = fsum((cell.observed - cell.expected) ** 2 / cell.expected for cell in cells)
    return ChiSquareTest(cells, statistic, degrees, _chance_above(statistic, degrees))


def _pooled_cells(exact: Distribution, total: int) -> list[_Span]:
    """Spans of values, from the smallest up, that each expect enough of `total` counts."""
    spans: list[_Span] = []
    values: list[int] = []
    share, left = Fraction(0), Fraction(1)
    for value, chance in exact.items():
        values.append(int(value))
        share += chance
        left -= chance
        if left * total < _THIN:  # too little remains for another span, so this one takes it all
            high = inf if left or isinstance(value, OrMore) else value
            return [*spans, _Span(values[0], high, share + left)]
        if share * total >= _THIN:
            spans.append(_Span(values[0], value, share))
            values, share = [], Fraction(0)
    return spans


def _cell(span: _Span, seen: Mapping[int, int], total: int) -> Cell:
    observed = sum(n for value, n in seen.items() if span.low <= value <= span.high)
    expected = float(total * span.chance)
    spread = sqrt(expected * float(1 - span.chance))
    return Cell(span.name(), expected, observed, (observed - expected) / spread)


def _has_impossible_value(seen: Mapping[int, int], exact: Distribution) -> bool:
    values = [value for value, n in seen.items() if n > 0]
    if isinstance(exact, Endless):  # it has no gaps, and a value may be past its limit
        return min(values) < exact.quantile(0)
    return any(exact.exactly(value) == 0 for value in values)


def _chance_above(statistic: float, degrees: int) -> float:
    """The upper tail of the chi-square distribution.

    It is the incomplete gamma function Q(degrees / 2, x), where x is half the statistic.
    Q(0, x) = 0 and Q(1/2, x) = erfc(√x), and Q(a + 1, x) = Q(a, x) + x^a e^-x / Γ(a + 1).
    """
    x = statistic / 2
    if x == 0:
        return 1.0
    if degrees % 2 == 0:
        first_a, first_q = 0.0, 0.0
    else:
        first_a, first_q = 0.5, erfc(sqrt(x))
    powers = (first_a + step for step in range(degrees // 2))
    terms = (exp(a * log(x) - x - lgamma(a + 1)) for a in powers)  # in logs, or x^a overflows
    return min(first_q + fsum(terms), 1.0)
