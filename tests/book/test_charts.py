"""A chart is described once, and its picture, its specification and its alt text agree."""

import json
from fractions import Fraction

import matplotlib.pyplot as plt
import pytest
from matplotlib.colors import to_rgba

from deckodds import Distribution
from deckodds.book import (
    COLOUR,
    Axis,
    Bars,
    Chart,
    Line,
    Panel,
    Points,
    Rule,
    Tiles,
    cards,
    figure,
    optional,
    percent,
)
from pictures import bar_heights

HEIGHTS = {2: Fraction(2, 7), 3: Fraction(4, 7), 4: Fraction(1, 7)}


def drawn(chart, kind):
    """The data of each of the first panel's layers of one kind."""
    layers = chart.vega_lite()["vconcat"][0]["hconcat"][0]["layer"]
    return [layer["data"]["values"] for layer in layers if layer["mark"]["type"] == kind]


def svg_of(chart):
    pictures, _ = chart._repr_mimebundle_()
    return pictures["image/svg+xml"]


def test_the_picture_the_specification_and_the_alt_text_have_the_same_heights(tmp_path):
    chart = Chart(Bars(HEIGHTS), x="Strikes", case="7 cards")
    chart.save(tmp_path / "chart.png")
    assert bar_heights(tmp_path / "chart.png") == pytest.approx([1 / 2, 1, 1 / 4], abs=0.02)
    (bars,) = drawn(chart, "rect")
    assert [bar["y2"] for bar in bars] == [2 / 7, 4 / 7, 1 / 7]
    assert "28.6% at 2, 57.1% at 3, 14.3% at 4" in chart.alt


def test_a_distribution_has_a_bar_for_each_value_that_is_high_enough_to_see():
    weights = {-1: 1, 0: 2, 1: 1_000, 3: 496, 10**9: 1}
    visible = {k: Fraction(weights[k], 1_500) for k in (0, 1, 3)}
    assert Bars(Distribution(weights)).heights == visible
    level = Distribution(dict.fromkeys(range(2_000), 1))
    assert len(Bars(level).heights) == 2_000


def test_cards_take_their_colours_by_face_or_one_by_one():
    ax = figure()
    cards(ax, "WxW", {"W": "wanted"})
    cards(ax, "W", [COLOUR["red"]], y=2)
    expected = [to_rgba(COLOUR[name]) for name in ("wanted", "pale", "wanted", "red")]
    assert [card.get_facecolor() for card in ax.patches] == expected
    plt.close(ax.figure)


def test_two_sets_of_bars_stand_side_by_side_unless_one_is_stacked():
    ones = Bars({1: 0.25})
    ((left, right),) = drawn(Chart(ones, Bars({1: 0.5}), x="", case=""), "rect")
    assert (left["x2"], left["y"], right["y"]) == (pytest.approx(right["x"]), 0, 0)
    ((low, high),) = drawn(Chart(ones, Bars({1: 0.5}, stacked=True), x="", case=""), "rect")
    assert (high["x"], high["y"], high["y2"]) == (low["x"], 0.25, 0.75)


def test_a_crowd_of_dots_lies_behind_a_line_and_a_single_dot_before_it():
    crowd = Points([(k, k / 100) for k in range(50)])
    chart = Chart(Points([(1, 0.5)]), Line({0: 0, 50: 0.5}), crowd, x="", case="")
    layers = chart.vega_lite()["vconcat"][0]["hconcat"][0]["layer"]
    assert [len(layer["data"]["values"]) for layer in layers][-3:] == [50, 2, 1]


def test_steps_hold_a_chance_of_at_least_back_to_the_number_below():
    (path,) = drawn(Chart(Line({0: 1, 1: 0.5, 2: 0.1}, steps=True), x="", case=""), "line")
    corners = [(point["x"], point["y"]) for point in path]
    assert corners == [(0, 1), (0, 0.5), (1, 0.5), (1, 0.1), (2, 0.1)]


def test_a_file_names_its_deck_and_keeps_a_cards_name_as_text():
    case = "4 <b>Cash$</b> & $Carry"
    chart = Chart(Bars(HEIGHTS), x="Strikes", case=case)
    assert "<b>" not in svg_of(chart)
    assert "4 &lt;b&gt;Cash$&lt;/b&gt; &amp; $Carry" in svg_of(chart)
    assert chart.vega_lite()["title"]["text"] == [case]


def test_a_mark_that_needs_an_absent_package_is_left_out_and_the_chart_says_so():
    def dealt():
        import no_such_package  # noqa: F401

    chart = Chart(Bars(HEIGHTS), optional(dealt), x="Strikes", case="7 cards")
    assert "Left out: what needs no_such_package" in svg_of(chart)
    assert "Left out: what needs no_such_package" in chart.alt


def test_a_long_lines_alt_text_gives_its_ends_and_its_peak():
    line = Line({k: Fraction(k * (20 - k), 200) for k in range(1, 18)}, name="Ours")
    summary = "Line for “Ours”: from 9.5% at 1 to 25.5% at 17, with a peak of 50.0% at 10."
    assert summary in Chart(line, x="Turn", case="").alt


@pytest.mark.parametrize(
    "parts",
    [
        [Bars({})],
        [Bars({10**17: 0.5, 10**17 + 1: 0.5}), Rule(x=10**17)],
        [Bars({0: 1}, labels=percent)],
        [Bars({0: 0, 1: 0}), Rule(x=0, label="mean")],
        [Bars({k: Fraction(1, 500) for k in range(500)}, labels=percent)],
        [Bars({"a": -0.5, "b": 0.5}, ranges={"b": (0.4, 0.6)})],
        [Line({3: 0}, name="one"), Line({}, name="none"), Points([], label="nowhere")],
        [Line({1: Fraction(1, 10**400), 2: 1}, shade_to={1: 0, 2: 0.5})],
        [Panel("a", Line({1: 0.5})), Panel("b"), Panel("c", Rule(y=0.5, label="half"))],
        [Tiles({(0, "keep"): "K", (1, "mulligan"): ""})],
    ],
)
def test_a_chart_of_an_extreme_deck_can_be_drawn_both_ways(parts):
    chart = Chart(*parts, x="Cards", case="A deck", columns=2)
    assert "A deck" in svg_of(chart)
    assert "A deck" in json.dumps(chart.vega_lite(), allow_nan=False)


def test_a_log_axis_leaves_out_a_chance_of_nothing():
    y = Axis("Chance", percent=True, log=True)
    (path,) = drawn(Chart(Line({1: 1, 2: 0.01, 3: 0}), x="", y=y, case=""), "line")
    assert [(point["x"], point["y"]) for point in path] == [(1, 0), (2, -2)]


@pytest.mark.parametrize(
    ("part", "axes", "words"),
    [
        (Bars(HEIGHTS), {"y": Axis("p", log=True)}, "only lines, points and rules"),
        (Panel("", Bars(HEIGHTS), y=Axis("p", log=True)), {}, "only lines, points and rules"),
        (Tiles({(1, "Hand"): "A"}), {"y": Axis("p", log=True)}, "only lines, points and rules"),
        (Line(HEIGHTS), {"x": Axis("k", log=True)}, "only a y axis"),
        (Line(HEIGHTS), {"y": Axis("p", span=(1, 0))}, "only an x axis"),
    ],
)
def test_an_axis_that_would_be_drawn_wrongly_is_refused(part, axes, words):
    with pytest.raises(ValueError, match=words):
        Chart(part, **{"x": "k"} | axes, case="")


@pytest.mark.parametrize(("panels", "columns"), [(3, 3), (4, 3), (5, 3), (3, 2), (6, 5)])
def test_the_x_title_is_shown_however_few_panels_the_last_row_has(panels, columns):
    chart = Chart(*[Panel("", Bars(HEIGHTS))] * panels, x="Strikes", case="", columns=columns)
    last_row = chart.vega_lite()["vconcat"][-1]["hconcat"]
    assert sum("Strikes" in json.dumps(panel) for panel in last_row) == 1
