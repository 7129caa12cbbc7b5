"""Hand each form to its calculator. This runs in Pyodide, and every number comes from deckodds."""

import json
from collections.abc import Callable
from functools import partial

from inpage.calculators.combo import combo
from inpage.calculators.edits import edited_fields
from inpage.calculators.experiments import EXPERIMENTS
from inpage.calculators.fields import FieldError, Form
from inpage.calculators.hits import hits
from inpage.calculators.lethal import lethal
from inpage.calculators.mulligan import mulligan
from inpage.calculators.playable import playable
from inpage.calculators.relic import relic
from inpage.calculators.replies import Reply
from inpage.calculators.runs import runs
from inpage.calculators.saves import saved_run
from inpage.calculators.tally import tally

CALCULATORS: dict[str, Callable[[Form], Reply]] = {
    "hits": hits,
    "combo": combo,
    "playable": playable,
    "runs": runs,
    "relic": relic,
    "lethal": lethal,
    "mulligan": mulligan,
    **{name: partial(tally, experiment) for name, experiment in EXPERIMENTS.items()},
    # These two have no form of their own. They reply with values to `fill` another's fields.
    "saved": saved_run,
    "edit": edited_fields,
}


def answer(name: str, fields: str) -> str:
    """One calculator's reply to its form. Both are JSON."""
    form = Form(json.loads(fields))
    try:
        reply = CALCULATORS[name](form)
    except FieldError as error:
        reply = {"field": error.field, "error": _as_sentence(error.words)}
    return json.dumps(reply | form.view)


def _as_sentence(words: str) -> str:
    sentence = words[0].upper() + words[1:]
    return sentence if sentence.endswith((".", "?")) else f"{sentence}."
