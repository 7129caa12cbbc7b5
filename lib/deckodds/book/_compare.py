"""Set observed counts against an exact distribution, in a pandas table."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

import pandas as pd

from deckodds._chances.distribution import Distribution
from deckodds.book._chi_square import chi_square_test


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
    test = chi_square_test(cast(Mapping[int, int], counts), exact)  # a Series has `items` too
    cells = pd.DataFrame(
        [(cell.expected, cell.observed, cell.z) for cell in test.cells],
        index=[cell.name for cell in test.cells],
        columns=["Expected", "Observed", "z"],
    )
    return Fit(cells, test.chi_square, test.degrees, test.p)
