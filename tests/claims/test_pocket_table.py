"""The pocket table, against scipy."""

from itertools import product

import numpy as np
import pytest
from scipy.stats import hypergeom


def test_each_entry_is_within_a_point_and_only_a_certainty_is_100(page):
    for (draw, need), pile, wanted in product(page.QUESTIONS, page.PILES, page.WANTED):
        if pile >= max(draw, wanted):
            shown = int(page.entry(pile, wanted, draw, need))
            assert abs(shown - 100 * hypergeom.sf(need - 1, pile, wanted, draw)) < 1
            assert (shown == 100) == (draw - (pile - wanted) >= need)
            assert (shown == 0) == (min(draw, wanted) < need)


def test_the_halving_rule_errs_both_ways_and_no_further_than_the_page_says(page):
    cases = [c for c in product(range(41), range(1, 21), range(1, 11)) if 2 * max(c[1:]) <= c[0]]
    pile, wanted, draw = np.transpose(cases)
    halves = np.arange(21)
    mean = wanted * draw / pile
    guess = np.interp(mean, halves / 2, 1 - 0.5**halves)
    errors = guess - hypergeom.sf(0, pile, wanted, draw)
    assert errors.min() < -0.05 and errors.max() > 0.05
    assert page.worst == pytest.approx(abs(errors).max())
    assert list(page.step.values()) == ["50%", "75%", "88%", "94%"]
