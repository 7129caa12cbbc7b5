"""Long chains of sums, and long weights: each gets the right answer, or a refusal."""

import pickle
import re
import sys
import tracemalloc
from fractions import Fraction
from itertools import count
from math import prod

import pandas as pd
import pytest

import deckodds as do
from deckodds.book import LIMITS

RUNS = do.run_lengths((1, 1), jokers=1)


def chances_of_lowest_sums(counts, values):
    """Add the counts one at a time, and keep the chances of the lowest few totals."""
    total = [Fraction(1)] + [0] * (values - 1)
    for each in counts:
        own = [each.exactly(each.quantile(0) + k) for k in range(values)]
        total = [sum(total[i] * own[k - i] for i in range(k + 1)) for k in range(values)]
    return total


def test_300_runs_fall_short_of_302_cards_only_if_at_most_one_has_a_second_card():
    one, two = RUNS.exactly(1), RUNS.exactly(2)
    assert sum([RUNS] * 300).at_least(302) == 1 - one**300 - 300 * one**299 * two


@pytest.mark.parametrize("copies", [1, 2, 3, 4, 7, 12])
def test_like_and_unlike_counts_add_up_as_they_do_one_at_a_time(copies):
    gapped = do.Distribution({-2: 1, 0: 2, 3: 4})
    counts = [gapped, *[RUNS] * copies, do.run_lengths((3, 1), jokers=2), gapped, RUNS + RUNS + 5]
    total = sum(counts)
    lowest = copies + 4
    expected = chances_of_lowest_sums(counts, 9)
    for k in (2, 0, 8, 5):  # both further than it has been worked out, and nearer
        assert total.exactly(lowest + k) == expected[k]
        assert total.at_most(lowest + k) == sum(expected[: k + 1])
    assert total == sum(reversed(counts))


def test_a_chain_of_sums_may_be_longer_than_pythons_stack():
    steps = [do.Distribution({0: n, 1: 1}) for n in range(1, 1_101)]
    total = sum(steps, RUNS)
    assert total.exactly(1) == RUNS.exactly(1) * prod(Fraction(n, n + 1) for n in range(1, 1_101))
    assert pickle.loads(pickle.dumps(total)).exactly(1) == RUNS.exactly(1) / 1_101
    assert sum([1] * 2_000, RUNS).at_least(2_003) == RUNS.at_least(3)


def test_a_sum_too_long_to_follow_keeps_its_mean_and_refuses_its_chances():
    total = RUNS
    for _ in range(200):
        total += total
    assert total.mean() == 2**200 * RUNS.mean()
    assert total.at_least(2**200) == 1
    with pytest.raises(ValueError, match=LIMITS["WORK"].of):
        total.at_least(2**200 + 2)


def test_long_weights_add_up_if_their_pairs_share_few_sums():
    # Their pairs, and the span of their values, are both too many to hold at this length.
    heavy = do.Distribution({k * 10**6: 1 << 90_000 for k in range(300)})
    light = do.Distribution({k * 10**6: 1 for k in range(300)})
    assert (heavy + light).exactly(299 * 10**6) == Fraction(1, 300)


def test_a_sum_with_too_many_long_weights_is_refused():
    digits = do.Distribution({k: 10**70 + k for k in range(2_236)})
    with pytest.raises(ValueError, match=f"holding {2_236**2} values .* {LIMITS['MEMORY'].of}"):
        digits.map(lambda k: k * 10**4) + digits


def test_millions_of_weights_are_refused_before_any_is_read():
    with pytest.raises(ValueError, match=f"reading 3000000 weights .* {LIMITS['MEMORY'].of}"):
        do.Distribution(pd.Series("not a weight", range(3_000_000)))


def test_long_weights_are_held_only_once():
    weights = {k: (1 << 80_000) + k for k in range(1_000)}
    tracemalloc.start()
    do.Distribution(weights)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1.2 * sum(map(sys.getsizeof, weights.values()))


def test_a_deal_of_ever_more_values_is_refused():
    heavy = do.Distribution({0: 2**1_000_000} | dict.fromkeys(range(1, 500), 1))
    shifts = count(0, 500)
    with pytest.raises(ValueError, match=LIMITS["MEMORY"].of):
        do.deal(do.Deck.from_costs(range(99)), lambda hand: heavy + next(shifts), draw=1)


@pytest.mark.parametrize(
    ("question", "words"),
    [
        (lambda: do.Distribution({0: 1 << 10**7, 1: 1}), "reducing a chance of 10000001 bits"),
        (lambda: repr(do.Distribution(dict.fromkeys(range(60), 1 << 10**6))), "showing 60 chances"),
        (
            lambda: do.Distribution({k: Fraction(1, 2**100_000 + k) for k in range(1_000)}),
            "bringing 1000 unlike denominators to one",
        ),
    ],
)
def test_weights_too_long_to_work_with_are_refused(question, words):
    with pytest.raises(ValueError, match=re.escape(words)):
        question()


def test_distributions_are_equal_when_their_weights_are_in_proportion():
    assert do.Distribution({0: 2, 1: 4}) == do.Distribution({0: 3, 1: 6})
    assert hash(do.Distribution({0: 2, 1: 4})) == hash(do.Distribution({0: 3, 1: 6}))
    assert do.Distribution({0: 2, 1: 4}) != do.Distribution({0: 4, 1: 2})
    assert do.Distribution({0: 2, 1: 4}) != do.Distribution({0: 2, 2: 4})


def test_distributions_over_the_same_values_do_not_pile_up_in_a_set():
    assert len({hash(do.Distribution({-1: 1, 0: n, 1: 1})) for n in range(1, 101)}) == 100
