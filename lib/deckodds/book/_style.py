"""The look of the book's matplotlib figures, at sizes that stay legible on a phone."""

from collections.abc import Mapping, Sequence
from typing import Any

import matplotlib as mpl
import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.patches import FancyBboxPatch
from matplotlib.ticker import FuncFormatter

from deckodds.book._palette import COLOUR, ink_on
from deckodds.book._words import by_sign

WIDTH = 5.2  # inches: at this width, 11-point text is still 10 pixels high on a phone
_CYCLE = [COLOUR[name] for name in ("blue", "orange", "green", "purple", "red")]
STYLE: dict[Any, Any] = {
    "figure.figsize": (WIDTH, 3.2),
    "figure.constrained_layout.use": True,
    "font.size": 11,
    "axes.titlesize": 11,
    "axes.titleweight": "bold",
    "axes.titlelocation": "left",
    "axes.prop_cycle": mpl.rcsetup.cycler(color=_CYCLE),
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": COLOUR["grey"],
    "axes.grid": True,
    "axes.grid.axis": "y",
    "axes.axisbelow": True,
    "axes.labelcolor": COLOUR["ink"],
    "grid.color": COLOUR["pale"],
    "lines.linewidth": 2,
    "legend.frameon": False,
    "svg.hashsalt": "deckodds",  # so that two builds write the same file
    "text.color": COLOUR["ink"],
    "xtick.color": COLOUR["ink"],
    "ytick.color": COLOUR["ink"],
}


def use_style() -> None:
    """Give every later figure the book's look, and give a notebook both SVG and PNG."""
    plt.style.use(STYLE)
    if "inline" in mpl.get_backend():
        from matplotlib_inline.backend_inline import set_matplotlib_formats

        # An untrusted notebook shows only PNG. At twice the density, that also suits a slide.
        set_matplotlib_formats("svg", "retina", metadata={"Date": None})  # type: ignore[no-untyped-call]


def figure(rows: int = 1, columns: int = 1, *, height: float = 3.2, **options: Any) -> Any:
    """The axes of a new figure as wide as the book's: one, or an array as from `plt.subplots`."""
    return plt.subplots(rows, columns, figsize=(WIDTH, height), **options)[1]


def percent_ticks(axis: Axis) -> None:
    """Show an axis of chances as percentages. It suits a log scale too."""
    axis.set_major_formatter(
        FuncFormatter(lambda p, _: f"{p * 100:.9f}".rstrip("0").rstrip(".") + "%")
    )


def label(
    ax: Axes, x: float, y: float, text: str, colour: str, dx: float = 5, dy: float = 0
) -> None:
    """Name a line beside its point (x, y), moved by (dx, dy) in points."""
    side = by_sign(dx, "left", "right", "center")
    ax.annotate(
        text, (x, y), (dx, dy), textcoords="offset points", color=colour, ha=side, va="center"
    )


def cards(
    ax: Axes,
    faces: Sequence[object],
    colours: Sequence[str] | Mapping[Any, str],
    x: float = 0,
    y: float = 0,
) -> None:
    """Draw a row of cards, one unit apart and 1.1 high, the first centred on (x, y).

    `colours` has a colour for each card, or maps faces to keys of `COLOUR`, with the rest pale.
    """
    if isinstance(colours, Mapping):
        colours = [COLOUR[colours.get(face, "pale")] for face in faces]
    for i, (face, colour) in enumerate(zip(faces, colours, strict=True)):
        corner = (x + i - 0.32, y - 0.47)
        ax.add_patch(FancyBboxPatch(corner, 0.64, 0.94, "round,pad=0.08", fc=colour, ec="none"))
        ax.text(x + i, y, str(face), color=ink_on(colour), ha="center", va="center", weight="bold")
    ax.set_aspect("equal")
    ax.autoscale_view()
    ax.set_axis_off()
