"""Read a deck list: bytes to lines, lines to cards and headings, and those to the deck's rows."""

from deckodds._guards.limits import DECK_LIST
from deckodds._guards.refusals import brief
from deckodds._lists.comments import check_comments
from deckodds._lists.decoding import lines_of
from deckodds._lists.gaps import doubt_leading_block, without_unmarked_sideboard
from deckodds._lists.garbling import doubt_garbled_names
from deckodds._lists.header import find_header
from deckodds._lists.printings import doubt_brackets
from deckodds._lists.rows import Row
from deckodds._lists.sections import main_deck
from deckodds._lists.table import table_rows
from deckodds._lists.titles import check_titles_and_headings
from deckodds._lists.typed import typed_rows


def rows_and_doubts(text: str) -> tuple[list[Row], list[UserWarning]]:
    """The rows of a list or table that are in its deck, and the doubts about its lines."""
    if not isinstance(text, str):
        raise TypeError(f"text={brief(text)} is not a list of cards as text. Deck.read takes files")
    DECK_LIST.check(len(text), "the text")
    lines = lines_of(text)
    header = find_header(lines)
    is_typed = header is None
    rows = list(typed_rows(lines) if header is None else table_rows(lines, header))

    if is_typed:
        check_comments(lines, rows)
    deck = main_deck(rows)
    if is_typed:
        check_titles_and_headings(rows)
    deck = without_unmarked_sideboard(deck, rows, is_typed)
    doubt_leading_block(deck, rows)
    doubt_brackets(deck, is_typed)
    doubt_garbled_names(rows)
    return deck, [line.doubt for line in lines if line.doubt]


def first_five(doubts: list[UserWarning]) -> list[UserWarning]:
    """The doubts worth showing. The last of them says how many more there are."""
    if len(doubts) <= 5:
        return doubts
    return [*doubts[:4], UserWarning(f"{doubts[4]} (and {len(doubts) - 5} more in doubt below)")]
