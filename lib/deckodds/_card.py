"""One card: its name, its cost and its tags."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal
from unicodedata import normalize

from deckodds._checks import count, listed
from deckodds._limits import ENERGY, TAGS
from deckodds._text import brief

Cost = int | Literal["X", "unplayable"] | None

_COST_WORDS: dict[str, Cost] = {"x": "X", "unplayable": "unplayable"}


def folded(word: str) -> str:
    """The form in which names and tags are compared: case, spacing and apostrophes aside."""
    return " ".join(normalize("NFKC", word).casefold().replace("’", "'").split())


@dataclass(frozen=True, init=False)
class Card:
    """A card. Cards are equal when their names, costs and tags are, in any letter case.

    `cost` is a whole number of 0 or more, `"X"`, `"unplayable"`, or `None` if unknown.
    `tags` are the kinds that the card belongs to, in any order.

    >>> Card("Bash", 2, ["attack"])
    Card(name='Bash', cost=2, tags=('attack',))
    """

    name: str = field(compare=False)
    cost: Cost
    tags: tuple[str, ...] = field(compare=False)
    _name: str = field(repr=False, init=False)
    _tags: frozenset[str] = field(repr=False, init=False)

    def __init__(self, name: str, cost: int | str | None = None, tags: Iterable[str] = ()) -> None:
        tags = [tags] if isinstance(tags, str) else tags
        given = listed("tags", tags, "words for a card", TAGS.most)
        TAGS.check(len(given), "tags={}", tags)
        words = tuple(dict.fromkeys(_word("tag", tag) for tag in given))
        vars(self).update(  # past the guard that keeps the card frozen
            name=_word("name", name),
            cost=checked_cost(cost),
            tags=words,
            _name=folded(name),
            _tags=frozenset(map(folded, words)),
        )


def _word(kind: str, word: object) -> str:
    if not isinstance(word, str):
        raise TypeError(f"{kind}={brief(word)} is not text, as a card's {kind} must be")
    if not word.strip():
        raise ValueError(f"{kind}={brief(word)} is blank, which a card's {kind} cannot be")
    return str(word).strip()


def checked_cost(cost: object) -> Cost:
    """A cost in its usual spelling."""
    if cost is None:
        return None
    if not isinstance(cost, str):
        energy = count("cost", cost, "energy for a card")
        ENERGY.check(energy, "cost={}", energy)
        return energy
    if folded(cost) in _COST_WORDS:
        return _COST_WORDS[folded(cost)]
    raise ValueError(
        f"cost={brief(cost)} is not a card's cost: give a whole number, 'X', 'unplayable' or None"
    )
