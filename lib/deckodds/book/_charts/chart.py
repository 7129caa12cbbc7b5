"""The chart that a cell shows."""

from base64 import b64encode
from os import PathLike
from typing import Any

from deckodds._guards.extras import needs
from deckodds.book._charts.alt_text import alt_text
from deckodds.book._charts.by_vega_lite import specification
from deckodds.book._charts.layout import lay_out
from deckodds.book._charts.marks import Axis, Bars, Description, Mark, Panel, Tiles
from deckodds.book._optional import Absent

_CHANCE = Axis("Chance", percent=True)
_PNG_WIDTH = 520  # pixels in a notebook: half of the file's, which also suits a slide


class Chart:
    """Marks, or panels of marks in so many `columns`. It shows itself at the end of a cell.

    `case` names the deck, at the chart's foot. `height` is each panel's, in inches.
    Its alt text is written from its data.

    >>> bars = book.Bars({0: 0.25, 1: 0.75})
    >>> book.Chart(bars, x="Strikes", case="4 cards, draw 3")
    A chart with “Strikes” across. Upwards: Chance. Bars: 25.0% at 0, 75.0% at 1. 4 cards, draw 3.
    """

    def __init__(
        self,
        *parts: Mark | Absent | Panel,
        x: Axis | str,
        y: Axis | str = _CHANCE,
        case: str,
        columns: int = 1,
        height: float | None = None,
    ) -> None:
        panels = [part for part in parts if isinstance(part, Panel)]
        marks = [part for part in parts if not isinstance(part, Panel)]
        if panels and marks:
            raise TypeError("a chart takes marks or panels: put each mark in a Panel")
        description = Description(
            panels=panels or [Panel("", *marks)],
            x=Axis(x) if isinstance(x, str) else x,
            y=Axis(y) if isinstance(y, str) else y,
            case=case,
            columns=min(columns, len(panels) or 1),
            height=height,
        )
        _check_axes(description)
        self._layout = lay_out(description)
        self.alt = alt_text(description)

    def vega_lite(self) -> dict[str, Any]:
        """The chart as a Vega-Lite specification."""
        return specification(self._layout)

    def save(self, path: str | PathLike[str]) -> None:
        """Write an SVG, PNG or PDF file, as the path ends. Needs the `[analysis]` extra."""
        with needs("analysis", "A chart's file"):
            from deckodds.book._charts.by_matplotlib import save
        save(self._layout, path)

    def __repr__(self) -> str:
        return self.alt

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, str], dict[str, Any]]:
        with needs("analysis", "A chart"):
            from deckodds.book._charts.by_matplotlib import picture
        pictures = {
            "image/svg+xml": picture(self._layout, "svg").decode(),
            "image/png": b64encode(picture(self._layout, "png")).decode(),
        }
        about = {
            "image/svg+xml": {"alt": self.alt},
            "image/png": {"alt": self.alt, "width": _PNG_WIDTH},
        }
        return pictures, about


def _check_axes(chart: Description) -> None:
    if chart.x.log:
        raise ValueError(f"the x axis {chart.x.title!r} has log=True, which only a y axis takes")
    for panel in chart.panels:
        y = chart.y_of(panel)
        if y.span and y.span[0] > y.span[1]:
            raise ValueError(f"the y axis {y.title!r} runs backwards, which only an x axis may")
        if y.log and any(isinstance(mark, Bars | Tiles) for mark in panel.marks):
            raise ValueError(f"the log axis {y.title!r} can show only lines, points and rules")
