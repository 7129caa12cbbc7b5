"""List the different ways in which cards can come off a pile."""

from collections.abc import Iterable, Iterator
from math import comb

from deckodds.spire._state import Cards

_MOST_KEPT = 5_000  # a longer list is made as it is read, since a search may stop part way

Deal = tuple[Cards, int]  # some cards, and the ways to draw them


class Deals:
    def __init__(self) -> None:
        self._kept: dict[tuple[Cards, int], list[Deal]] = {}

    def of(self, pile: Cards, size: int) -> Iterable[Deal]:
        """From a sorted pile."""
        if size in (0, len(pile)):
            return [(pile[:size], 1)]
        if comb(len(pile), size) > _MOST_KEPT:
            return self._by_first_card(pile, size)
        if (pile, size) not in self._kept:
            self._kept[pile, size] = list(self._by_first_card(pile, size))
        return self._kept[pile, size]

    def _by_first_card(self, pile: Cards, size: int) -> Iterator[Deal]:
        copies = pile.count(pile[0])
        for k in range(max(0, size - len(pile) + copies), min(copies, size) + 1):
            taken, ways = pile[:k], comb(copies, k)
            for others, other_ways in self.of(pile[copies:], size - k):
                yield taken + others, ways * other_ways
