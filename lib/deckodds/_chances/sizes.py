"""Refuse a distribution whose exact chances would take too much memory or work.

The chances share one denominator, so each value holds a number about as long as that.
"""

from collections.abc import Collection, Sequence
from math import lcm

from deckodds._guards.limits import MEMORY, WORK
from deckodds._guards.work import steps

_VALUE_BYTES = 130  # a value, the header of its weight, and their places in a dict and two lists
_READING_BYTES = 200  # a caller's weight as a fraction, and its places in a dict and a list
_ROW_BYTES = 800  # a row of a table, but for the digits of its fractions
_NUMBERS_IN_A_ROW = 6  # three fractions
_PRODUCTS_IN_A_ROW = 8  # the work of finding those, and reducing them
_PAIR_STEPS = 40  # a pair of values in a sum may make a new value, to be stored and sorted


def check_weights(values: int, bits: int) -> None:
    """Refuse so many values with weights this long."""
    subject = "holding {} values with weights of {} bits"
    MEMORY.check(_bytes(values, bits), subject, values, bits)
    WORK.check(steps(1, bits, bits), "reducing a chance of {} bits", bits)


def check_given_weights(values: int, bits: int) -> None:
    """Refuse a caller's weights, which take more room while they are read."""
    MEMORY.check(_bytes(values, bits) + values * _READING_BYTES, "reading {} weights", values)
    check_weights(values, bits)


def check_sum(these: Sequence[int], bits: int, those: Sequence[int], other_bits: int) -> None:
    """Refuse to add two distributions with these values, and weights of so many bits."""
    pairs = len(these) * len(those)
    work = max(steps(pairs, bits, other_bits), _PAIR_STEPS * pairs)
    WORK.check(work, "adding {} pairs of values", pairs)
    span = these[-1] - these[0] + those[-1] - those[0] + 1
    sums = min(pairs, span)
    if _bytes(sums, bits + other_bits) > MEMORY.most:  # many pairs may yet share a sum
        sums = len({a + b for a in these for b in those})
    check_weights(sums, bits + other_bits)


def check_table(rows: int, bits: int) -> None:
    """Refuse a table with a row for every value."""
    subject = "an exact table with {} rows"
    WORK.check(steps(_PRODUCTS_IN_A_ROW * rows, bits, bits), subject, rows)
    MEMORY.check(rows * (_ROW_BYTES + _NUMBERS_IN_A_ROW * _digit_bytes(bits)), subject, rows)


def check_display(rows: int, bits: int) -> None:
    """Refuse to print or plot rows when even one fraction for each is too much to reduce."""
    WORK.check(steps(rows, bits, bits), "showing {} chances of {} bits", rows, bits)


def common_scale(denominators: Collection[int], values: int, weights: int) -> int:
    """The least common denominator for so many `weights`, which fall on so many `values`.

    It is checked as it grows, since unlike denominators can make it as long as all of them.
    """
    mean_bits = sum(map(int.bit_length, denominators)) // len(denominators)
    # Each denominator joins the scale and then divides it, and each weight is multiplied up.
    products = 2 * len(denominators) + weights
    scale = 1
    for denominator in denominators:
        scale = lcm(scale, denominator)
        work = steps(products, scale.bit_length() - mean_bits, mean_bits)
        WORK.check(work, "bringing {} unlike denominators to one", len(denominators))
        check_weights(values, scale.bit_length())
    return scale


def _bytes(values: int, bits: int) -> int:
    return values * (_VALUE_BYTES + _digit_bytes(bits))


def _digit_bytes(bits: int) -> int:
    """Python keeps 30 bits in 4 bytes."""
    return bits // 30 * 4
