"""Doubt a card that stands where a heading would, and a heading that does not fit its cards."""

import re
from typing import NamedTuple

from deckodds._lists.headings import kinds_in
from deckodds._lists.rows import PossibleTitle, Row

TITLE = "could be a title or heading, or a card: put '#' before a title, or '1' before a card"
_HEADING = "could be a heading or cards: write a heading as '# Lands', and cards as '24x Land'"
_TIMES_SIGN = re.compile(r"\d ?[x×]|[x×] ?\d")


class _Place(NamedTuple):
    """Where a row stands in its block, which is the lines between two gaps."""

    is_top: bool  # of the whole list
    opens_block: bool
    closes_block: bool
    heads_rows: bool  # whether its block goes on with something other than a bare name


class _Habits(NamedTuple):
    """How the writer of a list counts its cards."""

    counted_names: frozenset[str]  # in lower case
    counts_single_cards: bool  # as in "1 Bash"


def check_titles_and_headings(rows: list[Row]) -> None:
    """Cast doubt on the rows of a typed list that may be misread, or raise at a wrong size."""
    rows = [row for row in rows if row.role != "note" or row.heads_a_group]
    habits = _habits(rows)
    for i, row in enumerate(rows):
        if row.bare:
            if _could_be_a_title(row, _place(rows, i), habits):
                row.line.cast_doubt(TITLE, PossibleTitle)
        elif row.is_card:
            if _is_like_a_heading_with_a_size(row) and _is_size_of_cards_below(rows, i):
                row.line.cast_doubt(_HEADING)
        elif _could_be_a_card(row, _place(rows, i)):
            row.line.cast_doubt(
                "is read as a heading, but could be a card: if so, put '1' before it"
            )
        elif row.role == "group" and row.copies and not _is_size_of_cards_below(rows, i):
            raise row.line.refusal(_HEADING)


def _habits(rows: list[Row]) -> _Habits:
    copies = {row.name.lower(): row.copies for row in rows if row.is_card and not row.bare}
    return _Habits(frozenset(copies), counts_single_cards=1 in copies.values())


def _place(rows: list[Row], i: int) -> _Place:
    closes_block = i == len(rows) - 1 or rows[i + 1].line.after_gap
    return _Place(
        is_top=i == 0,
        opens_block=i == 0 or rows[i].line.after_gap,
        closes_block=closes_block,
        heads_rows=not closes_block and not rows[i + 1].bare,
    )


def _could_be_a_title(row: Row, place: _Place, habits: _Habits) -> bool:
    """Whether a bare name is like "Burn" above a list, or "Ramp" above a part of one."""
    if row.name.lower() in habits.counted_names:
        return False
    if not place.heads_rows and not place.closes_block:  # it is one of a run of bare names
        return False
    if place.heads_rows and kinds_in(row.name):
        return True
    signs = [place.opens_block, place.heads_rows, place.is_top or habits.counts_single_cards]
    return signs.count(True) >= 2 and len(habits.counted_names) >= 2


def _could_be_a_card(heading: Row, place: _Place) -> bool:
    """Whether a heading is one plain word, in the midst of a block and with no counts below."""
    return (
        heading.role in ("commander", "group")
        and heading.line.text.isalpha()
        and not place.opens_block
        and not place.heads_rows
    )


def _is_like_a_heading_with_a_size(card: Row) -> bool:
    """As "20 Lands" is, and "20x Lands" is not."""
    return bool(kinds_in(card.name)) and not _TIMES_SIGN.search(card.line.text)


def _is_size_of_cards_below(rows: list[Row], i: int) -> bool:
    """Whether the next few cards add up to a row's number, as under "Lands (24)"."""
    total = 0
    for below in range(i + 1, len(rows)):
        row = rows[below]
        is_next_heading = not row.is_card or (rows[i].is_card and kinds_in(row.name))
        if is_next_heading:
            return False
        total += row.copies
        if total == rows[i].copies:
            return True
    return False
