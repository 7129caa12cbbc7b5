"""A distribution's rows as bars on matplotlib's axes, beside any that are there."""

from math import ceil, inf
from typing import NamedTuple
from weakref import WeakKeyDictionary

import matplotlib.pyplot as plt
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from deckodds._display.tables import Row

_BAR_WIDTH = 0.8  # of all the bars at one value, together


class _Plotted(NamedTuple):
    rows: list[Row]
    container: int  # which of the axes' containers holds its bars
    identity: int  # of that container, which goes if the axes are cleared


_PLOTTED: WeakKeyDictionary[Axes, list[_Plotted]] = WeakKeyDictionary()


def plot(subject: str, rows: list[Row], ax: Axes | None, label: str | None) -> Axes:
    """A bar for each row. `subject` says what the values count."""
    if ax is None:
        _, ax = plt.subplots(layout="constrained")
    plots = [earlier for earlier in _PLOTTED.get(ax, []) if _is_on(ax, earlier)]
    bars = ax.bar(range(len(rows)), [float(row.chance) for row in rows], label=label)
    plots.append(_Plotted(rows, len(ax.containers) - 1, id(bars)))
    _PLOTTED[ax] = plots

    places = _places([row for each in plots for row in each.rows])
    _stand_side_by_side(ax, plots, places)
    _mark_values(ax, places)
    if len(plots) > 1 and ax.get_xlabel() != subject:
        subject = "Value"
    ax.set(xlabel=subject, ylabel="Chance")
    ax.yaxis.set_major_formatter(PercentFormatter(1))
    if label is not None:
        ax.legend()
    return ax


def _is_on(ax: Axes, plotted: _Plotted) -> bool:
    held = ax.containers[plotted.container : plotted.container + 1]
    return any(id(container) == plotted.identity for container in held)


def _places(rows: list[Row]) -> dict[int | str, int]:
    """Where each value stands: at itself, or in its turn if some rows hold several values."""
    in_order = sorted(rows, key=_ends)
    values = list(dict.fromkeys(row.value for row in in_order))
    if all(isinstance(value, int) for value in values):
        return {value: int(value) for value in values}
    return {value: place for place, value in enumerate(values)}


def _ends(row: Row) -> tuple[float, float]:
    return -inf if row.low is None else row.low, inf if row.high is None else row.high


def _stand_side_by_side(ax: Axes, plots: list[_Plotted], places: dict[int | str, int]) -> None:
    width = _BAR_WIDTH / len(plots)
    for index, plotted in enumerate(plots):
        for row, bar in zip(plotted.rows, ax.containers[plotted.container], strict=True):
            bar.set(x=places[row.value] - _BAR_WIDTH / 2 + index * width, width=width)
    ax.relim()
    ax.autoscale_view()


def _mark_values(ax: Axes, places: dict[int | str, int]) -> None:
    most = 12 if all(isinstance(value, int) for value in places) else 6
    # Counted from the end, so that an "or more" bar always has its label.
    step = ceil(len(places) / most)
    marked = list(reversed(places))[::step]
    ax.set_xticks([places[v] for v in marked], [str(v).replace(" ", "\n", 1) for v in marked])
