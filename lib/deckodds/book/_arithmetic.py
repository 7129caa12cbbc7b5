"""Work out a student's sum exactly. The site's `arithmetic.js` follows the same steps."""

import operator
import re
from collections import deque
from collections.abc import Callable
from fractions import Fraction
from math import comb, factorial, isqrt

_TOKEN = re.compile(r"(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d\d?)?|\S", re.ASCII)
_MOST_DIGITS = 2_000  # above or below the line, at any step
_TOO_LONG = 10**_MOST_DIGITS
_MOST_CARDS = 500  # in a factorial, or to choose from
_ROOT_SCALE = 10**30  # a square root is good to so many places


def worked_out(text: str) -> Fraction | None:
    """The value of a sum such as "1 - (3/4)^6" or "4c2 / 7c2". None if it is not one."""
    tokens = deque(_TOKEN.findall(text))
    try:
        value = _expression(tokens, 0)
    except (ValueError, IndexError, ZeroDivisionError):
        return None
    return None if tokens else value


def _length(value: Fraction) -> int:
    return max(abs(value.numerator), value.denominator)


def _count(value: Fraction) -> int:
    if value.denominator != 1 or not 0 <= value <= _MOST_CARDS:
        raise ValueError("not a number of cards")
    return value.numerator


def _choose(cards: Fraction, taken: Fraction) -> Fraction:
    return Fraction(comb(_count(cards), _count(taken)))


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if exponent.denominator != 1 or len(str(_length(base))) * abs(exponent) > _MOST_DIGITS:
        raise ValueError("not a small, whole power")
    return base**exponent.numerator


def _root(value: Fraction) -> Fraction:
    if not 0 <= value <= _ROOT_SCALE:
        raise ValueError("no square root, or too long a one")
    return Fraction(isqrt(int(value * _ROOT_SCALE**2)), _ROOT_SCALE)


# How tightly each binds, and what it does. A fraction holds together in "1/2 ÷ 1/4".
_OPERATORS: dict[str, tuple[int, Callable[[Fraction, Fraction], Fraction]]] = {
    "+": (1, operator.add),
    "-": (1, operator.sub),
    "*": (2, operator.mul),
    "÷": (2, operator.truediv),
    "/": (3, operator.truediv),
    "c": (4, _choose),
    "^": (5, _power),
}
_BELOW_POWERS = 4


def _expression(tokens: deque[str], floor: int) -> Fraction:
    """Take operands for as long as the signs between them bind more tightly than `floor`."""
    value, previous = _operand(tokens), ""
    while tokens and tokens[0] in _OPERATORS and _OPERATORS[tokens[0]][0] > floor:
        sign = tokens.popleft()
        if sign == previous == "/":
            raise ValueError("1/2/3 has two readings")
        binding, apply = _OPERATORS[sign]
        value = apply(value, _expression(tokens, min(binding, _BELOW_POWERS)))
        if _length(value) >= _TOO_LONG:
            raise ValueError("too long a number")
        previous = sign
    return value


def _operand(tokens: deque[str]) -> Fraction:
    token = tokens.popleft()
    if token == "-":
        return -_expression(tokens, _BELOW_POWERS)
    if token == "√":
        return _root(_operand(tokens))
    if token == "(":
        value = _expression(tokens, 0)
        if tokens.popleft() != ")":
            raise ValueError("a bracket is left open")
    elif token.isascii():
        value = Fraction(token)
    else:
        raise ValueError("not a number")
    if tokens and tokens[0] in ("!", "%"):
        return value / 100 if tokens.popleft() == "%" else Fraction(factorial(_count(value)))
    return value
