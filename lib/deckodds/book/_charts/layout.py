"""Lay a chart out, so that both chart libraries draw the same picture. Lengths are in points."""

from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from typing import Literal

from deckodds.book._charts import scales
from deckodds.book._charts.marks import (
    Axis,
    Bars,
    Description,
    Line,
    Mark,
    Panel,
    Points,
    Rule,
    Tiles,
    pairs_of,
)
from deckodds.book._charts.scales import TEXT, Scale, width_of, wrapped_text
from deckodds.book._charts.shapes import (
    DASHES,
    LABEL_ROW,
    Shape,
    Words,
    bar_tops,
    positions_of,
    shapes_of,
)
from deckodds.book._palette import COLOUR

WIDTH = 374  # as the book's other figures
GAP = 10  # between panels
FOOT_TEXT = 9
_Y_AXIS = 60  # the room for a y axis's ticks and title
_LONG_Y_AXIS = 105  # and for one with a log's long ticks, or the names of rows
_TILE_ROW = 25
_LONGEST_END_LABEL = 80


@dataclass(frozen=True)
class Frame:
    """A panel, ready to draw. One of tiles is `bare`: it has no grid and no lines for its axes."""

    title: str
    x: Scale
    y: Scale
    x_title: str
    y_title: str | None  # None where the panel on its left shows the axis
    shapes: list[Shape]
    bare: bool


@dataclass(frozen=True)
class KeyEntry:
    name: str
    colour: str
    symbol: Literal["square", "line", "dot", "ring"]
    dashes: tuple[float, ...] = ()


@dataclass(frozen=True)
class Layout:
    rows: list[list[Frame]]
    key: list[KeyEntry]
    key_columns: int
    foot: str


def lay_out(chart: Description) -> Layout:
    """Lines are named at their ends if the names fit there, and everything else in a key."""
    named = {
        mark.name: mark
        for panel in chart.panels
        for mark in panel.marks
        if not isinstance(mark, Rule) and mark.name
    }
    lines = [mark for mark in named.values() if isinstance(mark, Line)]
    room = max((width_of(name) for name in named), default=0)
    if len(chart.panels) == 1 and lines and len(lines) == len(named) and room <= _LONGEST_END_LABEL:
        rows = _frames(chart, room)
        labels = _end_labels(lines, rows[0][0])
        if labels:
            rows[0][0].shapes.extend(labels)
            return Layout(rows, [], 1, _foot(chart))
    key = [_key_entry(mark) for mark in named.values()]
    columns = max(1, int(WIDTH / (room + 3 * TEXT)))
    return Layout(_frames(chart, 0), key, columns, _foot(chart))


def _foot(chart: Description) -> str:
    case = wrapped_text(chart.case, WIDTH + 20, FOOT_TEXT, lines=4)
    return f"{case}\n{chart.left_out}".strip()


def _key_entry(mark: Bars | Line | Points | Tiles) -> KeyEntry:
    colour = COLOUR[mark.colour]
    match mark:
        case Line():
            return KeyEntry(mark.name, colour, "line", DASHES[mark.dashes])
        case Points():
            return KeyEntry(mark.name, colour, "ring" if mark.hollow else "dot")
    return KeyEntry(mark.name, colour, "square")


def _end_labels(lines: list[Line], frame: Frame) -> list[Words]:
    """Each line's name at its right end, or none if one would be hard to match to its line."""
    x, y = frame.x, frame.y
    labels = []
    for line in lines:
        end = max(positions_of(line, x, y), key=lambda at: x.share(at[0]), default=None)
        if end is None or x.share(end[0]) < 0.9:
            return []
        labels.append(Words(end, line.name, COLOUR[line.colour], (7, 0), "left"))
    heights = sorted(label.position[1] for label in labels)
    crowded = any(y.points(high - low) < TEXT for low, high in pairwise(heights))
    return [] if crowded else labels


def _frames(chart: Description, right_margin: float) -> list[list[Frame]]:
    marks = [mark for panel in chart.panels for mark in panel.marks]
    tiled = any(isinstance(mark, Tiles) for mark in marks)
    left_margin = _LONG_Y_AXIS if tiled or chart.y.log else _Y_AXIS
    width = (WIDTH - left_margin - right_margin + GAP) / chart.columns - GAP
    x = _x_scale(chart.x, marks, width)
    row_count = ceil(len(chart.panels) / chart.columns)
    rows: list[list[Frame]] = [[] for _ in range(row_count)]
    for index, panel in enumerate(chart.panels):
        row, column = divmod(index, chart.columns)
        y = _y_scale(chart, panel, _panel_height(chart, row_count))
        y_title = wrapped_text(chart.y_of(panel).title, y.length + 3 * TEXT)
        frame = Frame(
            title=wrapped_text(panel.title, width + GAP),
            x=x,
            y=y,
            x_title=_x_title(chart, column, width) if row == row_count - 1 else "",
            y_title=y_title if column == 0 else None,
            shapes=shapes_of(panel.marks, x, y),
            bare=tiled,
        )
        rows[row].append(frame)
    return rows


def _panel_height(chart: Description, rows: int) -> float:
    if chart.height:
        return 72 * chart.height
    if rows > 1:
        return 115 if rows == 2 else 85
    return 165 if chart.columns == 1 else 135


def _x_title(chart: Description, column: int, width: float) -> str:
    """The title stands under the middle panel, or under each if the last row has no middle one."""
    left_over = len(chart.panels) % chart.columns
    if chart.columns % 2 == 0 or 0 < left_over <= chart.columns // 2:
        return wrapped_text(chart.x.title, width)
    return wrapped_text(chart.x.title, WIDTH - _Y_AXIS) if column == chart.columns // 2 else ""


def _x_scale(axis: Axis, marks: list[Mark], width: float) -> Scale:
    places = [place for mark in marks for place, _ in pairs_of(mark)]
    places += [mark.x for mark in marks if isinstance(mark, Rule) and mark.x is not None]
    wide = any(isinstance(mark, Bars | Tiles) for mark in marks)
    return scales.scale_across(axis, places, width, wide=wide)


def _y_scale(chart: Description, panel: Panel, height: float) -> Scale:
    axis = chart.y_of(panel)
    sharing = [other.marks for other in chart.panels if chart.y_of(other) == axis]
    tiles = [mark for marks in sharing for mark in marks if isinstance(mark, Tiles)]
    if tiles:
        rows = [row for mark in tiles for row in mark.rows]
        rows += [row for mark in tiles for _, row in mark.faces]
        return scales.scale_of_rows(rows, _TILE_ROW * len(set(rows)), _LONG_Y_AXIS)
    heights = [value for marks in sharing for value in _heights(marks)]
    return scales.upright_scale(axis, heights, height, max(map(_headroom, sharing)))


def _heights(marks: list[Mark]) -> list[float]:
    """Every height that the y axis must reach."""
    heights = bar_tops([mark for mark in marks if isinstance(mark, Bars)])
    for mark in marks:
        match mark:
            case Bars():
                heights += [float(end) for ends in mark.ranges.values() for end in ends]
            case Line() | Points():
                heights += [float(height) for _, height in pairs_of(mark)]
            case Rule() if mark.y is not None:
                heights.append(float(mark.y))
    return heights


def _headroom(marks: list[Mark]) -> float:
    """A row for the label of each upright rule, and one for labels that stand above a mark."""
    labelled = [mark for mark in marks if _has_label(mark)]
    upright = [mark for mark in labelled if isinstance(mark, Rule) and mark.x is not None]
    rows = len(upright) + 1 if len(labelled) > len(upright) else len(upright)
    return rows * LABEL_ROW


def _has_label(mark: Mark) -> bool:
    if isinstance(mark, Bars):
        return mark.labels is not None
    return isinstance(mark, Points | Rule) and bool(mark.label)
