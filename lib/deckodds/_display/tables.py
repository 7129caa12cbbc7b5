"""Rows of chances as a table, for a prompt, a web page or a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from fractions import Fraction
from html import escape
from numbers import Real
from typing import NamedTuple

from deckodds._display.numbers import Written, chance

HEADERS = ("Chance", "At least", "At most")
AS_DATA = "application/vnd.deckodds+json"  # the form of a result that a page draws for itself


class Row(NamedTuple):
    """The values from `low` to `high`, where None is no end, and their chances."""

    low: int | None
    high: int | None
    chance: Fraction
    at_least: Fraction
    at_most: Fraction

    @property
    def value(self) -> int | str:
        if self.low is None:
            return f"{self.high} or fewer"
        if self.high is None:
            return f"{self.low} or more"
        return self.low if self.low == self.high else f"{self.low} to {self.high}"


def cells(label: str, rows: Iterable[Row]) -> list[list[str]]:
    """The header and the rows, as text."""
    return [[label, *HEADERS], *([str(row.value), *map(chance, row[2:])] for row in rows)]


def text_table(table: list[list[str]], caption: str) -> str:
    """A header row and body rows in aligned columns."""
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = ["  ".join(map(str.rjust, row, widths)) for row in table]
    return "\n".join([*lines, caption])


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


def table_forms(table: list[list[str]], caption: str, csv: str) -> dict[str, object]:
    """A table's forms beyond text and HTML, by their media types."""
    return {"text/csv": csv, AS_DATA: {"table": table, "caption": caption, "csv": csv}}


def csv_table(table: Iterable[Sequence[object]]) -> str:
    """A header row and body rows as CSV, with each number unrounded and each chance out of 1."""
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_for_spreadsheet, row) for row in table)
    return text.getvalue()


def _for_spreadsheet(cell: object) -> str:
    cell = cell.value if isinstance(cell, Written) else cell
    if isinstance(cell, Real):
        return str(cell) if isinstance(cell, int) else f"{float(cell):.15g}"
    # A spreadsheet would run such text as a formula.
    return f"'{cell}" if re.match(r"\s*(?!-\d+$)[=+@-]", str(cell)) else str(cell)
