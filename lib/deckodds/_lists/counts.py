"""Find the count at either end of a line, and read a whole number."""

import re
from decimal import Decimal

from deckodds._guards.checks import folded
from deckodds._guards.limits import DECK, Limit
from deckodds._guards.refusals import brief
from deckodds._lists.rows import Line

LONGEST_NAME = 500  # no card needs more, and it bounds the work of every pattern

_NUMBER = r"( [-−]? \d [\d.,]*+ (?<![.,]) )"  # wider than a count, so that -1 or 2.5 is refused
_LEADING = re.compile(
    rf"""
    (?: {_NUMBER}
        (?: [ ]?[x×*][ ]          # 4x Zap, 4 x Zap, 4* Zap
          | [ ]?×                 # 4×Zap
          | X[ ]                  # 4X Zap
          | x(?=[A-Z])            # 4xZap
          | :[ ] | [ ][-–—][ ]    # 4: Zap, 4 - Zap
          | [ ]                   # 4 Zap
        )
      | (?: [x×][ ]? | X) (?!-) {_NUMBER} [ ]  # x4 Zap, but not X-23 Zap
    )
    \s*+ (?=\S)
    """,
    re.VERBOSE,
)
_TRAILING = re.compile(
    rf"""
    (?: [ ] [(\[]? [xX*] | [ ]? [(\[]? ×) [ ]? {_NUMBER} [)\]]? $  # Zap x4, Zap (x4), Zap×4
    | [ ] [(\[]? {_NUMBER} [ ]? [x×] [)\]]? $                      # Zap 4x, Zap (4x)
    """,
    re.VERBOSE,
)
_IN_THOUSANDS = re.compile(r"\d{1,3}(?:\.\d{3})+")  # 1.000
_DECIMAL = re.compile(r"\+?\d++(?:\.\d++)?(?:e[+-]?\d{1,4})?")  # 4, 4.0 or 4e0


def leading_count(text: str) -> re.Match[str] | None:
    return _LEADING.match(text)


def trailing_count(text: str) -> re.Match[str] | None:
    return _TRAILING.search(text)


def has_count(text: str) -> bool:
    """Whether the text starts or ends with a count."""
    return bool(leading_count(text) or trailing_count(text[-LONGEST_NAME:]))


def copies_in(line: Line, count: re.Match[str]) -> int:
    """The number in a match that has one group for each way of writing it."""
    return whole_number(line, count[1] or count[2])


def whole_number(line: Line, text: str, what: str = "count", limit: Limit = DECK) -> int:
    """A whole number, however a spreadsheet has formatted it."""
    digits = folded(text).replace(",", ".")
    if _IN_THOUSANDS.fullmatch(digits):
        fix = "write it in digits alone"
        raise line.refusal(f"has the {what} {brief(text)}, in thousands or with decimals: {fix}")
    if not _is_whole(digits):
        fix = "write a whole number of 0 or more"
        if what == "cost":
            fix += ", X or unplayable"
        raise line.refusal(f"has the {what} {brief(text)}: {fix}")
    number = int(min(Decimal(digits), Decimal(limit.most + 1)))  # a huge int is slow to make
    limit.check(number, "line {}: the " + what + " {}", line.number, text)
    return number


def _is_whole(digits: str) -> bool:
    if not _DECIMAL.fullmatch(digits):
        return False
    value = Decimal(digits)
    return value == value.to_integral_value()
