"""A deck: so many copies of each card."""

from __future__ import annotations

import warnings
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, groupby, repeat, starmap
from os import PathLike

from deckodds import _lists
from deckodds._cards.card import Card, keys_of, with_kinds
from deckodds._guards import checks
from deckodds._guards.checks import Cost, folded
from deckodds._guards.limits import DECK
from deckodds._guards.refusals import Item, brief, refusal, suggestion
from deckodds._lists.decoding import file_text
from deckodds._lists.printings import without_printing
from deckodds._lists.rows import PossibleTitle

Key = str | tuple[str, ...]
Stacks = tuple[tuple[Card, int], ...]


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Deck:
    """A frozen collection of cards. Two decks with the same cards are equal, in any order.

    A deck has a length and can be iterated over, and `in` finds a card, a name or a tag.
    `+` adds a card or a deck. `-` removes a card, a deck, or one card by its name.
    A deck remembers a card that has no copies left, so a wish for it has chance 0.
    Equal cards in one deck share their `kinds`, which `==` and `hash` ignore.

    >>> deck = do.Deck([do.Card("Strike", 1)] * 5) + do.Card("Bash", 2)
    >>> len(deck - "Strike"), "bash" in deck
    (5, True)
    """

    _stacks: Stacks  # in the order given, so a card may have several, and none is empty
    _former: tuple[Card, ...]  # cards that it has had, which may have no copies now

    def __init__(self, cards: Iterable[Card]) -> None:
        given = checks.first_items("cards", cards, "cards", DECK.most)
        DECK.check(len(given), "the list of cards")
        for card in given:
            if not isinstance(card, Card):
                raise TypeError(
                    f"cards holds {brief(card)}, which is not a Card. "
                    "For names use Deck.from_counts, and for costs Deck.from_costs"
                )
        former = cards._former if isinstance(cards, Deck) else ()
        piles = ((card, 1) for card in given if isinstance(card, Card))
        deck = merged_deck(piles, former)
        _set_cards(self, deck._stacks, deck._former)

    @classmethod
    def from_costs(cls, costs: Iterable[int | str | None]) -> Deck:
        """A deck with one card for each cost, named like "Cost 2".

        >>> [card.name for card in do.Deck.from_costs([0, 1, "X"])]
        ['Cost 0', 'Cost 1', 'Cost X']
        """
        given = checks.first_items("costs", costs, "the cards' costs", DECK.most)
        DECK.check(len(given), "the list of costs")
        checked = list(map(checks.cost, given))
        cards = {cost: Card(f"Cost {cost}", cost) for cost in set(checked)}
        piles = ((cards[cost], len(list(run))) for cost, run in groupby(checked))
        return unchecked_deck(piles, cls=cls)

    @classmethod
    def from_counts(cls, counts: Mapping[str, int] | Mapping[Card, int]) -> Deck:
        """A deck with so many copies of each card. A bare name is a card of unknown cost.

        >>> len(do.Deck.from_counts({"Strike": 5, "Defend": 4}))
        9
        """
        if not hasattr(counts, "items"):
            problem = "is not a mapping from cards to their copies"
            raise refusal("counts", counts, problem, TypeError)
        piles = []
        size = 0
        for key, number in counts.items():
            card = key if isinstance(key, Card) else Card(key)
            copies = checks.count(Item("counts", card.name), number)
            size += copies
            DECK.check(size, "a deck with {} of {}", copies, card.name)
            piles.append((card, copies))
        former = tuple(card for card, copies in piles if not copies)
        return merged_deck(piles, former, cls)

    @classmethod
    def parse(cls, text: str) -> Deck:
        """A deck from a typed list, an exported list or a table.

        A line that cannot be read raises `ValueError`, and a doubtful one gives a `UserWarning`.

        >>> len(do.Deck.parse("5x Strike\\nDefend x4\\nBash"))
        10
        """
        return cls.from_counts(listed_counts(text))

    @classmethod
    def read(cls, path: str | PathLike[str]) -> Deck:
        """A deck from a file in UTF-8, UTF-16 or Windows-1252 that `parse` would accept.

        >>> from pathlib import Path
        >>> _ = Path("deck.csv").write_text("name,count,cost\\nStrike,5,1")
        >>> do.Deck.read("deck.csv")
        Deck.from_counts({Card(name='Strike', cost=1, tags=()): 5})
        """
        return cls.from_counts(listed_counts(file_text(path)))

    def counts(self) -> dict[Card, int]:
        """The copies of each card, as `from_counts` takes them.

        >>> do.Deck.from_costs([1, 1]).counts()
        {Card(name='Cost 1', cost=1, tags=()): 2}
        """
        copies: dict[Card, int] = {}
        for card, n in self._stacks:
            copies[card] = copies.get(card, 0) + n
        return copies

    def count(self, key: Key | Card, /) -> int:
        """The number of cards with this name, tag or kind, in any letter case: 0 if none.

        >>> do.Deck.parse("5 Strike\\n4 Defend").count("strike")
        5
        """
        if isinstance(key, Card):
            return sum(n for card, n in self._stacks if card == key)
        wanted = set(map(folded, _words_in(self, key)))
        return sum(n for card, n in self._stacks if not wanted.isdisjoint(keys_of(card)))

    def tagged(self, tag: str, /, *keys: Key) -> Deck:
        """The same deck, with `tag` added to each card that matches any of the keys.

        >>> deck = do.Deck.parse("5 Strike\\n4 Defend\\nBash")
        >>> deck.tagged("attack", "Strike", "Bash").count("attack")
        6
        """
        tag_key = folded(checks.word("tag", tag))
        wanted = frozenset().union(*checked_keys(self, keys))
        changed = {
            card: Card(card.name, card.cost, [*card.tags, tag], kinds=card.kinds)
            for card in remembered_cards(self)
            if wanted & keys_of(card) and tag_key not in map(folded, card.tags)
        }
        piles = [(changed.get(card, card), n) for card, n in self._stacks]
        former = [changed.get(card, card) for card in self._former]
        if not keys:
            former.append(Card(tag))  # so that a wish for the tag has chance 0
        return merged_deck(piles, tuple(former))

    def grouped(self, *keys: Key) -> Deck:
        """A deck of the same size, in which cards that match the same keys are all alike.

        Only those keys still match, and `hands` has far fewer hands to list.
        A group takes the name of its rarest key, or else "other", and any cost its cards share.

        >>> deck = do.Deck.parse("5 Strike\\n4 Defend\\nBash").grouped("Bash")
        >>> {card.name: copies for card, copies in deck.counts().items()}
        {'other': 9, 'Bash': 1}
        """
        checked_keys(self, keys)
        spelling = {folded(word): word for key in keys for word in _words_in(self, key)}
        groups: dict[frozenset[str], list[tuple[Card, int]]] = defaultdict(list)
        matches = Counter[str]()
        for card, n in self._stacks:
            matched = keys_of(card).intersection(spelling)
            groups[matched].append((card, n))
            for word in matched:
                matches[word] += n

        piles = []
        for matched, members in groups.items():
            rarest_first = sorted(matched, key=lambda word: (matches[word], word))
            words = [spelling[word] for word in rarest_first]
            name = words[0] if words else _name_for_the_rest(spelling)
            card = Card(name, _shared_cost(card for card, _ in members), words[1:])
            piles.append((card, sum(n for _, n in members)))
        unmatched = tuple(Card(spelling[word]) for word in spelling if not matches[word])
        return unchecked_deck(piles, unmatched)

    def __len__(self) -> int:
        return sum(n for _, n in self._stacks)

    def __iter__(self) -> Iterator[Card]:
        return chain.from_iterable(starmap(repeat, self._stacks))

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str | Card) and self.count(key) > 0

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Deck):
            return NotImplemented
        return self.counts() == other.counts()

    def __hash__(self) -> int:
        return hash(frozenset(self.counts().items()))

    def __repr__(self) -> str:
        return f"Deck.from_counts({self.counts()})"

    def __add__(self, other: Deck | Card) -> Deck:
        if not isinstance(other, Deck | Card):
            return NotImplemented
        if isinstance(other, Card):
            other = Deck([other])
        DECK.check(len(self) + len(other), "the list of cards")
        return merged_deck(self._stacks + other._stacks, self._former + other._former)

    def __sub__(self, other: Deck | Card | str) -> Deck:
        if isinstance(other, str):
            other = card_named(self, "name", other)
        if not isinstance(other, Deck | Card):
            return NotImplemented
        removed = {other: 1} if isinstance(other, Card) else other.counts()
        left = self.counts()
        for card, n in removed.items():
            if n > left.get(card, 0):
                raise ValueError(f"cannot remove {n} of {card}: the deck has {left.get(card, 0)}")
            left[card] -= n
        gone = tuple(card for card, n in left.items() if not n)
        return unchecked_deck(left.items(), self._former + gone)


def unchecked_deck(
    piles: Iterable[tuple[Card, int]], former: tuple[Card, ...] = (), cls: type[Deck] = Deck
) -> Deck:
    """A deck from the library's own counts, in which equal cards already have the same kinds."""
    deck = cls.__new__(cls)
    _set_cards(deck, tuple(stack for stack in piles if stack[1]), former)
    return deck


def _set_cards(deck: Deck, piles: Stacks, former: tuple[Card, ...]) -> None:
    """A deck is frozen, so a new one cannot take its fields by plain assignment."""
    object.__setattr__(deck, "_stacks", piles)
    object.__setattr__(deck, "_former", former)


def merged_deck(
    piles: Iterable[tuple[Card, int]], former: tuple[Card, ...] = (), cls: type[Deck] = Deck
) -> Deck:
    """A deck from several sources. Equal cards count as one, so each gets the others' kinds."""
    piles = tuple(piles)
    kinds: dict[Card, frozenset[str]] = defaultdict(frozenset)
    for card in chain((card for card, _ in piles), former):
        kinds[card] |= card.kinds
    return unchecked_deck(
        ((with_kinds(card, kinds[card]), n) for card, n in piles),
        tuple(with_kinds(card, kinds[card]) for card in dict.fromkeys(former)),
        cls,
    )


def listed_counts(
    text: str, *, ignoring: tuple[type[UserWarning], ...] = (), stacklevel: int = 3
) -> dict[Card, int]:
    """The copies of each card in a list. Its doubts are warnings, so many calls up the stack."""
    rows, doubts = _lists.rows_and_doubts(text)
    for doubt in _lists.first_five([doubt for doubt in doubts if not isinstance(doubt, ignoring)]):
        warnings.warn(doubt, stacklevel=stacklevel)
    rows.sort(key=lambda row: row.copies == 0)  # so a card is spelt as on a line that has copies
    cards = [(Card(row.name, row.cost, row.tags, kinds=row.kinds), row.copies) for row in rows]
    deck = merged_deck(cards, tuple(card for card, _ in cards))
    return dict.fromkeys(remembered_cards(deck), 0) | deck.counts()


def deck_of_known_cards(argument: str, cards: object) -> Deck:
    """A `Deck` or a list, for a caller that checks each name. No line is doubted as a title."""
    if isinstance(cards, Deck):
        return cards
    if not isinstance(cards, str):
        raise refusal(argument, cards, "is not a Deck, or a list of cards as text", TypeError)
    try:
        return Deck.from_counts(listed_counts(cards, ignoring=(PossibleTitle,), stacklevel=5))
    except ValueError as error:
        raise refusal(argument, cards, f"cannot be read as cards: {error}") from None


def stacks(deck: Deck) -> Stacks:
    """Cards with their copies. Quicker than `counts`, but a card may come more than once."""
    return deck._stacks


def remembered_cards(deck: Deck) -> tuple[Card, ...]:
    """Every different card that a deck has or has had."""
    return tuple(dict.fromkeys(chain((card for card, _ in deck._stacks), deck._former)))


def checked_deck(deck: object) -> Deck:
    """The argument, if it is a deck."""
    if isinstance(deck, Deck):
        return deck
    problem = (
        "is not a Deck of cards. Make one with Deck.from_costs, Deck.from_counts or Deck.parse"
    )
    raise refusal("deck", deck, problem, TypeError)


def checked_keys(deck: Deck, keys: Iterable[object]) -> list[frozenset[str]]:
    """Each key as a set of folded words. One that the deck never had is refused, as a slip."""
    cards = [card for card, _ in deck._stacks] + list(deck._former)
    had = frozenset().union(*map(keys_of, cards))
    found = []
    for given in keys:
        words = _words_in(deck, given)
        key = frozenset(map(folded, words))
        if not key <= had:
            unknown = next(word for word in words if folded(word) not in had)
            spellings = (word for card in cards for word in (card.name, *card.tags, *card.kinds))
            hint = suggestion(unknown, spellings)
            raise ValueError(f"no card in the deck has the name or tag {brief(unknown)}{hint}")
        found.append(key)
    return found


def card_named(deck: Deck, argument: str, name: object) -> Card:
    """The one card in the deck that has this name."""
    if not isinstance(name, str):
        raise refusal(argument, name, "is not the name of a card", TypeError)
    key = folded(_as_read(deck, name))
    cards = deck.counts()
    found = [card for card in cards if key in keys_of(card) and key == folded(card.name)]
    if not found:
        hint = suggestion(name, (card.name for card in cards))
        raise refusal(argument, name, f"is not a card in the deck{hint}")
    if len(found) > 1:
        problem = f"could be {found[0]} or {found[1]}: give the cards different names"
        raise refusal(argument, name, problem)
    return found[0]


def _words_in(deck: Deck, key: object) -> tuple[str, ...]:
    if isinstance(key, str):
        return (_as_read(deck, key),)
    if isinstance(key, tuple) and key and all(isinstance(word, str) for word in key):
        return tuple(_as_read(deck, word) for word in key)
    raise refusal("key", key, "is not a card's name or tag, or a tuple of them", TypeError)


def _as_read(deck: Deck, word: str) -> str:
    """A name that is copied from a list, such as "Shock [M19:156]", may have lost its printing."""
    name = without_printing(word)
    if name == word or any(folded(word) in keys_of(card) for card in remembered_cards(deck)):
        return word
    return name


def _name_for_the_rest(taken: Container[str]) -> str:
    name = "other"
    while name in taken:
        name += "s"
    return name


def _shared_cost(cards: Iterable[Card]) -> Cost:
    costs = {card.cost for card in cards}
    return costs.pop() if len(costs) == 1 else None
