"""Write a deck as a list that `Deck.parse` reads back."""

from deckodds._cards.deck import Deck


def deck_list(deck: Deck) -> str:
    """A deck as a table for `Deck.parse`."""
    copies = deck.counts()
    columns = {
        "name": [_quoted(card.name) for card in copies],
        "count": list(map(str, copies.values())),
        "cost": ["" if card.cost is None else str(card.cost) for card in copies],
        "tags": [_quoted(";".join(card.tags)) for card in copies],
    }
    used = [[header, *cells] for header, cells in columns.items() if any(cells)]
    return "\n".join(map(", ".join, zip(*used, strict=True)))


def _quoted(cell: str) -> str:
    """The csv module cannot put a space after each comma, which a reader needs."""
    return '"' + cell.replace('"', '""') + '"' if set(cell) & set(',"') else cell
