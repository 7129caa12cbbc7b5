"""What the benchmark times: the library against a peer, on inputs that never repeat."""

import random
from collections.abc import Callable
from itertools import product
from math import isclose
from typing import NamedTuple

from scipy.stats import hypergeom

import deckodds as do
from bench import peers
from deckodds.book import compare


class Race(NamedTuple):
    work: str
    peer: str
    target: float | None  # how many times faster the library should be
    inputs: list  # the first is the named case, and warms both sides up
    ours: Callable
    theirs: Callable
    agree: Callable  # of an input and both answers
    scale: tuple[float, float] = (1, 1)  # from each side's time for a call to its time for the work


def near(named, *choices):
    """The named input, then every other from the choices."""
    return [named, *(other for other in product(*choices) if other != named)]


def same_chances(_, ours, die):
    return dict(ours.items()) == {k: die.probability(k) for k in die if die.quantity(k)}


def fits(each, counts):
    return compare(counts, do.run_lengths((each, each))).p > 1e-4


def cost_decks():
    rng = random.Random(1)
    lists = {tuple(sorted([*range(6), *rng.choices(range(6), k=34)])) for _ in range(150)}
    return [(costs, do.Deck.from_costs(costs)) for costs in sorted(lists)]


def combo_decks():
    sizes = near((4, 4, 8), range(2, 7), range(2, 7), range(6, 11))
    counts = [{"A": a, "B": b, "C": c, "other": 60 - a - b - c} for a, b, c in sizes]
    return [(count, do.Deck.from_counts(count)) for count in counts]


def joker_table(each):
    runs = do.run_lengths((each, each))
    return [runs.exactly(k) for k in range(1, 27)]


def table_fits(given, table, counts):
    exact = do.Distribution(dict(enumerate([*table, 1 - sum(table)], 1)))
    return compare(counts, exact).p > 1e-4


WISH = {"A": 1, "B": 1, "C": 2}
OUR_RUNS, LOOP_RUNS = 10_000_000, 300_000

RACES = [
    Race(
        "At least 3 of 24 wanted cards, in 7 from 60",
        "scipy",
        5,
        near((60, 24), range(50, 71), range(14, 35)),
        lambda deck, wanted: do.hits(deck=deck, wanted=wanted, draw=7).at_least(3),
        lambda deck, wanted: hypergeom.sf(2, deck, wanted, 7),
        lambda _, ours, theirs: isclose(ours, theirs),
    ),
    Race(
        "Playable cards in 10 from 40, costs 0 to 5, 3 energy",
        "icepool",
        25,
        cost_decks(),
        lambda _, deck: do.playable(deck, draw=10, energy=3),
        lambda costs, _: peers.playable(costs, 10, 3),
        same_chances,
    ),
    Race(
        "Longest run, 26 a colour",
        "icepool",
        200,
        [(26, 26), (25, 27), (25, 26), (26, 27), (24, 28), (25, 28)],
        lambda red, black: do.longest_run((red, black)),
        peers.longest_run,
        same_chances,
    ),
    Race(
        "One simulated run, 26 a colour",
        "plain loop",
        25,
        [(seed,) for seed in range(6)],
        lambda seed: do.simulate.run_lengths((26, 26), runs=OUR_RUNS, seed=seed),
        lambda seed: peers.shuffled_runs(26, LOOP_RUNS, seed),
        lambda _, ours, theirs: fits(26, ours) and fits(26, theirs),
        (1 / OUR_RUNS, 1 / LOOP_RUNS),
    ),
    Race(
        "Joker table, 100 a colour, lengths 1 to 26",
        "plain loop",
        5_000,
        [(each,) for each in (100, 98, 99, 101, 102, 103)],
        joker_table,
        lambda each: peers.shuffled_runs(each, LOOP_RUNS, each),
        table_fits,
        (1, 100_000_000 / LOOP_RUNS),
    ),
    Race(
        "Combo of three kinds, in 7 from 60",
        "icepool",
        None,
        combo_decks(),
        lambda _, deck: do.combo(deck, WISH, draw=7),
        lambda counts, _: peers.combo(counts, WISH, 7),
        lambda _, ours, theirs: ours == theirs,
    ),
]

# Each is run and printed in a process of its own, to find its time and its peak memory.
LARGE = {
    "1,000 cards from 10,000": "do.hits(deck=10_000, wanted=5_000, draw=1_000)",
    "10 cards from 10¹⁵": "do.hits(deck=10**15, wanted=10**14, draw=10)",
    "Longest run, 260 a colour": "do.longest_run((260, 260))",
    "Longest run, four colours of 13": "do.longest_run((13, 13, 13, 13))",
    "Run lengths, 1,000 a colour": "do.run_lengths((1_000, 1_000))",
    "Streak of 5 in 300 cards": "do.streak((26, 26), length=5, cards=300)",
    "Streak of 27 in 300 cards": "do.streak((26, 26), length=27, cards=300)",
    "Streak of 500 in 2,000 cards, from six": "do.streak((3, 2, 1), length=500, cards=2_000)",
    "Best damage in 7 Confused from 30, 4 energy": (
        "do.best(do.Deck(do.Card(f'card {i}', i % 4) for i in range(30)), "
        "{f'card {i}': (6, 8, 9, 10, 12, 14, 20, 21, 32)[i % 9] for i in range(15)}, "
        "draw=7, energy=4, confused=True)"
    ),
    "Playable, 50 from 600, 30 energy": (
        "do.playable(do.Deck.from_costs([*range(6)] * 100), draw=50, energy=30)"
    ),
    "Simulate 1 million runs": "do.simulate.run_lengths((26, 26), runs=10**6, seed=1)",
    "Simulate 100 million runs": "do.simulate.run_lengths((26, 26), runs=10**8, seed=1)",
}
