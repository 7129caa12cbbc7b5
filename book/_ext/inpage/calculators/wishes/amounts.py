"""Read how many cards a wish asks for, such as "2+", "less than 2" or "two or three"."""

import re
from functools import lru_cache
from typing import NamedTuple

from inpage.calculators.fields import FieldError, whole_number

NO_END = 10**30  # past any number that can be typed

_NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_NUMBER_WORDS += ["ten", "eleven", "twelve"]
_NUMBER_WORD = re.compile(rf"\b(?a:{'|'.join(_NUMBER_WORDS)})\b", re.IGNORECASE)

# Each pattern gives way to the one spelling that the rest of this file knows, in this order.
_SPELLINGS = [
    (re.compile(pattern), plain)
    for pattern, plain in [
        (r"^(no|not|not an?|not any|none|neither|without|without an?|without any|w/o)$", "0"),
        (r"^(an?|any|some)$", "1"),
        (r"^a (couple|pair)$", "2"),
        (r"^[x×] ?|(?<=[\d+]) ?[x×]$", ""),
        (r"^between (\S+) and ", r"\1-"),
        (r"(?<=\d) ?(-|–|—|to) ?(?=\d)", "-"),
        (r"(at most|not? more than|up to|max(imum)?( of)?|<=|=<|≤) ?(?=-?\d)", "≤"),
        (r"(at ?least|not? (less|fewer) than|min(imum)?( of)?|>=|=>|≥) ?(?=-?\d)", "≥"),
        (r"((less|fewer) than|under|below|<) ?(?=-?\d)", "<"),
        (r"((more|greater) than|over|above|>) ?(?=-?\d)", ">"),
        (r"(exactly|only|just|==?) ?(?=-?\d)", "="),
        (r" (or (fewer|less|under|lower)|at most|max(imum)?)\b", "↓"),
        (r" (or (more|over|higher)|at least|min(imum)?|plus)\b| ?\+", "+"),
        (r"^([\d.-]+) (exactly|only)$", r"=\1"),
        (r",? ?or ?|, ?(?=[\d, ]+ or )| ?/ ?", "|"),
        (r" (and|but) ", "&"),
    ]
]
# It lets "-1" and "1.5" through, so that they are refused by name.
_BOUND = r"([≤≥<>=]?)(-?\d[\d.]*)(?:-(\d[\d.]*))?([↓+]?)"
_EITHER = re.compile(rf"{_BOUND}(\|{_BOUND})*")
_FLOOR_AND_CEILING = re.compile(r"([≥>]\d+|\d+\+)&([≤<]\d+|\d+↓)")


class Amount(NamedTuple):
    low: int
    high: int = NO_END

    def overlap(self, other: "Amount") -> "Amount":
        return Amount(max(self.low, other.low), min(self.high, other.high))

    def is_possible(self) -> bool:
        return self.low <= self.high

    def for_library(self) -> int | tuple[int, int]:
        return self.low if self.low and self.high == NO_END else (self.low, self.high)

    def in_words(self) -> str:
        if self.high == NO_END:
            return f"at least {self.low}"
        if self.high == 0:
            return "no"
        if self.low == self.high:
            return f"exactly {self.low}"
        return f"{self.low} to {self.high}" if self.low else f"at most {self.high}"


NONE = Amount(0, 0)


def in_digits(text: str) -> str:
    return _NUMBER_WORD.sub(lambda word: str(_NUMBER_WORDS.index(word[0].casefold())), text)


def is_amount(text: str) -> bool:
    plain = _plain(text)
    return bool(_EITHER.fullmatch(plain) or _FLOOR_AND_CEILING.fullmatch(plain))


def read_amount(text: str) -> list[Amount]:
    """So many cards, where a lone number means at least that many, unless it is 0."""
    amounts = read_numbers(text)
    if re.fullmatch(r"[\d.]+", _plain(text)) and amounts != [NONE]:
        return [Amount(amounts[0].low)]
    return amounts


def read_numbers(text: str) -> list[Amount]:
    """The ranges in text for which `is_amount` holds. "2 or 3" is one, and "0 or 7" is two."""
    plain = _plain(text)
    bounds = [_bound(text, *parts) for parts in re.findall(_BOUND, plain)]
    if "&" in plain:
        bounds = [bounds[0].overlap(bounds[1])]
    if not all(bound.is_possible() for bound in bounds):
        raise FieldError("wishes", f"No number of cards is “{text}”")
    ranges: list[Amount] = []
    for low, high in sorted(bounds):
        if ranges and low <= ranges[-1].high + 1:
            ranges[-1] = Amount(ranges[-1].low, max(high, ranges[-1].high))
        else:
            ranges.append(Amount(low, high))
    return ranges


@lru_cache(maxsize=4096)  # since a long line is split in many ways
def _plain(text: str) -> str:
    """Such as ">1&≤4" for "more than one but at most 4"."""
    text = in_digits(text.casefold())
    for pattern, plain in _SPELLINGS:
        text = pattern.sub(plain, text)
    return text


def _bound(text: str, before: str, first: str, last: str, after: str) -> Amount:
    low, high = whole_number("wishes", first), whole_number("wishes", last or first)
    if high < low:
        raise FieldError("wishes", f"In “{text}”, put the smaller number first")
    if before in ("<", ">"):
        if last or after:
            raise FieldError("wishes", f"“{text}” is unclear: give a range, such as “2 to 4”")
        return Amount(0, low - 1) if before == "<" else Amount(low + 1)
    if before == "=":
        return Amount(low, high)
    if before == "≤" or after == "↓":
        return Amount(0, high)
    if after == "+" or (before == "≥" and not last):
        return Amount(low)
    return Amount(low, high)
