"""What "Snecko Eye" says in words."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from math import comb, exp, sqrt
from statistics import fmean, median_low, pvariance

import pytest
from scipy.stats import binom, chisquare, norm

import deckodds as do
import in_page
import pages
from deckodds.book import SNECKO_EYE_DRAW, Chart, compare, number

OTHER_INPUTS = [
    {
        "COSTS": [0, 1, 1, 1, 2, 2, 4, 5, "X", "X", "unplayable", "unplayable"],
        "ENERGY": 2,
        "SEED": 7,
    },
    {"COSTS": [1] * 35, "ENERGY": 5, "SEED": 0},
]
IMPOSSIBLE = [
    ({"COSTS": [1] * 6}, "is more than the 6 cards in the deck"),
    ({"COSTS": [1] * 9 + ["Y"]}, "is not a card's cost"),
    ({"ENERGY": -1}, "is negative"),
    ({"SEED": -1}, "seed=-1 is negative"),
]
DEAR = (0,) * 2 + (1,) * 5 + (2,) * 8 + (3,) * 5
POSTS_COSTS = (0,) + (1,) * 12 + (2,) * 3 + (3,)
FREE = (0,) * 8
NONE_ROLL = ("unplayable",) * 7
MANY_COSTS = tuple(range(30))


@cache
def read(costs, energy=3):
    return pages.run("snecko", {"COSTS": costs, "ENERGY": energy})


def boxes(page):
    return "".join(getattr(shown, "html", "") for shown in page.shown)


def listed_mean(hands, energy):
    """The mean of the most cards that can be paid for, found by trying every set of cards."""
    hands = Counter(tuple(sorted(hand)) for hand in hands)
    total = 0
    for hand, ways in hands.items():
        sets = (some for k in range(len(hand) + 1) for some in combinations(hand, k))
        total += ways * max(len(some) for some in sets if sum(some) <= energy)
    return Fraction(total, hands.total())


def rolled_mean(size, energy):
    return listed_mean(product(range(4), repeat=size), energy)


def test_the_books_deck_is_the_posts(page):
    assert page.deck == page.post_deck
    assert page.budgets == page.for_post
    assert 5 + SNECKO_EYE_DRAW == 7  # as the words say
    assert page.printed["address"] in (pages.BOOK / "snecko.md").read_text("utf-8")


def test_the_relic_gains_cards_and_most_of_them_need_both_halves(page):
    assert page.together > page.gain / 2 > 0
    assert page.story["Snecko Eye"].at_most(2) > page.story["Baseline"].at_most(2)


def test_the_opening_answers_for_the_storys_deck_whatever_the_inputs():
    new, old = rolled_mean(7, 3), listed_mean(combinations(POSTS_COSTS, 5), 3)
    answer = f"You will play more: {number(new, 2)} on average, against {number(old, 2)}."
    assert answer in read(FREE).text


def test_a_scenario_has_one_name_and_confused_is_none_of_them(page):
    panels = [s for s in page.shown if isinstance(s, Chart) and "Panel" in repr(s)]
    assert len(panels) == 2
    for chart in panels:
        for title in ("Baseline (5 cards)", "Confusion only (5 cards)", "Snecko Eye (7 cards)"):
            assert f"“{title}”" in repr(chart)
    assert not [s for s in page.shown if "Confused" in repr(s)]


def test_the_posts_last_table_is_off_by_about_a_hundredth_of_a_card(page):
    for energy, turns in page.for_post.items():
        for name, turn in turns.items():
            assert page.printed["median"][page.key[name]][energy] == turn.median()
            assert abs(page.printed["mean"][page.key[name]][energy] - turn.mean()) < 0.015
            deviation = page.printed["standard_deviation"][page.key[name]][energy]
            assert abs(deviation - turn.std()) < 0.015


def test_the_posts_tables_have_a_row_for_each_possible_turn(page):
    for name, turn in page.for_post[3].items():
        assert list(page.post_hands[name]) == [k for k, _ in turn.items()]
        assert sum(page.post_hands[name].values()) == 10_000


def test_the_worked_hand_plays_four_cards(page):
    assert page.totals == [0, 1, 2, 3, 6]
    assert page.played(page.worked, 3) == 4


def test_no_choice_of_cards_beats_cheapest_first(page):
    for size in range(8):
        for hand in combinations_with_replacement(range(4), size):
            bills = {(k, sum(some)) for k in range(size + 1) for some in combinations(hand, k)}
            for energy in range(6):
                assert page.played(hand, energy) == max(k for k, bill in bills if bill <= energy)


def test_the_baseline_plays_four_only_with_the_zero_and_three_ones(page):
    assert sum(map(page.hands, page.possible)) == comb(17, 5)
    assert page.hands(page.worked) == comb(12, 3)
    assert {page.played(shape, 3) for shape in page.possible} == {2, 3, 4}
    assert all((page.played(s, 3) == 4) == (s[:4] == (0, 1, 1, 1)) for s in page.possible)


def test_the_variance_by_hand_is_that_of_every_hand_listed(page):
    played = [page.played(hand, 3) for hand in combinations(POSTS_COSTS, 5)]
    assert page.ways == Counter(played)
    assert sum(page.terms.values()) == pvariance(map(Fraction, played))
    assert f"= {fmean(played):.3f}." in page.text
    assert f"0.062 + 0.023 + 0.150 = {pvariance(played):.3f}." in page.text
    assert f"Here that is {sqrt(pvariance(played)):.3f}, so" in page.text
    assert round(sqrt(pvariance(played)), 1) == 0.5
    assert f"its median is {median_low(played)}." in page.text


def test_the_quoted_variance_of_a_draw_is_that_of_its_hands():
    for pile, wanted, draw in [(5, 3, 2), (17, 6, 3), (7, 4, 5)]:
        hands = combinations([Fraction(card < wanted) for card in range(pile)], draw)
        p = Fraction(wanted, pile)
        assert pvariance(map(sum, hands)) == draw * p * (1 - p) * (pile - draw) / (pile - 1)


def test_ten_rolls_of_two_cards_play_both_and_six_play_one(page):
    assert Counter(page.played(pair, 3) for pair in page.pairs) == {2: page.both, 1: 6}
    assert (page.rolls((0, 1)), page.rolls((1, 1)), page.rolls(page.worked)) == (2, 1, 5 * 4)


def test_the_relics_best_and_worst_turns_are_rare(page):
    assert page.snecko.at_most(1) == Fraction(2**7 + 7, 4**7)
    assert max(page.snecko.at_most(1), page.snecko.exactly(7)) < Fraction(1, 100)


def test_rolled_costs_spread_the_turns_and_two_more_cards_move_the_peak(page):
    spans = [(t.quantile(0), t.mode(), t.quantile(1)) for t in page.turns.values()]
    assert spans == [(2, 3, 4), (1, 3, 5), (1, 4, 7)]
    assert page.confusion_only.at_least(4) > page.baseline.at_least(4)
    assert page.confusion_only.at_most(2) > page.baseline.at_most(2)


def test_the_relic_leads_from_four_cards_and_the_baseline_below(page):
    for k in range(2, 8):
        leader = page.snecko if k >= 4 else page.baseline
        assert all(leader.at_least(k) > t.at_least(k) for t in page.turns.values() if t != leader)
    assert 0.6 < page.snecko.at_least(page.good) < 0.61


def test_more_energy_plays_more_cards_but_only_the_relic_passes_five(page):
    columns = {name: [turns[name] for turns in page.budgets.values()] for name in page.rules}
    modes = [[turn.mode() for turn in column] for column in columns.values()]
    assert modes == [[3, 4, 4], [3, 3, 4], [4, 4, 5]]
    for name, (three, four, five) in columns.items():
        assert three.mean() < four.mean() < five.mean()
        assert all((t.at_least(6) > 0) == (name == "Snecko Eye") for t in (three, four, five))


def test_the_gain_shrinks_with_energy_and_the_spread_about_doubles(page):
    assert page.gains[0] > page.gains[1] > page.gains[2] > 0
    for turns in page.budgets.values():
        assert 1.9 < turns["Snecko Eye"].std() / turns["Baseline"].std() < 2.3
        assert turns["Confusion only"].mean() < turns["Baseline"].mean()


def test_random_costs_hurt_five_cards_and_help_seven(page):
    assert page.costs_first < 0 < page.costs_second
    assert page.together == page.cards_second - page.cards_first
    assert page.costs_first + page.cards_first + page.together == page.gain
    assert page.seven.at_most(4) == 1


def test_both_sides_of_the_trade_improve_with_seven_cards(page):
    won, lost, paid = page.won, page.lost, page.paid
    assert won[5] < lost[5]
    assert won[7] > lost[7]
    assert won[7] > won[5]
    assert lost[7] < lost[5]
    assert 2.8 < paid["Printed", 5] < paid["Printed", 7] < 3
    assert f"give it {number(paid['Printed', 5], 2)} paid plays" in page.text
    assert round(paid["Rolled", 5]) == round(paid["Rolled", 7]) == 2


@pytest.mark.parametrize("inputs", [{}, OTHER_INPUTS[0]], ids=["book", "mixed costs"])
def test_shapes_scipy_listing_and_dealing_agree_with_the_library(page, inputs):
    page = pages.run("snecko", inputs) if inputs else page
    assert page.as_printed == do.Distribution(page.listed) == page.baseline
    assert all(page.by_scipy(k) == page.by_listing(k) for k in page.listed)
    assert all(compare(page.dealt[name], turn).p > 1e-5 for name, turn in page.turns.items())
    for (how, size), free in page.free.items():  # with no energy, only the free cards are played
        assert free == do.playable(page.deck, draw=size, energy=0, confused=how == "Rolled").mean()


def test_shapes_give_the_librarys_chances_at_every_budget(page):
    for energy, turns in page.budgets.items():
        counted = page.tally(page.possible, page.hands, energy)
        assert [counted, page.dice(5, energy), page.dice(7, energy)] == list(turns.values())


def test_listing_every_roll_gives_the_confused_chances(page):
    for size, turn in [(5, page.confusion_only), (7, page.snecko)]:
        every_roll = product(range(4), repeat=size)
        assert do.Distribution(Counter(page.played(roll, 3) for roll in every_roll)) == turn


def test_the_posts_hands_are_off_by_no_more_than_luck(page):
    for name, turn in page.for_post[3].items():
        scores = [page.z_score(page.post_hands[name][k], p) for k, p in turn.items()]
        fit = compare(page.post_hands[name], turn)
        assert scores == pytest.approx(list(fit.cells["z"]))
        assert max(map(abs, scores)) < 2
        assert fit.p > 0.05
        (row,) = [r for r in page.tests if r["Scenario"] == name]
        assert (row["Post's χ²"], row["Degrees"]) == (number(fit.chi_square, 2), fit.degrees)


def test_a_row_of_dealt_hands_spreads_as_the_binomial_does(page):
    row = binom(10_000, 1375 / 6188)
    assert page.spread == pytest.approx(row.std())
    z = (2185 - row.mean()) / row.std()
    assert f"z-score is −37 ÷ 41.6 = {number(z, 1)}." in page.text
    for width, share in [(2, "95"), (3, "99.7")]:
        within = norm.cdf(width) - norm.cdf(-width)
        assert number(100 * within, width - 2) == share
        low, high = (row.mean() + side * width * row.std() for side in (-1, 1))
        assert row.cdf(high) - row.cdf(low) == pytest.approx(within, abs=0.005)


def test_the_average_of_four_hands_has_half_the_spread_of_one(page):
    total = page.plain + page.plain + page.plain + page.plain
    assert total.std() / 4 == pytest.approx(page.plain.std() / sqrt(4))
    assert "0.485 ÷ 100, or about 0.005 cards" in page.text


def test_the_shaded_tail_estimates_the_p_value(page):
    fit = chisquare(list(page.counts.values()), [10_000 * p for p in page.exact])
    assert page.posts == pytest.approx(fit.statistic)
    assert page.as_large / 5_000 == pytest.approx(fit.pvalue, abs=0.03)
    assert 0.45 < fit.pvalue < 0.55  # "about half"
    assert f"\n{fit.pvalue:.3f}\n" in page.text
    assert "0.03 + 0.15 + 0.62 = 0.80." in page.text


def test_ten_times_the_hands_leave_luck_alone_and_make_a_mistake_tenfold():
    def mean_chi_square(hands, true):
        """For two rows that are each expected to hold half of the hands."""
        return binom(hands, true).expect(lambda k: 2 * (k - hands / 2) ** 2 / (hands / 2))

    assert mean_chi_square(100, 0.5) == pytest.approx(mean_chi_square(1_000, 0.5))
    few, many = (mean_chi_square(hands, 0.55) - 1 for hands in (100, 1_000))
    assert many / few == pytest.approx(10, rel=0.02)


def test_no_reader_is_told_to_try_another_seed(page):
    assert "another seed" not in page.text
    assert "once more with ten times the hands" in page.text


def test_hands_played_with_three_energy_do_not_fit_four(page):
    assert page.mistaken.p < 1e-9


def test_a_few_shapes_count_the_hands_that_play_out(page):
    ten = do.Deck.from_costs([0] * 2 + [1] * 5 + [2] * 3)
    assert page.whole == do.playable(ten, draw=4).exactly(4)
    assert page.dream == do.playable(page.post_deck, draw=6, confused=True).exactly(6)


def test_a_duel_is_won_by_a_lead_of_one_or_more(page):
    lead = page.snecko + page.baseline.map(lambda cards: -cards)
    assert page.win == lead.at_least(1)


def test_dearest_first_throws_the_gain_away(page):
    assert page.plays == sum(page.dearest_first(roll, 3) for roll in product(range(4), repeat=7))
    assert page.dearest < page.baseline.mean()


def test_one_hand_fewer_than_enough_leaves_the_mean_too_loose(page):
    spread = page.snecko.std()
    assert spread / sqrt(12_260) <= 0.01 < spread / sqrt(12_259)
    assert "so you need 12,260 hands" in page.text


def test_a_roll_of_four_is_a_dead_card(page):
    for size, mean in page.harsh.items():
        assert mean == sum(
            Fraction(comb(size, live) * 4**live, 5**size)
            * do.playable(page.post_deck, draw=live, confused=True).mean()
            for live in range(size + 1)
        )
    assert page.harsh[page.needed - 1] < page.snecko.mean() < page.harsh[page.needed]


def test_the_mean_cost_does_not_decide_the_cards_played(page):
    assert page.mean_with([1, 2], 7) < page.target == page.snecko.mean() < page.mean_with([0, 3], 7)


def test_two_rolled_cards_and_no_energy_have_a_variance_of_three_eighths(page):
    zeros = [Fraction(pair.count(0)) for pair in product(range(4), repeat=2)]
    assert Counter(zeros) == {0: 9, 1: 6, 2: 1}
    assert pvariance(zeros) == Fraction(3, 8)
    assert "÷ 16 = 3/8 (0.375)." in page.text
    assert 'data-answer="3/8"' in boxes(page)


def test_a_hundred_noted_rolls_fit_as_badly_as_one_fair_batch_in_22(page):
    assert page.noted == [17, 19, 31, 33]  # as the words say
    fit = chisquare(page.noted)
    assert (fit.statistic, round(fit.pvalue, 3)) == (pytest.approx(8), 0.046)
    assert "÷ 25 = 8." in page.text
    assert "so the p-value is 0.046." in page.text
    assert f"one time in {1 / fit.pvalue:.0f}." in page.text
    assert 'data-answer="8"' in boxes(page)
    assert f'data-answer="{Fraction("0.046")}"' in boxes(page)
    for x in (4, 6, 8, 10):  # four degrees of freedom have a tail in closed form
        assert page.tail(x, 4) == f"{exp(-x / 2) * (1 + x / 2):.3f}"


@pytest.mark.parametrize(
    ("costs", "energy", "words"),
    [
        (DEAR, 3, "more cards"),
        (FREE, 3, "fewer cards"),
        ((0,) * 7 + (1,) * 13, 0, "about as many cards"),
    ],
)
def test_the_answer_under_the_inputs_follows_the_deck(costs, energy, words):
    new, old = rolled_mean(7, energy), listed_mean(combinations(costs, 5), energy)
    assert words == ("about as many" if new == old else "more" if new > old else "fewer") + " cards"
    answer = f"play {words}: {number(new, 2)} on average, against {number(old, 2)} without"
    assert answer in read(costs, energy).text


def test_rolled_costs_are_a_good_trade_for_a_dear_deck():
    won = Fraction(5, 4) - Fraction(5 * 2, 20)
    lost = won - (rolled_mean(5, 3) - listed_mean(combinations(DEAR, 5), 3))
    assert (number(won, 2), number(lost, 2)) == ("0.75", "0.08")
    text = read(DEAR).text
    assert "you win 0.75 free cards and lose 0.08 paid ones, which is a good trade" in text
    assert "bad trade" not in text
    assert "rolled costs help a hand of five, and help a hand of seven" in text


def test_the_books_verdicts(page):
    for words in [
        "Rolled costs spread the turns out. Two more cards then move the turns to the right.",
        "more turns above that, and more below",
        "line crosses the baseline's",
        "it falls: 0.66, 0.49 and 0.45",
        "you win 0.96 free cards and lose 1.10 paid ones, which is a bad trade",
        "turns of 4 or more cards likelier, and turns of fewer than 3 likelier",
        "rolled costs hurt a hand of five, and help a hand of seven",
    ]:
        assert words in page.text


def test_a_deck_of_free_cards_loses_them_and_wins_paid_ones():
    paid = number(rolled_mean(5, 3) - Fraction(5, 4), 2)
    for words in [
        f"you lose 3.75 free cards and win {paid} paid ones, which is a bad trade",
        "just as many turns above that, and more below",
        "Over these budgets it rises:",
        "turns of 4 or more cards rarer",
        "rolled costs hurt a hand of five, and hurt a hand of seven",
    ]:
        assert words in read(FREE).text


def test_where_no_card_can_be_played_every_verdict_is_a_tie():
    for words in [
        "about as many cards: 0.00 on average",
        "leave the spread as it was. Two more cards then change nothing",
        "just as many turns above that, and just as many below",
        "line is the same as the baseline's",
        "it holds level:",
        "which is about an even trade",
        "cards no likelier, and turns of fewer than 1 no likelier",
        "rolled costs do next to nothing for a hand of five",
    ]:
        assert words in read(NONE_ROLL).text


def test_the_relic_is_never_behind_for_a_deck_of_3s():
    text = read((3,) * 7).text  # the baseline plays one card, and any roll can be paid for
    assert "plays exactly 1 card in 100% of turns" in text
    assert "line is never below the baseline's" in text


def test_the_relic_is_never_ahead_for_one_free_card_and_no_energy():
    text = read((0,) + ("unplayable",) * 9, 0).text  # 5 times in 10, against 7 in 40
    assert "1 or more cards in 17.5% of turns with the relic, and 50.0% without" in text
    assert "line is never above the baseline's" in text


def test_rolled_costs_narrow_the_turns_of_a_deck_of_extremes():
    costs = (0,) * 20 + (9,) * 20  # the baseline counts the 0s, whose variance is 175/156
    rolled = read(costs).confusion_only
    assert rolled.variance() < Fraction(175, 156) == read(costs).baseline.variance()
    assert "bring the turns closer together" in read(costs).text


def test_the_gain_can_turn_within_the_three_budgets():
    four, five, six = (
        rolled_mean(7, e) - listed_mean(combinations(POSTS_COSTS, 5), e) for e in (4, 5, 6)
    )
    assert four > five < six
    assert "it falls and then rises:" in read(POSTS_COSTS, 4).text


def test_the_posts_deck_stands_in_for_one_with_too_many_shapes():
    page = read(MANY_COSTS)
    assert "so we count the post's" in page.text
    assert "The shapes that can be dealt from 17 cards" in page.text
    assert page.as_printed == page.story["Baseline"]
    assert page.free["Printed", 5] == Fraction(5, 30)


@pytest.mark.parametrize("energy", [4.0, 1_000_000])
def test_any_energy_that_the_library_takes_has_three_budgets(energy):
    budgets = read(FREE, energy).budgets
    assert len(budgets) == 3
    assert energy in budgets


def test_every_table_keeps_its_csv_in_the_page():
    rebuilt, redone = read(DEAR), in_page.redo("snecko", {"COSTS": DEAR})
    tables = [i for i, (value, _) in enumerate(rebuilt.results) if getattr(value, "csv", "")]
    assert len(tables) == 15
    for index in set(tables) & set(redone):
        (block,) = redone[index]["blocks"]
        assert len(block["csv"].splitlines()) == len(rebuilt.results[index].value.csv.splitlines())
        assert len(block["table"][0]) >= 3


def test_with_no_energy_the_usual_turn_of_a_dear_deck_plays_nothing():
    text = pages.run("snecko", {"COSTS": [2, 3] * 4, "ENERGY": 0}).text
    assert "The baseline plays exactly 0 cards in 100% of turns" in text
