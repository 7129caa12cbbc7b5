"""Turn a caller's arguments into plain values, or say what is wrong with them."""

from collections.abc import Iterable, Mapping
from itertools import islice
from math import inf
from numbers import Integral, Real
from typing import Literal
from unicodedata import normalize

from deckodds._guards.limits import ENERGY
from deckodds._guards.refusals import Name, refusal

Cost = int | Literal["X", "unplayable"] | None
COST_WORDS: dict[str, Cost] = {"x": "X", "unplayable": "unplayable"}


def integer(name: Name, value: object, what: str = "of cards") -> int:
    """A whole number of either sign. A numpy integer becomes an `int`, which cannot overflow."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not isinstance(value, Real):
        raise refusal(name, value, f"is not a whole number {what}", TypeError)
    if not _is_whole(value):
        raise refusal(name, value, f"is not a whole number {what}")
    return int(value)  # type: ignore[call-overload, no-any-return]


def _is_whole(value: Real) -> bool:
    if isinstance(value, Integral):
        return True
    return value not in (inf, -inf) and value % 1 == 0


def count(name: Name, value: object, of: str = "cards") -> int:
    """A whole number that is not negative."""
    number = value if type(value) is int else integer(name, value, f"of {of}")
    if number < 0:
        raise refusal(name, number, f"is negative: there must be 0 or more {of}")
    return number


def within(name: str, value: object, most: int, place: str) -> int:
    """A number of cards taken from a place that holds `most`."""
    number = count(name, value)
    if number > most:
        cards = "1 card" if most == 1 else f"{most} cards"
        raise refusal(name, number, f"is more than the {cards} {place}")
    return number


def energy(value: object) -> int:
    """The energy for a turn."""
    number = count("energy", value, "energy to play cards with")
    ENERGY.cap("energy", number)
    return number


def is_bool(value: object) -> bool:
    return type(value).__name__ in ("bool", "bool_")  # numpy has its own


def flag(name: str, value: object, question: str) -> bool:
    """True or False, in answer to `question`."""
    if not is_bool(value):
        raise refusal(name, value, f"must be True or False: {question}", TypeError)
    return bool(value)


def function(name: str, value: object, example: str) -> None:
    if not callable(value):
        raise refusal(name, value, f"is not a function, such as {example}", TypeError)


def first_items(name: str, value: object, example: str, most: int) -> list[object]:
    """The items of a list or the like. It stops one past `most`, so an endless one is safe."""
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping):
        return list(islice(value, most + 1))
    raise refusal(name, value, f"is not a list of {example}", TypeError)


def word(kind: str, value: object) -> str:
    """A card's name or tag."""
    if not isinstance(value, str):
        raise refusal(kind, value, f"is not text, as a card's {kind} must be", TypeError)
    if not value.strip():
        raise refusal(kind, value, f"is blank, which a card's {kind} cannot be")
    return str(value).strip()


def folded(text: str) -> str:
    """The form in which names and tags are compared: case, spacing and apostrophes aside."""
    return " ".join(normalize("NFKC", text).casefold().replace("’", "'").split())


def cost(value: object) -> Cost:
    """A cost in its usual spelling."""
    if value is None:
        return None
    if not isinstance(value, str):
        number = count("cost", value, "energy for a card")
        ENERGY.cap("cost", number)
        return number
    if folded(value) in COST_WORDS:
        return COST_WORDS[folded(value)]
    problem = "is not a card's cost: give a whole number, 'X', 'unplayable' or None"
    raise refusal("cost", value, problem)
