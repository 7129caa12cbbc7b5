"""The opening hand that a player gives by tapping cards.

A hidden field keeps it, and so do links, as lines such as "3 Forest".
"""

from collections import Counter
from collections.abc import Collection

import deckodds as do
from deckodds.book import LIMITS
from inpage.calculators.decks import KINDS_ON_SHOW, card_notes, read_tagged_deck
from inpage.calculators.fields import Form

_LARGEST_HAND = LIMITS["OPENING"].most


def labels_of(deck: do.Deck) -> dict[do.Card, str]:
    """Each card's name on one line. Cards that share one are told apart by cost, or else tags."""
    names = {card: " ".join(card.name.split()) for card in deck.counts()}
    by_name = Counter(do.Card(card.name) for card in names)
    by_cost = Counter(do.Card(card.name, card.cost) for card in names)
    for card in names:
        untagged = do.Card(card.name, card.cost)
        if by_name[do.Card(card.name)] > 1:
            notes = card_notes(untagged if by_cost[untagged] == 1 else card)
            names[card] += f" ({notes or 'plain'})"
    return names


def hand_size(form: Form) -> int:
    return min(form.number("hand"), _LARGEST_HAND)


def held_cards(form: Form, deck: do.Deck) -> list[do.Card]:
    """A card that has left the list since it was tapped is passed over, as is one too many."""
    by_label = {label: card for card, label in labels_of(deck).items()}
    left = deck.counts()
    held: list[do.Card] = []
    for line in form.text("held").splitlines():
        count, _, label = line.partition(" ")
        if label in by_label and count.isdecimal() and len(count) <= len(str(_LARGEST_HAND)):
            card = by_label[label]
            copies = min(int(count), left[card])
            left[card] -= copies
            held += [card] * copies
    return held[: hand_size(form)]


def write_held(form: Form, deck: do.Deck, held: list[do.Card]) -> None:
    labels = labels_of(deck)
    lines = [f"{copies} {labels[card]}" for card, copies in Counter(held).items()]
    form.fields["held"] = "\n".join(lines)


def take_card(form: Form, *, label: str) -> None:
    """A tap may outrun the page, and come when the hand is full or no copy is left."""
    form.fields["held"] += f"\n1 {label}"
    deck = read_tagged_deck(form).deck
    write_held(form, deck, held_cards(form, deck))


def return_card(form: Form, *, label: str) -> None:
    deck = read_tagged_deck(form).deck
    held = held_cards(form, deck)
    labels = labels_of(deck)
    tapped = [card for card in held if labels[card] == label]
    write_held(form, deck, list((Counter(held) - Counter(tapped[:1])).elements()))


def show_hand(
    form: Form, deck: do.Deck, held: list[do.Card], advised: Collection[do.Card] = ()
) -> None:
    """The hand, and the rest of the deck by name, so that a card is quick to find."""
    labels = labels_of(deck)
    rest = Counter(deck.counts())
    rest.subtract(held)
    by_name = sorted(labels, key=lambda card: labels[card].casefold())
    form.view["hand"] = {
        "size": hand_size(form),
        "held": [{"label": labels[card], "advised": card in advised} for card in held],
        "rest": [
            {"card": {"name": labels[card]}, "copies": rest[card]}
            for card in by_name[:KINDS_ON_SHOW]
        ],
    }
