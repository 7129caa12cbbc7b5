"""A fight's cards, as the page draws them for the player to tap."""

from typing import Any

import deckodds as do
from inpage.calculators.decks import card_notes
from inpage.calculators.fields import Form
from inpage.calculators.piles import as_tapped, read_piles
from inpage.calculators.spire_lists import plain


def show_fight(form: Form) -> None:
    piles = {field: reading.deck for field, reading in read_piles(form).items()}
    form.view["piles"] = {field: _stacks(deck) for field, deck in piles.items()}


def _stacks(deck: do.Deck) -> list[dict[str, Any]]:
    return [
        {"card": as_tapped(card), "copies": copies, "notes": card_notes(plain(card))}
        for card, copies in deck.counts().items()
    ]
