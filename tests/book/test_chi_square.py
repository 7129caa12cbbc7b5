"""The chi-square test, against scipy's."""

import random
from math import inf

import pandas as pd
import pytest
from scipy import stats

import deckodds as do
from deckodds.book import chi_square_test, compare

COIN = do.Distribution({0: 1, 1: 1})


@pytest.mark.parametrize("sides", [2, 3, 4, 5, 10, 51, 400])
@pytest.mark.parametrize("unevenness", [0, 1, 12, 25, 90])
def test_a_dies_counts_get_scipys_statistic_and_p_value(sides, unevenness):
    generator = random.Random(sides)
    counts = [100 + generator.randint(-unevenness, unevenness) for _ in range(sides)]
    die = do.Distribution(dict.fromkeys(range(sides), 1))
    ours, theirs = chi_square_test(dict(enumerate(counts)), die), stats.chisquare(counts)
    assert ours.degrees == sides - 1
    assert ours.chi_square == pytest.approx(theirs.statistic, rel=1e-12, abs=0)
    assert ours.p == pytest.approx(theirs.pvalue, rel=1e-9, abs=1e-300)


def test_a_cell_that_expects_exactly_five_stands_alone():
    assert chi_square_test({0: 7, 1: 3}, COIN).degrees == 1
    with pytest.raises(ValueError, match="9 counts cannot fill two cells"):
        chi_square_test({0: 6, 1: 3}, COIN)


def test_an_impossible_value_sinks_the_fit_only_if_it_was_seen():
    assert chi_square_test({0: 50, 1: 50, 2: 0}, COIN).p == 1
    sunk = chi_square_test({0: 50, 1: 50, 2: 1}, COIN)
    assert (sunk.chi_square, sunk.p) == (inf, 0)


def test_a_run_past_the_limit_on_lengths_is_possible_and_counts_in_the_last_cell():
    runs = do.run_lengths((2, 2))
    test = chi_square_test({1: 60, 2: 25, 3: 14, 504: 1}, runs)
    assert test.p > 0 and sum(cell.observed for cell in test.cells) == 100
    assert chi_square_test({0: 1, 1: 60, 2: 25, 3: 14}, runs).p == 0


def test_the_last_item_of_joker_runs_takes_in_every_longer_run():
    runs = do.run_lengths((3, 1))
    enough = int(6 / runs.exactly(499))  # for that item to have a cell of its own
    last = chi_square_test({1: enough, 500: 2, 504: 3}, runs).cells[-1]
    assert (last.name, last.observed) == ("500 or more", 5)


def test_compare_takes_a_series_of_counts():
    fit = compare(pd.Series([0] * 60 + [1] * 40).value_counts(), COIN)
    assert fit.cells["Observed"].to_dict() == {"0": 60, "1": 40}
    assert fit.p == pytest.approx(stats.chisquare([60, 40]).pvalue)
