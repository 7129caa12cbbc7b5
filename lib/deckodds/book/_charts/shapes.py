"""Each kind of mark as the plain shapes that both chart libraries draw."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from deckodds.book._charts.marks import Bars, Line, Mark, Place, Points, Rule, Tiles
from deckodds.book._charts.scales import TEXT, Scale, width_of
from deckodds.book._palette import COLOUR, ink_on

Position = tuple[float, float]
DASHES = {"solid": (), "dashed": (7, 3), "dotted": (2, 3)}  # points drawn, and points skipped
LABEL_ROW = 1.4 * TEXT
_SMALL_TEXT = 8.5
_CROWD = 30  # so many dots are drawn small


@dataclass(frozen=True)
class Box:
    left: float
    right: float
    bottom: float
    top: float
    colour: str


@dataclass(frozen=True)
class Band:
    """Each slice is a position across, and the two heights that the band has there."""

    slices: list[tuple[float, float, float]]
    colour: str


@dataclass(frozen=True)
class Path:
    positions: list[Position]
    colour: str
    width: float
    dashes: tuple[float, ...] = ()


@dataclass(frozen=True)
class Dots:
    positions: list[Position]
    colour: str
    diameter: float
    hollow: bool = False


@dataclass(frozen=True)
class Words:
    """Text, moved from its position by some points. With a `halo`, it reads over a line."""

    position: Position
    text: str
    colour: str
    move: Position = (0, 0)
    align: Literal["left", "center", "right"] = "center"
    size: float = TEXT
    halo: bool = False


Shape = Box | Band | Path | Dots | Words


def shapes_of(marks: Sequence[Mark], x: Scale, y: Scale) -> list[Shape]:
    shapes = list(_bars([mark for mark in marks if isinstance(mark, Bars)], x, y))
    upright_rules = 0
    for mark in marks:
        match mark:
            case Line():
                shapes += _line(mark, x, y)
            case Points():
                shapes += _points(mark, x, y)
            case Tiles():
                shapes += _tiles(mark, x, y)
            case Rule(x=None):
                shapes += _level_rule(mark, x, y)
            case Rule():
                shapes += _upright_rule(mark, x, y, row=upright_rules)
                upright_rules += 1
    return sorted(shapes, key=_layer)


def _layer(shape: Shape) -> int:
    """Counted from the back. A crowd of dots lies behind the lines, which it would hide."""
    is_crowd = isinstance(shape, Dots) and len(shape.positions) > _CROWD
    return [Band, Box, Path, Dots, Words].index(Box if is_crowd else type(shape))


def _piles(sets: Sequence[Bars]) -> list[list[Bars]]:
    """The sets of bars that stand side by side, each with those that are stacked on it."""
    piles: list[list[Bars]] = []
    for bars in sets:
        if bars.stacked and piles:
            piles[-1].append(bars)
        else:
            piles.append([bars])
    return piles


def _spans(pile: list[Bars]) -> Iterator[tuple[Bars, Place, float, float]]:
    """Each bar of a pile, with its place, bottom and top."""
    tops: dict[Place, float] = defaultdict(float)
    for bars in pile:
        for place, height in bars.heights.items():
            bottom = tops[place]
            tops[place] += float(height)
            yield bars, place, bottom, tops[place]


def bar_tops(sets: Sequence[Bars]) -> list[float]:
    return [top for pile in _piles(sets) for *_, top in _spans(pile)]


def _bars(sets: Sequence[Bars], x: Scale, y: Scale) -> Iterator[Shape]:
    piles = _piles(sets)
    for index, pile in enumerate(piles):
        width = 0.8 / len(piles)
        size = _label_size(pile, x.points(1 / len(piles)))
        for bars, place, bottom, top in _spans(pile):
            left = x.at(place) - 0.4 + index * width
            colour = COLOUR["grey" if place in bars.grey else bars.colour]
            box = Box(left, left + width, bottom, top, colour)
            yield box
            if place in bars.ranges:
                yield _range(box, *map(float, bars.ranges[place]))
            if bars.labels and size:
                text = bars.labels(bars.heights[place])
                yield from _bar_label(box, text, size, y, inside=len(pile) > 1)


def _label_size(pile: list[Bars], room: float) -> float | None:
    texts = [bars.labels(h) for bars in pile if bars.labels for h in bars.heights.values()]
    for size in (TEXT, _SMALL_TEXT):
        if all(width_of(text, size) <= room for text in texts):
            return size
    return None


def _bar_label(box: Box, text: str, size: float, y: Scale, inside: bool) -> Iterator[Words]:
    middle = (box.left + box.right) / 2
    if not inside:
        away = size * (0.75 if box.top >= 0 else -0.85)
        yield Words((middle, box.top), text, COLOUR["ink"], (0, away), size=size)
    elif y.points(box.top - box.bottom) >= size:
        yield Words((middle, (box.bottom + box.top) / 2), text, ink_on(box.colour), size=size)


def _range(box: Box, low: float, high: float) -> Path:
    middle, arm = (box.left + box.right) / 2, (box.right - box.left) / 6
    foot = [(middle - arm, low), (middle + arm, low), (middle, low)]
    head = [(middle, high), (middle - arm, high), (middle + arm, high)]
    return Path(foot + head, COLOUR["ink"], 1.2)


def positions_of(mark: Line | Points, x: Scale, y: Scale) -> list[Position]:
    pairs = mark.heights.items() if isinstance(mark, Line) else mark.pairs
    return [(x.at(place), y.at(height)) for place, height in pairs if y.shows(height)]


def _line(line: Line, x: Scale, y: Scale) -> Iterator[Shape]:
    colour, positions = COLOUR[line.colour], sorted(positions_of(line, x, y))
    if line.shade_to:
        slices = [(x.at(k), y.at(line.heights[k]), y.at(h)) for k, h in line.shade_to.items()]
        yield Band(slices, COLOUR["pale"])
    path = positions[:1]
    for (before, _), (place, height) in pairwise(positions):
        if line.steps:
            path.append((before, height))
        path.append((place, height))
    yield Path(path, colour, 2 if x.length > 200 else 1.3, DASHES[line.dashes])
    if line.dots or len(positions) == 1:
        yield Dots(positions, colour, 5)


def _points(points: Points, x: Scale, y: Scale) -> Iterator[Shape]:
    colour, positions = COLOUR[points.colour], positions_of(points, x, y)
    yield Dots(positions, colour, _diameter(points, x), points.hollow)
    if points.label and positions:
        yield _label_above(positions[0], points.label, colour, x)


def _diameter(points: Points, x: Scale) -> float:
    if len(points.pairs) == 1 and x.length > 200:
        return 8
    if points.hollow:
        return 6
    return 2.8 if len(points.pairs) > _CROWD or x.length <= 200 else 5


def _label_above(position: Position, text: str, colour: str, x: Scale) -> Words:
    """Centred, or moved aside as far as it takes to stay in the panel."""
    half, along = width_of(text) / 2, x.share(position[0]) * x.length
    centre = max(min(along, x.length - half), half)
    return Words(position, text, colour, (centre - along, TEXT + 2), halo=True)


def _level_rule(rule: Rule, x: Scale, y: Scale) -> Iterator[Shape]:
    if not y.shows(rule.y):
        return
    colour, height = COLOUR[rule.colour], y.at(rule.y)
    yield Path([(x.start, height), (x.end, height)], colour, 1, DASHES[rule.dashes])
    if rule.label:
        yield Words((x.start, height), rule.label, colour, (5, 0.75 * TEXT), "left", halo=True)


def _upright_rule(rule: Rule, x: Scale, y: Scale, row: int) -> Iterator[Shape]:
    """Each one's label has a row of its own at the top, on the side that has more room."""
    colour, place = COLOUR[rule.colour], x.at(rule.x)
    top = y.end - row * LABEL_ROW / y.points(1)
    yield Path([(place, y.start), (place, top)], colour, 1, DASHES[rule.dashes])
    if not rule.label:
        return
    if x.share(place) < 0.5:
        yield Words((place, top), rule.label, colour, (4, -TEXT / 2), "left", halo=True)
    else:
        yield Words((place, top), rule.label, colour, (-4, -TEXT / 2), "right", halo=True)


def _tiles(tiles: Tiles, x: Scale, y: Scale) -> Iterator[Shape]:
    colour = COLOUR[tiles.colour]
    for (place, row), face in tiles.faces.items():
        across, down = x.at(place), y.at(row)
        yield Box(across - 0.46, across + 0.46, down - 0.45, down + 0.45, colour)
        size = min(TEXT, x.points(0.88) / max(width_of(face, 1), 1))
        yield Words((across, down), face, ink_on(colour), size=size)
