"""A distribution as the blocks that the page draws: a chart and a table."""

from typing import Any

import deckodds as do
from deckodds.book import cells, fraction, number, rows

Block = dict[str, Any]


def chart_and_table(distribution: do.Distribution, need: int | None = None) -> list[Block]:
    """With `need`, the bars for that many or more stand out."""
    label, shown = rows(distribution)
    bars = [[str(r.value), float(r.chance), need is None or (r.low or 0) >= need] for r in shown]
    caption = "" if need is None else f"{label}: the bars for {need} or more are blue."
    mean, spread = fraction(distribution.mean()), number(distribution.std(), 2)
    return [
        {"bars": bars, "label": label, "caption": caption},
        {"table": cells(label, shown), "caption": f"Mean {mean}, standard deviation {spread}"},
    ]
