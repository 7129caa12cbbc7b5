"""What "Will I see a streak?" says in words."""

import csv
import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, groupby, pairwise, permutations, product
from math import comb, prod

import pytest
from scipy.stats import binomtest

import deckodds as do
import pages
from deckodds.book import compare, post

OTHER_INPUTS = [
    {"COLOURS": (9, 4), "JOKERS": 0, "LENGTH": 7, "GAME": 26, "SEED": 2},
    {"COLOURS": [8, 6, 6, 3], "JOKERS": 3, "LENGTH": 3, "GAME": 20, "SEED": 3},
]
IMPOSSIBLE = [
    ({"COLOURS": (26,)}, "two or more colours"),
    ({"JOKERS": -1}, "jokers"),
    ({"LENGTH": 2.5}, "length"),
    ({"LENGTH": 501}, "cards in a run"),
    ({"GAME": 5000}, "cards in a game"),
]
UNLUCKY = 1e-6  # a p-value that a correct simulation all but never reaches


def rising(values):
    return all(a < b for a, b in pairwise(values))


def fits(hits, games, exact):
    return binomtest(int(hits), games, float(exact)).pvalue > UNLUCKY


@pytest.fixture
def in_decimals(page, monkeypatch):
    """The page's card-by-card count in floats, since a full deck's fractions are slow."""
    monkeypatch.setitem(page.card_by_card.__globals__, "Fraction", float)
    return page.card_by_card


def test_few_runs_are_streaks_but_most_games_hold_one(page):
    assert "You both are.\nOnly 5.5% of runs reach five cards" in page.text
    assert f"and {float(page.game):.1%} of games hold at least one" in page.text
    assert "You are both right." in page.text
    assert page.game == page.in_game > 0.8


def test_six_of_the_twenty_small_orders_hold_a_streak(page):
    assert page.listed == {1: 2, 2: 12, 3: 6}
    assert sum("RRR" in "".join(order) for order in page.orders) == 4
    assert [page.cuts(3, r, 2) for r in range(5)] == [0, 0, 2, 1, 0]
    assert page.no_longer(3, 3, 2) == Fraction(10 + 4, 20)


def test_six_cards_make_three_short_pieces_in_seven_ways(page):
    assert page.cuts(6, 3, 3) == sum(sum(p) == 6 for p in product((1, 2, 3), repeat=3)) == 7


def test_cutting_into_runs_counts_the_orders_with_no_streak(page):
    for colours in [*product(range(1, 9), repeat=2), (26, 26)]:
        longest = do.longest_run(colours)
        for limit in range(1, min(max(colours), 10) + 1):
            assert page.no_longer(*colours, limit) == longest.at_most(limit)


@pytest.mark.parametrize("deck", ["RRRBBB", "RRRRRBB", "RRRBBGG", "RRBBGGY"])
def test_the_longest_run_is_that_of_every_listed_order(page, deck):
    listed = Counter(max(page.lengths(order)) for order in set(permutations(deck)))
    assert do.Distribution(listed) == do.longest_run(tuple(Counter(deck).values()))


def test_five_is_the_likeliest_longest_run(page):
    assert sorted(range(27), key=page.one_pass.exactly)[-3:] == [4, 6, 5]
    assert page.standard.at_least(5) > 0.75


def test_the_gaps_give_the_mean_number_of_streaks(page):
    orders = set(permutations("RRRRBBBG"))
    for k in range(1, 6):
        streaks = sum(run >= k for order in orders for run in page.lengths(order))
        assert page.mean_streaks((4, 3, 1), k) == Fraction(streaks, len(orders))
    assert page.fives == 2 * 27 * prod(Fraction(26 - i, 52 - i) for i in range(5))
    assert page.standard.at_least(10) < 0.02


def test_one_pass_has_a_smaller_share_of_streaks_than_runs_that_carry_across_shuffles(page):
    assert page.fives / 27 == do.first_run((26, 26)).at_least(5)
    assert "in one pass, 5.1% of runs reach five cards, and 77.3% of passes" in page.text
    assert "the share rises to the post's 5.5%" in page.text
    for jokers in (0, 1):
        dealt = do.simulate.run_lengths((26, 26), jokers=jokers, runs=200_000, seed=page.SEED)
        assert abs(dealt.loc[5:].sum() / 200_000 - 0.055) < 0.002
    assert round(do.Distribution(post("runs")["counts"]).at_least(5), 3) == Fraction(55, 1000)


def test_single_cards_are_half_of_the_runs_and_a_quarter_of_the_game(page):
    assert abs(page.runs.exactly(1) - 0.5) < 0.01
    assert abs(page.by_card[1] - 0.25) < 0.01
    assert all(p > 1.5 * page.runs.exactly(k) for k, p in page.by_card.items() if k >= 3)


def test_the_run_around_a_card_is_longer_than_the_mean_run(page):
    assert page.lengths("RBRBBBBB") == [1, 1, 1, 5]
    assert 2 + do.Distribution({1: 3, 5: 1}).variance() / 2 == Fraction(28, 8)
    dealt = do.simulate.run_lengths(page.COLOURS, runs=200_000, seed=page.SEED)
    felt = sum(k * k * n for k, n in dealt.items()) / sum(k * n for k, n in dealt.items())
    assert abs(felt - page.felt) < 0.06  # over seven standard errors
    assert page.felt > page.mu


def test_three_routes_lead_to_three_alike_from_two_a_colour(page):
    assert [prod(steps) for steps in page.routes.values()] == [24, 32, 64]
    assert page.by_routes == page.card_by_card((2, 2, 1), 3, 3)
    assert page.by_routes == do.streak((2, 2), length=3, cards=3)


def test_following_each_state_gives_the_chance_of_a_streak(page):
    assert page.card_by_card((4, 3, 1), 4, 20) == page.small
    for a, b, j, k in product((1, 2, 3), (2, 3), (0, 1, 2), (2, 3, 5)):
        assert page.card_by_card((a, b, j), k, 12) == do.streak(
            (a, b), length=k, cards=12, jokers=j
        )


def test_following_each_state_works_for_full_decks(page, in_decimals):
    assert in_decimals((26, 26, 1), 5, 60) == pytest.approx(page.in_game, abs=1e-12)
    assert in_decimals((16, 8, 1), 5, 60) == pytest.approx(page.streaky((16, 8)), abs=1e-12)


def test_a_streak_grows_likelier_as_the_game_goes_on(page):
    curves = {k: [page.by_card_number(k, n) for n in (15, 29, 60, 90)] for k in (7, 5)}
    assert all(map(rising, curves.values()))
    assert all(map(rising, zip(*curves.values(), strict=True)))
    assert curves[5][1] > 0.5
    assert abs(curves[7][2] - 0.25) < 0.04


def test_small_decks_hold_streaks_below_a_coins(page):
    calm = [2, 0, 0, 0]  # rows of tosses with no streak, by the length of their last run
    for _ in range(59):
        calm = [sum(calm), *calm[:3]]
    assert page.coin == 1 - Fraction(sum(calm), 2**60)
    without, with_one = ([page.streaky((n, n), j) for n in page.sizes] for j in (0, 1))
    assert rising([*without, page.coin])
    assert rising([*with_one, page.coin])
    assert all(map(rising, zip(without, with_one, strict=True)))
    assert without[0] == 0
    assert abs(with_one[0] - 1 / 3) < 0.01
    assert page.coin - page.game < 0.05 < 0.4 < page.coin - page.streaky((5, 5), 0)


@pytest.mark.parametrize("j", range(5))
def test_a_joker_helps_a_fifth_red_to_follow_four(page, j):
    red = sum(p for p, colour, _ in page.next_card(1, 5, 5, 5, j) if colour == "R")
    assert red == Fraction(1, 6 + j) + Fraction(j, 6 + j) / 2


def test_jokers_bring_streaks_to_a_small_deck_and_hardly_change_a_full_one(page):
    small, full = ([page.streaky((n, n), j) for j in (0, 1, 2, 4)] for n in (5, 26))
    assert rising([*small, page.coin])
    assert rising([*full, page.coin])
    assert full[-1] - full[0] < 0.02 < 0.2 < small[-1] - small[0]


def test_a_small_edge_in_cards_is_a_large_edge_in_streaks(page):
    assert page.streaky((14, 10), colour=0) > 2 * page.streaky((14, 10), colour=1)
    assert rising([page.streaky((red, 24 - red)) for red in (12, 14, 16, 18)])


def test_more_players_mean_fewer_streaks_and_longer_waits(page):
    assert rising([page.streaky((13,) * n) for n in (4, 3, 2)])
    for k in (5, 10):
        assert rising([page.streaky((13 * n, 13), k=k, colour=0) for n in (1, 2, 3)])


def test_a_bags_runs_carry_into_the_next_turn_and_no_further():
    assert do.run_lengths((8, 8), jokers=0).quantile(1) == 16


@pytest.mark.parametrize("ends", [1, 2, 3])
def test_placing_the_end_cards_gives_the_idle_units(page, ends):
    places = range(12 + ends)
    below = Counter(places[-1] - max(chosen) for chosen in combinations(places, ends))
    assert page.idle(12, ends) == do.Distribution(below)
    assert page.idle(12, ends).mean() == Fraction(12, ends + 1)


def test_more_end_cards_make_a_wasted_turn_rare(page):
    bars = [[p for _, p in page.idle(12, e).items()] for e in (1, 2, 3)]
    one, two, three = ([a - b for a, b in pairwise(row)] for row in bars)
    assert set(one) == {0}
    assert len(set(two)) == 1
    assert 0 < two[0] < three[0]
    assert rising([row[0] for row in bars])


def test_played_games_hold_streaks_as_often_as_the_exact_chance_says(page):
    assert page.games == 2000
    for exact, hits, z in page.checks.values():
        assert fits(hits, page.games, exact)
        assert abs(z) < 5
    dealt = Counter(page.play(page.COLOURS, 0, 52) for _ in range(4000))
    assert compare(dealt, page.one_pass).p > UNLUCKY


@pytest.mark.parametrize(
    ("colours", "jokers", "cards"), [((16, 8), 1, 60), ((13,) * 4, 1, 60), ((8, 8), 0, 96)]
)
def test_played_designs_hold_as_many_streaks(page, colours, jokers, cards):
    hits = sum(page.play(colours, jokers, cards) >= 5 for _ in range(4000))
    assert fits(hits, 4000, do.streak(colours, length=5, cards=cards, jokers=jokers))


@pytest.mark.parametrize("inputs", OTHER_INPUTS)
def test_the_witnesses_agree_on_unequal_sides_and_four_colours(inputs):
    other = pages.run("streaks", inputs)
    assert other.all_runs == do.run_count(other.COLOURS).mean()
    assert all(fits(hits, other.games, p) for p, hits, _ in other.checks.values())


def test_five_cards_a_side_keep_streaks_of_five_and_lose_those_of_eight(page):
    assert page.streaky((2, 2), 0) == page.streaky((3, 3), 0, 8) == 0
    assert page.streaky((5, 5), 0) > 0.25
    assert page.streaky((5, 5), 0, 8) < page.streaky((26, 26), 1, 8) / 10


def test_cuts_and_gaps_by_hand_give_the_chances_for_small_bags(page):
    assert f"1 − 34/70 = {listed_chance('RRRRBBBB', 3)} " in page.text
    reds = do.longest_run((6, 6), colour=0)
    assert f"7 × 1/33 = {reds.at_least(4)} " in page.text
    assert 7 * Fraction(6 * 5 * 4, 12 * 11 * 10) > reds.at_least(3)


def test_the_clubs_games_are_the_fewest_that_make_a_streak_of_ten_likely(page, in_decimals):
    miss = 1 - in_decimals((26, 26, 1), 10, 60)
    assert miss**page.needed < 0.5 < miss ** (page.needed - 1)
    assert f'data-answer="{page.needed}"' in "".join(getattr(v, "html", "") for v in page.shown)


@pytest.mark.parametrize("units", [0, 5, 12])
def test_the_general_acts_nine_turns_in_ten_in_any_army(page, units):
    stops = do.draws_until(deck=units + 5, wanted=2, need=2)
    acts = sum(
        p * do.hits(deck=units + 3, wanted=3, draw=k - 2).at_least(1) for k, p in stops.items()
    )
    assert acts == page.idle(3, 2).at_most(2) == 1 - Fraction(1, comb(5, 2))


def test_signed_blocks_cancel_the_orders_with_a_long_run(page):
    assert page.by_blocks(2, 3, 1) == do.longest_run((2, 2, 2)).at_most(1) == Fraction(30, 90)
    assert page.suited == do.longest_run((13,) * 4).at_least(5)


def test_a_calmer_bag_is_easier_to_guess(page, in_decimals):
    assert rising(page.bags.values())
    assert rising([-page.right(n, n) / (2 * n) for n in page.bags])
    calm, streaky = (in_decimals((n, n, 0), 5, 60) for n in (page.most, page.most + 1))
    assert calm < 0.5 < streaky


def test_a_capped_coin_is_harder_to_guess_than_any_small_bag(page):
    assert 0.5 < page.capped < min(page.right(n, n) / (2 * n) for n in page.bags)


def listed_chance(deck, length):
    """The share of a deck's orders that hold a streak."""
    orders = set(permutations(deck))
    longest = [max(len(list(run)) for _, run in groupby(order)) for order in orders]
    return Fraction(sum(run >= length for run in longest), len(orders))


@pytest.mark.parametrize(
    ("deck", "length", "verdict"),
    [
        ("RRRBBB", 2, "You are right, and your opponent is wrong."),
        ("RRRRBBBB", 4, "Your opponent is right, and you are wrong."),
        ("RRRBBB", 3, "You are both wrong."),
        ("RRRB", 3, "You are both wrong."),  # exactly half of all games is not most
    ],
)
def test_the_verdict_follows_the_deck(deck, length, verdict):
    colours = tuple(Counter(deck).values())
    inputs = {"COLOURS": colours, "JOKERS": 0, "LENGTH": length, "GAME": len(deck)}
    text, games = pages.run("streaks", inputs).text, listed_chance(deck, length)
    assert f"\n{verdict}\n" in text
    assert f"{float(games):.1%} of {len(deck)}-card games hold one" in text
    assert (games > 0.5) == verdict.startswith("You are right")
    assert ("the longest run is most often 2 or 3." in text) == (deck == "RRRB")


@pytest.mark.parametrize(("length", "chance"), [(0, "100%"), (1, "0%")])
def test_a_game_of_no_cards_holds_only_a_streak_of_none(length, chance):
    other = pages.run("streaks", {"COLOURS": (0, 1, 1), "LENGTH": length, "GAME": 0})
    assert f"and {chance} of 0-card games hold one" in other.text


@pytest.mark.scheduled
@pytest.mark.parametrize(
    ("inputs", "words"),
    [
        ({"COLOURS": (300, 1), "LENGTH": 2, "GAME": 10}, "up to runs of 60"),
        ({"COLOURS": (9, 1), "GAME": 10}, "most often one of 5 equally likely lengths"),
        ({"COLOURS": (1, 1), "JOKERS": 1000, "LENGTH": 2, "GAME": 100}, "its share of 0 deals"),
        ({"COLOURS": (2, 2), "JOKERS": 0, "LENGTH": 498, "GAME": 25}, "0% of 25-card games"),
    ],
)
def test_a_part_that_would_be_too_large_is_cut_down_and_says_so(inputs, words):
    assert words in pages.run("streaks", inputs).text


def test_every_files_headers_say_what_is_under_them(page):
    files = [value.csv for value in page.shown if getattr(value, "csv", "")]
    assert len(files) == 4
    for file in files:
        header, *rows = csv.reader(file.splitlines())
        for words, *values in list(zip(header, *rows, strict=True))[1:]:
            assert re.search("share of|chance of|mean (run|number)|z-score", words.lower()), words
            if re.search("share|chance", words.lower()):
                assert all(0 <= float(value) < 1 for value in values), words


def test_the_link_to_the_calculator_carries_the_readers_case():
    other = pages.run("streaks", {"COLOURS": [3, 2, 2], "JOKERS": 2, "LENGTH": 3, "GAME": 9})
    (link,) = [v.html for v in other.shown if "calculators.html" in getattr(v, "html", "")]
    assert "colours=3%2C+2%2C+2&amp;runs.jokers=2&amp;runs.length=3&amp;runs.cards=9#" in link
