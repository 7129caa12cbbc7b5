"""Judge what an empty line means: a block that it sets apart may be no part of the deck."""

from typing import NamedTuple

from deckodds._lists import sizes
from deckodds._lists.rows import Row
from deckodds._lists.sizes import size

_SIZES_WITH_NO_SIDEBOARD = (60, 99, 100)
_SMALLEST_DECK = 40
_LARGE_DECK = 50
_MOST_COPIES = 4  # of any card but a basic land


class _Split(NamedTuple):
    """A list, cut at the last empty line among its deck's cards."""

    first_below: Row
    above: list[Row]  # the deck's cards
    below: list[Row]  # the cards, headings and totals
    deck_size: int


def without_unmarked_sideboard(deck: list[Row], rows: list[Row], is_typed: bool) -> list[Row]:
    """The deck, less a last block that can only be MTGO's sideboard. Another may be doubted."""
    block_starts = _block_starts(deck, rows)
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
    return deck


def doubt_leading_block(deck: list[Row], rows: list[Row]) -> None:
    """Cast doubt on cards that stand above a whole deck, as commanders or a sideboard may."""
    block_starts = _block_starts(deck, rows)
    first = deck[0]
    above = [row for row in rows if row.line.number < first.line.number]
    if not block_starts or first.line.doubt:
        return
    apart = size(_cards_above(block_starts[0], deck))
    is_one_of_many_headed_blocks = bool(above) and len(block_starts) > 1
    is_called_the_deck = any(row.role == "deck" for row in above)
    if apart <= sizes.MOST_COMMANDERS and not is_one_of_many_headed_blocks:
        if size(deck) >= _LARGE_DECK or size(deck) - apart in sizes.USUAL:
            first.line.cast_doubt(
                "stands apart: write 'Commander' above it, or remove the empty line"
            )
    elif not first.kinds and not is_called_the_deck and _is_above_a_whole_deck(apart, size(deck)):
        first.line.cast_doubt(
            "starts a block that may be a sideboard: write 'Sideboard' above the block "
            "and 'Deck' below it, or remove the empty line"
        )


def _is_above_a_whole_deck(apart: int, total: int) -> bool:
    rest = total - apart
    is_whole = rest in sizes.USUAL or rest in sizes.BEFORE_A_SIDEBOARD
    return is_whole and 0 < apart < rest and total not in sizes.USUAL


def _block_starts(deck: list[Row], rows: list[Row]) -> list[Row]:
    """The rows that follow an empty line, among the deck's cards."""
    first, last = deck[0].line.number, deck[-1].line.number
    return [row for row in rows if row.line.after_gap and first < row.line.number <= last]


def _cards_above(row: Row, deck: list[Row]) -> list[Row]:
    return [card for card in deck if card.line.number < row.line.number]


def _split_at(first_below: Row, deck: list[Row], rows: list[Row]) -> _Split:
    start = first_below.line.number
    below = [row for row in rows if row.line.number >= start and row.role != "note"]
    return _Split(first_below, _cards_above(first_below, deck), below, size(deck))


def _is_mtgo_sideboard(split: _Split) -> bool:
    """Whether a whole deck is followed by a few cards, each with a count and with no heading."""
    return (
        split.first_below.is_card
        and all(row.is_card and row.copies and not row.bare for row in split.below)
        and size(split.above) in sizes.BEFORE_A_SIDEBOARD
        and split.deck_size - size(split.above) <= sizes.LARGEST_SIDEBOARD
    )


def _may_be_a_sideboard(split: _Split) -> bool:
    """Whether the cards above could be a deck, and the list as a whole seems not to be one."""
    if size(split.above) < _SMALLEST_DECK or split.first_below.heads_a_group:
        return False
    if split.deck_size not in _SIZES_WITH_NO_SIDEBOARD:
        return True
    return (
        size(split.above) == _SMALLEST_DECK
        and _has_basic_lands(split.above)
        and not _has_basic_lands(split.below)
    )


def _has_basic_lands(rows: list[Row]) -> bool:
    return any(row.copies > _MOST_COPIES for row in rows)
