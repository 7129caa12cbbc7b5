"""Check the values and weights that a caller gives to a distribution."""

from collections.abc import Iterator
from fractions import Fraction
from math import inf
from numbers import Rational, Real
from operator import length_hint

from deckodds._chances import sizes
from deckodds._guards import checks
from deckodds._guards.limits import PILE
from deckodds._guards.refusals import Item, Name, refusal


def checked_outcome(name: str, value: object) -> int:
    """A value for a distribution, from a caller's function. True counts as 1."""
    if checks.is_bool(value):
        return int(bool(value))
    number = checks.integer(name, value, "of cards, or a bool")
    PILE.cap(name, abs(number), number)
    return number


def checked_proportion(name: Name, value: object, most: float = inf) -> Fraction:
    """A weight or a share, exactly. A float is read as the decimal that it prints as."""
    allowed = "of 0 or more" if most == inf else f"from 0 to {most}"
    problem = f"is not a number {allowed} for cards"
    if isinstance(value, bool) or not isinstance(value, Real):
        raise refusal(name, value, problem, TypeError)
    is_finite = value < inf  # false of nan too
    if value < 0 or not is_finite or not value <= most:
        raise refusal(name, value, problem)
    if isinstance(value, int | Fraction):  # this makes no copy of a long number
        return Fraction(value)
    if isinstance(value, Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    return Fraction(str(value))


def whole_weights(weights: object) -> tuple[list[int], Iterator[int]]:
    """The possible values in order, and whole numbers in proportion to their weights."""
    exact = _checked_weights(weights)
    values = sorted(value for value, weight in exact.items() if weight)
    if not values:
        raise refusal("weights", weights, "gives no number of cards any chance")
    ratios = [exact[value].as_integer_ratio() for value in values]
    scale = sizes.common_scale({bottom for _, bottom in ratios}, len(values), len(values))
    largest_bits = max(top.bit_length() - bottom.bit_length() for top, bottom in ratios)
    sizes.check_given_weights(len(values), largest_bits + scale.bit_length())
    return values, (top * (scale // bottom) for top, bottom in ratios)


def _checked_weights(weights: object) -> dict[int, Fraction]:
    if not hasattr(weights, "items"):
        problem = "is not a mapping from numbers of cards to weights"
        raise refusal("weights", weights, problem, TypeError)
    sizes.check_given_weights(length_hint(weights), 1)  # before any is read
    exact: dict[int, Fraction] = {}
    for key, given in weights.items():
        value = checks.integer("value", key)
        PILE.cap("value", abs(value), value)
        weight = checked_proportion(Item("weights", value), given)
        if value in exact:  # a pandas Series can repeat a label
            weight += exact[value]
        exact[value] = weight
    return exact
