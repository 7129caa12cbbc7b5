"""The class tally: change its list of pairs, and reply with the list and the verdict on it.

The form's `kept` is the list as the last reply left it, and `edits` are the changes to make.
Its other fields are a link's totals. The reply's `list` has a row for each pair and kind of deal.
"""

import json
from typing import Any

from inpage.calculators.experiments import Experiment, Series
from inpage.calculators.fields import Form
from inpage.calculators.pairs import Pair, PairList, counts_of, doubts, slip_in
from inpage.calculators.replies import Reply
from inpage.calculators.verdicts import Totals, verdict_on

Row = dict[str, Any]


def tally(experiment: Experiment, form: Form) -> Reply:
    listed = PairList(form.text("kept"))
    listed.open_link({field: form.text(field) for field in experiment.fields()})
    for edit in json.loads(form.text("edits") or "[]"):
        listed.apply(edit)

    sound = [pair for pair in listed.pairs if not slip_in(pair, experiment)]
    totals = [_totals(sound, experiment, series) for series in experiment.series]
    totals = [total for total in totals if total.deals]
    reply = verdict_on(experiment, totals)
    slips = [pair.name for pair in listed.pairs if pair not in sound]
    if slips:
        reply["also"] = f"Not counted: {', '.join(slips)}. {reply['also']}".strip()
    return reply | {
        "kept": listed.to_keep(),
        "note": _note(listed, experiment),
        "retype": listed.retype,
        "undo": f"Undo {listed.steps[-1].words}" if listed.steps else "",
        "list": _rows(listed.pairs, sound, experiment),
        "totals": [_total_row(total) for total in totals],
        "link": {t.series.field(value): n for t in totals for value, n in t.seen.items()},
    }


def _totals(pairs: list[Pair], experiment: Experiment, series: Series) -> Totals:
    counts = [counts_of(pair, experiment, series) for pair in pairs]
    seen = {value: sum(each[value] for each in counts) for value in experiment.values}
    typed = {field for pair in pairs for field in pair.typed}
    return Totals(series, seen, empty=[v for v in seen if series.field(v) not in typed])


def _note(listed: PairList, experiment: Experiment) -> str:
    """Straight after a slip is added, Undo is the quickest way to mend it."""
    just_added = listed.note.startswith("Added")
    slip = slip_in(listed.pairs[-1], experiment) if just_added else None
    if slip:
        return f"Not counted: {slip.words}. Undo puts this pair back in the boxes."
    return listed.note


def _label(name: str, series: Series) -> str:
    return f"{name}, {series.name.lower()}" if series.name else name


def _total_row(total: Totals) -> Row:
    return {"label": _label("All", total.series), "cells": [*total.seen.values(), total.deals]}


def _rows(pairs: list[Pair], sound: list[Pair], experiment: Experiment) -> list[Row]:
    """The newest pair comes first, where it is in sight of the boxes."""
    odd = {series: doubts(sound, experiment, series) for series in experiment.series}
    return [
        _row(pair, experiment, series, odd[series].get(pair.number, ""))
        for pair in reversed(pairs)
        for series in experiment.series
        if any(series.field(value) in pair.typed for value in experiment.values)
    ]


def _row(pair: Pair, experiment: Experiment, series: Series, doubt: str) -> Row:
    row = {
        "number": pair.number,
        "name": pair.name,
        "label": _label(str(pair.number or "Link"), series),
    }
    slip = slip_in(pair, experiment)
    if slip:
        typed = [pair.typed.get(series.field(value), "0") for value in experiment.values]
        return row | {"cells": [*typed, "?"], "warning": f"Not counted: {slip.words}."}
    counts = counts_of(pair, experiment, series).values()
    return row | {"cells": [*counts, sum(counts)], "warning": doubt}
