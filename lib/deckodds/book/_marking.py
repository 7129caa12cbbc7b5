"""Mark a student's answer in a notebook. The site's `judge.js` follows the same steps."""

import json
import re
from base64 import b64decode
from collections.abc import Callable, Mapping
from decimal import Decimal
from fractions import Fraction
from math import floor
from typing import NamedTuple

from deckodds.book._reading import Reading, in_plain_signs, readings

Verdict = tuple[str, str]  # "right", "close", "wrong" or "unread", and what to tell the student

_RIGHT = "right", "Right."
_UNREAD = "unread", "Give a fraction, decimal or percentage: 3/8, 0.375 or 37.5%."
_LONGEST = 200  # characters
_MISTAKE_DIGITS = 2  # the fewest by which a well-known wrong answer is recognised
_PRECEDENCE = ["wrong", "right", "close", "unread"]  # when an answer is given twice
_GIVEN_TWICE = re.compile(
    r"""
    (.* (?: [\d%a-z] | \)[ ] )) [ ]? \( ([^()]+) \) [a-z .]*  # 6/7 (85.7%) of hands
    | (.+?) (?: ,? [ ]or | [,;] ) [ ] (.+)                    # 6/7, or 85.7%
    """,
    re.VERBOSE | re.ASCII,
)
_ONE_IN = re.compile(r"(?:[a-z ]+ )?1 in (.+)")


class _Question(NamedTuple):
    answer: Fraction
    digits: int
    mistakes: Mapping[str, str]


def judge(
    typed: str, answer: Fraction, digits: int, mistakes: Mapping[str, str]
) -> tuple[str, str]:
    """Whether the text is "right", "close", "wrong" or "unread", and what to tell the student.

    The end of some working decides, but "4/7 ≈ 0.57" is right, since it rounds a right answer.
    """
    if len(typed) > _LONGEST:
        return _UNREAD
    question = _Question(Fraction(answer), digits, mistakes)
    steps = [_on_step(step.strip(), question) for step in in_plain_signs(typed).split("=")]
    read = [verdict for verdict in steps if verdict != _UNREAD]
    if not read:
        return _UNREAD
    return _RIGHT if read[-1][0] == "close" and _RIGHT in read else read[-1]


def _on_step(text: str, question: _Question) -> Verdict:
    """Brackets may hold a factor, as in "3 (1/8)", or the answer over again."""
    whole = _on_number(text, question)
    twice = _GIVEN_TWICE.fullmatch(text)
    if whole == _RIGHT or not twice:
        return whole
    verdicts = [_on_step(part.strip(), question) for part in twice.groups() if part]
    return min(verdicts, key=lambda verdict: _PRECEDENCE.index(verdict[0]))


def _on_number(text: str, question: _Question) -> Verdict:
    """Whatever could be the right answer comes first, so that it is never blamed on a mistake."""
    answer, digits, mistakes = question
    meant = readings(text)
    if not meant:
        return _UNREAD
    if any(_agrees(reading.value, answer, digits) for reading in meant):
        return _RIGHT
    for reading in meant:
        if _is_rough(reading, answer):
            return "close", _more_digits(reading, answer, digits)
    for reading in _rounded_one_in(text, answer):
        if reading.digits >= digits:
            return _RIGHT
        return "close", f"Close. Give at least {digits} significant digits, or a fraction."
    if "%" not in text and any(_lacks_percent(reading, answer, digits) for reading in meant):
        return "close", "If that is a percentage, add the % sign."
    for wrong, hint in mistakes.items():
        if any(_is_mistake(reading, Fraction(wrong), digits) for reading in meant):
            return "wrong", hint
    return "wrong", "Not yet. Try again."


def _agrees(value: Fraction, answer: Fraction, digits: int) -> bool:
    """To so many digits, rounded or cut off. A whole number must be exact.

    Only the value counts, since a notebook cannot tell 0.510 from 0.51 or from 51/100.
    """
    if answer.denominator == 1 or value * answer <= 0:
        return value == answer
    scale = Fraction(1)
    while abs(answer) * scale < 10 ** (digits - 1):
        scale *= 10
    while abs(answer) * scale >= 10**digits:
        scale /= 10
    ours, theirs = abs(answer) * scale, abs(value) * scale
    half = Fraction(1, 2)
    return floor(ours) == floor(theirs) or floor(ours + half) == floor(theirs + half)


def _is_rounded(reading: Reading, answer: Fraction) -> bool:
    """Whether it is a decimal to which the answer rounds. So 57.1% rounds to 60%, as to 57%."""
    if reading.last_place is None:
        return False
    place = reading.last_place * 10**reading.zeros
    if reading.zeros and place > abs(answer):  # 96% rounds to 100%, but 60% does not
        place /= 10
    return bool(abs(reading.value - answer) <= place / 2)


def _is_rough(reading: Reading, answer: Fraction) -> bool:
    """Whether it is the answer to the digits that it has, rounded or cut off."""
    is_cut_off = reading.digits > 1 and _agrees(reading.value, answer, reading.digits)
    return is_cut_off or _is_rounded(reading, answer)


def _more_digits(reading: Reading, answer: Fraction, digits: int) -> str:
    if answer.denominator == 1:
        return "Close, but not exact. Give the exact whole number."
    says_little = reading.value in (0, 1) and abs(reading.value - answer) > Fraction(1, 20)
    opening = "That is too rough to mark." if says_little else "Close."
    return f"{opening} Give at least {digits} significant digits, or a fraction."


def _rounded_one_in(text: str, answer: Fraction) -> list[Reading]:
    """The 1.18 of "1 in 1.18", if it is rightly rounded."""
    one_in = _ONE_IN.fullmatch(text)
    if not one_in or answer == 0:
        return []
    return [reading for reading in readings(one_in[1]) if _is_rounded(reading, 1 / answer)]


def _lacks_percent(reading: Reading, answer: Fraction, digits: int) -> bool:
    """Whether it is a decimal that would be right or close with a % sign after it."""
    if reading.last_place is None or abs(answer) > 1:
        return False
    percentage = reading.as_percentage()
    return _agrees(percentage.value, answer, digits) or _is_rough(percentage, answer)


def _is_mistake(reading: Reading, wrong: Fraction, digits: int) -> bool:
    """To the digits that a decimal has, so that a different slip is not blamed on this one."""
    given = min(reading.digits, digits) if reading.last_place else digits
    if given < _MISTAKE_DIGITS:
        return reading.value == wrong
    return _agrees(reading.value, wrong, given)


def _as_typed(answer: object) -> str:
    """What a student would type on the site, for what Python has made of their answer."""
    if isinstance(answer, float):
        return f"{answer:.12g}"  # without the noise at the end of 0.1 + 0.2
    if isinstance(answer, Fraction) and answer.denominator > 10 ** (_LONGEST // 3):
        return str(Decimal(answer.numerator) / Decimal(answer.denominator))
    return str(answer)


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
        print(judge(_as_typed(answer), Fraction(exact), digits, mistakes)[1])

    return check
