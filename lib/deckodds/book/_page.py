"""What a page shows of a result: numbers in prose, tables, answer boxes and calculator links."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from html import escape
from urllib.parse import urlencode

from deckodds._cards.deck import Deck
from deckodds._display.numbers import decimal, written
from deckodds._display.tables import csv_table, html_table, text_table
from deckodds.book._deck_list import deck_list


@dataclass(frozen=True, repr=False)
class Shown:
    """Something with one form for a web page and another for plain text."""

    html: str
    text: str
    csv: str = ""

    def _repr_html_(self) -> str:
        return self.html

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {"text/csv": self.csv} if self.csv else {}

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
    values: list[list[object]] = [
        list(body[0]),
        *([row[header] for header in body[0]] for row in body),
    ]
    cells = [list(map(str, row)) for row in values]
    return Shown(html_table(cells, caption), text_table(cells, caption), csv_table(values))


def ask(
    answer: Fraction | int, *, digits: int = 3, mistakes: Mapping[Fraction | int, str] | None = None
) -> Shown:
    """A box on the site in which a student tries an answer, good to so many significant digits.

    `mistakes` gives a hint for each well-known wrong answer.
    """
    for value in (answer, *(mistakes or ())):
        if not isinstance(value, Fraction | int):
            raise TypeError(f"answer={value!r} is not exact: give a Fraction or an int")
    box = f'<span class="ask" data-answer="{answer}" data-digits="{digits}"'
    if mistakes:
        hints = json.dumps({str(value): hint for value, hint in mistakes.items()})
        box += f' data-mistakes="{escape(hints)}"'
    return Shown(f"{box}></span>", "")


def calculator(text: str, name: str, /, **fields: object) -> Shown:
    """A link from a chapter to the calculator `name`, with its fields filled in."""
    query = urlencode({f"{name}.{field}": _typed(value) for field, value in fields.items()})
    link = f'<a href="calculators.html?{escape(query)}#{name}">{escape(text)}</a>'
    return Shown(link, f"{text} (on the book's site)")


def _typed(value: object) -> str:
    if isinstance(value, Deck):
        return deck_list(value)
    if isinstance(value, tuple):
        return ", ".join(map(str, value))
    return str(int(value) if isinstance(value, bool) else value)
