"""A distribution as the rows of a table, for a prompt, a notebook or a chart."""

from __future__ import annotations

from fractions import Fraction
from html import escape
from typing import TYPE_CHECKING, NamedTuple

from deckodds._text import chance, decimal, fraction

if TYPE_CHECKING:
    from deckodds._distribution import Distribution

MOST = 60  # rows on show before values are grouped
RARE = Fraction(1, 10_000)  # a tail this thin may share one row
HEADERS = ("Chance", "At least", "At most")

Band = tuple[int | None, int | None]  # the lowest and highest value in a row; None for no end


class Row(NamedTuple):
    value: int | str
    chance: Fraction
    at_least: Fraction
    at_most: Fraction


def rows(distribution: Distribution, bands: list[Band]) -> list[Row]:
    """One row for each band of values."""
    result = []
    for low, high in bands:
        above = Fraction(1) if low is None else distribution.at_least(low)
        below = Fraction(1) if high is None else distribution.at_most(high)
        result.append(Row(_name(low, high), above + below - 1, above, below))
    return result


def _name(low: int | None, high: int | None) -> int | str:
    if low is None:
        return f"{high} or fewer"
    if high is None:
        return f"{low} or more"
    return low if low == high else f"{low} to {high}"


def cells(distribution: Distribution) -> list[list[str]]:
    """The header and the rows, as text."""
    shown = rows(distribution, distribution._bands())
    body = [[str(row.value), *map(chance, row[1:])] for row in shown]
    return [[distribution._label, *HEADERS], *body]


def _summary(distribution: Distribution) -> str:
    return (
        f"Mean {fraction(distribution.mean())}, standard deviation {decimal(distribution.std(), 2)}"
    )


def as_text(distribution: Distribution) -> str:
    """The table for a prompt."""
    return text_table(cells(distribution), _summary(distribution))


def text_table(table: list[list[str]], caption: str) -> str:
    """A header row and body rows in aligned columns."""
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = ["  ".join(map(str.rjust, row, widths)) for row in table]
    return "\n".join([*lines, caption])


def as_html(distribution: Distribution) -> str:
    """The table for a notebook."""
    return html_table(cells(distribution), _summary(distribution))


def html_table(table: list[list[str]], caption: str) -> str:
    """A header row and body rows as HTML. The first cell of a row names it."""
    header, *body = [[escape(cell) for cell in row] for row in table]
    head = "".join(f'<th scope="col">{cell}</th>' for cell in header)
    lines = [
        f'<tr><th scope="row">{name}</th>{"".join(f"<td>{cell}</td>" for cell in rest)}</tr>'
        for name, *rest in body
    ]
    return (
        f'<table class="odds"><caption>{escape(caption)}</caption>'
        f"<thead><tr>{head}</tr></thead><tbody>{''.join(lines)}</tbody></table>"
    )
