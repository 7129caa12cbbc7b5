"""Write a laid-out chart as a Vega-Lite specification, which a page draws for a reader's inputs."""

import json
from itertools import groupby
from typing import Any

from deckodds.book._charts.layout import FOOT_TEXT, GAP, Frame, Layout
from deckodds.book._charts.scales import TEXT, Scale
from deckodds.book._charts.shapes import Band, Box, Dots, Path, Position, Shape, Words
from deckodds.book._palette import COLOUR

Json = dict[str, Any]
_SYMBOLS = {"square": "square", "line": "stroke", "dot": "circle", "ring": "circle"}
_CONFIG = {
    "font": "DejaVu Sans, Verdana, sans-serif",  # matplotlib's, or the nearest to it
    "view": {"stroke": None},
    "aria": False,  # the picture has alt text
    "title": {"fontSize": TEXT, "color": COLOUR["ink"], "anchor": "start", "frame": "group"},
    "axis": {
        "labelFontSize": TEXT,
        "labelColor": COLOUR["ink"],
        "labelLimit": 0,
        "labelFlush": False,
        "labelOverlap": False,
        "titleFontSize": TEXT,
        "titleFontWeight": "normal",
        "titleColor": COLOUR["ink"],
        "domainColor": COLOUR["grey"],
        "tickColor": COLOUR["ink"],
        "tickSize": 3.5,
        "gridColor": COLOUR["pale"],
        "gridWidth": 0.8,
    },
    "legend": {"labelFontSize": TEXT, "labelColor": COLOUR["ink"], "labelLimit": 0, "offset": 8},
}


def specification(layout: Layout) -> Json:
    rows = [[_frame(frame) for frame in row] for row in layout.rows]
    if layout.key:
        rows[0][0]["layer"].append(_key(layout))
    foot = {
        "text": layout.foot.split("\n"),
        "orient": "bottom",
        "frame": "bounds",
        "offset": 8,
        "fontSize": FOOT_TEXT,
        "fontWeight": "normal",
        "color": COLOUR["grey"],
    }
    return {
        "vconcat": [{"hconcat": row, "spacing": GAP, "bounds": "flush"} for row in rows],
        "spacing": GAP,
        "title": foot,
        "background": "white",
        "config": _CONFIG,
    }


def _frame(frame: Frame) -> Json:
    x = _channel("x", frame.x, frame.x_title, frame.bare)
    y = _channel("y", frame.y, frame.y_title, frame.bare)
    x["axis"]["grid"] = False
    layers = [_layer("point", [], {})]  # the axes are drawn even where there is no shape
    for is_box, shapes in groupby(frame.shapes, lambda shape: isinstance(shape, Box)):
        if is_box:
            layers.append(_boxes([shape for shape in shapes if isinstance(shape, Box)]))
        else:
            layers += [layer for shape in shapes for layer in _layers(shape)]
    panel = {
        "width": frame.x.length,
        "height": frame.y.length,
        "encoding": {"x": x, "y": y},
        "layer": layers,
    }
    return panel | {"title": frame.title.split("\n")} if frame.title else panel


def _channel(name: str, scale: Scale, title: str | None, bare: bool) -> Json:
    positions = list(scale.ticks)
    texts = [text.split("\n") for text in scale.ticks.values()]
    axis = {
        "title": title.split("\n") if title else None,
        "values": positions,
        "labels": title is not None,
        "labelExpr": f"{json.dumps(texts)}[indexof({json.dumps(positions)}, datum.value)]",
        "grid": not bare,
        "domain": not bare,
        "ticks": not bare,
    }
    ends = {"domain": [scale.start, scale.end], "nice": False, "zero": False}
    return {"field": name, "type": "quantitative", "scale": ends, "axis": axis}


def _layer(kind: str, values: list[Json], look: Json, **encoding: Json) -> Json:
    return {"data": {"values": values}, "mark": {"type": kind} | look, "encoding": encoding}


def _values(positions: list[Position]) -> list[Json]:
    return [{"x": x, "y": y, "order": order} for order, (x, y) in enumerate(positions)]


def _boxes(boxes: list[Box]) -> Json:
    values = [
        {"x": box.left, "x2": box.right, "y": box.bottom, "y2": box.top, "colour": box.colour}
        for box in boxes
    ]
    colour = {"field": "colour", "type": "nominal", "scale": None}
    return _layer("rect", values, {}, x2={"field": "x2"}, y2={"field": "y2"}, color=colour)


def _layers(shape: Shape) -> list[Json]:
    look: Json = {"color": shape.colour, "opacity": 1}
    match shape:
        case Band():
            values = [{"x": x, "y": low, "y2": high} for x, low, high in shape.slices]
            return [_layer("area", values, look | {"opacity": 0.6}, y2={"field": "y2"})]
        case Path():
            look |= {"strokeWidth": shape.width, "strokeDash": shape.dashes}
            return [_layer("line", _values(shape.positions), look, order={"field": "order"})]
        case Dots():
            look |= {"size": shape.diameter**2, "filled": not shape.hollow, "strokeWidth": 1}
            return [_layer("point", _values(shape.positions), look)]
        case Words():
            return _words(shape, look)
    return []


def _words(words: Words, look: Json) -> list[Json]:
    values = [{"x": words.position[0], "y": words.position[1], "text": words.text}]
    look |= {"dx": words.move[0], "dy": -words.move[1], "align": words.align}
    look |= {"fontSize": words.size, "baseline": "middle"}
    looks = [look | {"stroke": "white", "strokeWidth": 3}, look] if words.halo else [look]
    return [_layer("text", values, each, text={"field": "text"}) for each in looks]


def _key(layout: Layout) -> Json:
    """A layer with no data, whose scales make the legend."""
    key = layout.key
    legend = {"orient": "top", "title": None, "columns": layout.key_columns, "symbolSize": 70}
    looks = {
        "stroke": [entry.colour for entry in key],
        "fill": ["transparent" if entry.symbol == "ring" else entry.colour for entry in key],
        "shape": [_SYMBOLS[entry.symbol] for entry in key],
        "strokeDash": [[step / 2 for step in entry.dashes] or [1, 0] for entry in key],
    }
    names = [entry.name for entry in key]
    encoding = {
        channel: {"field": "name", "scale": {"domain": names, "range": look}, "legend": legend}
        for channel, look in looks.items()
    }
    return _layer("point", [], {"opacity": 1}, **encoding)
