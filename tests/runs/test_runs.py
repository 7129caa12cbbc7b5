"""Runs and streaks, against every order of small decks and a card-by-card game."""

import tracemalloc
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from scipy import stats

import brute
import deckodds as do
from deckodds.book import longest_game

DECKS = [(1, 1), (2, 2), (3, 1), (2, 5), (4, 4), (1, 1, 1), (2, 2, 2), (3, 1, 2), (2, 0, 3)]
each_deck = pytest.mark.parametrize("colours", DECKS, ids=str)
each_joker_count = pytest.mark.parametrize("jokers", range(4))


@pytest.mark.parametrize("colours", [*DECKS, (7, 6), (2, 2, 2, 2), (4, 3, 3)], ids=str)
def test_one_pass_is_the_share_of_all_orders(colours):
    orders = list(brute.orders(colours))
    assert dict(do.first_run(colours).items()) == brute.shares(brute.runs(o)[0] for o in orders)
    assert dict(do.run_count(colours).items()) == brute.shares(len(brute.runs(o)) for o in orders)
    for colour in [None, *range(len(colours))]:
        expected = brute.shares(max(brute.runs(o, colour), default=0) for o in orders)
        assert dict(do.longest_run(colours, colour=colour).items()) == expected


@each_deck
@each_joker_count
def test_run_lengths_are_those_of_the_steady_game(colours, jokers):
    for colour in [None, *(c for c, size in enumerate(colours) if size)]:
        runs = do.run_lengths(colours, jokers=jokers, colour=colour)
        shares = brute.run_shares(colours, jokers, colour)
        lengths = np.arange(1, len(shares) + 1)
        mean = shares @ lengths
        found = [float(runs.exactly(k)) for k in range(1, 21)]
        assert found == pytest.approx(shares[:20], rel=1e-9, abs=1e-15)
        assert float(runs.mean()) == pytest.approx(mean, rel=1e-9)
        assert float(runs.variance()) == pytest.approx(shares @ (lengths - mean) ** 2, rel=1e-9)


@each_deck
@each_joker_count
def test_streaks_are_those_of_a_game_played_card_by_card(colours, jokers):
    for colour, length, cards in product([None, 0, 1], [1, 2, 3, 4, 7], [0, 3, 7, 12]):
        found = do.streak(colours, length=length, cards=cards, jokers=jokers, colour=colour)
        assert found == brute.streak(colours, length, cards, jokers, colour)


def test_a_streak_across_many_reshuffles_of_a_middling_deck():
    assert do.streak((9, 7), length=3, cards=25) == brute.streak((9, 7), 3, 25, 1)


@pytest.mark.parametrize("colours", [(26, 26), (13, 13, 13, 13), (30, 8, 5)], ids=str)
def test_a_game_of_one_pass_has_a_streak_when_its_longest_run_is_one(colours):
    for length in (2, 5, 10):
        game = do.streak(colours, length=length, cards=sum(colours), jokers=0)
        assert game == do.longest_run(colours).at_least(length)


def test_a_six_deck_shoe_has_a_streak_when_its_longest_run_is_one():
    game = do.streak((156, 156), length=8, cards=312, jokers=0)
    assert game == do.longest_run((156, 156)).at_least(8)


def test_a_longer_game_keeps_no_more_of_its_past():
    peaks = []
    for cards in (60, 240):
        tracemalloc.start()
        do.streak((3, 2, 1), length=40, cards=cards)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 3 * peaks[0]  # its numbers grow; keeping every one would take 16 times


@pytest.mark.parametrize("n", [1, 2, 5, 26, 100, 1000])
def test_the_mean_run_with_one_joker_is_2n_plus_1_over_n_plus_1(n):
    assert do.run_lengths((n, n)).mean() == Fraction(2 * n + 1, n + 1)


def test_the_opening_run_is_negative_hypergeometric():
    after_the_first = stats.nhypergeom(51, 25, 1)
    for length, chance in do.first_run((26, 26)).items():
        assert float(chance) == pytest.approx(after_the_first.pmf(length - 1))


def test_a_standard_deck_has_its_known_figures():
    assert do.run_lengths((26, 26)).exactly(1) == Fraction(1405, 2808)
    assert round(float(do.longest_run((26, 26)).at_least(10)), 4) == 0.0177
    assert round(float(do.streak((26, 26), length=5, cards=60)), 4) == 0.8325


@pytest.mark.parametrize(
    ("length", "jokers", "most"),
    [(0, 1, 2_000), (600, 1, 599), (3_000, 1, 2_000), (53, 0, 2_000), (600, 0, 2_000)],
)
def test_the_longest_game_is_the_last_that_streak_takes(length, jokers, most):
    assert longest_game((26, 26), length, jokers) == most
    do.streak((26, 26), length=length, cards=most, jokers=jokers)
    with pytest.raises(ValueError, match="past the limit"):
        do.streak((26, 26), length=length, cards=most + 1, jokers=jokers)


@pytest.mark.parametrize("wrong", [{"length": -1}, {"jokers": -1}])
def test_the_longest_game_refuses_what_streak_refuses(wrong):
    with pytest.raises(ValueError, match="=-1 is negative"):
        longest_game((26, 26), **{"length": 5} | wrong)
