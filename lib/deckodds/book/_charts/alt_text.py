"""A chart in words, for a reader who cannot see it. They come from its data, so they stay true."""

from deckodds._display.numbers import decimal, percent
from deckodds.book._charts.marks import (
    Axis,
    Bars,
    Description,
    Line,
    Mark,
    Place,
    Points,
    Rule,
    Tiles,
    pairs_of,
)

_MOST_LISTED = 30  # values in a chart, past which each mark gives only its ends and its peak
_LONGEST_LIST = 9  # and values in one mark


def alt_text(chart: Description) -> str:
    values = sum(len(pairs_of(mark)) for panel in chart.panels for mark in panel.marks)
    most = _LONGEST_LIST if values <= _MOST_LISTED else 2
    sentences = [f"A chart with “{chart.x.title}” across" if chart.x.title else "A chart"]
    last_axis = None
    for panel in chart.panels:
        y = chart.y_of(panel)
        if y != last_axis and y.title:
            sentences.append(f"Upwards: {y.title}")
        last_axis = y
        if panel.title:
            sentences.append(f"Panel “{panel.title}”")
        sentences += [_in_words(mark, chart.x, y, most) for mark in panel.marks]
    sentences += [chart.case.rstrip("."), chart.left_out.rstrip(".")]
    return " ".join(f"{sentence}." for sentence in sentences if sentence).replace("\n", " ")


def _in_words(mark: Mark, x: Axis, y: Axis, most: int) -> str:
    if isinstance(mark, Rule):
        where = _value(mark.y, y) if mark.x is None else _value(mark.x, x)
        return f"A rule at {where} reads “{mark.label}”" if mark.label else ""
    pairs = pairs_of(mark)
    if not pairs:
        return ""
    subject = _subject(mark)
    if isinstance(mark, Tiles):
        return f"{subject}: {_tiles(mark)}"
    shown = [f"{_value(height, y)} at {_value(place, x)}" for place, height in pairs]
    if len(pairs) <= most:
        return f"{subject}: {', '.join(shown)}"
    heights = [height for _, height in pairs]
    peak, trough = heights.index(max(heights)), heights.index(min(heights))
    if isinstance(mark, Points):
        return f"{subject}: {len(pairs)} of them, from {shown[trough]} up to {shown[peak]}"
    summary = f"{subject}: from {shown[0]} to {shown[-1]}"
    if heights[peak] > max(heights[0], heights[-1]):
        summary += f", with a peak of {shown[peak]}"
    if heights[trough] < min(heights[0], heights[-1]):
        summary += f", with a low of {shown[trough]}"
    return summary


def _subject(mark: Bars | Line | Points | Tiles) -> str:
    kind = "Steps" if isinstance(mark, Line) and mark.steps else type(mark).__name__
    name = mark.name or (mark.label if isinstance(mark, Points) else "")
    return f"{kind} for “{name}”" if name else kind


def _tiles(tiles: Tiles) -> str:
    rows: dict[str, list[str]] = {}
    for (place, row), face in tiles.faces.items():
        rows.setdefault(row, []).append(f"{face} at {place}")
    return "; ".join(f"{row}, {', '.join(faces)}".lstrip(", ") for row, faces in rows.items())


def _value(value: Place, axis: Axis) -> str:
    if isinstance(value, str):
        return value
    if axis.percent:
        return percent(value)
    return decimal(value, 0 if value == int(value) else 2)
