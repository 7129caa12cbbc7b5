"""The experiment that a class deals in each lesson, and its exact chances."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

import deckodds as do


class Result(NamedTuple):
    name: str
    chance: Fraction

    @property
    def short_name(self) -> str:
        """For a narrow column."""
        value, _, beyond = self.name.partition(" or ")
        return {"fewer": "≤", "more": "≥", "": ""}[beyond] + value


class Series(NamedTuple):
    """One kind of deal that a class counts. Its `name` is blank if there is no other."""

    prefix: str
    noun: str
    name: str = ""
    is_dealt: bool = True

    def field(self, value: int) -> str:
        """The field that counts the deals with this result. It is part of shared links."""
        return f"{self.prefix}{value}"


class Experiment(NamedTuple):
    deal: str
    counted: str
    exact: Callable[[], do.Distribution]
    values: range  # the first and the last take in any values beyond them
    enough: int | None  # the lesson asks for this many or more, or else for the mean
    series: tuple[Series, ...] = (Series("n", "deal"),)  # the real deals come last

    def fields(self) -> list[str]:
        return [series.field(value) for series in self.series for value in self.values]

    def rows(self) -> dict[int, Result]:
        exact = self.exact()
        low, high = self.values[0], self.values[-1]
        rows = {value: Result(str(value), exact.exactly(value)) for value in self.values}
        if exact.at_most(low - 1) > 0:
            rows[low] = Result(f"{low} or fewer", exact.at_most(low))
        if exact.at_least(high + 1) > 0:
            rows[high] = Result(f"{high} or more", exact.at_least(high))
        return rows


EXPERIMENTS = {
    "reds": Experiment(
        deal="Five cards from seven, of which four are red",
        counted="Red cards",
        exact=lambda: do.hits(deck=7, wanted=4, draw=5),
        values=range(2, 5),
        enough=3,
    ),
    "played": Experiment(
        deal="Seven costs, each rolled from 0 to 3, with 3 energy",
        counted="Cards played",
        exact=lambda: do.playable(do.Deck.from_costs([1] * 7), draw=7, confused=True),
        values=range(1, 8),
        enough=None,
    ),
    "longest": Experiment(
        deal="One pass through 26 red and 26 black cards",
        counted="Longest run",
        exact=lambda: do.longest_run((26, 26)),
        values=range(3, 9),
        enough=5,
        series=(
            Series("m", "made-up list", "Made up", is_dealt=False),
            Series("n", "real deal", "Real"),
        ),
    ),
}
