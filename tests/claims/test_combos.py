"""What "Greedy plays and combos" says in words."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise, product
from math import comb, exp

import numpy as np
import pytest
from scipy.stats import binom, hypergeom, nhypergeom

import deckodds as do
import in_page
import pages
from built import follow
from deckodds.book import chance, percent, post

OTHER_INPUTS = [
    {
        "PILE": 33,
        "WANTED": 9,
        "DRAW": 7,
        "NEED": 2,
        "SAFE": 15,
        "GOOD": 0,
        "BAD": 45,
        "DECK": {"Land": 24, "Tutor": 4, "Engine": 1, "Spell": 31},
        "WISH": {"land": (2, 4), "Tutor": 1},
        "CARD": "Engine",
        "SEED": 7,
    },
    # Nothing is at risk, the greedy play cannot work, and the draw takes the whole deck.
    {
        "PILE": 4,
        "WANTED": 0,
        "DRAW": 3,
        "NEED": 1,
        "SAFE": 5,
        "GOOD": 5,
        "BAD": 5,
        "DECK": {"Claw": 2, "Zap": 1, "Wound": 0},
        "WISH": {"Wound": 1, ("Claw", "Zap"): 2},
        "CARD": "Claw",
    },
]
IMPOSSIBLE = [
    ({"WANTED": 8}, "wanted=8"),
    ({"DRAW": 8}, "draw=8"),
    ({"BAD": 2.5}, "whole number"),
    ({"NEED": 0, "BAD": 2.5}, "whole number"),
    ({"SEED": "one"}, "whole number"),
    ({"DECK": {"Strike": -1}}, "counts['Strike']"),
    ({"WISH": {"Bosh": 1}}, "no card in the deck has the name or tag 'Bosh'"),
    ({"CARD": "Anger"}, "no card in the deck has the name or tag 'Anger'"),
]


def hit(pile, wanted, draw, need=1):
    return do.hits(deck=pile, wanted=wanted, draw=draw).at_least(need)


def listed(pile, draw, test):
    """The share of all hands that pass the test, found by looking at every one."""
    passed = [bool(test(hand)) for hand in combinations(pile, draw)]
    return Fraction(sum(passed), len(passed))


def opens(hand):
    return "B" in hand and "S" in hand and "W" not in hand


def letters(deck):
    return "".join(card.name[0] for card in deck)


def test_greed_pays_but_only_just(page):
    assert page.kill == Fraction(post("overlap")["strikes"])
    assert page.kill == listed("SSSS...", 5, lambda hand: hand.count("S") >= 3)
    assert 0 < page.saved == page.SAFE - page.greedy_loss(page.kill) < 1
    assert "Greed pays, but only just." in page.text
    assert f"2/7 × 20 = {page.greedy_loss(page.kill)} (7.14)" in page.text


def test_the_opening_answers_the_story_whatever_the_readers_stakes():
    said = "\n".join(in_page.sentences("combos", {"BAD": 30}))
    assert "11/14" in said
    assert "2/3" not in said


# The book's greedy play works 5 times in 7, and the safe play loses 8.
@pytest.mark.parametrize(
    ("inputs", "verdict", "effect", "stakes"),
    [
        ({"BAD": 9}, "Greed pays", "saves you 4.00 hit points", "risk 1 hit point to gain 6"),
        ({"BAD": 23}, "The two plays are level", "saves nothing", "better than 5/7"),
        ({"BAD": 30}, "Safety wins, but only just", "costs you 2.00", "better than 11/14"),
        ({"WANTED": 3, "BAD": 21}, "Safety wins", "costs you 7.57 hit points more", "than 13/19"),
        ({"BAD": 8}, "Greed pays", "saves you 4.29", "never does worse than"),
        ({"GOOD": 8}, "Safety wins", "costs you 3.43", "never does better than"),
        ({"GOOD": 8, "BAD": 8}, "The two plays are level", "saves nothing", "always loses as much"),
        ({"GOOD": 20, "BAD": 2}, "Safety wins", "costs you 6.86", "to be below 1/3"),
    ],
)
def test_the_verdict_on_greed_follows_the_readers_stakes(inputs, verdict, effect, stakes):
    said = in_page.sentences("combos", inputs)
    assert verdict in said
    assert effect in "\n".join(said)
    assert stakes in "\n".join(said)


def test_the_caption_owns_up_when_ten_fights_hide_a_rare_disaster():
    assert 1_000 * (1 - hit(100, 50, 5)) > 8  # though a miss comes in under half a fight of ten
    inputs = {"PILE": 100, "WANTED": 50, "NEED": 1, "BAD": 1_000}
    said = in_page.sentences("combos", inputs)
    assert "That rounding changes the verdict here, so go by the average above" in said


def test_seven_fights_with_average_luck_lose_the_expected_hit_points(page):
    assert page.totals == (7 * page.SAFE, 7 * page.greedy_loss(page.kill))


def test_both_plays_lose_the_same_at_the_break_even_chance(page):
    assert page.greedy_loss(page.even) == page.SAFE
    assert page.even < page.kill


def test_greed_pays_when_the_odds_beat_risk_to_gain(page):
    assert page.kill / (1 - page.kill) == Fraction(5, 2)
    assert (page.risk, page.gain) == (12, 6)
    for works in range(1, 12):
        pays = page.greedy_loss(Fraction(works, 12)) < page.SAFE
        assert pays == (Fraction(works, 12 - works) > Fraction(12, 6))


def test_at_least_one_is_one_less_the_chance_of_none(page):
    pile, wanted, draw = zip(*page.cases, strict=True)
    ours = [page.exact(*case) for case in page.cases]
    assert ours == pytest.approx(1 - hypergeom.pmf(0, pile, wanted, draw))


def test_the_binomial_counts_draws_with_replacement(page):
    draws = Counter(map(sum, product([1, 0, 0, 0, 0], repeat=5)))
    p = Fraction(1, 5)
    for k, ways in draws.items():
        assert Fraction(ways, 5**5) == comb(5, k) * p**k * (1 - p) ** (5 - k)
    assert f"at least one is {percent(binom.sf(0, 5, 4 / 20))}" in page.text


def test_adding_up_never_runs_low_and_putting_back_never_runs_high(page):
    assert page.errors["Adding up"].min() == 0 == page.errors["Putting back"].max()


def test_all_four_rules_are_exact_with_one_card_wanted_or_drawn(page):
    single = [1 in case[1:] for case in page.cases]
    assert not any(errors[single].any() for errors in page.errors.values())
    assert page.halving(10, 9, 1) == page.halving(10, 1, 9) == Fraction(9, 10)


@pytest.mark.parametrize(
    ("rule", "figures"),
    [("Putting back", (1.16, 0.0, 15.0, 11.2)), ("Halving", (1.39, 7.3, 16.7, 8.3))],
)
def test_putting_back_beats_halving_except_at_its_worst_in_modest_draws(page, rule, figures):
    pile, wanted, draw = np.transpose(page.cases)
    mean, halves = wanted * draw / pile, np.arange(21)
    guesses = {
        "Putting back": binom.sf(0, draw, wanted / pile),
        "Halving": np.interp(mean, halves / 2, 1 - 0.5**halves),
    }
    guess = np.where(np.minimum(wanted, draw) == 1, mean, guesses[rule])
    errors = 100 * (guess - hypergeom.sf(0, pile, wanted, draw))
    modest = abs(errors[2 * np.maximum(wanted, draw) <= pile]).max()
    assert page.errors[rule] == pytest.approx(errors, abs=1e-6)
    assert page.bound[rule] == pytest.approx(modest)

    average, *worst = figures
    assert abs(errors).mean() == pytest.approx(average, abs=0.005)
    assert [errors.max(), -errors.min(), modest] == pytest.approx(worst, abs=0.05)


def test_mid_draw_is_best_on_average_and_at_its_worst(page):
    worst = {name: abs(errors).max() for name, errors in page.errors.items()}
    average = {name: abs(errors).mean() for name, errors in page.errors.items()}
    assert min(worst, key=worst.get) == min(average, key=average.get) == "Mid-draw"


def test_each_half_card_halves_the_misses(page):
    assert [1 - page.ladder(Fraction(k, 2)) for k in range(5)] == [2**-k for k in range(5)]
    assert page.ladder(Fraction(3, 10)) == Fraction(3, 10)


def test_halving_runs_higher_in_larger_piles(page):
    assert 100 * page.excess(page.worst) > page.errors["Halving"].max()


def test_the_last_cards_of_the_draw_pile_are_certain(page):
    assert page.next_turn == do.Distribution({1: comb(9, 2), 2: 3 * 9, 3: comb(3, 2)})
    assert page.next_turn.exactly(2) == listed("WWW" + "." * 9, 2, lambda h: h.count("W") == 1)
    assert hit(15, 4, 5) < 1 == page.next_turn.at_least(1)


def test_bash_leaves_fewer_places_for_a_strike(page):
    assert page.shapes == {"DDD": 1, "SDD": 6, "SSD": 3, "BDD": 3, "BSD": 6, "BSS": 1}
    both = do.combo(page.six, page.bash_strike, draw=3)
    assert both == Fraction(page.works, 20) == listed("BSSDDD", 3, opens)
    assert both < hit(6, 1, 3) * hit(6, 2, 3)


def test_a_hand_with_both_combos_counts_once(page):
    venn = Counter((opens(hand), hand.count("S") == 2) for hand in combinations("BSSDDD", 3))
    drawn = [page.neither, page.only_second, page.only_first, page.overlap]
    assert drawn == [venn[region] for region in sorted(venn)] == [10, 3, 6, 1]
    assert "7 + 4 − 1 = 10 hands of 20" in page.text
    wishes = page.bash_strike, page.two_strikes, {"Bash": 1, "Strike": 2}
    assert do.combo(page.six, *wishes, draw=3) == Fraction(10, 20)


def test_a_card_with_two_tags_meets_a_wish_for_both():
    deck = do.Deck.parse("2 Strike\n2 Defend\nIron Wave\n5 Wound")
    deck = deck.tagged("attack", "Strike", "Iron Wave").tagged("block", "Defend", "Iron Wave")
    both = listed(letters(deck), 3, lambda hand: "I" in hand or {"S", "D"} <= {*hand})
    assert do.combo(deck, {"attack": 1, "block": 1}, draw=3) == both


@pytest.mark.parametrize(
    ("wish", "words"),
    [
        ({"Bash": (2, 2)}, "exactly 2 Bash"),
        (
            {("Bash", "Strike"): [1, 3], "Defend": 2, "Wound": (0, 0)},
            "1 to 3 Bash or Strike, at least 2 Defend and no Wound",
        ),
    ],
)
def test_the_readers_wish_is_said_in_words(wish, words):
    assert words in in_page.sentences("combos", {"WISH": wish})


def test_the_gaps_between_wanted_cards_are_equal_on_average(page):
    assert [len(gap) for gap in page.row.split("W")] == [3, 1, 3, 1]
    orders = [(-1, *places, 11) for places in combinations(range(11), 3)]
    for gap in range(4):
        assert sum(order[gap + 1] - order[gap] - 1 for order in orders) == 2 * len(orders)
    assert page.wait.mean() == Fraction(page.size + 1, page.copies + 1)


def test_a_card_comes_by_a_place_when_a_draw_that_long_holds_it(page):
    for place, _ in page.wait.items():
        assert page.wait.at_most(place) == hit(page.size, page.copies, place)
        others_first = nhypergeom.cdf(place - 1, page.size, page.size - page.copies, 1)
        assert page.wait.at_most(place) == pytest.approx(others_first)


def test_the_top_is_the_likeliest_place_but_long_waits_are_not_rare(page):
    assert all(a > b for (_, a), (_, b) in pairwise(page.wait.items()))
    assert (
        page.wait.at_most(page.patience - 1) < Fraction(9, 10) <= page.wait.at_most(page.patience)
    )
    assert page.patience > 1.5 * page.wait.mean()


def test_to_be_fairly_sure_of_one_you_draw_about_two(page):
    for size, seen in product((20, 30, 40, 60), (5, 7, 10)):
        copies = page.copies_needed(size, seen)
        assert hypergeom.sf(0, size, copies - 1, seen) < 0.9 < hypergeom.sf(0, size, copies, seen)
        assert 1.5 <= copies * seen / size < 2.5


def test_a_new_copy_multiplies_the_misses_by_its_chance_of_staying_undrawn(page):
    before, after = (percent(hypergeom.sf(0, 20 + more, 4 + more, 5)) for more in (0, 1))
    assert f"drawing Bash from {before} to {after}" in page.text


def test_removing_a_wound_helps_the_opening_hand_most(page):
    assert page.opener == listed(letters(page.deck), page.DRAW, opens)
    best = max(p for pair in page.tried.values() for p in pair)
    assert best == listed(letters(page.deck - "Wound"), page.DRAW, opens)
    assert f"The best change is one Wound fewer, which gives {percent(best)}." in page.text


@pytest.mark.parametrize(
    ("wish", "choice"),
    [
        ({"Wound": 2}, "one Wound more, which gives {}"),
        ({("Wound", "Bash"): 4}, "one Bash more, which gives {}, in a tie with 1 other"),
    ],
)
def test_the_best_change_follows_the_readers_wish(wish, choice):
    ((key, need),) = wish.items()
    copies = 2 if key == "Wound" else 6
    best = percent(hypergeom.sf(need - 1, 21, copies + 1, 5))
    said = in_page.sentences("combos", {"WISH": wish})
    assert f"The best change is {choice.format(best)}" in said


def test_a_sure_wish_needs_no_change_and_a_sure_card_no_patience():
    said = in_page.sentences("combos", {"DECK": {"Bash": 9}, "WISH": {"Bash": 1}})
    assert "No single change improves on the deck that you have" in said
    assert "Do not plan on that: to" not in said


@pytest.mark.parametrize(
    ("wish", "meets"),
    [
        ({"a": [1, 1], ("B and b", "C: c"): 2.0}, lambda h: h.count("A") == 1 >= h.count("D")),
        ({"A": 1, "D, d": (0, 0)}, lambda h: "A" in h and "D" not in h),
    ],
)
def test_the_calculator_link_asks_the_readers_own_question(wish, meets):
    deck = {"A": 3, "B and b": 2, "C: c": 2, "D, d": 4}
    inputs = {"DECK": deck, "WISH": wish, "CARD": "A", "DRAW": 4}
    (link,) = [said for said in in_page.sentences("combos", inputs) if said.endswith("#combo")]
    assert Fraction(follow(link)["exact"]) == listed("AAABBCCDDDD", 4, meets)


def test_a_wish_for_a_card_with_no_copies_gets_no_link():
    said = in_page.sentences("combos", {"DECK": {"Bash": 9, "Wound": 0}, "WISH": {"Wound": 1}})
    assert "The calculator cannot take your wish for “Wound”" in said


@pytest.mark.scheduled
@pytest.mark.parametrize(
    "inputs",
    [
        {"PILE": 0, "WANTED": 0, "DRAW": 0, "NEED": 0, "BAD": -1, "SEED": -3},
        {"DRAW": 1, "DECK": {"Bash": 1}, "WISH": {"Bash": 1}},
        {"PILE": 7.0, "WANTED": 4.0, "DRAW": 5.0, "NEED": 3.0, "SAFE": 8.0, "SEED": 1.0},
        {"CARD": ("Bash", "Strike"), "WISH": {"Bash": [1, 2]}, "NEED": 10**6},
        {"PILE": 10**6, "DRAW": 2_000, "DECK": {"Bash": 15_000, "B": 5_000}, "WISH": {"B": 500}},
    ],
)
def test_the_chapter_runs_to_its_end_with_any_case_that_the_library_takes(inputs):
    run = pages.run("combos", inputs, draw=True)
    assert run.wait.at_most(run.draw) == run.found
    assert run.greedy_loss(run.kill) == run.safe - run.saved


@pytest.mark.parametrize(
    "inputs", [{}, *(pytest.param(other, marks=pytest.mark.scheduled) for other in OTHER_INPUTS)]
)
def test_scipy_and_dealt_hands_agree_with_the_exact_chances(page, inputs):
    run = pages.run("combos", inputs) if inputs else page
    assert list(run.ours.values()) == pytest.approx(run.from_scipy, abs=1e-12)
    for exact, share in zip(run.ours.values(), run.from_deals, strict=True):
        low, high = binom.interval(1 - 1e-6, 10_000, float(exact))
        assert low <= round(10_000 * share) <= high


def test_luck_seldom_moves_a_dealt_share_by_more_than_a_point():
    assert 2 * binom.sf(5_100, 10_000, 0.5) < 0.05  # an even chance wanders most


def test_poker_hands_are_as_many_as_published(page):
    assert all(known == ours for known, ours in page.published.values())
    assert page.poker(3) == 54_912
    assert f"13 × 4 × 12 × 6 = {page.poker(3, 2):,}" in page.text


def test_two_wanted_cards_in_ten_fall_short_of_break_even(page):
    miss = listed("WW" + "." * 8, 4, lambda hand: "W" not in hand)
    assert f"21 × 70/210 = {21 * miss} hit points" in page.text
    assert f"140/210 = {chance(1 - miss)}, so play safe" in page.text
    assert 'data-answer="5/7"' in "".join(getattr(value, "html", "") for value in page.shown)
    assert 21 * miss > 6 == 21 * (1 - Fraction(15, 21))


def test_shuffling_dead_cards_in_beats_drawing_them(page):
    later, now = hit(10, 3, 3), hit(12, 3, 5)
    assert now > later
    assert f"1 − 35/120 = {chance(later)}" in page.text
    assert f"1 − 126/792 = {chance(now)}" in page.text


def test_a_wild_card_beats_a_third_copy(page):
    def two_kinds(pile):
        return 3_003 * listed(pile.ljust(15, "."), 5, lambda hand: len({*hand} - {"."}) >= 2)

    assert page.hands - page.fail == two_kinds("AAABB")
    assert "792 + 1,287 − 252 = 1,827 of 3,003" in page.text
    assert page.wild == two_kinds("AAABBW") > two_kinds("AAABBB") == page.third_copy


def test_the_last_copy_is_likeliest_at_the_very_bottom(page):
    last = do.Distribution(Counter(map(max, combinations(range(1, 26), 3))))
    assert last.mode() == 25
    assert f"(3 + 1) = {last.mean()} (19.5) cards" in page.text


def test_in_a_pile_of_a_hundred_halving_is_furthest_too_high_at_five_and_ten(page):
    html = "".join(getattr(value, "html", "") for value in page.shown)
    in_the_box = Fraction(re.findall(r'data-answer="([^"]+)"', html)[-1])
    assert sorted(page.worst) == [5, 10, 100]
    assert in_the_box == pytest.approx(page.exact(*page.worst))


def test_in_a_huge_pile_halving_is_furthest_too_high_at_a_mean_of_one(page):
    ceiling = max(page.ladder(m / 100) - (1 - exp(-m / 100)) for m in range(1000))
    assert f"an error of {100 * ceiling:.1f} points" in page.text
    assert 0 < ceiling - page.excess((10_000, 100, 100)) < 0.005


def test_halving_is_furthest_too_low_in_small_piles_so_taking_points_off_hurts(page):
    errors = page.errors["Halving"]
    assert max(case[0] for case, e in zip(page.cases, errors, strict=True) if e < -10) == 6


def test_waiting_for_a_card_with_no_copies_is_refused_by_its_inputs_names():
    with pytest.raises(ValueError, match="DECK has no copy of CARD"):
        pages.run("combos", {"DECK": {"Strike": 9, "Bash": 0}, "WISH": {"Strike": 1}})
