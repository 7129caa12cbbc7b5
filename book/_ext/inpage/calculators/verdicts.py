"""Set a class's counts against the exact chances of its experiment."""

from bisect import bisect_left
from fractions import Fraction
from itertools import accumulate
from math import exp, lgamma, log
from typing import NamedTuple

import deckodds as do
from deckodds.book import Axis, Bars, Chart, chi_square_test, number, percent, quantity
from inpage.blocks import Block, chart
from inpage.calculators.experiments import Experiment, Result, Series
from inpage.calculators.replies import Reply, table_block

_SURPRISING = 0.05  # a p-value below this
_SUSPICIOUS = 0.001  # and one that suggests a slip
_HARD_TO_MISS = 5  # a box that expects so many deals, and was always empty, was probably forgotten


class Totals(NamedTuple):
    """The class's deals of one kind, by result, and the results whose box no pair has used."""

    series: Series
    seen: dict[int, int]
    empty: list[int]

    @property
    def deals(self) -> int:
        return sum(self.seen.values())

    def counted(self) -> str:
        return quantity(self.deals, self.series.noun)


def verdict_on(experiment: Experiment, totals: list[Totals]) -> Reply:
    """The `value` is the verdict on the last kind, which is the real deals if there are any."""
    if not totals:
        return {"sentence": "Type one pair's counts, and add them.", "also": "", "blocks": []}
    results = experiment.rows()
    p_values = [_p_value(total, results) for total in totals]
    also = [_lessons_answer(experiment, totals)]
    if totals[-1].series.is_dealt:
        also.append(_advice(totals[-1], results, p_values[-1]))
    return {
        "sentence": " ".join(map(_sentence, totals, p_values)),
        "value": _value(p_values[-1]),
        "also": " ".join(also).strip(),
        "blocks": [_chart(experiment, totals, results), _table(experiment, totals, results)],
    }


def _p_value(total: Totals, results: dict[int, Result]) -> float | None:
    """None if there are too few deals for the test."""
    exact = do.Distribution({value: result.chance for value, result in results.items()})
    try:
        return chi_square_test(total.seen, exact).p
    except ValueError:
        return None


def _value(p_value: float | None) -> str:
    if p_value is None:
        return ""
    return "surprising" if p_value < _SURPRISING else "not surprising"


def _sentence(total: Totals, p_value: float | None) -> str:
    if p_value is None:
        return f"With {total.counted()}, it is too soon to judge."
    reason = f"chance alone gives gaps at least this large {_rough_share(p_value)} of the time"
    return f"These {total.counted()} are {_value(p_value)}: {reason}."


def _rough_share(p_value: float) -> str:
    if p_value < 0.001:
        return "under 0.1%"
    places = 1 if p_value < 0.1 else 0
    return f"about {percent(p_value, places)}"


def _advice(total: Totals, results: dict[int, Result], p_value: float | None) -> str:
    """What to do about real deals. Made-up ones are meant to be unlike the exact chances."""
    for value in total.empty:
        if total.deals * results[value].chance >= _HARD_TO_MISS:
            return f"The box for {results[value].name} is empty, and counts as 0."
    if p_value is None:
        return "Deal more."
    if p_value < _SUSPICIOUS:
        return f"Check the counts of the {total.series.noun}s, and then the shuffling."
    return ""


def _lessons_answer(experiment: Experiment, totals: list[Totals]) -> str:
    """The class's answer to the lesson's question, beside the exact one."""
    exact, enough = experiment.exact(), experiment.enough
    if enough is None:
        mean = do.Distribution(totals[-1].seen).mean()
        return (
            f"The class's mean is {number(mean, 2)}, "
            f"and the exact mean is {number(exact.mean(), 2)}."
        )
    shares = " and ".join(
        f"{percent(do.Distribution(total.seen).at_least(enough))} of {total.series.noun}s"
        for total in totals
    )
    return (
        f"The class got {enough} or more in {shares}, "
        f"and the exact chance is {percent(exact.at_least(enough))}."
    )


def _bars(total: Totals, results: dict[int, Result]) -> Bars:
    heights, ranges = {}, {}
    for value, (name, chance) in results.items():
        low, high = usual_range(total.deals, float(chance))
        heights[name] = total.seen[value] / total.deals
        ranges[name] = low / total.deals, high / total.deals
    colour = "blue" if total.series.is_dealt else "orange"
    return Bars(heights, colour, name=total.series.name, ranges=ranges)


def _chart(experiment: Experiment, totals: list[Totals], results: dict[int, Result]) -> Block:
    counted = " and ".join(total.counted() for total in totals)
    described = Chart(
        *(_bars(total, results) for total in totals),
        x=experiment.counted,
        y=Axis("Share of deals", percent=True),
        case=f"{experiment.deal}. A class's {counted}, with the usual ranges",
    )
    return chart(described, "The bars are the class's. Each line spans the usual range.")


def _table(experiment: Experiment, totals: list[Totals], results: dict[int, Result]) -> Block:
    rows = [
        {experiment.counted: name}
        | {total.series.name or "Class": total.seen[value] for total in totals}
        | {"Exact chance": percent(chance)}
        | _to_expect(totals, chance)
        for value, (name, chance) in results.items()
    ]
    counted = " or ".join(total.counted() for total in totals)
    caption = (
        f"In {counted}, chance alone keeps a count in its usual range at least 19 times in 20."
    )
    return table_block(rows, caption)


def _to_expect(totals: list[Totals], chance: Fraction) -> dict[str, str]:
    """Beside two kinds, a phone has room for the range alone. Equally many share one range."""

    def usual(deals: int) -> str:
        return "{} to {}".format(*usual_range(deals, float(chance)))

    deals = totals[0].deals
    if len(totals) == 1:
        return {"Expected": number(deals * chance, 1), "Usual range": usual(deals)}
    if all(total.deals == deals for total in totals):
        return {"Usual range": usual(deals)}
    return {f"Usual range, {total.series.name.lower()}": usual(total.deals) for total in totals}


def usual_range(deals: int, p: float) -> tuple[int, int]:
    """The binomial counts that leave out no more than a fortieth at either end."""

    def exactly(k: int) -> float:
        log_ways = lgamma(deals + 1) - lgamma(k + 1) - lgamma(deals - k + 1)
        return exp(log_ways + k * log(p) + (deals - k) * log(1 - p))

    at_most = list(accumulate(exactly(k) for k in range(deals + 1)))
    return bisect_left(at_most, 0.025), bisect_left(at_most, 0.975)
