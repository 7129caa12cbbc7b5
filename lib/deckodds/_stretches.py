"""Follow a game across reshuffles. Each stretch of cards between two of them starts afresh."""

from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from itertools import chain
from math import comb, gcd, log, perm
from typing import NamedTuple, TypeVar

from deckodds._limits import steps

State = TypeVar("State", bound=Hashable)
ByLength = Mapping[int, Fraction]  # a chance for each number of cards from a fresh deck


class Stretches(NamedTuple):
    """A deck of so many coloured cards and jokers, followed for `horizon` coloured cards."""

    cards: int
    jokers: int
    horizon: int

    @property
    def reach(self) -> int:
        """The most cards of one stretch that matter."""
        return min(self.cards, self.horizon)

    def lasts(self, length: int) -> Fraction:
        """The chance that a stretch has `length` cards or more. An empty one does not count."""
        ways = comb(self.cards - length + self.jokers, self.jokers) if length <= self.cards else 0
        return Fraction(ways, comb(self.cards - 1 + self.jokers, self.jokers))

    def work(self, moves: int, colours: int) -> int:
        """About how many steps `follow` takes, if its `moves` hold so many chances in all."""
        size = (self.cards + self.jokers).bit_length()
        chance_bits = min(self.reach * size, self.cards * (colours - 1).bit_length() + self.jokers)
        scale_bits = int(self.horizon * size * (1.5 + log(self.reach)))
        return steps(moves * (self.horizon - self.reach // 2), scale_bits, chance_bits)

    def follow(
        self, ends: Mapping[State, ByLength], moves: Mapping[State, Mapping[State, ByLength]]
    ) -> tuple[dict[State, list[int]], int]:
        """The chance of an event over 1, 2, 3... cards from each state, over one denominator.

        If the first stretch lasts for all t cards, the chance from state i is `ends[i][t]`.
        If it stops after s, the game goes on from state j with weight `moves[i][j][s]`.
        """
        lasts = [Fraction(1), *map(self.lasts, range(1, self.reach + 2))]
        stops = [lasts[s] - lasts[s + 1] for s in range(self.reach + 1)]
        last = {i: {t: p * lasts[t] for t, p in ends[i].items()} for i in moves}
        terms = {
            i: [(j, s, p * stops[s]) for j in row for s, p in row[j].items() if p and stops[s]]
            for i, row in moves.items()
        }
        chances = chain(*(last[i].items() for i in moves), (t[1:] for t in chain(*terms.values())))
        common, scale = _denominators(chances, self.horizon)
        weights = {i: [(j, s, _times(p, common)) for j, s, p in terms[i]] for i in moves}
        values = {i: [0] for i in moves}
        for t in range(1, self.horizon + 1):
            for i in moves:
                later = sum(weight * values[j][t - s] for j, s, weight in weights[i] if s < t)
                values[i].append(later // common + _times(last[i].get(t, Fraction(0)), scale))
        return values, scale

    def all_of(self, size: int) -> dict[int, Fraction]:
        """The chance that the first 1, 2, 3... coloured cards all come from `size` of them."""
        lengths = range(1, min(size, self.reach) + 1)
        return {k: Fraction(perm(size, k), perm(self.cards, k)) for k in lengths}


def _times(chance: Fraction, multiple: int) -> int:
    return chance.numerator * (multiple // chance.denominator) if chance else 0


def _denominators(chances: Iterable[tuple[int, Fraction]], horizon: int) -> tuple[int, int]:
    """A common denominator for the chances of one stretch, and one for those of a whole game.

    With it the game is followed in whole numbers, which is far quicker than in fractions.
    """
    common = scale = 1
    for length, chance in sorted(chances, key=lambda pair: pair[0]):
        new = chance.denominator // gcd(common, chance.denominator)
        if new > 1:  # a game has room for only so many stretches this long
            common, scale = common * new, scale * new ** (horizon // length)
    return common, scale
