"""Find the numbers that a student's text could mean. The site's `reading.js` does the same."""

import re
from fractions import Fraction
from typing import NamedTuple
from unicodedata import normalize

from deckodds.book._arithmetic import worked_out

_FLAGS = re.VERBOSE | re.ASCII
_SIGNS = {  # many ways to write each sign, made one
    r"[−–—]": "-",
    r"[\N{FRACTION SLASH}\N{DIVISION SLASH}]": "/",
    r"[≈≃≅~] | -> | => | →": "=",
    r"\*\*": "^",
    r"[×·⋅∙•] | \\times | \\cdot | \btimes(?= [ ][\d.(]) | (?<![a-z]) x (?= [ ]? [\d.(√c])": "*",
    r"\\ d?frac \{ ([^{}]*) \} \{ ([^{}]*) \}": r"((\1)/(\2))",
    r"\\? sqrt": "√",
    r"[\[{]": "(",
    r"[\]}]": ")",
    r"""[$"“”\\]""": "",
    r"[ ]? per [ ]? cent": "%",
    r"\b fraction \( ([^(),]+) , ([^(),]+) \)": r"((\1)/(\2))",
    r"(?: math\. )? (?: comb | binom | choose | ncr | c ) [ ]? \( (\d+) [,;] [ ]? (\d+) \)": (
        r"(\1c\2)"
    ),
    r"[ ] (?: choose | ncr ) [ ]": "c",
}
_LEADING = r"the | answer | it's | it | is | about | around | roughly | approx[a-z]* \.? | [+:]"
_UNIT = r"""
    (?<= [\d%)!]) [ ]? (?! in[ ] | out[ ] )
    (?! [a-z .]* (?: hundred | thousand | illion | half | halves | third | quarter | ths \b
                   | squared | cubed ) )   # these change the number
    [a-z]{2} [a-z .]* $                    # "11 cards."
"""
_WORDS = {  # round one number or sum
    rf"^ (?: (?: {_LEADING} ) [ ]? )+": "",
    _UNIT: "",
    r"[ ]? \. $": "",
    r"[ ] (?: in | out[ ]of | over | divided[ ]by | to ) [ ] | :": "÷",
    r"[ ]? ([-+*/÷^%]) [ ]?": r"\1",
    r"^ (-? [\d.,]+) \* 10 \^ \(? ([+-]? \d\d?) \)? (%?) $": r"\1e\2\3",  # keeps its digits
    r"(?<= [)!]) [ ]? (?= [\d(√]) | (?<= \d) [ ]? (?= [(√])": "*",  # (1/2)(1/3)
}
_MIXED_NUMBER = re.compile(r"(?<! [\d./^]) (\d+) (?: [ ] | [ ]and[ ] ) (\d+ / \d+)", _FLAGS)
_IN_THOUSANDS = re.compile(r"(?<! [\d.]) [1-9]\d{0,2} (?: [, _'] \d{3} )+ (?! \d)", _FLAGS)
_DECIMAL = re.compile(
    r"""
    (?P<sign> -?) (?= \.?\d)
    (?P<whole> \d*) \.? (?P<places> \d*)  # 3.57
    (?: e (?P<exponent> [+-]?\d\d?) )?    # e-1
    """,
    _FLAGS,
)


class Reading(NamedTuple):
    """One number that a student may have meant. Only a decimal has digits, and may be rounded."""

    value: Fraction
    digits: int = 0  # significant ones
    last_place: Fraction | None = None  # the size of its last digit
    zeros: int = 0  # at the end of a whole number, where they may only hold the place

    def as_percentage(self) -> "Reading":
        last_place = self.last_place / 100 if self.last_place else None
        return self._replace(value=self.value / 100, last_place=last_place)


def _replaced(text: str, replacements: dict[str, str]) -> str:
    for pattern, plain in replacements.items():
        text = re.sub(pattern, plain, text, flags=_FLAGS)
    return text


def in_plain_signs(typed: str) -> str:
    """The text in lower case, with one sign for each operation."""
    text = re.sub("[⁺⁻⁰¹²³⁴-⁹]+", r"^(\g<0>)", typed)
    text = re.sub("[¼-¾⅐-⅞]", r" \g<0>", text)  # so that 1⅜ does not become 13/8
    return _replaced(" ".join(normalize("NFKC", text).lower().split()), _SIGNS)


def readings(plain: str) -> list[Reading]:
    """A comma may be a decimal point or may group thousands, so "1,929" is read both ways."""
    text = _replaced(plain.strip(), _WORDS)
    with_points = _MIXED_NUMBER.sub(r"(\1+\2)", text.replace(",", "."))
    ungrouped = _IN_THOUSANDS.sub(lambda number: re.sub(r"\D", "", number[0]), text)
    return _readings_of(with_points) + _readings_of(ungrouped)


def _readings_of(text: str) -> list[Reading]:
    """A last % may belong to the whole, as in "250/7%", or to its number, as in "1 - 64.3%"."""
    found = _number(text)
    if text.endswith("%") and text.count("%") == 1:
        found += [reading.as_percentage() for reading in _number(text.removesuffix("%"))]
    return found


def _number(text: str) -> list[Reading]:
    parts = _DECIMAL.fullmatch(text)
    if not parts:
        value = worked_out(text)
        return [] if value is None else [Reading(value)]
    units = parts["whole"] + parts["places"]
    last_place = Fraction(10) ** (int(parts["exponent"] or 0) - len(parts["places"]))
    significant = units.lstrip("0")
    zeros = 0 if parts["places"] else len(significant) - len(significant.rstrip("0"))
    return [Reading(int(parts["sign"] + units) * last_place, len(significant), last_place, zeros)]
