"""Set a class's counts against the exact chances of its experiment."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial
from itertools import accumulate
from math import erfc, exp, lgamma, log, sqrt
from typing import NamedTuple

import deckodds as do
from deckodds.book import number, percent
from inpage.calculators.fields import FieldError, Form, plural
from inpage.calculators.replies import Reply

_MOST = 10_000  # deals with one result


class Experiment(NamedTuple):
    counted: str
    exact: Callable[[], do.Distribution]
    values: range  # the first and the last take in any values beyond them
    enough: int | None  # the lesson asks for this many or more, or else for the mean

    def rows(self) -> dict[int, tuple[str, Fraction]]:
        """Each result's name and chance."""
        exact, low, high = self.exact(), self.values[0], self.values[-1]
        rows = {k: (str(k), exact.exactly(k)) for k in self.values}
        if exact.at_most(low - 1):
            rows[low] = f"{low} or fewer", exact.at_most(low)
        if exact.at_least(high + 1):
            rows[high] = f"{high} or more", exact.at_least(high)
        return rows


_SEVEN = do.Deck.from_costs([1] * 7)
EXPERIMENTS = {
    "reds": Experiment("Red cards", partial(do.hits, deck=7, wanted=4, draw=5), range(2, 5), 3),
    "played": Experiment(
        "Cards played", partial(do.playable, _SEVEN, draw=7, confused=True), range(1, 8), None
    ),
    "longest": Experiment("Longest run", partial(do.longest_run, (26, 26)), range(3, 9), 5),
}


def tally(experiment: Experiment, form: Form) -> Reply:
    rows = experiment.rows()
    seen = {k: form.number(f"n{k}", blank=0) for k in rows}
    for k in rows:
        if seen[k] > _MOST:
            raise FieldError(f"n{k}", f"This takes up to {_MOST:,} deals with one result")
    if not (deals := sum(seen.values())):
        return {"sentence": "Type how many deals gave each result.", "blocks": []}
    table, bars = [[experiment.counted, "Class", "Exact chance", "Expected", "Usual range"]], []
    for k, (name, p) in rows.items():
        low, high = usual_range(deals, float(p))
        table.append([name, str(seen[k]), percent(p), number(deals * p, 1), f"{low} to {high}"])
        bars.append([name, seen[k] / deals, True, [low / deals, high / deals]])
    usual = f"In {plural(deals, 'deal')}, chance alone keeps a count in its usual range"
    chart = {"bars": bars, "label": experiment.counted, "axis": "Share of deals"}
    blocks = [
        chart | {"caption": "The bars are the class's. Each line spans the usual range."},
        {"table": table, "caption": f"{usual} at least 19 times in 20."},
    ]
    p_value = fit([(seen[k], float(deals * p)) for k, (_, p) in rows.items()])
    also = _asked(experiment, seen)
    if blank := [rows[k][0] for k in rows if not form.text(f"n{k}") and deals * rows[k][1] >= 5]:
        also = f"The box for {blank[0]} is empty, and counts as 0. {also}"
    elif p_value is not None and p_value < 0.001:
        also += " Check the counts, and then the shuffling."
    return _verdict(deals, p_value) | {"also": also, "blocks": blocks}


def _asked(experiment: Experiment, seen: dict[int, int]) -> str:
    """The class's answer to the lesson's question, beside the exact one."""
    exact, dealt, k = experiment.exact(), do.Distribution(seen), experiment.enough
    if k is None:
        ours, theirs = number(exact.mean(), 2), number(dealt.mean(), 2)
        return f"The class's mean is {theirs}, and the exact mean is {ours}."
    ours, theirs = percent(exact.at_least(k)), percent(dealt.at_least(k))
    return f"The class got {k} or more in {theirs} of deals, and the exact chance is {ours}."


def _verdict(deals: int, p_value: float | None) -> Reply:
    if p_value is None:
        return {"sentence": f"With {plural(deals, 'deal')}, it is too soon to judge. Deal more."}
    value = "surprising" if p_value < 0.05 else "not surprising"
    share = "under 0.1%" if p_value < 0.001 else f"about {percent(p_value, int(p_value < 0.1))}"
    how = f"chance alone gives gaps at least this large {share} of the time"
    return {"sentence": f"These {deals:,} deals are {value}: {how}.", "value": value}


def usual_range(deals: int, p: float) -> tuple[int, int]:
    """The binomial counts that leave out no more than a fortieth at either end."""

    def exactly(k: int) -> float:
        ways = lgamma(deals + 1) - lgamma(k + 1) - lgamma(deals - k + 1)
        return exp(ways + k * log(p) + (deals - k) * log(1 - p))

    at_most = list(accumulate(map(exactly, range(deals + 1))))
    return sum(total < 0.025 for total in at_most), sum(total < 0.975 for total in at_most)


def fit(cells: list[tuple[int, float]]) -> float | None:
    """The p-value of a chi-square test of (seen, expected), pooled until each cell expects 5."""
    pooled = [[0.0, 0.0]]
    for i, (seen, expected) in enumerate(cells):
        if pooled[-1][1] >= 5 and sum(later for _, later in cells[i:]) >= 5:
            pooled.append([0, 0])
        pooled[-1] = [pooled[-1][0] + seen, pooled[-1][1] + expected]
    if not (degrees := len(pooled) - 1):
        return None
    half = sum((seen - expected) ** 2 / expected for seen, expected in pooled) / 2
    # A browser has no scipy, but for whole degrees of freedom the tail is a short sum.
    powers = [k + degrees % 2 / 2 for k in range(degrees // 2)]
    return degrees % 2 * erfc(sqrt(half)) + sum(
        half**a * exp(-half - lgamma(a + 1)) for a in powers
    )


TALLIES: dict[str, Callable[[Form], Reply]] = {
    name: partial(tally, experiment) for name, experiment in EXPERIMENTS.items()
}
