"""Links from a chapter to a calculator. The book's `inpage.calculators` reads what they hold."""

from collections.abc import Iterable, Mapping
from html import escape
from urllib.parse import urlencode

from deckodds._cards.deck import Deck
from deckodds._display.tables import AS_DATA
from deckodds.book._deck_list import deck_list
from deckodds.book._page import Shown


def calculator(text: str, name: str, /, **fields: object) -> Shown:
    """A link from a chapter to the calculator `name`, with its fields filled in.

    A field takes what the library does: a `Deck`, a wish, a list of wishes or of numbers, or None.
    The calculator cannot take a wish for a card with no copies, so a sentence says so instead.
    """
    lost = _lost_names(fields.get("wishes"), fields.get("list"))
    if lost:
        sentence = f"The calculator cannot take your wish for “{lost[0]}”"
        return Shown(escape(sentence), sentence, forms={AS_DATA: {"text": sentence}})
    query = urlencode({f"{name}.{key}": _field_text(value) for key, value in fields.items()})
    address = f"calculators.html?{query}#{name}"
    link = f'<a href="{escape(address)}">{escape(text)}</a>'
    data = {"link": address, "text": text}
    return Shown(link, f"{text} (on the book's site)", forms={AS_DATA: data})


def _lost_names(wishes: object, deck: object) -> list[str]:
    """The wished-for cards that have no copies, and so are not in the deck's list."""
    if isinstance(wishes, list | tuple):
        return [name for wish in wishes for name in _lost_names(wish, deck)]
    if not isinstance(wishes, Mapping) or not isinstance(deck, Deck):
        return []
    names = [name for key in wishes for name in ([key] if isinstance(key, str) else key)]
    return [name for name in names if name not in deck]


def _field_text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(int(value))
        case Deck():
            return deck_list(value)
        case Mapping():
            return "; ".join(_need_text(key, amount) for key, amount in value.items())
        case [Mapping(), *_]:
            return "\n".join(map(_field_text, value))
        case [*numbers]:
            return ", ".join(map(str, numbers))
    return str(value)


def _need_text(key: str | Iterable[str], amount: object) -> str:
    """One part of a wish, such as "Forest | Island: 2-4". A wish must stay on one line."""
    names = key if isinstance(key, str) else " | ".join(key)
    cards = "-".join(map(str, amount)) if isinstance(amount, tuple | list) else amount
    return f"{' '.join(names.split())}: {cards}"
