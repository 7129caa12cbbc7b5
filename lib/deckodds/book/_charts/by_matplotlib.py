"""Draw a laid-out chart with matplotlib, for the built page, the notebooks and the PDF."""

import io
import warnings
from typing import Any

import matplotlib as mpl
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from deckodds.book._charts.layout import FOOT_TEXT, Frame, KeyEntry, Layout
from deckodds.book._charts.shapes import Band, Box, Dots, Path, Shape, Words
from deckodds.book._palette import COLOUR
from deckodds.book._style import STYLE, WIDTH

_STYLE: dict[Any, Any] = STYLE | {
    "text.parse_math": False,  # a card's name may hold a dollar sign
    "lines.scale_dashes": False,
}
_HALO = {"boxstyle": "round,pad=0.1", "fc": "white", "ec": "none", "alpha": 0.85}
_TEXT_LINE = 14  # points


def save(layout: Layout, target: Any, kind: str | None = None) -> None:
    with mpl.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # the alt text still has the name
        undated = {"Date": None} if kind == "svg" else None  # so that two builds write one file
        _figure(layout).savefig(target, format=kind, dpi=200, metadata=undated)


def picture(layout: Layout, kind: str) -> bytes:
    data = io.BytesIO()
    save(layout, data, kind)
    return data.getvalue()


def _figure(layout: Layout) -> Figure:
    figure = Figure((WIDTH, _height(layout) / 72))
    grid = figure.add_gridspec(len(layout.rows), len(layout.rows[0]))
    for down, row in enumerate(layout.rows):
        for across, frame in enumerate(row):
            _draw_frame(figure.add_subplot(grid[down, across]), frame)
    if layout.key:
        figure.legend(
            [_key_symbol(entry) for entry in layout.key],
            [entry.name for entry in layout.key],
            loc="outside upper center",
            ncols=layout.key_columns,
            columnspacing=1,
            handlelength=1.5,
            handletextpad=0.4,
        )
    if layout.foot:
        figure.supxlabel(layout.foot, x=0.01, ha="left", size=FOOT_TEXT, color=COLOUR["grey"])
    return figure


def _height(layout: Layout) -> float:
    """The panels' heights, and the lines of text above and below them."""
    texts = [layout.foot]
    for row in layout.rows:
        for parts in ([f.title for f in row], [f.x_title for f in row], row[0].x.ticks.values()):
            texts.append(max(parts, key=lambda text: len(text.splitlines()), default=""))
    key_rows = len(layout.key[:: layout.key_columns])
    lines = sum(len(text.splitlines()) for text in texts) + 1.5 * key_rows
    return sum(row[0].y.length + _TEXT_LINE for row in layout.rows) + lines * _TEXT_LINE


def _draw_frame(ax: Axes, frame: Frame) -> None:
    boxes = [shape for shape in frame.shapes if isinstance(shape, Box)]
    colours = [box.colour for box in boxes]
    ax.add_collection(PolyCollection([_corners(box) for box in boxes], fc=colours, ec="none"))
    for shape in frame.shapes:
        _draw_shape(ax, shape)
    ax.set_xticks(list(frame.x.ticks), list(frame.x.ticks.values()))
    ax.set_yticks(list(frame.y.ticks), list(frame.y.ticks.values()))
    ax.set(xlim=(frame.x.start, frame.x.end), ylim=(frame.y.start, frame.y.end))
    ax.set(title=frame.title, xlabel=frame.x_title, ylabel=frame.y_title)
    ax.tick_params(labelleft=frame.y_title is not None)
    if frame.bare:
        ax.tick_params(length=0)
        ax.spines[:].set_visible(False)
        ax.grid(False)


def _corners(box: Box) -> list[tuple[float, float]]:
    left_side = [(box.left, box.bottom), (box.left, box.top)]
    return [*left_side, (box.right, box.top), (box.right, box.bottom)]


def _draw_shape(ax: Axes, shape: Shape) -> None:
    match shape:
        case Band():
            across, low, high = zip(*shape.slices, strict=True)
            ax.fill_between(across, low, high, color=shape.colour, alpha=0.6, lw=0)
        case Path():
            style = _line_style(shape.dashes)
            ax.plot(*_columns(shape), color=shape.colour, lw=shape.width, ls=style, clip_on=False)
        case Dots():
            fill = "none" if shape.hollow else shape.colour
            look: dict[str, Any] = {"color": shape.colour, "mfc": fill, "ms": shape.diameter - 1}
            ax.plot(*_columns(shape), "o", clip_on=False, **look)
        case Words():
            ax.annotate(
                shape.text,
                shape.position,
                shape.move,
                textcoords="offset points",
                annotation_clip=False,
                color=shape.colour,
                size=shape.size,
                ha=shape.align,
                va="center",
                bbox=_HALO if shape.halo else None,
            )


def _columns(shape: Path | Dots) -> tuple[list[float], list[float]]:
    return [x for x, _ in shape.positions], [y for _, y in shape.positions]


def _line_style(dashes: tuple[float, ...]) -> Any:
    return (0, dashes) if dashes else "-"


def _key_symbol(entry: KeyEntry) -> Artist:
    if entry.symbol == "square":
        return Patch(color=entry.colour)
    if entry.symbol == "line":
        return Line2D([], [], color=entry.colour, linestyle=_line_style(entry.dashes))
    fill = "none" if entry.symbol == "ring" else entry.colour
    return Line2D([], [], color=entry.colour, linestyle="", marker="o", markerfacecolor=fill)
