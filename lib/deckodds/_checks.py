"""Turn a caller's arguments into plain integers, or say what is wrong with them."""

from collections.abc import Iterable, Mapping, Set
from difflib import get_close_matches
from itertools import islice
from math import inf
from numbers import Integral, Real

from deckodds._limits import COLOURED, COLOURS, JOKERS
from deckodds._text import brief


def integer(name: str, value: object, what: str = "of cards") -> int:
    """A whole number of either sign. A numpy integer becomes an `int`, which cannot overflow."""
    if type(value) is int:
        return value
    problem = f"{name}={brief(value)} is not a whole number {what}"
    if isinstance(value, bool) or not isinstance(value, Real):
        raise TypeError(problem)
    if isinstance(value, Integral) or (value not in (inf, -inf) and value % 1 == 0):
        return int(value)  # type: ignore[call-overload, no-any-return]
    raise ValueError(problem)


def count(name: str, value: object, of: str = "cards") -> int:
    """A whole number that is not negative."""
    number = value if type(value) is int else integer(name, value, f"of {of}")
    if number < 0:
        raise ValueError(f"{name}={brief(number)} is negative: there must be 0 or more {of}")
    return number


def within(name: str, number: int, most: int, place: str) -> None:
    """Refuse to take more cards from a place than it holds."""
    if number > most:
        cards = "card" if most == 1 else "cards"
        raise ValueError(f"{name}={brief(number)} is more than the {brief(most)} {cards} {place}")


def listed(name: str, value: object, example: str, most: int) -> list[object]:
    """The items of a list or the like. It stops one past `most`, so an endless one is safe."""
    if isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping):
        return list(islice(value, most + 1))
    raise TypeError(f"{name}={brief(value)} is not a list of {example}")


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown card: the nearest name, if one is near."""
    by_case = {name.casefold(): name for name in islice(known, 2_000)}
    near = get_close_matches(word[:80].casefold(), by_case, n=1)
    return f". Did you mean {brief(by_case[near[0]])}?" if near else ""


def colour_sizes(colours: object) -> tuple[int, ...]:
    """The number of cards of each colour, with at least two colours present."""
    example = "the cards of each colour, such as (26, 26)"
    if isinstance(colours, Set):  # {26, 26} has silently lost a colour
        raise TypeError(f"colours={brief(colours)} is a set, not a list of {example}")
    given = listed("colours", colours, example, COLOURS.most)
    COLOURS.check(len(given), "colours={}", colours)
    sizes = tuple(count(f"colours[{i}]", size) for i, size in enumerate(given))
    if sum(size > 0 for size in sizes) < 2:
        raise ValueError(
            f"colours={brief(sizes)} needs cards of two or more colours: "
            "a run ends only when another colour is drawn"
        )
    COLOURED.check(sum(sizes), "colours={}", sizes)
    return sizes


def watched(sizes: tuple[int, ...], colour: object) -> list[int]:
    """The sizes of the colours whose runs are asked about, less any that have no cards."""
    if colour is None:
        return [size for size in sizes if size]
    index = integer("colour", colour, "that picks one colour of cards")
    if not 0 <= index < len(sizes):
        raise ValueError(
            f"colour={brief(index)} is not one of the deck's colours: "
            f"the cards in colours={brief(sizes)} are numbered 0 to {len(sizes) - 1}"
        )
    return [sizes[index]] if sizes[index] else []


def joker_count(jokers: object) -> int:
    """The number of jokers in a deck."""
    number = count("jokers", jokers, "joker cards")
    JOKERS.check(number, "jokers={}", number)
    return number
