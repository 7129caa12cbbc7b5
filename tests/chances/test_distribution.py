"""What a distribution answers, and how it shows itself."""

import pickle
from fractions import Fraction

import matplotlib.pyplot as plt
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import deckodds as do
from deckodds.book import chance, percent


@given(st.lists(st.integers(-5, 9), min_size=1, max_size=20), st.integers(-7, 11))
def test_a_distribution_sums_up_the_hands_it_was_counted_from(hands, k):
    counted = do.Distribution({value: hands.count(value) for value in hands})
    assert counted.exactly(k) == Fraction(hands.count(k), len(hands))
    assert counted.at_least(k) == Fraction(sum(hand >= k for hand in hands), len(hands))
    assert counted.at_most(k) == Fraction(sum(hand <= k for hand in hands), len(hands))
    assert counted.mean() == Fraction(sum(hands), len(hands))
    assert float(counted.variance()) == pytest.approx(np.var(hands))
    assert counted.std() == pytest.approx(np.std(hands))
    assert counted.median() == sorted(hands)[(len(hands) - 1) // 2]
    assert counted.mode() == max(sorted(hands), key=hands.count)
    assert [value for value, _ in counted.items()] == sorted(set(hands))


def test_weights_may_be_fractions_decimals_or_numpy_integers():
    thirds = do.Distribution({1: 1, 2: 2})
    assert do.Distribution({1: Fraction(1, 6), 2: Fraction(1, 3), 3: 0}) == thirds
    assert do.Distribution({1: 0.1, 2: 0.2}) == thirds
    assert do.Distribution({np.int8(1): np.int64(2**61), np.int8(2): np.int64(2**62)}) == thirds
    assert hash(do.Distribution({2: 4, 1: 2})) == hash(thirds)
    assert do.Distribution({1: 2, 2: 1}) != thirds


def test_a_table_holds_exact_chances_and_prints_them_readably():
    table = do.hits(deck=7, wanted=4, draw=5).table()
    assert table.loc[3, "At least"] == Fraction(5, 7)
    assert sum(table["Chance"]) == 1
    assert "5/7 (71.4%)" in table.to_string()
    assert "5/7 (71.4%)" in table.to_html()


def test_a_plot_has_a_bar_for_each_number_of_cards():
    ax = do.hits(deck=7, wanted=4, draw=5).plot()
    assert [bar.get_height() for bar in ax.patches] == pytest.approx([2 / 7, 4 / 7, 1 / 7])
    assert ax.get_xlabel() == "Wanted cards"
    plt.close()


def test_a_wide_distribution_groups_its_rows_and_loses_no_chance():
    wide = do.hits(deck=10_000, wanted=5_000, draw=1_000)
    assert len(repr(wide).splitlines()) < 70
    assert "or fewer" in repr(wide)
    assert sum(bar.get_height() for bar in wide.plot().patches) == pytest.approx(1, abs=1e-12)
    assert len(wide.table()) == 1_001
    plt.close()


@pytest.mark.parametrize("colours", [(2, 2), (26, 26), (500, 1)])
def test_joker_runs_end_with_an_or_more_row(colours):
    runs = do.run_lengths(colours)
    assert runs.table().index[-1].endswith("or more")
    assert sum(runs.table()["Chance"]) == 1
    assert "or more" in repr(runs)
    assert "or more" in runs._repr_html_()


def test_a_table_of_long_joker_runs_has_the_lowest_values_and_then_one_row_for_the_rest():
    rows = list(map(str, do.run_lengths((100, 1)).table().index))
    assert rows == [*map(str, range(1, 60)), "60 or more"]


def test_the_items_of_joker_runs_add_up_to_one():
    runs = do.run_lengths((2, 2))
    *plain, (last, rest) = runs.items()
    assert str(last) == f"{len(plain) + 1} or more"
    assert 0 < rest == 1 - sum(p for _, p in plain)


def test_joker_runs_have_a_median_and_a_mode():
    runs = do.run_lengths((12, 1), colour=0)
    known = do.Distribution(dict(runs.items()))
    assert (runs.median(), runs.mode()) == (known.median(), known.mode())
    assert runs.median() > 1


def test_joker_runs_cannot_be_shorter_than_one_card():
    runs = do.run_lengths((2, 2))
    assert (runs.exactly(0), runs.at_most(-(10**30)), runs.at_least(-3)) == (0, 0, 1)


def test_a_chance_with_thousands_of_digits_still_prints():
    rare = do.hits(deck=20_000, wanted=10_000, draw=10_000).exactly(0)
    assert str(rare).startswith("1/")
    assert len(repr(rare)) > 6_000


@pytest.mark.parametrize("result", [do.first_run((3, 3)), do.run_lengths((3, 3))])
def test_a_distribution_survives_pickling(result):
    assert pickle.loads(pickle.dumps(result)) == result


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        (Fraction(0), "0%"),
        (Fraction(1), "100%"),
        (Fraction(1, 16), "6.3%"),
        (Fraction(3, 1547), "0.19%"),
        (Fraction(9999, 10_000), "99.990%"),
        (Fraction(1, 10**400), "<0.0001%"),
        (1 - Fraction(1, 10**400), ">99.9999%"),
    ],
)
def test_a_possible_hand_is_never_shown_as_impossible_or_certain(value, shown):
    assert percent(value) == shown


def test_a_long_fraction_gives_way_to_its_percentage():
    assert chance(Fraction(346388, 16091955)) == "2.2%"
