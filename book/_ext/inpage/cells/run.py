"""Run one cell, or redo a chapter for a reader's inputs, and report each result as it comes.

A step is some `code`, its `id`, and its `kind`: a "cell", or a "value" in a sentence.
News of a step has what it `printed`, or else is its `end`, with one of these: the
`blocks` that it shows, the package that it `needs`, or its `fault` and `line`.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from inpage import blocks
from inpage.cells import links, reach
from inpage.cells.session import Outcome, Session

Json = dict[str, Any]
Report = Callable[[Json], None]
Show = Callable[[object], list[blocks.Block]]


def run_cell(steps: list[Json], report: Report) -> Json:
    """Show the last step. An earlier one runs if it is needed, or marked to run `always`."""
    *earlier, last = steps
    wanted = [index for index, step in enumerate(steps) if step.get("always") or step is last]
    session = Session()
    for index in reach.needed([step["code"] for step in steps], wanted)[:-1]:
        outcome = session.run(earlier[index]["code"])
        if outcome.fault:
            return {"earlier": earlier[index]["id"], "fault": outcome.fault}
    _show(session, last, report, blocks.of_readers_cell)
    return {}


def run_case(steps: list[Json], inputs: int, code: str, report: Report) -> Json:
    """Redo what differs when the step at `inputs` is `code`. The first news lists those steps.

    The reply has a link's `query`, or else a `refusal` of inputs that the chapter cannot take.
    """
    session = Session()
    for step in steps[:inputs]:
        session.run(step["code"])
    books = Session(session.names)
    books.run(steps[inputs]["code"])
    outcome = _show(session, steps[inputs] | {"code": code}, report)
    input_names = links.assignments(steps[inputs]["code"])
    refusal = _refusal(outcome, [name for name in input_names if name not in session.names])
    if refusal:
        return {"refusal": refusal}

    changed = _changed(session.names, books.names)
    codes = [step["code"] for step in steps]
    reached = reach.reached(codes, inputs, changed)
    report({"reached": [steps[index]["id"] for index in reached]})
    for index in reach.needed(codes, reached):
        if index in reached:
            outcome = _show(session, steps[index], report)
            if outcome.fault and index == _first_cell_after(steps, inputs):
                return {"refusal": outcome.fault}
        elif index > inputs:
            session.run(codes[index])
    in_use = {name: value for name, value in changed.items() if name in books.names}
    return {"query": links.query_for(in_use) if set(in_use) <= set(input_names) else None}


def _refusal(inputs: Outcome, missing: list[str]) -> str:
    if inputs.fault:
        return f"Line {inputs.line}: {inputs.fault}" if inputs.line else inputs.fault
    if inputs.needs:
        return f"These inputs need {inputs.needs}, which does not run in the page."
    if missing:
        return f"The chapter needs a value for {' and '.join(missing)}. Check the spelling."
    return ""


def _changed(ours: dict[str, Any], books: dict[str, Any]) -> dict[str, Any]:
    def is_same(name: str) -> bool:
        if name not in books or type(ours[name]) is not type(books[name]):
            return False
        try:  # by its text, since the order of a dict and the kinds of a card count too
            return ours[name] is books[name] or repr(ours[name]) == repr(books[name])
        except Exception:  # a reader's value may have no text, as 10**5000 has none
            return False

    return {name: ours[name] for name in ours if not name.startswith("__") and not is_same(name)}


def _first_cell_after(steps: list[Json], inputs: int) -> int:
    """The cell that answers the chapter's question, where the library checks the inputs."""
    return next((i for i in range(inputs + 1, len(steps)) if steps[i]["kind"] != "value"), -1)


def _show(session: Session, step: Json, report: Report, show: Show = blocks.of_cell) -> Outcome:
    if step["kind"] == "value":
        show = blocks.in_sentence
    tell = partial(_tell, report, step)
    outcome = session.run(step["code"], show, lambda text: tell(printed=text))
    if outcome.fault:
        tell(end=True, fault=outcome.fault, line=outcome.line)
    elif outcome.needs:
        tell(end=True, needs=outcome.needs)
    else:
        tell(end=True, blocks=outcome.value or [])
    return outcome


def _tell(report: Report, step: Json, **news: object) -> None:
    report({"id": step["id"]} | news)
