"""Mark a student's answer in a notebook. The site's `judge.js` follows the same steps."""

import json
import re
from base64 import b64decode
from collections.abc import Callable, Mapping
from fractions import Fraction
from math import floor
from typing import NamedTuple

_UNREAD = "Give a fraction, decimal or percentage: 3/8, 0.375 or 37.5%."
_LONGEST = 200  # characters that are read
_UNIT = r"""
    (?<= [\d%]) [ ]
    (?! in[ ] | out[ ] | hundred | thousand | million | third | quarter)  # these change the number
    [a-z] [a-z .]* $                                                      # "11 cards."
"""
_TIDY = {
    "−": "-",
    r"^ .* = [ ]?": "",  # the end of some working
    r"^ fraction \( (.+) , (.+) \) $": r"\1/\2",
    r"^ (?: [+≈~] | about) [ ]?": "",
    r"[ ]? per [ ]? cent": "%",
    r"[ ] (?: in | out[ ]of) [ ] (?=\d)": "/",
    r"[ ]? / [ ]?": "/",
    _UNIT: "",
}
_GIVEN_TWICE = re.compile(
    r"""
    (?P<first> [^()]* [\d%]) [ ]?  # 6/7
    \( (?P<second> [^()]+) \)      # (85.7%)
    [a-z .]*                       # of hands
    """,
    re.VERBOSE,
)
_PRECEDENCE = ["wrong", "right", "close", "unread"]  # which of two verdicts is given
_MIXED_NUMBER = re.compile(
    r"""
    (?P<sign> -?) (?P<whole> \d+) [ ]      # 2
    (?P<top> \d+) / (?P<bottom> [1-9]\d*)  # 3/4
    """,
    re.VERBOSE,
)
_IN_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}([, ]\d{3})+(\.\d*)?")  # 1,098,240
_DECIMAL = re.compile(
    r"""
    (?P<sign> -?) (?= \.?\d)
    (?P<whole> \d*) \.? (?P<places> \d*)  # 3.57
    (?: e (?P<exponent> [+-]?\d\d?) )?    # e-1
    \.?                                   # a full stop
    """,
    re.VERBOSE,
)


class Reading(NamedTuple):
    """One number that a student may have meant."""

    value: Fraction
    digits: int  # significant ones
    last_place: Fraction | None = None  # its size, in a decimal

    def as_percentage(self) -> "Reading":
        last_place = self.last_place / 100 if self.last_place else None
        return Reading(self.value / 100, self.digits, last_place)


def judge(
    typed: str, answer: Fraction, digits: int, mistakes: Mapping[str, str]
) -> tuple[str, str]:
    """Whether the text is "right", "close", "wrong" or "unread", and what to tell the student."""
    text = " ".join(typed[:_LONGEST].lower().split())
    twice = _GIVEN_TWICE.fullmatch(text)
    if twice:
        verdicts = [judge(part, answer, digits, mistakes) for part in twice.groups()]
        return min(verdicts, key=lambda verdict: _PRECEDENCE.index(verdict[0]))
    for pattern, plain in _TIDY.items():
        text = re.sub(pattern, plain, text, flags=re.VERBOSE)
    return _verdict(text, answer, digits, mistakes)


def _verdict(
    text: str, answer: Fraction, digits: int, mistakes: Mapping[str, str]
) -> tuple[str, str]:
    """What `judge` says of one number, once the words round it are gone."""
    readings = _readings(text)
    if not readings:
        return "unread", _UNREAD
    if any(_agrees(reading, answer, digits) for reading in readings):
        return "right", "Right."
    for wrong, hint in mistakes.items():
        if any(_agrees(reading, Fraction(wrong), 2) for reading in readings):
            return "wrong", hint
    if any(reading.digits < digits and _is_rough(reading, answer) for reading in readings):
        return "close", f"Close. Give at least {digits} significant digits, or a fraction."
    if "%" not in text and any(_lacks_percent(reading, answer, digits) for reading in readings):
        return "close", "If that is a percentage, add the % sign."
    return "wrong", "Not yet. Try again."


def _readings(text: str) -> list[Reading]:
    if text.endswith("%"):
        if text.count("%") > 1:
            return []
        return [reading.as_percentage() for reading in _readings(text.removesuffix("%").strip())]
    return _fractions(text) if "/" in text else _decimals(text)


def _fractions(text: str) -> list[Reading]:
    """A fraction is as precise as its bottom: "1 in 2.8" has two digits."""
    top, _, bottom = text.partition("/")
    found = [
        Reading(above.value / below.value, below.digits)
        for above in _decimals(top)
        for below in _decimals(bottom)
        if below.value
    ]
    mixed = _MIXED_NUMBER.fullmatch(text)
    if mixed:
        size = int(mixed["whole"]) + Fraction(int(mixed["top"]), int(bottom))
        found.append(Reading(-size if mixed["sign"] else size, len(bottom)))
    return found


def _decimals(text: str) -> list[Reading]:
    """A comma may be a decimal point or may group thousands, so "1,929" is read both ways."""
    spellings = [text.replace(",", ".")]
    if _IN_THOUSANDS.fullmatch(text):
        spellings.append(re.sub("[, ]", "", text))
    found = []
    for spelling in spellings:
        parts = _DECIMAL.fullmatch(spelling)
        if parts:
            units = parts["whole"] + parts["places"]
            last_place = Fraction(10) ** (int(parts["exponent"] or 0) - len(parts["places"]))
            value = int(parts["sign"] + units) * last_place
            found.append(Reading(value, len(units.lstrip("0")), last_place))
    return found


def _agrees(reading: Reading, answer: Fraction, digits: int) -> bool:
    """To so many digits, rounded or cut off. A whole number must be exact."""
    if answer.denominator == 1 or reading.digits < digits or reading.value * answer <= 0:
        return reading.value == answer
    scale = Fraction(10) ** (digits + len(str(answer.denominator)))
    while abs(answer) * scale >= 10**digits:
        scale /= 10
    ours = abs(answer) * scale
    theirs = abs(reading.value) * scale
    half = Fraction(1, 2)
    return floor(ours) == floor(theirs) or floor(ours + half) == floor(theirs + half)


def _is_rough(reading: Reading, answer: Fraction) -> bool:
    """Whether it is a decimal that gives the answer to fewer digits."""
    value, digits, last_place = reading
    if last_place is None or answer.denominator == 1:
        return False
    is_a_guess = value in (0, 1) or (digits == 1 and last_place >= 1)  # a bare 2, or 100%
    if is_a_guess:
        return False
    is_rounded = abs(value - answer) <= last_place / 2
    return is_rounded or (digits > 1 and _agrees(reading, answer, digits))


def _lacks_percent(reading: Reading, answer: Fraction, digits: int) -> bool:
    """Whether it is a decimal that would be the answer with a % sign after it."""
    if reading.last_place is None or reading.digits < 2:
        return False
    return _agrees(reading.as_percentage(), answer, min(digits, reading.digits))


def marker(boxes: str) -> Callable[[str, object], None]:
    """A notebook's `check`. Its answers come encoded, so that they are not read by accident."""
    questions = json.loads(b64decode(boxes))

    def check(question: str, answer: object) -> None:
        if question not in questions:
            choices = ", ".join(questions)
            raise ValueError(f"there is no question {question!r}. Choose from: {choices}")
        if answer is ...:
            print('Put your answer in place of the dots, such as 3/8, 0.375 or "37.5%".')
            return
        exact, digits, mistakes = questions[question]
        # Python has already turned 3/8 into a decimal, and dropped the last 0 of 0.250.
        typed = f"{answer:#.12g}" if isinstance(answer, float) else str(answer)
        print(judge(typed, Fraction(exact), digits, mistakes)[1])

    return check
