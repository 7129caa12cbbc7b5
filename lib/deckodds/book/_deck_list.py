"""Write a deck as a list that `Deck.parse` reads back."""

from collections.abc import Iterable

from deckodds._cards.card import Card
from deckodds._cards.deck import Deck, checked_deck
from deckodds._guards.checks import folded
from deckodds._lists.cells import in_quotes, words_in
from deckodds._lists.headings import kinds_in
from deckodds._lists.table import is_reserved


def deck_list(deck: Deck) -> str:
    """A deck as a table, from which `Deck.parse` gets an equal deck with the same kinds.

    A column that no card needs is left out, and an empty deck gives no text at all.

    >>> print(book.deck_list(do.Deck.parse("Lands\\n24 Mountain\\n\\nSpells\\n36x Total")))
    name, count, kinds
    Mountain, 24, land
    "Total", 36, spell
    """
    copies = checked_deck(deck).counts()
    if not copies:
        return ""
    columns = {
        "name": [_name_cell(card.name) for card in copies],
        "count": [str(n) for n in copies.values()],
    }
    if any(card.cost is not None for card in copies):
        columns["cost"] = ["" if card.cost is None else str(card.cost) for card in copies]
    if any(card.tags for card in copies):
        columns["tags"] = [_words_cell(card.tags) for card in copies]
    if any(map(_needs_kinds_column, copies)):
        columns["kinds"] = [_words_cell(sorted(card.kinds)) for card in copies]
    rows = [tuple(columns), *zip(*columns.values(), strict=True)]
    return "\n".join(", ".join(row) for row in rows)


def _needs_kinds_column(card: Card) -> bool:
    """Without the column, a tag such as "Basic Land" would be read as giving a kind."""
    return bool(card.kinds) or not kinds_in(*card.tags) <= set(map(folded, card.tags))


def _name_cell(name: str) -> str:
    name = _on_one_line(name)
    return in_quotes(name) if is_reserved(name) else _cell(name)


def _words_cell(words: Iterable[str]) -> str:
    """Tags or kinds. One that would be split or trimmed gets quotes of its own."""
    spellings = []
    for word in map(_on_one_line, words):
        is_plain = '"' not in word and words_in(word) == [word]
        spellings.append(word if is_plain else in_quotes(word))
    return _cell(";".join(spellings))


def _cell(text: str) -> str:
    """The csv module cannot put a space after each comma, which a person reading needs."""
    return in_quotes(text) if "," in text or '"' in text else text


def _on_one_line(text: str) -> str:
    """Cards that differ only in their spacing are equal, so nothing is lost."""
    return " ".join(text.split())
