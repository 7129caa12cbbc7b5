"""Measure the work in a question, so that one which would take too long is refused.

A step is about one sum or product of small numbers. Each question's estimate stands beside it.
An estimate may be lowered, but never raised: what a release answered must still be answered.
"""

from math import e, log10

from deckodds._guards.limits import DIGITS, Limit

_OVERHEAD_BITS = 60  # handling a number costs as much as this many more bits in it
_BIT_PAIRS_IN_A_STEP = 80_000  # long multiplication meets each bit of one with each of the other


def steps(products: int, bits: int, other_bits: int) -> int:
    """The work in so many products of numbers of these sizes, each added to a total."""
    bit_pairs = (bits + _OVERHEAD_BITS) * (other_bits + _OVERHEAD_BITS)
    return products * (2 + bit_pairs // _BIT_PAIRS_IN_A_STEP)


def checked_digits(deck: int, draw: int) -> int:
    """A bound on the digits in a draw's number of hands. Too many to count with are refused."""
    k = min(draw, deck - draw) or 1
    # comb(n, k) is at most (e * n / k) ** k, and at most 2 ** n.
    digits = int(min(k * log10(e * (deck + 1) / k), deck * log10(2))) + 1
    DIGITS.check(digits, "choosing {} cards from {}", draw, deck)
    return digits


class Meter:
    """A running total of work that is known only as the counting goes.

    `subject` and `values` word the refusal, as for `Limit.check`.
    """

    def __init__(self, limit: Limit, subject: str, *values: object) -> None:
        self._limit = limit
        self._subject = subject
        self._values = values
        self._left = limit.most

    def charge(self, work: int) -> None:
        """Pay for some work before doing it."""
        self._left -= work
        if self._left < 0:
            self._limit.check(self._limit.most - self._left, self._subject, *self._values)
