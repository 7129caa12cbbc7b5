"""One card: its name, its cost, its tags and its kinds."""

from collections.abc import Iterable
from dataclasses import InitVar, dataclass, field
from typing import TYPE_CHECKING

from deckodds._guards import checks
from deckodds._guards.checks import Cost, folded
from deckodds._guards.limits import TAGS


@dataclass(frozen=True, init=False, repr=False, eq=False)
class Card:
    """A card. Cards are equal when their names, costs and tags are, in any letter case.

    `cost` is a whole number of 0 or more, `"X"`, `"unplayable"`, or `None` if unknown.
    `tags` are the groups that the card belongs to, in any order.

    `kinds` is a frozenset of further keys that the card answers to, such as "land" from a deck
    list's heading. They are in lower case, and none repeats a tag.
    `==` and `hash` ignore them, and so does any cache that has cards or decks as its keys.

    >>> do.Card("Bash", 2, ["attack"])
    Card(name='Bash', cost=2, tags=('attack',))
    >>> do.Card("Mountain", kinds=["Land"])
    Card(name='Mountain', cost=None, tags=(), kinds={'land'})
    """

    name: str
    cost: Cost
    tags: tuple[str, ...]
    if TYPE_CHECKING:
        kinds: frozenset[str]
        _identity: tuple[str, Cost, frozenset[str]]
        _keys: frozenset[str]
    else:
        # `dataclasses.replace` passes an InitVar on, while `astuple` and pandas see three fields.
        kinds: InitVar[frozenset[str]] = field(default=frozenset(), kw_only=True)

    def __init__(
        self,
        name: str,
        cost: int | str | None = None,
        tags: Iterable[str] = (),
        *,
        kinds: Iterable[str] = (),
    ) -> None:
        tags = _checked_words("tags", "tag", tags)
        name = checks.word("name", name)
        cost = checks.cost(cost)
        name_key = folded(name)
        tag_keys = frozenset(map(folded, tags))
        kinds = frozenset(map(folded, _checked_words("kinds", "kind", kinds))) - tag_keys
        # A card is frozen, so a new one cannot take its fields by plain assignment.
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "cost", cost)
        object.__setattr__(self, "tags", tags)
        object.__setattr__(self, "kinds", kinds)
        object.__setattr__(self, "_identity", (name_key, cost, tag_keys))
        object.__setattr__(self, "_keys", tag_keys | kinds | {name_key})

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Card):
            return NotImplemented
        return self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    def __repr__(self) -> str:
        shown = f"name={self.name!r}, cost={self.cost!r}, tags={self.tags!r}"
        if self.kinds:
            kinds = ", ".join(map(repr, sorted(self.kinds)))
            shown += f", kinds={{{kinds}}}"
        return f"{type(self).__qualname__}({shown})"


def _checked_words(argument: str, each: str, words: Iterable[str]) -> tuple[str, ...]:
    """A card's tags or kinds, without repeats. A lone word stands for a list of one."""
    if isinstance(words, str):
        words = [words]
    if isinstance(words, tuple) and not words:  # the usual case, which must be quick
        return ()
    given = checks.first_items(argument, words, "words for a card", TAGS.most)
    TAGS.cap(argument, len(given), words)
    return tuple(dict.fromkeys(checks.word(each, word) for word in given))


def keys_of(card: Card) -> frozenset[str]:
    """The keys that a card answers to: its name, its tags and its kinds, all folded."""
    return card._keys


def with_kinds(card: Card, kinds: frozenset[str]) -> Card:
    """An equal card that has these kinds as well as its own."""
    if kinds <= card.kinds:
        return card
    return Card(card.name, card.cost, card.tags, kinds=card.kinds | kinds)
