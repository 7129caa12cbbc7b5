"""Find the cards of a hand in the deck that it was drawn from."""

from collections import Counter, defaultdict

from deckodds._cards.card import Card, keys_of
from deckodds._cards.deck import Deck, deck_of_known_cards, unchecked_deck
from deckodds._guards.checks import folded
from deckodds._guards.limits import OPENING
from deckodds._guards.refusals import refusal, suggestion


def checked_held(deck: Deck, held: object) -> Deck:
    """The hand in the deck's own cards, since a list of names lacks their costs and tags."""
    given = deck_of_known_cards("held", held)
    OPENING.cap("held", len(given))
    in_deck = deck.counts()
    by_name = defaultdict(list)
    for card in in_deck:
        by_name[folded(card.name)].append(card)

    hand = Counter[Card]()
    for card, copies in given.counts().items():
        hand[_decks_own(card, by_name[folded(card.name)], deck)] += copies
    for card, copies in hand.items():
        if copies > in_deck[card]:
            problem = f"is held {copies} times, but the deck has {in_deck[card]} of that card"
            raise refusal("held", card.name, problem)
    return unchecked_deck(hand.items())


def _decks_own(card: Card, namesakes: list[Card], deck: Deck) -> Card:
    """The one card of this name that has any cost and tags that were given."""
    if card in namesakes:
        return namesakes[namesakes.index(card)]  # an equal card may have other kinds
    found = [own for own in namesakes if _could_be(card, own)]
    if len(found) == 1:
        return found[0]
    if found:
        problem = f"could be {found[0]} or {found[1]}: give the hand as a Deck of those cards"
    elif namesakes:
        problem = f"has a cost or tag that the deck's card lacks: that is {namesakes[0]}"
    elif card.name in deck:
        problem = "is a tag, and not a card in the deck: name the cards that you hold"
    else:
        hint = suggestion(card.name, (own.name for own in deck.counts()))
        problem = f"is not a card in the deck{hint}"
    raise refusal("held", card.name, problem)


def _could_be(card: Card, own: Card) -> bool:
    return card.cost in (None, own.cost) and set(map(folded, card.tags)) <= keys_of(own)
