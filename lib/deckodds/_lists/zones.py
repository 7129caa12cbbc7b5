"""Find a table's rows that are outside the deck, whatever the column that says so is called."""

import re
from typing import NamedTuple

from deckodds._guards.checks import folded
from deckodds._guards.refusals import brief
from deckodds._lists import sizes
from deckodds._lists.header import FOREIGN, UNLABELLED, Header
from deckodds._lists.headings import NEVER_DRAWN, possible_heading
from deckodds._lists.rows import Line, Role, Row

_YES = ("yes", "y", "true", "1", "x", "✓", "✔")
_NO = ("no", "n", "false", "0")
_OUTSIDE = ("sideboard", "commander")
_LONGEST = 80  # characters of a label or a cell that are looked at
_MOST_COLUMNS = 50
_MOST_WORDS = 200  # a column with more different cells holds prices or notes
_MAY_NAME_ZONES = (FOREIGN, UNLABELLED, "board", "type line", "tags")

_QUESTION = re.compile(r"^(?:is|in)[ _]?(?:the )?|\?$")  # as in "is_commander" or "In deck?"
_NEVER_DRAWN = re.compile(NEVER_DRAWN, re.VERBOSE)
# "Commander" is also a set and a format, one card may be the only foil, and tags are any words.
_NAMES_NO_ZONES = re.compile(
    r"""
    \b (?: set | edition | expansion | printing | format | rarity | foil | finish | premium | tag
         | condition | lang | alter | signed | proxy | promo | misprint | price | binder | folder
       )
    """,
    re.VERBOSE,
)

_Card = tuple[Row, list[str]]  # with its cells


class _Column(NamedTuple):
    number: int
    holds: str
    label: str
    cards: dict[str, list[Row]]  # under what their cells say, in lower case
    zones: dict[str, Role | None]  # the heading that each of those words amounts to
    asks: Role | None  # the one that the label does


def leave_out_other_zones(header: Header, rows: list[Row], cells: list[list[str]]) -> None:
    """Put aside each card that a column leaves out, and doubt any that one may leave out."""
    cards = _outside_a_headed_sideboard(rows, cells)
    columns = [
        _column(i, header, cards)
        for i, holds in enumerate(header.columns[:_MOST_COLUMNS])
        if holds in _MAY_NAME_ZONES and not _NAMES_NO_ZONES.search(_label(header, i))
    ]
    for column in columns:
        for card in _left_out_by(column):
            card.role = "aside"
    for column in columns:
        _doubt_words(column)
        _doubt_sizes(column)


def _outside_a_headed_sideboard(rows: list[Row], cells: list[list[str]]) -> list[_Card]:
    """Each card with its cells, unless a heading has already left it out."""
    cards = []
    section = "deck"
    next_cells = iter(cells)
    for row in rows:
        if row.is_card:
            card = (row, next(next_cells))
            if section != "sideboard":
                cards.append(card)
        elif row.role in ("deck", *_OUTSIDE):
            section = row.role
    return cards


def _label(header: Header, i: int) -> str:
    return folded(header.labels[i][:_LONGEST]).replace("_", " ")


def _column(i: int, header: Header, cards: list[_Card]) -> _Column:
    by_word: dict[str, list[Row]] = {}
    for card, cells in cards:
        cell = cells[i] if i < len(cells) else ""
        by_word.setdefault(cell[:_LONGEST].lower(), []).append(card)
    label = _QUESTION.sub("", _label(header, i))
    holds = "board" if label == "categories" else header.columns[i]
    is_worth_reading = holds == "board" or len(by_word) <= _MOST_WORDS
    zones = {word: _zone(header.line, word) for word in by_word if word and is_worth_reading}
    return _Column(i + 1, holds, label, by_word, zones, _zone(header.line, label))


def _zone(line: Line, words: str) -> Role | None:
    """Of several categories the first counts, and "Commander 2021" is a set."""
    if "{nodeck" in words.partition(",")[0]:
        return "sideboard"
    heading = possible_heading(line, re.split("[,{]", words)[0])
    return heading.role if heading and heading.copies <= max(sizes.USUAL) else None


def _left_out_by(column: _Column) -> list[Row]:
    marked = _cards_with(column, _YES)
    if column.asks == "commander":
        commanders = marked + _named_in_their_own_cells(column)
        if sizes.size(commanders) <= sizes.MOST_COMMANDERS:
            return commanders
    is_plain = column.label != "main"  # which a player may ask of the cards that matter most
    if column.asks in ("sideboard", "deck") and is_plain and _is_yes_or_no(column):
        return marked if column.asks == "sideboard" else _cards_with(column, _NO)
    if column.holds == "board" or _mostly_says_deck(column):
        return _cards_in(column, _OUTSIDE)
    return []


def _named_in_their_own_cells(column: _Column) -> list[Row]:
    """As the commander is, in a column that gives its name on every row."""
    filled = [word for word in column.cards if word]
    if len(filled) > sizes.MOST_COMMANDERS:
        return []
    return [card for word in filled for card in column.cards[word] if card.name.lower() == word]


def _is_yes_or_no(column: _Column) -> bool:
    """Ones and noughts alone may be counts, as under "Main" and "Side"."""
    return set(column.cards) <= {*_YES, *_NO, ""} and not set(column.cards) <= {"0", "1", ""}


def _cards_with(column: _Column, words: tuple[str, ...]) -> list[Row]:
    return [card for word in words for card in column.cards.get(word, [])]


def _cards_in(column: _Column, zones: tuple[str, ...]) -> list[Row]:
    return _cards_with(column, tuple(word for word, zone in column.zones.items() if zone in zones))


def _mostly_says_deck(column: _Column) -> bool:
    """Whether "main" or the like is what marks the deck, so that other words may not."""
    in_deck = sizes.size(_cards_in(column, ("deck",)))
    unknown = _size_of_table(column) - in_deck - sizes.size(_cards_in(column, _OUTSIDE))
    return in_deck > 0 and (in_deck >= unknown or column.label == "board")


def _size_of_table(column: _Column) -> int:
    return sum(map(sizes.size, column.cards.values()))


def _doubt_words(column: _Column) -> None:
    """Doubt the cells that hint at another zone, unless every row has the same."""
    if len(column.cards) > 1:
        for word in _hints(column):
            _doubt(column, word, "clear the cell")


def _hints(column: _Column) -> list[str]:
    """The cells that may put a row outside the deck. What they are depends on the label."""
    if column.asks == "deck" and _cards_with(column, _NO):
        return [word for word in column.zones if word in _NO]
    if column.asks in _OUTSIDE:
        return _rare_marks(column)
    if _NEVER_DRAWN.fullmatch(column.label):
        return [word for word in column.zones if word in _YES and word != "1"]
    if _mostly_says_deck(column):
        return [word for word, zone in column.zones.items() if zone not in ("deck", "group")]
    return _names_of_other_zones(column)


def _rare_marks(column: _Column) -> list[str]:
    """If most rows say something, "Commander" may only be asking what that format allows."""
    unmarked = len(_cards_with(column, (*_NO, "")))
    marks = [word for word in column.zones if word not in _NO]
    return [word for word in marks if len(column.cards[word]) <= unmarked]


def _names_of_other_zones(column: _Column) -> list[str]:
    """A word such as "leader" counts in a column of boards, or if the rest is a whole deck."""
    outside = [word for word, zone in column.zones.items() if zone in _OUTSIDE]
    seldom_drawn = tuple(filter(_NEVER_DRAWN.fullmatch, column.zones))
    total = _size_of_table(column)
    rest = total - sizes.size(_cards_with(column, seldom_drawn))
    is_told_apart = rest in sizes.USUAL and total not in sizes.USUAL
    if column.holds == "board" or is_told_apart:
        return [*outside, *seldom_drawn]
    return outside


def _doubt_sizes(column: _Column) -> None:
    """In any language, a column of two values may part a whole deck from a few more cards."""
    totals = {word: sizes.size(_in_deck(cards)) for word, cards in column.cards.items()}
    words = sorted(filter(totals.get, totals), key=totals.__getitem__)
    if len(words) != 2 or column.holds in ("tags", "type line"):
        return
    few, many = totals[words[0]], totals[words[1]]
    if few <= sizes.MOST_COMMANDERS:  # a remark on one card is no sign
        is_set_apart = words[0] in _YES or words[1] in _NO
    else:
        is_set_apart = few <= sizes.LARGEST_SIDEBOARD and few + many not in sizes.USUAL
    if many in sizes.USUAL and is_set_apart:
        _doubt(column, words[0], "remove the column")


def _in_deck(cards: list[Row]) -> list[Row]:
    return [card for card in cards if card.role == "card" and card.copies]


def _doubt(column: _Column, word: str, otherwise: str) -> None:
    for card in _in_deck(column.cards[word]):
        if not card.line.doubt:
            card.line.cast_doubt(
                f"is read as in the deck, but has {brief(word)} in column {column.number}: "
                f"remove the row if it is never drawn, or else {otherwise}"
            )
