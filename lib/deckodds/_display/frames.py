"""A distribution's rows as a pandas table."""

from fractions import Fraction

import pandas as pd

from deckodds._display.numbers import chance
from deckodds._display.tables import HEADERS, Row


class _Chance(Fraction):
    """An exact number that a table prints as "5/7 (71.4%)"."""

    def __str__(self) -> str:
        return chance(self)

    __repr__ = __str__


def table(label: str, rows: list[Row], numbers: bool) -> pd.DataFrame:
    """The rows, indexed by value. Their cells are floats if `numbers`, and else exact."""
    index = pd.Index([row.value for row in rows], name=label)
    cell = float if numbers else _Chance
    return pd.DataFrame([list(map(cell, row[2:])) for row in rows], index, list(HEADERS))
