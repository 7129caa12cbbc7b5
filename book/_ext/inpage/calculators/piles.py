"""The three piles of a fight: read them, and change them by hand."""

from collections.abc import Sequence
from typing import TypedDict

import deckodds as do
from deckodds import spire
from deckodds.book import quantity
from inpage.calculators.decks import Reading, read_spire_list
from inpage.calculators.fields import FieldError, Form
from inpage.calculators.spire_lists import in_words, plain_list, typed_cards, typed_names

TITLES = {"hand": "Hand", "pile": "Draw pile", "discard": "Discard pile"}  # by field

_FULL_HAND = 10
_LOST = "?"  # ends the field `top`, if the order of the cards under those is lost
# Every field but the energy and the draw pile, as a fight starts. The HP waits to be typed.
_NEW_FIGHT = {
    "hp": "",
    "strength": "0",
    "block": "0",
    "vulnerable": "0",
    "weak": "0",
    "no_draw": "0",
    "stance": "",
    "in_force": "",
    "played": "0",
    "top": "",
    "buried": "",
    "hand": "",
    "discard": "",
    "playing": "",
    "report": "",
    "note": "",
}


class Tapped(TypedDict):
    """A card as the page holds it, and sends it back."""

    name: str
    cost: int | str | None
    tags: list[str]


def as_tapped(card: do.Card) -> Tapped:
    return {"name": card.name, "cost": card.cost, "tags": list(card.tags)}


def as_held(card: do.Card) -> do.Card:
    """As a turn has it, without a list's own tags."""
    (held,) = spire.Turn(hp=1, hand=do.Deck([card])).hand
    return held


def read_piles(form: Form) -> dict[str, Reading]:
    return {field: read_spire_list(form, field) for field in TITLES}


def names_in(form: Form, field: str) -> list[str]:
    """The cards that a field names, in their order."""
    text = form.text(field).removesuffix(_LOST) if field == "top" else form.text(field)
    if not text:
        return []
    with form.blaming(field):
        return typed_names(text, at_hand=_names_in_the_fight(form))


def is_order_lost(form: Form) -> bool:
    return form.text("top").endswith(_LOST)


def order_fields(top: Sequence[str], buried: Sequence[str], *, lost: bool) -> dict[str, str]:
    return {"top": ", ".join([*top, _LOST] if lost else top), "buried": ", ".join(buried)}


def check_hand(hand: do.Deck) -> None:
    if len(hand) > _FULL_HAND:
        words = f"A hand holds {_FULL_HAND} cards, and that makes {len(hand):,}"
        raise FieldError("hand", words)


def new_fight(form: Form, *, deck: str, energy: str) -> str:
    """Put a whole deck in the draw pile, and leave nothing of the last fight."""
    try:
        cards = read_spire_list(Form({"list": deck}), "list").deck
    except FieldError as error:
        raise ValueError(f"Mend your deck above first: {error.words}") from None
    form.fields |= _NEW_FIGHT | {"energy": energy, "pile": plain_list(cards)}
    if not cards:
        return "Nothing is left of the last fight. Add your cards below."
    return f"A new fight, with {quantity(len(cards), 'card')} to deal your hand from."


def move_card(form: Form, *, field: str, card: Tapped, to: str | None) -> None:
    """Move one copy to another pile, or out of the fight."""
    moved = do.Card(**card)
    if to == field or not _take(form, field, moved):
        return
    if to:
        _put(form, to, do.Deck([moved]))
    if field == "pile":
        _forget_its_place(form, moved.name)


def _forget_its_place(form: Form, name: str) -> None:
    """A card that has left the draw pile is neither on top of it nor buried in it."""
    top, buried = names_in(form, "top"), names_in(form, "buried")
    lost = is_order_lost(form)
    if name in top:
        top.remove(name)
    elif name in buried:
        buried.remove(name)
    elif buried:  # it may be the card that lay over them
        buried, lost = [], True
    form.fields |= order_fields(top, buried, lost=lost)


def set_cost(form: Form, *, field: str, card: Tapped, cost: int) -> None:
    old = do.Card(**card)
    if not isinstance(old.cost, int):
        raise ValueError(f"{old.name} has no fixed cost to change")
    if _take(form, field, old):
        _put(form, field, do.Deck([do.Card(old.name, cost, old.tags)]))


def add_to_pile(form: Form, *, typed: str, to: str) -> str:
    added = typed_cards(typed, at_hand=_names_in_the_fight(form))
    _put(form, to, added)
    return f"Added {in_words(added)} to the {TITLES[to].lower()}."


def _names_in_the_fight(form: Form) -> set[str]:
    return {card.name for reading in read_piles(form).values() for card in reading.deck.counts()}


def _take(form: Form, field: str, card: do.Card) -> bool:
    """Whether it was there. A second tap on a last copy can come before the pile is drawn again."""
    pile = read_spire_list(form, field).deck
    if card not in pile:
        return False
    form.fields[field] = plain_list(pile - card)
    return True


def _put(form: Form, field: str, cards: do.Deck) -> None:
    pile = read_spire_list(form, field).deck + spire.deck(cards)
    if field == "hand":
        check_hand(pile)
    form.fields[field] = plain_list(pile)
