"""Read what a player types in a form, and say what is wrong with it in the form's own words."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import deckodds as do
from deckodds.book import blame

_CHIPS = 250  # kinds of card on show


class FieldError(Exception):
    """A field of the form, and what is wrong with it."""


class Form:
    """The typed fields. `view` is what to show of them, even if the question is then refused."""

    def __init__(self, fields: dict[str, str]) -> None:
        self.fields = fields
        self.view: dict[str, Any] = {}

    def text(self, name: str) -> str:
        return self.fields[name].strip()

    def number(self, name: str, blank: int | None = None) -> int:
        if not self.text(name) and blank is not None:
            return blank
        return whole(name, self.text(name))

    def numbers(self, *names: str) -> dict[str, Any]:
        return {name: self.number(name) for name in names}

    def listed(self, name: str, doubts: list[str]) -> do.Deck:
        """The deck in a field. Whatever the reader was unsure of is added to `doubts`."""
        with self.blaming(name), warnings.catch_warnings(record=True) as raised:
            warnings.simplefilter("always")
            deck = do.Deck.parse(self.fields[name])
        doubts += [str(doubt.message) for doubt in raised]
        return deck

    def deck(self) -> do.Deck:
        """The deck list, with the tags that the player gave by tapping its cards."""
        deck = self.listed("list", doubts := list[str]())
        for line in self.fields.get("tags", "").splitlines():
            tag, _, names = line.partition(":")
            if tag.strip() and (present := [name for name in names.split("|") if name in deck]):
                with self.blaming("list"):
                    deck = deck.tagged(tag, *present)
        self.show(deck, doubts)
        return deck

    def show(self, deck: do.Deck, doubts: list[str]) -> None:
        counts = deck.counts()
        cards = [[c.name, counts[c], c.cost, c.tags] for c in list(counts)[:_CHIPS]]
        summary = f"{plural(len(deck))} of {plural(len(counts), 'kind')}"
        self.view["deck"] = {"summary": summary, "cards": cards, "doubts": doubts}

    @contextmanager
    def blaming(self, otherwise: str) -> Iterator[None]:
        """Put the library's refusal beside the field of its argument, or else `otherwise`."""
        try:
            yield
        except (ValueError, TypeError) as error:
            argument, words = blame(error)
            raise FieldError(argument if argument in self.fields else otherwise, words) from None


def whole(field: str, text: str) -> int:
    if re.fullmatch(r"\d{1,9}( ?\+ ?\d{1,9})+", text):  # such as the counts of several pairs
        return sum(map(int, text.split("+")))
    if len(text) > 30:
        raise FieldError(field, "That is too long to be a number of cards")
    digits = text.replace(",", "") if re.fullmatch(r"\d{1,3}(,\d{3})+", text) else text
    for kind in (int, float):
        with suppress(ValueError):
            if (value := kind(digits)) >= 0 and value % 1 == 0:
                return int(value)
    raise FieldError(
        field, f"“{text}” is not a whole number of 0 or more" if text else "Type a number"
    )


def plural(number: int, noun: str = "card") -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)
