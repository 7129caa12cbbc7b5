"""What "Drawing what you need" says in words."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise, permutations, product
from math import comb, factorial, sqrt

import numpy as np
import pytest
from scipy.stats import binom, hypergeom

import deckodds as do
import in_page
import pages
from deckodds.book import chance, compare, post

OTHER_INPUTS = [
    {"DECK": 60, "WANTED": 24, "DRAW": 7, "NEED": 0},
    {"DECK": 12, "WANTED": 0, "DRAW": 3, "NEED": 5},
]
IMPOSSIBLE = [
    ({"WANTED": 8}, "is more than the 7 cards in the draw pile"),
    ({"DRAW": 9}, "is more than the 7 cards in the draw pile"),
    ({"DECK": -1}, "is negative"),
    ({"NEED": 2.5}, "is not a whole number"),
]
GRIDS = list(product(range(6), repeat=4))
FIVE = ["S1", "S2", "S3", "D1", "D2"]


def share(outcomes, event):
    happens = [event(outcome) for outcome in outcomes]
    return Fraction(sum(happens), len(happens))


def strikes_in(hand):
    return sum(card.startswith("S") for card in hand)


def test_three_strikes_and_neows_offer_have_the_posts_chances(page):
    assert page.success == sum(page.terms) == Fraction(post("overlap")["strikes"]) > 0.5
    assert page.neow.at_least(1) == page.offer[6] == Fraction(post("overlap")["neow"])


@pytest.mark.parametrize(("inputs", "answer"), list(zip(OTHER_INPUTS, [1, 0], strict=True)))
def test_needing_none_is_certain_and_needing_too_many_is_hopeless(inputs, answer):
    other = pages.run("drawing", inputs)
    assert other.success == sum(other.terms) == answer
    for k in range(other.DRAW + 2):
        assert other.exactly(*other.regions(k)) == other.strikes.exactly(k)


def test_a_pile_too_large_for_factorials_is_left_to_the_library():
    said = in_page.sentences("drawing", {"DECK": 10**18, "WANTED": 5 * 10**17})
    assert "1/2 (50.0%)" in said  # as for three heads in five tosses
    assert (
        "Your pile is too large for that function, but the library adds up the same terms." in said
    )


@pytest.mark.scheduled
@pytest.mark.parametrize(
    "case",
    [
        (0, 0, 0, 0),
        (1, 1, 1, -(10**9)),
        (60.0, 24.0, 7.0, 2.0),
        (1_000, 500, 998, 10**9),
        (1_000, 500, 500, 250),
        (3_000, 1_500, 1_500, 750),
        (10**18, 10**17, 10**18, 1),
    ],
)
def test_the_chapter_runs_to_its_end_with_any_case_that_the_library_takes(case):
    run = pages.run("drawing", dict(zip(OTHER_INPUTS[0], case, strict=True)), draw=True)
    assert sum(run.heights.values()) > 0.999
    assert not run.in_reach or sum(run.terms) == run.success


def test_six_of_the_small_piles_ten_hands_hold_one_strike(page):
    assert page.small[0] == [("D1", "D2")]
    assert page.small[1] == list(product(FIVE[:3], FIVE[3:]))
    assert page.small[2] == [("S1", "S2"), ("S1", "S3"), ("S2", "S3")]


def test_at_most_one_strike_is_the_complement_of_two(page):
    at_most_one = share(combinations(FIVE, 2), lambda hand: strikes_in(hand) < 2)
    assert f"1/10 + 6/10 = {chance(at_most_one)}" in page.text


def test_news_of_a_strike_raises_the_chance_of_two_to_a_third(page):
    left = [hand for hand in combinations(FIVE, 2) if strikes_in(hand)]
    assert len(left) == 9
    assert f"3/10 ÷ 9/10 = {chance(share(left, lambda h: strikes_in(h) == 2))}" in page.text


def test_each_path_of_the_tree_has_its_share_of_the_twenty_ordered_draws(page):
    orders = Counter(first[0] + second[0] for first, second in permutations(FIVE, 2))
    assert page.paths == {path: Fraction(ways, 20) for path, ways in orders.items()}
    assert f"3/5 × 2/4 = {chance(Fraction(orders['SS'], 20))}" in page.text


def test_two_draws_are_independent_only_with_replacement(page):
    kept_out, put_back = list(permutations(FIVE, 2)), list(product(FIVE, repeat=2))
    for draws, given_a_strike in [(kept_out, Fraction(2, 4)), (put_back, Fraction(3, 5))]:
        after_a_strike = [draw for draw in draws if "S" in draw[0]]
        assert share(draws, lambda draw: "S" in draw[1]) == Fraction(3, 5)
        assert share(after_a_strike, lambda draw: "S" in draw[1]) == given_a_strike
    assert f"3/5 × 3/5 = {chance(share(put_back, lambda h: strikes_in(h) == 2))}" in page.text


def test_ten_hands_hold_twelve_strikes_hand_by_hand_and_card_by_card(page):
    seen = Counter(card for hand in combinations(FIVE, 2) for card in hand if "S" in card)
    assert seen == {"S1": 4, "S2": 4, "S3": 4}
    assert f"2 × 3 = {seen.total()}, and the mean is 6/5 (1.2)" in page.text


def test_the_mean_of_a_hand_is_wanted_times_draw_over_pile():
    for pile in range(1, 8):
        for wanted, draw in product(range(pile + 1), repeat=2):
            hands = combinations([1] * wanted + [0] * (pile - wanted), draw)
            assert share(hands, sum) == Fraction(wanted * draw, pile)


def test_exactly_three_strikes_make_the_grid_in_the_picture(page):
    assert page.regions(3) == tuple(size for _, size, _, _ in page.boxes) == (3, 2, 1, 1)
    assert page.exactly(3, 2, 1, 1) == Fraction(factorial(5) * factorial(4), factorial(7))


def test_the_draw_and_the_wanted_cards_can_trade_places(page):
    assert all(page.exactly(a, b, c, d) == page.exactly(a, c, b, d) for a, b, c, d in GRIDS)


def test_two_three_and_four_strikes_come_in_the_ratio_two_four_one(page):
    assert list(page.heights.values()) == [Fraction(n, 7) for n in (0, 0, 2, 4, 1)]


def test_the_complement_of_at_least_three_is_at_most_two(page):
    assert page.regions(2) == (2, 3, 2, 0)
    assert page.success + do.at_most(2, 3, 2, 0) == 1 < page.success + do.at_most(3, 2, 1, 1)


def test_neows_offer_misses_when_it_does_not_hit(page):
    assert do.at_least(1, 2, 5, 9) == page.neow.at_least(1) == 1 - do.exactly(0, 3, 6, 8)


def test_each_further_liked_card_helps_less_until_fifteen_make_it_certain(page):
    gains = [after - before for before, after in pairwise(page.offer.values())]
    assert gains == sorted(gains, reverse=True)
    assert page.offer[14] < page.offer[15] == 1


def test_the_factorial_formula_gives_scipys_chance_for_every_grid(page):
    assert set(page.grids) == set(product(range(7), repeat=4)) - {(0, 0, 0, 0)}
    assert page.largest < 10**-page.agreed <= 1e-14
    assert all(page.exactly(*grid) == do.exactly(*grid) for grid in GRIDS)


def test_at_least_k_cards_is_scipys_more_than_one_fewer(page):
    assert page.in_scipy.sf(2) == pytest.approx(float(page.success))
    a, b, c, d = np.transpose(GRIDS[1:])
    pile = a + b + c + d, a + c, a + b
    for ours, theirs in [
        (do.at_least, hypergeom.sf(a - 1, *pile)),
        (do.at_most, hypergeom.cdf(a, *pile)),
    ]:
        assert [float(ours(*grid)) for grid in GRIDS[1:]] == pytest.approx(theirs, abs=1e-12)


def test_listed_and_dealt_hands_hold_as_many_strikes_as_the_formula_says(page):
    assert do.Distribution(page.listed) == page.strikes
    assert compare(page.dealt, page.strikes).p > 1e-5


def test_a_share_of_ten_thousand_hands_is_seldom_a_point_off(page):
    assert 2 * sqrt(0.5 * 0.5 / page.dealt.total()) == pytest.approx(0.01)


def test_the_pencil_exercises_count_the_same_hands_as_the_library(page):
    assert page.defends == do.exactly(2, 2, 1, 4)
    assert page.both == do.hits(deck=30, wanted=2, draw=12).exactly(2)
    assert page.hit == do.hits(deck=12, wanted=3, draw=4).at_least(1)


def test_adding_four_cards_chances_gives_the_mean(page):
    hands = Counter(map(sum, combinations([1] * 3 + [0] * 9, 4)))
    assert f"4 × 1/4 = {do.Distribution(hands).mean()} is the mean" in page.text


def test_trading_cards_gives_at_least_and_at_most(page):
    for grid in GRIDS:
        assert page.at_least(*grid) == do.at_least(*grid)
        assert page.at_most(*grid) == do.at_most(*grid)
    assert page.at_least(3, 4, 7, 26) == do.hits(deck=40, wanted=10, draw=7).at_least(3)


def test_swapping_columns_turns_at_least_into_at_most_but_swapping_b_and_c_does_not(page):
    assert all(do.at_least(a, b, c, d) == do.at_most(b, a, d, c) for a, b, c, d in GRIDS)
    failing = [
        (a, b, c, d) for a, b, c, d in GRIDS if do.at_least(a, b, c, d) != do.at_most(a, c, b, d)
    ]
    assert (0, 1, 1, 0) in failing
    assert f"the smallest pile has {min(map(sum, failing))} cards" in page.text


def test_putting_cards_back_overstates_five_misses_by_less_in_a_larger_pile(page):
    misses = do.hits(deck=page.enough, wanted=page.enough // 4, draw=5).exactly(0)
    assert page.gap(page.enough) == Fraction(3, 4) ** 5 - misses < 0.01 < page.gap(page.enough - 4)
    assert all(0 < page.gap(n) < Fraction(comb(5, 2), n) for n in page.sizes)
    assert all(1.9 < page.gap(n) / page.gap(2 * n) < 2.1 for n in (40, 80, 160))
    assert all(page.misses(n) < page.misses(n + 4) for n in page.sizes)
    assert page.enough == 84


def test_replacement_moves_no_chance_by_more_than_the_pairs_over_the_pile():
    for pile, draw in product((10, 40, 200), (2, 3, 5)):
        wanted, k = np.meshgrid(range(pile + 1), range(draw + 1))
        gaps = hypergeom.pmf(k, pile, wanted, draw) - binom.pmf(k, draw, wanted / pile)
        assert abs(gaps).max() <= comb(draw, 2) / pile


def test_the_openings_answer_is_the_storys_whatever_the_inputs():
    text = pages.run("drawing", OTHER_INPUTS[1]).text
    three = share(combinations("SSSS...", 5), lambda hand: strikes_in(hand) >= 3)
    assert f"More often than not, you will: the chance is {chance(three)}" in text


def test_jokers_make_an_ace_depend_on_a_spade(page):
    pack = [rank + suit for rank in "A23456789TJQK" for suit in "shdc"] + ["??"] * 2
    ace = share(pack, lambda card: card[0] == "A")
    given_a_spade = share([card for card in pack if card[1] == "s"], lambda card: card[0] == "A")
    assert ace < given_a_spade
    assert f"13/54 = {chance(given_a_spade, 2)}" in page.text
    assert f"4/54 = {chance(ace, 2)}" in page.text
