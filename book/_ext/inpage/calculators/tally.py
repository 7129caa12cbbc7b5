"""Set a class's counts against the exact chances of its experiment."""

from bisect import bisect_left
from fractions import Fraction
from itertools import accumulate
from math import exp, lgamma, log
from typing import NamedTuple

import deckodds as do
from deckodds.book import Axis, Bars, Chart, chi_square_test, number, percent, quantity
from inpage.blocks import Block, chart
from inpage.calculators.experiments import Experiment, field_name
from inpage.calculators.fields import FieldError, Form
from inpage.calculators.replies import Reply, table_block

_MOST = 10_000  # deals with one result
_SURPRISING = 0.05  # a p-value below this
_SUSPICIOUS = 0.001  # and one that suggests a slip
_HARD_TO_MISS = 5  # an empty box that expects so many deals was probably forgotten


class _Row(NamedTuple):
    value: int
    name: str
    chance: Fraction
    seen: int
    usual_low: int
    usual_high: int


def tally(experiment: Experiment, form: Form) -> Reply:
    seen = _counts(experiment, form)
    deals = sum(seen.values())
    if deals == 0:
        return {"sentence": "Type how many deals gave each result.", "blocks": []}

    rows = [
        _Row(value, name, chance, seen[value], *usual_range(deals, float(chance)))
        for value, (name, chance) in experiment.rows().items()
    ]
    p_value = _p_value(rows)
    also = _lessons_answer(experiment, seen)
    forgotten = [row for row in rows if _looks_forgotten(form, row, deals)]
    if forgotten:
        also = f"The box for {forgotten[0].name} is empty, and counts as 0. {also}"
    elif p_value is not None and p_value < _SUSPICIOUS:
        also += " Check the counts, and then the shuffling."
    blocks = [_chart(experiment, rows, deals), _table(experiment.counted, rows, deals)]
    return _verdict(deals, p_value) | {"also": also, "blocks": blocks}


def _counts(experiment: Experiment, form: Form) -> dict[int, int]:
    seen = {value: form.number_or_zero(field_name(value)) for value in experiment.values}
    for value, deals in seen.items():
        if deals > _MOST:
            raise FieldError(field_name(value), f"This takes up to {_MOST:,} deals with one result")
    return seen


def _looks_forgotten(form: Form, row: _Row, deals: int) -> bool:
    return not form.text(field_name(row.value)) and deals * row.chance >= _HARD_TO_MISS


def _p_value(rows: list[_Row]) -> float | None:
    """None if there are too few deals for the test."""
    seen = {row.value: row.seen for row in rows}
    exact = do.Distribution({row.value: row.chance for row in rows})
    try:
        return chi_square_test(seen, exact).p
    except ValueError:
        return None


def _lessons_answer(experiment: Experiment, seen: dict[int, int]) -> str:
    """The class's answer to the lesson's question, beside the exact one."""
    exact, dealt = experiment.exact(), do.Distribution(seen)
    enough = experiment.enough
    if enough is None:
        return (
            f"The class's mean is {number(dealt.mean(), 2)}, "
            f"and the exact mean is {number(exact.mean(), 2)}."
        )
    return (
        f"The class got {enough} or more in {percent(dealt.at_least(enough))} of deals, "
        f"and the exact chance is {percent(exact.at_least(enough))}."
    )


def _verdict(deals: int, p_value: float | None) -> Reply:
    if p_value is None:
        return {"sentence": f"With {quantity(deals, 'deal')}, it is too soon to judge. Deal more."}
    value = "surprising" if p_value < _SURPRISING else "not surprising"
    reason = f"chance alone gives gaps at least this large {_rough_share(p_value)} of the time"
    return {"sentence": f"These {deals:,} deals are {value}: {reason}.", "value": value}


def _rough_share(p_value: float) -> str:
    if p_value < 0.001:
        return "under 0.1%"
    places = 1 if p_value < 0.1 else 0
    return f"about {percent(p_value, places)}"


def _chart(experiment: Experiment, rows: list[_Row], deals: int) -> Block:
    bars = Bars(
        {row.name: row.seen / deals for row in rows},
        ranges={row.name: (row.usual_low / deals, row.usual_high / deals) for row in rows},
    )
    described = Chart(
        bars,
        x=experiment.counted,
        y=Axis("Share of deals", percent=True),
        case=f"{experiment.deal}. A class's {quantity(deals, 'deal')}, with the usual ranges",
    )
    return chart(described, "The bars are the class's. Each line spans the usual range.")


def _table(counted: str, rows: list[_Row], deals: int) -> Block:
    table = [
        {
            counted: row.name,
            "Class": row.seen,
            "Exact chance": percent(row.chance),
            "Expected": number(deals * row.chance, 1),
            "Usual range": f"{row.usual_low} to {row.usual_high}",
        }
        for row in rows
    ]
    caption = (
        f"In {quantity(deals, 'deal')}, "
        "chance alone keeps a count in its usual range at least 19 times in 20."
    )
    return table_block(table, caption)


def usual_range(deals: int, p: float) -> tuple[int, int]:
    """The binomial counts that leave out no more than a fortieth at either end."""

    def exactly(k: int) -> float:
        log_ways = lgamma(deals + 1) - lgamma(k + 1) - lgamma(deals - k + 1)
        return exp(log_ways + k * log(p) + (deals - k) * log(1 - p))

    at_most = list(accumulate(exactly(k) for k in range(deals + 1)))
    return bisect_left(at_most, 0.025), bisect_left(at_most, 0.975)
