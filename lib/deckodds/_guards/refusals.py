"""Word an error, and mark it with the argument at fault so that a form can point to its field."""

import re
import reprlib
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice
from typing import NamedTuple

_LONGEST = 80  # characters of a value in a message
_LONG_NUMBER_BITS = 100  # 2**100 has 31 digits
_MOST_NAMES = 2_000  # to search for a misspelling, since each comparison is slow
_MOST_SUGGESTED = 3
_SHORTEST_PART = 3  # letters that can stand for a longer name
_NEAR_A_WORD = 0.8  # stricter than for a whole name, since a deck has so many words
_WORD = re.compile(r"\w+")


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
    """The end of a message about an unknown card: the names that it is part of, or the nearest."""
    typed = word[:_LONGEST].casefold()
    spellings = {name.casefold(): name for name in dict.fromkeys(names)}
    meant = _longer_names(typed, spellings) or _nearest(typed, list(islice(spellings, _MOST_NAMES)))
    if not meant:
        return ""
    shown = [brief(spellings[name]) for name in meant[:_MOST_SUGGESTED]]
    if len(meant) > _MOST_SUGGESTED:
        shown.append(f"one of {len(meant) - _MOST_SUGGESTED:,} more")
    *others, last = shown
    return f". Did you mean {', '.join(others)} or {last}?" if others else f". Did you mean {last}?"


def _longer_names(typed: str, names: Iterable[str]) -> list[str]:
    """The names in which each typed word starts a word, with those that start alike first."""
    words = _WORD.findall(typed)
    if len("".join(words)) < _SHORTEST_PART:
        return []
    for word in words:
        start = re.compile(rf"\b{word}")
        names = [name for name in names if word in name and start.search(name)]
    return sorted(names, key=lambda name: (not name.startswith(words[0]), len(name)))


def _nearest(typed: str, names: list[str]) -> list[str]:
    """The name that is spelt most like this, or else those with a word that is."""
    near = get_close_matches(typed, names, n=1)
    if near:
        return near
    words = {word for name in names for word in _WORD.findall(name[:_LONGEST])}
    near = get_close_matches(typed, words, n=1, cutoff=_NEAR_A_WORD)
    return _longer_names(near[0], names) if near else []
