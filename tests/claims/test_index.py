"""What the front page says in words."""

from fractions import Fraction
from functools import cache
from math import comb


def test_one_card_on_average_is_far_from_one_for_sure(page):
    assert page.copies.mean() == 1
    assert page.copies.exactly(0) > Fraction(1, 4)


def test_random_costs_hurt_alone_and_help_with_two_more_cards(page):
    assert page.alone < 0 < page.after


def test_a_run_of_five_is_rare_among_runs_and_common_among_decks(page):
    assert page.share.at_least(5) < Fraction(1, 10)
    assert page.longest.at_least(5) > Fraction(1, 2)
    assert page.longest.at_least(4) > Fraction(95, 100)


@cache
def runs_in_every_order(next_colour, other, least):
    """The runs of `least` cards or more, in all the orders that start with the first colour."""
    total = 0
    for length in range(1, next_colour + 1):
        left = next_colour - length
        orders = comb(left + other - 1, left) if other else int(left == 0)
        total += orders * (length >= least) + runs_in_every_order(other, left, least)
    return total


def test_the_share_of_long_runs_is_for_one_pass_and_not_across_shuffles(page):
    for k in page.lengths:
        share = Fraction(runs_in_every_order(26, 26, k), runs_in_every_order(26, 26, 1))
        assert page.share.at_least(k) == share
    assert "one pass through an ordinary deck, only 5.1% of the runs" in page.text
