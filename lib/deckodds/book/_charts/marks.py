"""What a chart is made of. A colour is a key of `COLOUR`, and a mark's `name` goes in the key."""

from collections.abc import Callable, Collection, Container, Mapping
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal

from deckodds._chances.distribution import Distribution
from deckodds.book._optional import Absent

Number = Fraction | float
Place = Any  # along an axis: a number, or else a name, and names stand in the order given
Heights = Mapping[Place, Number]
Dashes = Literal["solid", "dashed", "dotted"]
_LEAST_VISIBLE = Fraction(1, 500)  # of the tallest bar: about a third of a point


@dataclass(frozen=True)
class Axis:
    """An axis. `span` fixes the values at its two ends, and on an x axis may run backwards.

    `log` is for a y axis with no bars or tiles.
    """

    title: str
    _: KW_ONLY
    percent: bool = False
    log: bool = False
    span: tuple[Number, Number] | None = None


@dataclass(frozen=True)
class Bars:
    """A bar at each place. A later set stands beside an earlier one, or on it if `stacked`.

    `values` has a height for each place, or is a distribution, less any bar too low to see.
    The bars at the places in `grey` are grey. `labels` writes a height, as `percent` does, and is
    used if there is room. `ranges` gives a low and a high value to mark on a bar.
    """

    values: Heights | Distribution
    colour: str = "exact"
    _: KW_ONLY
    name: str = ""
    grey: Container[Place] = ()
    labels: Callable[[Any], str] | None = None
    ranges: Mapping[Place, tuple[Number, Number]] = field(default_factory=dict)
    stacked: bool = False

    @cached_property
    def heights(self) -> Heights:
        if not isinstance(self.values, Distribution):
            return self.values
        chances = dict(self.values.items())
        least = max(chances.values()) * _LEAST_VISIBLE
        return {value: chance for value, chance in chances.items() if chance >= least}


@dataclass(frozen=True)
class Line:
    """A line through a height at each place.

    With `steps`, each height holds back to the place below, as a chance of "at least" does.
    `shade_to` gives other heights at the same places, and the band between is shaded.
    """

    heights: Heights
    colour: str = "exact"
    _: KW_ONLY
    name: str = ""
    dashes: Dashes = "solid"
    dots: bool = False
    steps: bool = False
    shade_to: Heights | None = None


@dataclass(frozen=True)
class Points:
    """A dot for each pair of a place and a height. A `label` marks them out, beside the first."""

    pairs: Collection[tuple[Place, Number]]
    colour: str = "ink"
    _: KW_ONLY
    name: str = ""
    label: str = ""
    hollow: bool = False


@dataclass(frozen=True, kw_only=True)
class Rule:
    """A thin line across the chart: upright at `x`, or level at `y`."""

    x: Number | None = None
    y: Number | None = None
    label: str = ""
    colour: str = "ink"
    dashes: Dashes = "solid"


@dataclass(frozen=True)
class Tiles:
    """A few characters on a tile for each pair of a place and a row's name.

    Rows stand from the top in the order of `rows`, or else in the order given.
    """

    faces: Mapping[tuple[Place, str], str]
    colour: str = "exact"
    _: KW_ONLY
    name: str = ""
    rows: Collection[str] = ()


Mark = Bars | Line | Points | Rule | Tiles


class Panel:
    """One of a chart's panels. They share its y axis, but for one that has a `y` of its own."""

    def __init__(self, title: str, *marks: Mark | Absent, y: Axis | str | None = None) -> None:
        self.title = title
        self.marks = [mark for mark in marks if not isinstance(mark, Absent)]
        self.absent = {mark.package for mark in marks if isinstance(mark, Absent)}
        self.y = Axis(y) if isinstance(y, str) else y


@dataclass(frozen=True)
class Description:
    """A whole chart. `case` names the deck that it is for, and `height` is in inches."""

    panels: list[Panel]
    x: Axis
    y: Axis
    case: str
    columns: int
    height: float | None

    def y_of(self, panel: Panel) -> Axis:
        return panel.y or self.y

    @property
    def left_out(self) -> str:
        """A note on the marks that could not be made, if there are any."""
        absent = sorted({package for panel in self.panels for package in panel.absent})
        if not absent:
            return ""
        return f"Left out: what needs {' and '.join(absent)}. The notebook has it."


def pairs_of(mark: Mark) -> list[tuple[Place, Any]]:
    """A mark's places, each with its height or its row."""
    match mark:
        case Bars() | Line():
            return list(mark.heights.items())
        case Points():
            return list(mark.pairs)
        case Tiles():
            return list(mark.faces)
    return []
