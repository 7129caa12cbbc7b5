"""Add up independent counts, of which some have no largest value.

Each count is measured from its lowest value, as an *excess* of 0 or more. The chance of a small
excess in the sum then needs only the chances of small excesses in its parts.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import lcm
from operator import mul

from deckodds._chances.distribution import Distribution
from deckodds._guards.limits import WORK
from deckodds._guards.work import steps

# The chance of so much excess or more, from 1 up. Equal tails are hashed alike, to share work.
Tail = Callable[[int], Fraction]


@dataclass(frozen=True)
class FiniteTail:
    """The tail of an ordinary distribution."""

    distribution: Distribution
    lowest: int

    def __call__(self, excess: int) -> Fraction:
        return self.distribution.at_least(self.lowest + excess)


def tail_of_sum(this: Tail, that: Tail) -> Tail:
    """The tail of two counts added. Sums never nest, however long a chain of them is."""
    parts = _parts(this).copy()
    parts.update(_parts(that))
    return _SumTail(parts)


def _parts(tail: Tail) -> Counter[Tail]:
    return tail.parts if isinstance(tail, _SumTail) else Counter([tail])


@dataclass
class _SumTail:
    """The tail of a sum of two or more counts."""

    parts: Counter[Tail]

    def __call__(self, excess: int) -> Fraction:
        *pairs, whole = self._pairs
        spent = 0
        for done, pair in enumerate(pairs):
            pair.extend_parts(excess)
            work = pair.work(excess * (excess + 1) // 2, excess)
            # Later pairs have longer numbers, so a hopeless sum is refused near its start.
            self._check(spent + work * (len(pairs) - done), excess)
            spent += work
            pair.extend(excess)
        whole.extend_parts(excess)
        self._check(spent + whole.work(excess, 1), excess)
        return 1 - whole.below(excess)

    def _check(self, work: int, excess: int) -> None:
        subject = "following a sum of {} counts for {} values past its lowest"
        WORK.check(work, subject, self.parts.total(), excess)

    @cached_property
    def _pairs(self) -> list[_Pair]:
        """The additions that make the sum, each after those that it needs.

        Copies of one part are added by doubling: 5 copies are 1 and 4, and 4 are 2 and 2.
        """
        pairs: list[_Pair] = []
        terms: list[_Chances] = []
        for tail, copies in self.parts.items():
            doubled: _Chances = _Part(tail)
            while copies > 1:
                copies, odd = divmod(copies, 2)
                if odd:
                    terms.append(doubled)
                pairs.append(_Pair(doubled, doubled))
                doubled = pairs[-1]
            terms.append(doubled)
        total = terms[0]
        for term in terms[1:]:
            pairs.append(_Pair(total, term))
            total = pairs[-1]
        return pairs


class _Chances:
    """The chances of an excess of 0, 1, 2... so far, as `ways` out of one `scale`."""

    def __init__(self) -> None:
        self.ways: list[int] = []
        self.scale = 1

    def extend(self, length: int) -> None:
        """Work out the first `length` chances."""
        if length <= len(self.ways):
            return
        chances = self._chances(range(len(self.ways), length))
        scale = lcm(self.scale, *(chance.denominator for chance in chances))
        growth = scale // self.scale
        ways = [n * growth for n in self.ways]
        ways += [chance.numerator * (scale // chance.denominator) for chance in chances]
        self.ways, self.scale = ways, scale

    def _chances(self, excesses: range) -> list[Fraction]:
        raise NotImplementedError


class _Part(_Chances):
    """One count."""

    def __init__(self, tail: Tail) -> None:
        super().__init__()
        self._tail = tail

    def _chances(self, excesses: range) -> list[Fraction]:
        chances = []
        beyond = self._tail(excesses.stop)  # the furthest first, so the tail is worked out once
        for excess in reversed(excesses):
            from_here = self._tail(excess) if excess else Fraction(1)
            chances.append(from_here - beyond)
            beyond = from_here
        return chances[::-1]


class _Pair(_Chances):
    """The sum of two counts, each a part or an earlier pair."""

    def __init__(self, first: _Chances, second: _Chances) -> None:
        super().__init__()
        self._first = first
        self._second = second

    def extend_parts(self, length: int) -> None:
        self._first.extend(length)
        self._second.extend(length)

    def work(self, products: int, fractions: int) -> int:
        """The steps in so many products of the two counts' ways, and in reducing fractions."""
        bits = self._first.scale.bit_length()
        other_bits = self._second.scale.bit_length()
        both = bits + other_bits
        return steps(products, bits, other_bits) + steps(fractions, both, both)

    def below(self, excess: int) -> Fraction:
        """The chance of less than so much excess."""
        at_most = list(accumulate(self._second.ways[:excess]))
        return self._convolution(at_most)

    def _chances(self, excesses: range) -> list[Fraction]:
        return [self._convolution(self._second.ways[: excess + 1]) for excess in excesses]

    def _convolution(self, ways: list[int]) -> Fraction:
        """Pair the first count's ways, going up, with these for the second, going down."""
        total = sum(map(mul, self._first.ways, reversed(ways)))
        return Fraction(total, self._first.scale * self._second.scale)
