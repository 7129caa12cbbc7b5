"""What a page shows of a result: numbers in prose, tables and answer boxes."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from html import escape

from deckodds._display.numbers import decimal, written
from deckodds._display.tables import csv_table, html_table, table_forms, text_table
from deckodds._guards.refusals import brief
from deckodds.book._marking import judge
from deckodds.book._optional import Absent


@dataclass(frozen=True, repr=False)
class Shown:
    """Something with one form for a web page, another for plain text, and perhaps more."""

    html: str
    text: str
    csv: str = ""
    forms: dict[str, object] = field(default_factory=dict, compare=False)

    def _repr_html_(self) -> str:
        return self.html

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        return dict(self.forms)

    def __repr__(self) -> str:
        return self.text


def number(value: Fraction | float, places: int = 0, *, sign: bool = False) -> str:
    """A rounded number.

    >>> book.number(53 / 27, 2), book.number(1098240), book.number(0.42, 2, sign=True)
    ('1.96', '1,098,240', '+0.42')
    """
    shown = decimal(value, places)
    return written(f"+{shown}" if sign and value > 0 and shown.strip("0.") else shown, value)


def table(rows: Iterable[Mapping[str, object]], caption: str) -> Shown:
    """A table from one mapping of headers to cells for each row. Cells are shown as text.

    Its CSV file holds the unrounded number of each `chance`, `fraction`, `percent` and `number`.
    """
    body = list(rows)
    headers = _checked_headers(body, caption)
    absent = [h for h in headers if all(isinstance(row[h], Absent) for row in body)]
    if absent:
        caption = f"{caption.rstrip('.')}. {_note_on_absent_columns(absent, body[0])}"
    kept = [header for header in headers if header not in absent]
    values: list[list[object]] = [[*kept], *([row[header] for header in kept] for row in body)]
    cells, csv = [list(map(str, row)) for row in values], csv_table(values)
    html, text = html_table(cells, caption), text_table(cells, caption)
    return Shown(html, text, csv, table_forms(cells, caption, csv))


def _checked_headers(rows: list[Mapping[str, object]], caption: str) -> list[str]:
    """The first row's headers, which every row must have."""
    if not rows:
        raise ValueError(f"rows=[] leaves the table {caption!r} with no row, and so no headers")
    for index, row in enumerate(rows):
        if not hasattr(row, "keys"):
            raise TypeError(f"rows[{index}]={brief(row)} is not a mapping from headers to cells")
        lacking = [header for header in rows[0] if header not in row]
        if lacking:
            raise ValueError(f"rows[{index}] has no {lacking[0]!r}, which the first row has")
    headers = list(rows[0])
    if not headers:
        raise ValueError(f"rows[0] has no cells, which leaves the table {caption!r} no headers")
    return headers


def _note_on_absent_columns(headers: list[str], row: Mapping[str, object]) -> str:
    columns = "; ".join(f"“{header}”, which {row[header]}" for header in headers)
    return f"Left out: {columns}. The notebook has {'it' if len(headers) == 1 else 'them'}."


def ask(
    answer: Fraction | int,
    *,
    digits: int = 3,
    mistakes: Mapping[Fraction | int, str] | None = None,
    shown: str | None = None,
) -> Shown:
    """A box on the site in which a student tries an answer, good to so many significant digits.

    `mistakes` gives a hint for each well-known wrong answer. `shown` is the answer in the
    question's own form, such as "0.0682 cards", for a key to print. The box must accept it.
    """
    for value in (answer, *(mistakes or ())):
        if not isinstance(value, Fraction | int):
            raise TypeError(f"answer={value!r} is not exact: give a Fraction or an int")
    box = f'<span class="ask" data-answer="{answer}" data-digits="{digits}"'
    if mistakes:
        hints = json.dumps({str(value): hint for value, hint in mistakes.items()})
        box += f' data-mistakes="{escape(hints)}"'
    if shown is not None:
        _check_shown(shown, Fraction(answer), digits)
        box += f' data-shown="{escape(shown)}"'
    return Shown(f"{box}></span>", "")


def _check_shown(shown: object, answer: Fraction, digits: int) -> None:
    """A key must not print what its own box would refuse."""
    if not isinstance(shown, str):
        raise TypeError(f"shown={brief(shown)} is not text, such as number(answer, 2)")
    if judge(shown, answer, digits, {})[0] != "right":
        raise ValueError(f"shown={brief(shown)} is not {float(answer):g} to digits={digits}")
