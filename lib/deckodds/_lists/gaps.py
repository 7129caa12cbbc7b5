"""Judge what an empty line means, in a list that does not mark its sideboard."""

from typing import NamedTuple

from deckodds._lists.rows import Row

# Sizes and limits from the rules of Magic: The Gathering.
_SIZES_BEFORE_A_SIDEBOARD = (40, *range(60, 71), 80, 98, 99, 100)
_USUAL_SIZES = (60, 99, 100)
_SMALLEST_DECK = 40
_LARGEST_SIDEBOARD = 15
_MOST_COPIES = 4  # of any card but a basic land


class _Split(NamedTuple):
    """A list, cut at the last empty line among its deck's cards."""

    first_below: Row
    above: list[Row]  # the deck's cards
    below: list[Row]  # the cards, headings and totals
    deck_size: int


def without_unmarked_sideboard(deck: list[Row], rows: list[Row], is_typed: bool) -> list[Row]:
    """The deck, less a last block that can only be MTGO's sideboard. Other gaps may be doubted."""
    block_starts = [row for row in rows if row.line.after_gap and _is_among(deck, row)]
    if not block_starts or any(row.role in ("sideboard", "aside") for row in rows):
        return deck
    split = _split_at(block_starts[-1], deck, rows)
    line = split.first_below.line

    if is_typed and _is_mtgo_sideboard(split):
        line.doubt = None  # its card is not in the deck, however it was read
        if len(block_starts) > 1:
            line.cast_doubt("is left out as a sideboard: to keep it, close the gap")
        return split.above
    if _may_be_a_sideboard(split):
        line.cast_doubt(
            "may start a sideboard: write 'Sideboard' above it, or remove the empty line"
        )
    if _may_start_with_commanders(deck, rows, block_starts):
        deck[0].line.cast_doubt(
            "stands apart: write 'Commander' above it, or remove the empty line"
        )
    return deck


def _is_among(deck: list[Row], row: Row) -> bool:
    return deck[0].line.number < row.line.number <= deck[-1].line.number


def _size(cards: list[Row]) -> int:
    return sum(card.copies for card in cards)


def _cards_above(row: Row, deck: list[Row]) -> list[Row]:
    return [card for card in deck if card.line.number < row.line.number]


def _split_at(first_below: Row, deck: list[Row], rows: list[Row]) -> _Split:
    start = first_below.line.number
    below = [row for row in rows if row.line.number >= start and row.role != "note"]
    return _Split(first_below, _cards_above(first_below, deck), below, _size(deck))


def _is_mtgo_sideboard(split: _Split) -> bool:
    """Whether a whole deck is followed by a few cards, each with a count and with no heading."""
    return (
        split.first_below.is_card
        and all(row.is_card and row.copies and not row.bare for row in split.below)
        and _size(split.above) in _SIZES_BEFORE_A_SIDEBOARD
        and split.deck_size - _size(split.above) <= _LARGEST_SIDEBOARD
    )


def _may_be_a_sideboard(split: _Split) -> bool:
    """Whether the cards above could be a deck, and the list as a whole seems not to be one."""
    if _size(split.above) < _SMALLEST_DECK or split.first_below.heads_a_group:
        return False
    if split.deck_size not in _USUAL_SIZES:
        return True
    return (
        _size(split.above) == _SMALLEST_DECK
        and _has_basic_lands(split.above)
        and not _has_basic_lands(split.below)
    )


def _has_basic_lands(rows: list[Row]) -> bool:
    return any(row.copies > _MOST_COPIES for row in rows)


def _may_start_with_commanders(deck: list[Row], rows: list[Row], block_starts: list[Row]) -> bool:
    """Whether one or two cards with counts stand apart, above a large deck."""
    is_one_of_many_headed_blocks = deck[0] is not rows[0] and len(block_starts) > 1
    return (
        _size(_cards_above(block_starts[0], deck)) <= 2
        and _size(deck) >= 50
        and not deck[0].bare
        and not is_one_of_many_headed_blocks
    )
