"""The three piles of a fight: read them, show them, and move a card from one to the next."""

from contextlib import suppress
from typing import Any

import deckodds as do
from deckodds import spire
from deckodds.book import deck_list
from inpage.calculators.decks import Reading, cards_in, read_spire_list, stack_in_words
from inpage.calculators.fields import FieldError, Form

_TITLES = {"hand": "Hand", "pile": "Draw pile", "discard": "Discard pile"}  # by field
_NEXT = {"pile": "hand", "hand": "discard", "discard": "pile"}


def read_and_show_piles(form: Form) -> dict[str, Reading]:
    piles = {field: read_spire_list(form, field) for field in _TITLES}
    form.view["piles"] = [_pile_view(field, reading.deck) for field, reading in piles.items()]
    return piles


def _pile_view(field: str, deck: do.Deck) -> dict[str, Any]:
    cards = [
        {"name": card.name, "cost": card.cost, "label": stack_in_words(card, copies)}
        for card, copies in _plainly_written(deck).counts().items()
    ]
    return {
        "field": field,
        "title": _TITLES[field],
        "size": len(deck),
        "next": _TITLES[_NEXT[field]].lower(),
        "cards": cards,
    }


def _plainly_written(deck: do.Deck) -> do.Deck:
    """Each card by its name, with its cost only if that is not the usual one."""
    plain = {}
    for card in deck.counts():
        (usual,) = spire.deck(do.Deck([do.Card(card.name)]))
        plain[card] = do.Card(card.name, None if card.cost == usual.cost else card.cost)
    return do.Deck(plain[card] for card in deck)


def move_card(form: Form, *, field: str, name: str, cost: int | str | None, remove: bool) -> None:
    """Take one copy from a pile and, unless it is to be removed, put it on the next."""
    card = do.Card(name, cost)
    piles = read_and_show_piles(form)
    source = _plainly_written(piles[field].deck)
    if card not in source:  # a second tap on its last copy, before the piles were drawn again
        return
    form.fields[field] = deck_list(source - card)
    if not remove:
        target = _NEXT[field]
        form.fields[target] = deck_list(_plainly_written(piles[target].deck) + card)
    read_and_show_piles(form)


def add_to_pile(form: Form, *, name: str) -> None:
    form.fields["pile"] = deck_list(cards_in(form, "pile") + do.Card(name))
    with suppress(FieldError):  # a slip elsewhere does not stop the card from being added
        read_and_show_piles(form)
