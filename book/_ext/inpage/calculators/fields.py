"""Read what a player types in a form, and say what is wrong with it in the form's own words."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from deckodds.book import blame

_SUM = re.compile(r"\d{1,9}( ?\+ ?\d{1,9})+")  # 3+4+2, such as the counts of several pairs
_GROUPED = re.compile(r"\d{1,3}(,\d{3})+")  # 10,000
_LONGEST_NUMBER = 30  # characters


class FieldError(Exception):
    """A field of the form, and what is wrong with it."""

    def __init__(self, field: str, words: str) -> None:
        super().__init__(field, words)
        self.field = field
        self.words = words


class Form:
    """The typed fields. `view` is what to show of them, even if the question is then refused."""

    def __init__(self, fields: dict[str, str]) -> None:
        self.fields = fields
        self.view: dict[str, Any] = {}

    def text(self, name: str) -> str:
        return self.fields[name].strip()

    def is_ticked(self, name: str) -> bool:
        return self.text(name) == "1"

    def number(self, name: str) -> int:
        return whole_number(name, self.text(name))

    def number_or_zero(self, name: str) -> int:
        return whole_number(name, self.text(name) or "0")

    def signed_number_or_zero(self, name: str) -> int:
        text = self.text(name)
        if text.startswith(("-", "−")):
            return -whole_number(name, text[1:].strip() or "0")
        return self.number_or_zero(name)

    @contextmanager
    def blaming(self, otherwise: str) -> Iterator[None]:
        """Put the library's refusal beside the field of its argument, or else `otherwise`."""
        try:
            yield
        except (ValueError, TypeError) as error:
            argument, words = blame(error)
            raise FieldError(argument if argument in self.fields else otherwise, words) from None


def whole_number(field: str, text: str) -> int:
    """A number of 0 or more, written as "12", "12.0", "1,200" or "5+7"."""
    if not text:
        raise FieldError(field, "Type a number")
    if _SUM.fullmatch(text):
        return sum(int(part) for part in text.split("+"))
    if len(text) > _LONGEST_NUMBER:
        raise FieldError(field, "That is too long to be a number of cards")
    digits = text.replace(",", "") if _GROUPED.fullmatch(text) else text
    for kind in (int, float):  # int first, since a float would round a long number
        with suppress(ValueError):
            value = kind(digits)
            if value >= 0 and value % 1 == 0:
                return int(value)
    raise FieldError(field, f"“{text}” is not a whole number of 0 or more")
