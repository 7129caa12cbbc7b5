"""Results as the blocks that the page draws: text, links, tables and charts."""

from typing import Any

import deckodds as do
from deckodds.book import Bars, Chart, rows

Block = dict[str, Any]
AS_DATA = "application/vnd.deckodds+json"  # the media type of the library's tables and links


def chart(described: Chart, caption: str = "") -> Block:
    return {"chart": described.vega_lite(), "alt": described.alt, "caption": caption}


def chart_and_table(
    distribution: do.Distribution, need: int | None = None, case: str = ""
) -> list[Block]:
    """With `need`, the bars for that many or more stand out. `case` names the deck."""
    return [_bar_chart(distribution, need, case), *of_cell(distribution)]


def _bar_chart(distribution: do.Distribution, need: int | None, case: str) -> Block:
    label, shown = rows(distribution)
    too_few = [row.value for row in shown if need is not None and (row.low or 0) < need]
    bars = Bars({row.value: row.chance for row in shown}, grey=too_few)
    caption = "" if need is None else f"{label}: the bars for {need} or more are blue."
    return chart(Chart(bars, x=label, case=case), caption)


def of_cell(value: object) -> list[Block]:
    """What a cell shows of its last value."""
    if isinstance(value, Chart):
        return [chart(value)]
    data = _as_data(value)
    if data:
        return [data]
    print(repr(value))  # which cuts a long one short
    return []


def of_readers_cell(value: object) -> list[Block]:
    """In a cell that the reader runs, a distribution also gets a chart."""
    if isinstance(value, do.Distribution):
        return chart_and_table(value)
    return of_cell(value)


def in_sentence(value: object) -> list[Block]:
    """What a sentence shows of a value. An answer box has no block, as a page cannot redo one."""
    data = _as_data(value)
    if data is None:
        return [{"text": value if isinstance(value, str) else repr(value)}]
    return [data] if data else []


def _as_data(value: object) -> Block | None:
    """One of the library's results as data, which is empty if it has no such form."""
    forms = getattr(value, "_repr_mimebundle_", None)
    if forms is None or not type(value).__module__.startswith("deckodds"):
        return None
    return dict(forms().get(AS_DATA, {}))
