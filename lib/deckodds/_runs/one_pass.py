"""Runs of one colour in a single pass through a shuffled deck.

`run_count` and `longest_run` use the generating function of Smirnov words. Each colour is cut
into blocks, with signed weights that cancel the orders not wanted, and the blocks are shuffled
freely. No order of the deck is ever listed.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import comb, lcm
from operator import sub
from typing import NamedTuple

from deckodds._chances.distribution import Distribution, distribution_of
from deckodds._guards.limits import ONE_PASS
from deckodds._runs.colours import checked_colours
from deckodds._runs.polynomial import Polynomial


class _Group(NamedTuple):
    """Cards that count as one colour, and whether their runs must be short."""

    size: int
    is_limited: bool


def first_run(colours: Sequence[int], /) -> Distribution:
    """The length of the run that opens a freshly shuffled deck.

    `colours` holds the number of cards of each colour: two or more colours, equal or not.

    >>> do.first_run((26, 26)).mean()
    Fraction(52, 27)
    """
    sizes, cards = checked_colours(colours)
    scale = lcm(*(comb(cards, size) for size in set(sizes)))
    ways: dict[int, int] = defaultdict(int)
    for size, alike in Counter(sizes).items():
        exactly = openings(size, cards, scale)
        for k in range(1, size + 1):
            ways[k] += alike * exactly[k]
    return distribution_of("Opening run", ways)


def openings(size: int, cards: int, scale: int) -> list[int]:
    """The chance that `cards` open with exactly 0, 1, 2... from `size` of them, times `scale`.

    `scale` must be a multiple of `comb(cards, size)`.
    """
    or_more = [scale]
    for k in range(size + 1):
        or_more.append(or_more[-1] * (size - k) // (cards - k))
    return [this - longer for this, longer in pairwise(or_more)]


def run_count(colours: Sequence[int], /) -> Distribution:
    """The number of runs in one pass through a freshly shuffled deck.

    >>> do.run_count((26, 26)).mean()
    Fraction(27, 1)
    """
    sizes, cards = checked_colours(colours, limit=ONE_PASS)
    blocks = _shuffle_blocks([_cuts(size) for size in sizes], _interleavings(sizes))
    # Neighbouring blocks may match. Inclusion and exclusion leaves the orders in which none do:
    # the sum of blocks[b] * x**b * (1 - x)**(all cards - b), by Horner's rule.
    runs = [0]
    for b in range(1, cards + 1):
        runs = list(map(sub, [*runs, blocks.get(b, 0)], [0, *runs]))
    return distribution_of("Runs", dict(enumerate(runs)))


def longest_run(colours: Sequence[int], /, *, colour: int | None = None) -> Distribution:
    """The longest run in one pass through a freshly shuffled deck.

    `colour` is an index into `colours`, and counts only that colour's runs.

    >>> round(float(do.longest_run((26, 26)).at_least(5)), 3)
    0.773
    >>> round(float(do.longest_run((26, 26), colour=0).at_least(5)), 3)
    0.571
    """
    sizes, cards = checked_colours(colours, colour, ONE_PASS)
    if not sizes:
        return distribution_of("Longest run", {0: 1})
    # The colours not asked about act as one, whose runs may be of any length.
    groups = [_Group(size, is_limited=True) for size in sizes]
    if cards > sum(sizes):
        groups.append(_Group(cards - sum(sizes), is_limited=False))
    groups.sort(reverse=True)
    interleavings = _interleavings([group.size for group in groups])
    ways = {}
    shorter = 0
    for longest in range(1, max(sizes) + 1):
        cuts = {size: _short_run_cuts(size, longest) for size in set(sizes)}
        blocks = [cuts[size] if is_limited else {size: 1} for size, is_limited in groups]
        no_longer = sum(_shuffle_blocks(blocks, interleavings).values())
        ways[longest] = no_longer - shorter
        shorter = no_longer
    return distribution_of("Longest run", ways)


def _cuts(size: int) -> Polynomial:
    """The ways to cut a colour into b blocks."""
    return {b: comb(size - 1, b - 1) for b in range(1, size + 1)}


def _short_run_cuts(size: int, longest: int) -> Polynomial:
    """The signed ways to cut a colour into b blocks so that runs over `longest` cancel out.

    They are the coefficients of x**size in ((x - x**(longest + 1)) / (1 - x**(longest + 1)))**b.
    """
    cuts: Polynomial = defaultdict(int)
    # With L for `longest`, a term takes x**L from the top i times, and x**(L + 1) from the bottom
    # j times, so that size = b + i * L + j * (L + 1).
    for i in range(size // (longest + 1) + 1):
        sign = (-1) ** i
        blocks = range(size - i * longest, max(i - 1, 0), -(longest + 1))
        for j, b in enumerate(blocks):
            cuts[b] += sign * comb(b, i) * comb(b + j - 1, j)
    return cuts


def _interleavings(sizes: list[int]) -> list[list[int]]:
    """A table of comb(a + b, a), large enough to shuffle colours of these sizes, largest first."""
    table = [[1] * (sizes[1] + 1)]
    for _ in range(sum(sizes[:-1])):
        table.append(list(accumulate(table[-1])))
    return table


def _shuffle_blocks(colours: list[Polynomial], interleavings: list[list[int]]) -> Polynomial:
    """The orders of all the blocks, by their number, from each colour's ways to make b blocks."""
    orders = colours[0]
    for cuts in colours[1:]:
        joined: Polynomial = defaultdict(int)
        for a, so_far in orders.items():
            mixes = interleavings[a]
            for b, ways in cuts.items():
                joined[a + b] += so_far * ways * mixes[b]
        orders = joined
    return orders
