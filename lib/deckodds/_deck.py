"""A deck: cards in no order that matters."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from os import PathLike

from deckodds._card import Card, checked_cost, folded
from deckodds._checks import count, listed, suggestion
from deckodds._limits import DECK
from deckodds._text import brief


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Deck:
    """A frozen collection of cards. Two decks with the same cards are equal, in any order.

    A deck has a length and can be iterated over.
    `+` adds a card or a deck. `-` removes a card, a deck, or one card by its name.

    >>> deck = Deck([Card("Strike", 1)] * 5) + Card("Bash", 2)
    >>> len(deck - "Strike")
    5
    """

    _cards: tuple[Card, ...]
    _copies: Counter[Card]

    def __init__(self, cards: Iterable[Card]) -> None:
        given = listed("cards", cards, "cards", DECK.most)
        DECK.check(len(given), "the list of cards")
        for card in given:
            if not isinstance(card, Card):
                raise TypeError(
                    f"cards holds {brief(card)}, which is not a Card. "
                    "For names use Deck.from_counts, and for costs Deck.from_costs"
                )
        vars(self).update(_cards=tuple(given), _copies=Counter(given))  # the deck is frozen

    @classmethod
    def from_costs(cls, costs: Iterable[int | str | None]) -> Deck:
        """A deck with one card for each cost, named like "Cost 2".

        >>> [card.name for card in Deck.from_costs([0, 1, "X"])]
        ['Cost 0', 'Cost 1', 'Cost X']
        """
        given = listed("costs", costs, "the cards' costs", DECK.most)
        DECK.check(len(given), "the list of costs")
        checked = list(map(checked_cost, given))
        cards = {cost: Card(f"Cost {cost}", cost) for cost in set(checked)}
        return cls(cards[cost] for cost in checked)

    @classmethod
    def from_counts(cls, counts: Mapping[str, int] | Mapping[Card, int]) -> Deck:
        """A deck with so many copies of each card. A bare name is a card of unknown cost.

        >>> len(Deck.from_counts({"Strike": 5, "Defend": 4}))
        9
        """
        if not hasattr(counts, "items"):
            raise TypeError(f"counts={brief(counts)} is not a mapping from cards to their copies")
        cards: list[Card] = []
        for key, number in counts.items():
            card = key if isinstance(key, Card) else Card(key)
            copies = count(f"counts[{brief(card.name)}]", number)
            DECK.check(len(cards) + copies, "a deck with {} of {}", copies, card.name)
            cards += [card] * copies
        return cls(cards)

    @classmethod
    def parse(cls, text: str) -> Deck:
        """A deck from a typed list, an exported list or a table.

        A line that cannot be read, or could be read two ways, raises `ValueError`.

        >>> len(Deck.parse("5x Strike\\nDefend x4\\nBash"))
        10
        """
        from deckodds._lists import parse

        return cls.from_counts(parse(text))

    @classmethod
    def read(cls, path: str | PathLike[str]) -> Deck:
        """A deck from a file in UTF-8, UTF-16 or Windows-1252 that `parse` would accept.

        >>> from pathlib import Path
        >>> from tempfile import TemporaryDirectory
        >>> with TemporaryDirectory() as folder:
        ...     path = Path(folder, "deck.csv")
        ...     _ = path.write_text("name,count,cost\\nStrike,5,1")
        ...     print(Deck.read(path))
        Deck.from_counts({Card(name='Strike', cost=1, tags=()): 5})
        """
        from deckodds._lists import read

        return cls.from_counts(read(path))

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __eq__(self, other: object) -> bool:
        return self._copies == other._copies if isinstance(other, Deck) else NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self._copies.items()))

    def __repr__(self) -> str:
        return f"Deck.from_counts({dict(self._copies)})"

    def __add__(self, other: Deck | Card) -> Deck:
        if not isinstance(other, Deck | Card):
            return NotImplemented
        return Deck([*self, other] if isinstance(other, Card) else [*self, *other])

    def __sub__(self, other: Deck | Card | str) -> Deck:
        if isinstance(other, str):
            other = named(self, "name", other)
        if not isinstance(other, Deck | Card):
            return NotImplemented
        gone = Counter([other]) if isinstance(other, Card) else other._copies
        for card, copies in gone.items():
            if copies > self._copies[card]:
                raise ValueError(
                    f"cannot remove {copies} of {card}: the deck has {self._copies[card]}"
                )
        return Deck((self._copies - gone).elements())


def checked_deck(deck: object) -> Deck:
    """The argument, if it is a deck."""
    if not isinstance(deck, Deck):
        raise TypeError(
            f"deck={brief(deck)} is not a Deck of cards. "
            "Make one with Deck.from_costs, Deck.from_counts or Deck.parse"
        )
    return deck


def named(deck: Deck, argument: str, name: object) -> Card:
    """The one kind of card in the deck that has this name."""
    if not isinstance(name, str):
        raise TypeError(f"{argument}={brief(name)} is not the name of a card")
    key = folded(name)
    found = [card for card in deck._copies if card._name == key]
    if not found:
        hint = suggestion(name, (card.name for card in deck._copies))
        raise ValueError(f"{argument}={brief(name)} is not a card in the deck{hint}")
    if len(found) > 1:
        raise ValueError(
            f"{argument}={brief(name)} could be {found[0]} or {found[1]}: "
            "give the cards different names"
        )
    return found[0]
