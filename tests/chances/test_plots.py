"""Two distributions on the same axes stand side by side."""

from itertools import pairwise

import matplotlib.pyplot as plt
import pytest

import deckodds as do

FEW = do.hits(deck=7, wanted=4, draw=5)
MANY = do.hits(deck=20, wanted=8, draw=5)


@pytest.fixture(autouse=True)
def _close_figures():
    yield
    plt.close("all")


def centre(bar):
    return bar.get_x() + bar.get_width() / 2


@pytest.mark.parametrize("others", [[MANY], [MANY, FEW], [do.run_lengths((26, 26), jokers=1)]])
def test_no_bar_covers_another(others):
    ax = FEW.plot()
    for other in others:
        assert other.plot(ax) is ax
    bars = sorted(ax.patches, key=centre)
    assert len(ax.containers) == 1 + len(others)
    assert all(a.get_x() + a.get_width() <= b.get_x() + 1e-9 for a, b in pairwise(bars))


def test_each_bar_stands_by_its_value_and_the_key_has_the_labels():
    ax = MANY.plot(FEW.plot(label="7 cards"), label="20 cards")
    for bars, distribution in zip(ax.containers, (FEW, MANY), strict=True):
        shown = {round(centre(bar)): bar.get_height() for bar in bars}
        assert shown == {k: float(chance) for k, chance in distribution.items()}
    assert [text.get_text() for text in ax.get_legend().get_texts()] == ["7 cards", "20 cards"]


def test_cleared_axes_start_again():
    ax = FEW.plot()
    ax.clear()
    MANY.plot(ax)
    assert [centre(bar) for bar in ax.patches] == pytest.approx(range(6))
