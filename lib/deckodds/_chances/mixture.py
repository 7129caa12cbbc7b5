"""The distribution of a count that is found by one chance after another."""

from collections import defaultdict

from deckodds._chances import sizes
from deckodds._chances.distribution import Distribution, distribution_of, ways_by_value

_TALLY_VALUES = 3  # an empty tally takes the memory of so many values


class Mixture:
    """Outcomes, each a value or a distribution, and the ways to reach them.

    Distributions whose weights have the same total are tallied together, so that they are brought
    to one denominator only at the end.
    """

    def __init__(self) -> None:
        self._by_total: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        self._weights = 0  # in the tallies, from distributions
        self._bits = 0  # in all of those

    def __bool__(self) -> bool:
        return bool(self._by_total)

    def add_value(self, value: int, ways: int) -> None:
        self._by_total[1][value] += ways

    def add_distribution(self, distribution: Distribution, ways: int) -> None:
        weights = ways_by_value(distribution)
        total = sum(weights.values())
        tally = self._by_total[total]
        new = sum(value not in tally for value in weights)
        if new:
            self._weights += new
            self._bits += new * (ways.bit_length() + total.bit_length())
            held = self._weights + _TALLY_VALUES * len(self._by_total)
            sizes.check_weights(held, self._bits // held)
        for value, weight in weights.items():
            tally[value] += ways * weight

    def distribution(self) -> Distribution:
        """The chance of each value. This uses up the mixture."""
        tallies = self._by_total
        if len(tallies) == 1:
            return distribution_of("Value", tallies.popitem()[1])
        values = len(set().union(*tallies.values()))
        scale = sizes.common_scale(tallies, values, sum(map(len, tallies.values())))
        ways: dict[int, int] = defaultdict(int)
        while tallies:
            total, tally = tallies.popitem()
            factor = scale // total
            while tally:  # emptied as it goes, so that no weight is held twice
                value, weight = tally.popitem()
                ways[value] += weight * factor
        return distribution_of("Value", ways)
