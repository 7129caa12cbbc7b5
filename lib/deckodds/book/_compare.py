"""Set observed counts against an exact distribution."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import inf, sqrt

import pandas as pd
from scipy.special import chdtrc

from deckodds._chances.distribution import Distribution
from deckodds._guards.checks import count, integer
from deckodds._guards.refusals import Item

_THIN = 5  # a cell that expects fewer than this is pooled with its neighbours


@dataclass(frozen=True)
class Fit:
    """A chi-square test. `cells` has the columns Expected, Observed and z, after pooling."""

    cells: pd.DataFrame
    chi_square: float
    degrees: int
    p: float


def compare(counts: Mapping[int, int] | pd.Series[int], exact: Distribution) -> Fit:
    """How well counts by value fit the exact distribution.

    Cells are pooled from the smallest value up, until each expects 5 or more.
    A count for an impossible value is never pooled away: it gives a p of 0.
    The test takes the observations to be independent.

    >>> fit = book.compare({0: 60, 1: 40}, do.Distribution({0: 1, 1: 1}))
    >>> fit.chi_square, round(fit.p, 3), list(fit.cells["z"])
    (4.0, 0.046, [2.0, -2.0])
    """
    seen = {
        integer("value", k): count(Item("counts", int(k)), n, "deals") for k, n in counts.items()
    }
    total = sum(seen.values())
    spans = _pooled(exact, total)
    if len(spans) < 2:
        raise ValueError(f"{total} counts cannot fill two cells that each expect {_THIN} or more")
    rows = {}
    for low, high, share in spans:
        observed = sum(n for k, n in seen.items() if low <= k <= high)
        expected = float(total * share)
        z = (observed - expected) / sqrt(expected * float(1 - share))
        name = f"{low} or more" if high == inf else str(low) if low == high else f"{low} to {high}"
        rows[name] = expected, observed, z
    cells = pd.DataFrame(list(rows.values()), list(rows), ["Expected", "Observed", "z"])
    statistic = float(((cells["Observed"] - cells["Expected"]) ** 2 / cells["Expected"]).sum())
    if any(n and not exact.exactly(k) for k, n in seen.items()):
        statistic = inf
    return Fit(cells, statistic, len(cells) - 1, float(chdtrc(len(cells) - 1, statistic)))


def _pooled(exact: Distribution, total: int) -> list[tuple[int, float, Fraction]]:
    """The lowest value, highest value and chance of each cell."""
    spans: list[tuple[int, float, Fraction]] = []
    pool: list[int] = []
    share, left = Fraction(0), Fraction(1)
    for value, chance in exact.items():
        pool.append(value)
        share, left = share + chance, left - chance
        if left * total < _THIN:  # too little remains for another cell, so this one takes it all
            return [*spans, (pool[0], inf if left else value, share + left)]
        if share * total >= _THIN:
            spans.append((pool[0], value, share))
            pool, share = [], Fraction(0)
    return spans
