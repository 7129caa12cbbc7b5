"""Fill in a deck from its cards' names."""

from deckodds._cards.card import Card
from deckodds._cards.deck import Deck, deck_of_known_cards, merged_deck, remembered_cards
from deckodds._guards.checks import folded
from deckodds._guards.refusals import refusal, suggestion
from deckodds.spire import _facts
from deckodds.spire._facts import Facts


def deck(cards: Deck | str, /) -> Deck:
    """A deck list or a `Deck`, with each card's name, cost and type filled in.

    A card may be given by its name or id, in any letter case. `Bash+` or `Bash+1` is an upgrade.
    The type becomes a tag. A cost, tag or kind that you gave stays, and an unknown name is refused.
    So no line of a list is a title, and none gets the warning that it could be.

    >>> list(do.spire.deck("bash+1\\nGhostly"))
    [Card(name='Bash+', cost=2, tags=('attack',)), Card(name='Apparition', cost=1, tags=('skill',))]
    """
    return deck_with_facts("cards", cards)


def names() -> tuple[str, ...]:
    """Every known card's name, upgrades included, in alphabetical order.

    >>> [name for name in do.spire.names() if name.startswith("Bas")]
    ['Bash', 'Bash+']
    """
    return tuple(sorted({facts.name for facts in _facts.cards().values()}, key=folded))


def deck_with_facts(argument: str, cards: object) -> Deck:
    """What `deck` returns. An error blames this argument."""
    if isinstance(cards, str) and not cards.strip():
        return Deck([])
    cards = deck_of_known_cards(argument, cards)
    copies = cards.counts()
    completed = {}
    for card in remembered_cards(cards):
        if card in copies or _facts.find(card.name):
            completed[card] = _card_with_facts(card, facts_of(argument, card))
        else:
            completed[card] = card  # only remembered, and perhaps a tag
    piles = [(completed[card], n) for card, n in copies.items()]
    return merged_deck(piles, tuple(completed.values()))


def facts_of(argument: str, card: Card) -> Facts:
    """What is known of a card. An unknown one is refused, with the nearest known name."""
    facts = _facts.find(card.name)
    if facts:
        return facts
    problem = f"is not a card in Slay the Spire{suggestion(card.name, names())}"
    raise refusal(argument, card.name, problem)


def _card_with_facts(card: Card, facts: Facts) -> Card:
    cost = facts.cost if card.cost is None else card.cost
    has_its_type = facts.type in map(folded, card.tags)
    tags = (*card.tags, *_facts.tags_in_name(card.name))
    tags = tags if has_its_type else (*tags, facts.type)
    return Card(facts.name, cost, tags, kinds=card.kinds)
