"""Where each value stands along an axis, and the axis's ticks. Lengths are in points."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from math import ceil, floor, log10

from deckodds._display.numbers import decimal
from deckodds.book._charts.marks import Axis, Place

TEXT = 11  # the size of a chart's words
_LETTER = 0.62  # a letter's usual width, as a share of its size
_ROW = 2.4 * TEXT  # the room that a tick needs on an upright axis
_LARGEST = 1e12  # above this, a float cannot place the bars of neighbouring whole numbers
_SMALLEST = 1e-9  # below this, a log axis shows nothing unless its span says so


def width_of(words: str, size: float = TEXT) -> float:
    return max(map(len, words.split("\n"))) * size * _LETTER


def wrapped_text(words: str, room: float, size: float = TEXT, lines: int = 3) -> str:
    """Words in lines that fit the room, as far as their spaces allow."""
    letters = max(int(room / (size * _LETTER)), 6)
    parts = (
        textwrap.fill(part, letters, max_lines=lines, placeholder="…", break_long_words=False)
        for part in words.split("\n")
    )
    return "\n".join(parts)


@dataclass(frozen=True)
class Scale:
    """An axis from `start` to `end`. It is always even: a log axis holds the logarithms."""

    start: float
    end: float
    length: float
    ticks: dict[float, str]
    names: dict[Place, int] = field(default_factory=dict)
    log: bool = False

    def at(self, value: Place) -> float:
        if self.names:
            return self.names[value]
        return log10(value) if self.log else float(value)

    def shows(self, value: Place) -> bool:
        if self.log and float(value) <= 0:
            return False
        return 0 <= self.share(self.at(value)) <= 1

    def share(self, position: float) -> float:
        """How far along the axis a position is, from 0 to 1."""
        return (position - self.start) / (self.end - self.start)

    def points(self, distance: float) -> float:
        return abs(distance / (self.end - self.start)) * self.length


def _are_too_close_for_floats(low: float, high: float) -> bool:
    return high > _LARGEST and high - low < high / _LARGEST


def _ticks_across(axis: Axis, low: float, high: float, length: float) -> dict[float, str]:
    """As many round ticks as have room for their words."""
    whole = not axis.percent and low.is_integer() and high.is_integer()
    longest = max(width_of(_tick(end, 1, axis)) for end in (low, high))
    most = min(length / (longest + 0.8 * TEXT), 12 if whole else 6)
    return _round_ticks(low, high, most, axis, whole)


def scale_across(axis: Axis, places: Sequence[Place], length: float, *, wide: bool) -> Scale:
    """The x axis. `wide` marks, such as bars, need half a step more at each end."""
    if any(isinstance(place, str) for place in places):
        return _scale_of_names(list(dict.fromkeys(places)), length)
    values = [float(place) for place in axis.span or places] or [0.0]
    low, high = min(values), max(values)
    if _are_too_close_for_floats(low, high):
        return _scale_of_names(sorted(set(places)), length)
    margin = 0.6 if wide or low == high else (high - low) * 0.04
    ticks = _ticks_across(axis, low, high, length)
    if axis.span and axis.span[0] > axis.span[1]:
        return Scale(high + margin, low - margin, length, ticks)
    return Scale(low - margin, high + margin, length, ticks)


def _scale_of_names(places: list[Place], length: float) -> Scale:
    slot = length / len(places)
    words = [wrapped_text(str(place), slot) for place in places]
    every = ceil(max(map(width_of, words)) / (1.1 * slot)) or 1
    # Counted from the end, so that an "or more" bar always has its label.
    ticks: dict[float, str] = dict(list(enumerate(words))[::-every])
    names = {place: position for position, place in enumerate(places)}
    return Scale(-0.6, len(places) - 0.4, length, ticks, names)


def upright_scale(axis: Axis, heights: Sequence[float], length: float, headroom: float) -> Scale:
    """The y axis, which takes in zero. `headroom` is kept clear for words above the marks."""
    if axis.log:
        return _log_scale(axis, heights, length)
    values = [float(value) for value in axis.span or (0, *heights)]
    low, high = min(values), max(values)
    if low == high:
        high = low + 1
    spare = min(headroom / length, 0.4)
    start = low - (high - low) * (0.04 + spare) if low < 0 else low
    end = high + (high - start) * (0.04 + spare / (1 - spare))
    top = min(end, 1) if axis.percent and high <= 1 else end  # no chance passes 100%
    return Scale(start, end, length, _round_ticks(start, top, length / _ROW, axis, whole=False))


def _log_scale(axis: Axis, heights: Sequence[float], length: float) -> Scale:
    visible = [max(height, _SMALLEST) for height in heights if height > 0]
    powers = [log10(value) for value in axis.span or visible] or [0]
    low, high = min(min(powers), max(powers) - 1), ceil(max(powers))
    every = ceil((high - low) / max(length / _ROW, 2))
    marked = range(high, ceil(low) - 1, -every)
    ticks: dict[float, str] = {power: _tick(10.0**power, 10.0**power, axis) for power in marked}
    margin = (high - low) * 0.04
    return Scale(low - margin, high + margin, length, ticks, log=True)


def scale_of_rows(rows: Sequence[str], length: float, room: float) -> Scale:
    """A y axis of named rows, the first at the top."""
    names = {row: position for position, row in enumerate(dict.fromkeys(rows))}
    ticks: dict[float, str] = {at: wrapped_text(row, room, lines=2) for row, at in names.items()}
    return Scale(len(names) - 0.5, -0.5, length, ticks, names)


def _round_ticks(low: float, high: float, most: float, axis: Axis, whole: bool) -> dict[float, str]:
    """About `most` ticks at most, a step of 1, 2 or 5 times a power of ten apart."""
    least = (high - low) / max(most, 2.5) or 1
    if whole:
        least = max(least, 1)
    steps = (digit * 10.0**power for power in count(floor(log10(least))) for digit in (1, 2, 5))
    step = next(step for step in steps if step >= least)
    first, last = ceil(low / step - 1e-9), floor(high / step + 1e-9)
    return {n * step: _tick(n * step, step, axis) for n in range(first, last + 1)}


def _tick(value: float, step: float, axis: Axis) -> str:
    factor, unit = (100, "%") if axis.percent else (1, "")
    places = max(0, -floor(log10(step * factor) + 1e-9))
    return decimal(value * factor, places) + unit
