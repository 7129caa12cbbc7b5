"""Find a table's header, and say what each of its columns holds."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from deckodds._guards.checks import folded
from deckodds._lists.cells import cells_of
from deckodds._lists.counts import has_count
from deckodds._lists.rows import Line

_LABELS = {
    "name": "name, names, card, cards, card name, cardname",
    "count": "count, counts, qty, quantity, copies, amount, card count, number of copies",
    "cost": "cost, costs, energy, energy cost",
    "tags": "tags, tag, type, types, card type",
    "kinds": "kinds",
    "type line": "type line, typeline, categories",
    "board": "board, section, category",
    "aside": "sideboard, sideboarded",
}
_COLUMNS = {label: column for column, labels in _LABELS.items() for label in labels.split(", ")}
FOREIGN = "foreign"  # a column whose label is none of those
UNLABELLED = ""

_LINES_SEARCHED = 50
_LONGEST_HEADER = 20_000
_LONGEST_LABEL = 80


class Header(NamedTuple):
    line: Line
    separator: str
    labels: list[str]
    columns: list[str]

    def is_repeated_in(self, cells: list[str]) -> bool:
        name = dict(zip(self.columns, cells, strict=False)).get("name", "")
        return folded(name) in _COLUMNS and columns_in(cells[: len(self.columns)]) == self.columns


def find_header(lines: list[Line]) -> Header | None:
    """The first line that labels the names and a second column, or else the names alone."""
    candidates = list(_lines_that_label_names(lines[:_LINES_SEARCHED]))
    for header in candidates:
        if is_full_header(header.columns):
            return header
    for header in candidates:
        if not _is_comment_or_deck_name(header.line.text):
            return header
    return None


def columns_in(labels: list[str]) -> list[str]:
    """What each column holds, if these cells are a header."""
    return [_column(label) for label in labels]


def is_full_header(columns: list[str]) -> bool:
    return "name" in columns and any(column in columns for column in ("count", "cost", "tags"))


def _lines_that_label_names(lines: list[Line]) -> Iterator[Header]:
    for line in lines:
        if len(line.text) >= _LONGEST_HEADER or has_count(line.text):
            continue
        for separator in sorted(",;\t", key=line.text.count, reverse=True):
            labels = cells_of(line, separator)
            columns = columns_in(labels)
            if "name" in columns:
                yield Header(line, separator, labels, columns)


def _is_comment_or_deck_name(text: str) -> bool:
    """As "# cards" is, or "Name Burn, cards" in Arena's About block."""
    return bool(re.match(r"# |//|Name \w", text))


def _column(label: str) -> str:
    """The column for a label as loose as "Card_Name:", "Cost (energy)" or "# of copies"."""
    words = folded(label[:_LONGEST_LABEL]).replace("_", " ").split(" (")[0].strip(".:*")
    if not words:
        return UNLABELLED
    return _COLUMNS.get(re.sub("^# (?:of )?", "", words), FOREIGN)
