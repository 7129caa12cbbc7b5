"""Read the deck in a field, and show the player how it was read."""

import warnings
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

import deckodds as do
from deckodds import spire
from deckodds.book import quantity
from inpage.calculators.fields import Form
from inpage.calculators.tags import (
    doubts_about_newcomers,
    tapped_names,
    toggle_tag,
    with_tapped_tags,
)

KINDS_ON_SHOW = 250
_KINDS_IN_A_CASE = 4  # which leave a chart's foot room for the settings


class Reading(NamedTuple):
    deck: do.Deck
    doubts: list[str]  # whatever the library was unsure of


def read_list(form: Form, field: str) -> Reading:
    return _reading(form, field, do.Deck.parse)


def cards_in(form: Form, field: str) -> do.Deck:
    """The cards as they are typed, in a field that may be blank."""
    return read_list(form, field).deck if form.text(field) else do.Deck([])


def read_spire_list(form: Form, field: str) -> Reading:
    """Slay the Spire's cards, with their costs. Each name is a known card's, so none is a title."""
    cards_in(form, field)  # for its refusal, which quotes the line at fault and not the whole list
    return _reading(form, field, spire.deck)


def _reading(form: Form, field: str, parse: Callable[[str], do.Deck]) -> Reading:
    with form.blaming(field), warnings.catch_warnings(record=True) as raised:
        warnings.simplefilter("always")
        deck = parse(form.fields[field])
    return Reading(deck, [str(doubt.message) for doubt in raised])


def read_tagged_deck(form: Form) -> Reading:
    """The form's deck list, with the tags that the player gave by tapping its cards."""
    deck, doubts = read_list(form, "list")
    return Reading(with_tapped_tags(form, deck), doubts + doubts_about_newcomers(form, deck))


def read_and_show_deck(form: Form) -> Reading:
    reading = read_tagged_deck(form)
    show_deck(form, reading)
    return reading


def tag_card(form: Form, *, tag: str, name: str) -> None:
    toggle_tag(form, read_list(form, "list").deck, tag, name)


def show_deck(form: Form, reading: Reading) -> None:
    counts = reading.deck.counts()
    tapped = tapped_names(form, reading.deck)
    cards = [
        {
            "name": card.name,
            "copies": copies,
            "notes": card_notes(card),
            "tapped": [tag for tag, names in tapped.items() if card.name in names],
        }
        for card, copies in islice(counts.items(), KINDS_ON_SHOW)
    ]
    summary = f"{quantity(len(reading.deck), 'card')} of {quantity(len(counts), 'kind')}"
    form.view["deck"] = {"summary": summary, "cards": cards, "doubts": reading.doubts}


def deck_in_words(deck: do.Deck) -> str:
    """Such as "9 cards: 5 Strike (cost 1), 4 Defend (cost 1)", for the foot of a chart."""
    counts = deck.counts()
    named = [
        _stack_in_words(card, copies) for card, copies in islice(counts.items(), _KINDS_IN_A_CASE)
    ]
    words = f"{quantity(len(deck), 'card')}: {', '.join(named)}"
    if len(counts) > len(named):
        return f"{words} and {quantity(len(counts) - len(named), 'more kind')}"
    return words


def _stack_in_words(card: do.Card, copies: int) -> str:
    if card.cost is None:
        return f"{copies} {card.name}"
    return f"{copies} {card.name} ({_cost_in_words(card)})"


def _cost_in_words(card: do.Card) -> str:
    return "unplayable" if card.cost == "unplayable" else f"cost {card.cost}"


def card_notes(card: do.Card) -> str:
    """Such as "cost 2, attack"."""
    if card.cost is None:
        return ", ".join(card.tags)
    return ", ".join([_cost_in_words(card), *card.tags])
