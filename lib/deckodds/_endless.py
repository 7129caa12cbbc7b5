"""A distribution with no largest value, worked out only as far as it is asked."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from itertools import count

from deckodds import _rows
from deckodds._checks import integer
from deckodds._distribution import Distribution
from deckodds._limits import RUN
from deckodds._text import printable


class OrMore(int):
    """The last value that `items()` yields. It stands for itself and every larger one."""

    def __repr__(self) -> str:
        return f"{int(self)} or more"


class Endless(Distribution):
    """Values 1, 2, 3 and so on, given by `tail(k)`, the chance of `k` or more, and two moments."""

    __slots__ = ("_moments", "_tail")

    def __init__(
        self, label: str, tail: Callable[[int], Fraction], mean: Fraction, mean_square: Fraction
    ) -> None:
        self._label, self._tail, self._moments = label, tail, (mean, mean_square)

    def exactly(self, k: int) -> Fraction:
        k = _checked(k)
        longer = self._from(k + 1)  # first, so that the tail is worked out only once
        return printable(self._from(k) - longer)

    def at_least(self, k: int) -> Fraction:
        return printable(self._from(_checked(k)))

    def at_most(self, k: int) -> Fraction:
        return printable(1 - self._from(_checked(k) + 1))

    def mode(self) -> int:
        best = k = 1
        while self.at_least(k) > self.exactly(best):  # a later value could still be likelier
            if self.exactly(k) > self.exactly(best):
                best = k
            k += 1
        return best

    def items(self) -> Iterator[tuple[int, Fraction]]:
        yield from ((k, self.exactly(k)) for k in range(1, RUN.most))
        yield OrMore(RUN.most), self.at_least(RUN.most)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Endless) and self._tail == other._tail

    def __hash__(self) -> int:
        return hash(self._moments)

    def _from(self, k: int) -> Fraction:
        return self._tail(k) if k > 1 else Fraction(1)

    def _moment(self, power: int) -> Fraction:
        return self._moments[power - 1]

    def _quantile(self, share: Fraction) -> int:
        return next(k for k in count(1) if self.at_most(k) >= share)

    def _bands(self, every: bool = False) -> list[_rows.Band]:
        last = next(k for k in count(2) if k == _rows.MOST or self.at_least(k) < _rows.RARE)
        return [*((k, k) for k in range(1, last)), (last, None)]


def _checked(k: int) -> int:
    k = integer("k", k)
    RUN.check(k, "a run of k={} cards", k)
    return k
