"""Word an error, and mark it with the argument at fault so that a form can point to its field."""

import reprlib
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

_LONGEST = 80  # characters of a value in a message
_LONG_NUMBER_BITS = 100  # 2**100 has 31 digits
_MOST_NAMES = 2_000  # to search for a suggestion, since each comparison is slow


class _Brief(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        if x.bit_length() <= _LONG_NUMBER_BITS:
            return str(x)
        if x < 0:
            return "a negative number of over 30 digits"
        return "a number of over 30 digits"


_BRIEF = _Brief()
_BRIEF.maxstring = _LONGEST
_BRIEF.maxother = _LONGEST


def brief(value: object) -> str:
    """Any value at all, short enough for an error message."""
    return _BRIEF.repr(value)


class Item(NamedTuple):
    """One item of an argument. A message names the item, and the blame goes to the argument."""

    argument: str
    key: object

    def __str__(self) -> str:
        return f"{self.argument}[{brief(self.key)}]"


Name = str | Item


def refusal(
    name: Name, value: object, problem: str, kind: type[Exception] = ValueError
) -> Exception:
    """An error that reads "name=value problem"."""
    argument = name.argument if isinstance(name, Item) else name
    words = f"{brief(value)} {problem}"
    error = kind(f"{name}={words}")
    # Not a subclass, so that a traceback shows a plain ValueError or TypeError.
    error.blame = argument, words  # type: ignore[attr-defined]
    return error


def blame(error: Exception) -> tuple[str | None, str]:
    """The argument that an error is about, if any, and the message without that argument's name.

    >>> try:
    ...     do.hits(deck=7, wanted=4, draw=8)
    ... except ValueError as error:
    ...     book.blame(error)
    ('draw', '8 is more than the 7 cards in the draw pile')
    """
    found: tuple[str | None, str] = getattr(error, "blame", (None, str(error)))
    return found


def suggestion(word: str, names: Iterable[str]) -> str:
    """The end of a message about an unknown card: the nearest name, if one is near."""
    spellings = {name.casefold(): name for name in islice(names, _MOST_NAMES)}
    near = get_close_matches(word[:_LONGEST].casefold(), spellings, n=1)
    if not near:
        return ""
    return f". Did you mean {brief(spellings[near[0]])}?"
