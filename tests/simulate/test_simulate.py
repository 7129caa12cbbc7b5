"""Dealt cards against the exact answers, and the test of fit that compares them."""

import sys
import tracemalloc
from functools import partial

import pytest
from scipy import stats
from tqdm import tqdm

import deckodds as do
from deckodds.book import compare, post
from deckodds.simulate import _batches, _runs

DECK = do.Deck.from_costs([0, 1, 1, 1, 2, 2, 3, 9, "X", "unplayable"])


@pytest.mark.parametrize("confused", [False, True])
@pytest.mark.parametrize("forced", [None, "Cost 2", "Cost 9", "Cost X", "Cost unplayable"])
def test_dealt_hands_fit_the_exact_count(confused, forced):
    turn = {"draw": 5, "energy": 2, "confused": confused, "forced": forced}
    counts = do.simulate.playable(DECK, **turn, hands=100_001, seed=1)
    assert counts.sum() == 100_001
    assert compare(counts, do.playable(DECK, **turn)).p > 0.001


@pytest.mark.parametrize("colours", [(1, 1), (2, 2), (26, 26), (7, 2), (3, 0, 4, 5)], ids=str)
@pytest.mark.parametrize("jokers", [0, 1, 3, 50])
def test_dealt_runs_fit_the_exact_shares(colours, jokers):
    counts = do.simulate.run_lengths(colours, jokers=jokers, runs=300_000, seed=1)
    assert counts.sum() == 300_000
    assert compare(counts, do.run_lengths(colours, jokers=jokers)).p > 0.001


def test_runs_carry_from_one_batch_of_decks_to_the_next(monkeypatch):
    monkeypatch.setattr(_runs, "_DECKS", 1)
    counts = do.simulate.run_lengths((2, 2), runs=5_000, seed=1)
    assert compare(counts, do.run_lengths((2, 2))).p > 0.001


def test_a_seed_fixes_the_shuffles():
    for deal in (partial(do.simulate.playable, DECK), partial(do.simulate.run_lengths, (3, 3))):
        assert deal(seed=7).equals(deal(seed=7))
        assert not deal(seed=7).equals(deal(seed=8))


def test_no_deals_give_no_counts_and_no_cards_play_none():
    assert do.simulate.run_lengths((2, 2), runs=0).empty
    assert do.simulate.playable(DECK, hands=0).empty
    assert do.simulate.playable(do.Deck([]), draw=0, hands=5).to_dict() == {0: 5}


def test_ten_times_the_runs_take_no_more_memory():
    peaks = []
    for runs in (2_000_000, 20_000_000):
        tracemalloc.start()
        do.simulate.run_lengths((26, 26), runs=runs, seed=1)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.2 * peaks[0] < 200e6


@pytest.mark.parametrize("terminal", [False, True])
def test_progress_shows_only_when_a_person_is_watching(terminal, monkeypatch, capsys):
    monkeypatch.delenv("TQDM_DISABLE", raising=False)
    monkeypatch.delitem(sys.modules, "ipykernel", raising=False)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    monkeypatch.setattr(_batches, "tqdm", lambda **options: tqdm(**options | {"delay": 0}))
    do.simulate.run_lengths((2, 2), runs=100, seed=1)
    assert ("Runs" in capsys.readouterr().err) == terminal


def test_thin_cells_are_pooled_and_the_test_agrees_with_scipy():
    exact = do.Distribution({0: 1, 1: 9, 2: 50, 3: 37, 4: 2, 5: 1})
    fit = compare({0: 2, 1: 11, 2: 44, 3: 40, 5: 3}, exact)
    assert fit.cells["Observed"].to_dict() == {"0 to 1": 13, "2": 44, "3 or more": 43}
    assert (fit.chi_square, fit.p) == pytest.approx(stats.chisquare([13, 44, 43], [10, 50, 40]))
    assert fit.cells.loc["0 to 1", "z"] == pytest.approx(1)


def test_one_impossible_hand_sinks_the_fit():
    assert compare({0: 500, 1: 499, 2: 1}, do.Distribution({0: 1, 1: 1})).p == 0


def test_the_posts_runs_fit_one_joker_and_no_other_number():
    counts = post("runs")["counts"]
    fits = [compare(counts, do.run_lengths((26, 26), jokers=j)).p > 0.001 for j in range(3)]
    assert fits == [False, True, False]
