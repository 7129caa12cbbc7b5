"""What "Snecko Eye with a real deck" says in words."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise, product
from math import comb

import pytest

import deckodds as do
import in_page
import pages
from deckodds.book import SNECKO_EYE_DRAW, STARTERS, compare, number, starter_deck

OTHER_INPUTS = [
    {"DECK": "name, count, cost\nShiv, 5, 0\nStrike, 2, 1", "ENERGY": 21, "SEED": 0},
    {
        "DECK": "name, count, cost\nClaw, 9, 0\nStrike, 14, 1\nMeteor Strike, 3, 5\nSkewer, 4, X\n"
        "Wound, 10, unplayable",
        "ENERGY": 0,
        "SEED": 7,
    },
]
IMPOSSIBLE = [
    ({"DECK": "5x Strike\n4x Defend\n1x Bsh"}, "Did you mean 'Bash'"),
    ({"DECK": "name, count, cost\nStrike, 6, 1"}, "draw=7"),
    ({"ENERGY": -1}, "energy=-1"),
    ({"SEED": -1}, "seed=-1"),
]
UNLUCKY = 1e-6  # a p-value that correct code all but never gives
CHEAP = "5 Strike\n4 Defend\n4 Anger\n3 Flex\n2 Clash"


@cache
def read(deck, energy=3):
    return pages.run("snecko-decks", {"DECK": deck, "ENERGY": energy})


def box_for(page, answer):
    boxes = [getattr(shown, "html", "") for shown in page.shown]
    (box,) = [box for box in boxes if f'data-answer="{answer}"' in box]
    return box


def with_costs(deck, costs):
    return deck + do.Deck.from_costs(costs)


def listed_baseline(page, top, below, energy=3):
    """Every five-card hand that holds the costs in `top`, played cheapest first."""
    hands = [(*top, *rest) for rest in combinations(below, 5 - len(top))]
    paid = ([0 if c == "X" else c for c in hand if c != "unplayable"] for hand in hands)
    return do.Distribution(Counter(page.played(costs, energy) for costs in paid))


def test_the_relic_helps_the_books_deck(page):
    assert 5 + SNECKO_EYE_DRAW == 7  # as the words say
    assert "the change is +0.41.\nSo the relic helps this deck." in page.text
    assert [page.my_costs.count(cost) for cost in ("unplayable", "X", 0)] == [1, 1, 2]
    assert page.change > 0
    assert page.without == listed_baseline(page, [], page.my_costs)


def test_the_opening_answers_for_the_storys_deck_whatever_the_inputs(page):
    assert Counter(card.cost for card in page.story_deck) == Counter(page.my_costs)
    old = listed_baseline(page, [], page.my_costs).mean()
    new = page.by_cases(1, 1, 13)
    assert new > old
    assert f"It does: {number(new, 2)} on average, against {number(old, 2)}." in read(CHEAP).text


def test_the_relic_makes_both_good_and_bad_turns_likelier(page):
    assert page.with_eye.at_least(4) > page.without.at_least(4)
    assert page.with_eye.at_most(2) > page.without.at_most(2)
    assert "four or more cards likelier, and turns of two or fewer likelier" in page.text


def test_a_hand_with_a_curse_is_a_smaller_confused_hand(page):
    three = do.Deck.from_costs([1, 1, "unplayable"])
    turn = do.playable(three, draw=2, confused=True)
    assert (page.just_one, page.tiny) == (turn.exactly(1), turn.mean())
    assert Counter(sum(pair) <= 3 for pair in product(range(4), repeat=2)) == {False: 6, True: 10}
    assert page.weighted == page.snecko(page.cursed).mean() == page.by_cases(0, 1, 10)


def test_you_can_seldom_pay_for_seven_confused_cards(page):
    assert page.snecko(page.example).exactly(7) < 0.01


def test_five_hands_of_the_nine_cards_play_only_one(page):
    hands = listed_baseline(page, [], [1] * 5 + [3] * 3 + ["unplayable"])
    assert hands.exactly(1) == Fraction(5, 126)
    assert r"That is 5 hands out of $\binom{9}{5}$ = 126, or 4.0%." in page.text


def test_the_weighted_average_holds_for_any_curses_and_x_costs(page):
    assert page.printed == {0: 1, 1: 12, 2: 3, 3: 1}
    for name, costs in page.extras.items():
        formula = page.by_cases(costs.count("X"), costs.count("unplayable"), 17)
        assert formula == page.snecko(page.added[name]).mean()


def test_curses_trim_the_gain_and_x_costs_widen_it(page):
    order = ["3 curses", "2 curses", "1 curse", "Nothing", "1 X cost", "2 X costs"]
    assert all(0 < a < b for a, b in pairwise(page.gain(page.added[name]) for name in order))


def test_the_apparition_shrinks_the_gain_and_hardly_moves_the_baseline(page):
    old, new = page.others["Baseline"], page.others["Snecko Eye"]
    assert new.mean() == page.after
    assert old == do.playable(page.example, draw=4, energy=2)
    assert 0 < page.gain(page.dying, **page.must) < page.gain(page.dying)
    assert abs(1 + old.mean() - page.baseline(page.dying).mean()) < 0.01
    assert ([k for k, _ in old.items()], old.mode()) == ([1, 2, 3], 2)
    assert [k for k, _ in new.items()] == list(range(7))


def test_the_apparitions_printed_cost_matters_only_without_confusion(page):
    decks = [page.example + do.Card("Apparition", cost) for cost in range(4)]
    assert len({page.snecko(deck, **page.must) for deck in decks}) == 1
    assert len({page.baseline(deck, **page.must) for deck in decks}) == 4


@pytest.mark.parametrize("name", STARTERS)
def test_the_relic_helps_every_starter_deck_and_the_silent_least(page, name):
    plain, with_bane = page.starters[name], page.starters[f"{name} + Bane"]
    assert {card.cost for card in plain if card.name in ("Strike", "Defend")} == {1}
    assert page.snecko(plain).mean() == page.mu(7, 3)
    assert any(card.cost == 0 for card in plain) == (name == "Silent")
    assert (page.baseline(plain).exactly(3) == 1) == (name != "Silent")
    assert 0 < page.gain(with_bane) < page.gain(plain)
    assert page.gain(with_costs(plain, [0] * 3)) < 0
    assert page.gain(plain) >= page.gain(page.starters["Silent"])
    assert page.gain(with_bane) >= page.gain(page.starters["Silent + Bane"])


def test_a_loss_needs_one_free_card_in_six_unless_there_is_a_curse(page):
    assert 0.165 < page.least_share(3) < Fraction(1, 6)
    assert Fraction(3, 20) < page.least_share(3)
    assert page.gain(do.Deck.from_costs([0] * 3 + [1] * 16 + ["unplayable"])) < 0


@pytest.mark.parametrize("energy", range(6))
def test_no_ordinary_deck_loses_below_the_least_share(page, energy):
    losing = [n for n in range(21) if page.gain(page.twenty(n, 1), energy) < 0]
    assert Fraction(min(losing), 20) >= page.least_share(energy)


def test_free_cards_make_a_loss_from_four_among_1s_and_twelve_among_dearer_cards(page):
    for rest, first_loss in {1: 4, 3: 12}.items():
        curve = page.curves[rest]
        assert curve == sorted(curve, reverse=True)
        assert curve[first_loss - 1] > 0 > curve[first_loss]


def test_every_mixed_deck_of_twenty_lies_in_the_band(page):
    for n0, n1, n2 in product(range(0, 21, 2), repeat=3):
        if n0 + n1 + n2 <= 20:
            costs = [0] * n0 + [1] * n1 + [2] * n2 + [3] * (20 - n0 - n1 - n2)
            gain = page.mu(7, 3) - page.baseline(do.Deck.from_costs(costs)).mean()
            assert page.curves[1][n0] <= gain <= page.curves[3][n0]


def test_a_bottled_neutralize_makes_the_relic_a_loss_on_the_first_turn(page):
    silent = starter_deck("Silent")
    top = do.Deck(card for card in silent if card.name == "Neutralize")
    assert page.first_turn(silent, top).exactly(4) == 1
    assert page.first_turn(silent, top, draw=7, confused=True).mean() == page.mu(7, 3) < 4


def test_a_card_on_top_is_in_every_first_hand_but_need_not_be_played(page):
    for cost, (old, new) in page.openings.items():
        below = list(page.my_costs)
        below.remove(cost)
        assert old == listed_baseline(page, [cost], below)
        hands = [(cost, *rest) for rest in combinations(below, 6)]
        kinds = Counter((hand.count("X"), hand.count("unplayable")) for hand in hands)
        total = sum(n * (x + page.mu(7 - x - u, 3)) for (x, u), n in kinds.items())
        assert new.mean() == total / len(hands)
    assert page.openings[3][0].mean() > page.baseline(page.mine, forced="Bludgeon").mean()


@pytest.mark.parametrize("energy", range(6))
def test_a_dearer_card_on_top_never_lowers_the_gain(page, energy):
    old = [page.on_top(cost, energy=energy).mean() for cost in range(4)]
    assert old == sorted(old, reverse=True)


def test_the_gain_of_the_books_deck_is_lowest_at_3_energy(page):
    assert all(a > b for a, b in pairwise(page.gains[:3]))
    assert all(0 < a < b for a, b in pairwise(page.gains[2:]))
    assert "reaches its lowest at 3 energy" in page.text


def test_the_posts_deck_gains_least_at_5_energy(page):
    gains = [page.gain(page.example, e) for e in page.energies]
    assert all(a > b for a, b in pairwise(gains[:5]))
    assert all(0 < a < b for a, b in pairwise(gains[4:]))
    assert page.snecko(page.example, 0).mean() > page.baseline(page.example, 0).mean()
    assert page.baseline(page.example, 10).mean() == 5


def test_only_the_silent_and_the_defect_lose_at_any_energy(page):
    gains = {(n, e): page.gain(starter_deck(n), e) for n in STARTERS for e in page.energies}
    losses = {key for key, gain in gains.items() if gain < 0}
    assert losses == {("Silent", 4), ("Silent", 5), ("Defect", 5)}
    for deck in map(starter_deck, ("Silent", "Defect")):
        assert 6 * sum(card.cost == 0 for card in deck) < len(deck)


def test_the_formula_the_library_and_dealt_hands_agree(page):
    for name, formula, deck, options in page.checks:
        exact = page.snecko(deck, **options)
        assert formula == exact.mean()
        assert page.dealt[name].sum() == 10_000
        assert compare(page.dealt[name], exact).p > UNLUCKY


def test_they_agree_for_the_bane_for_x_costs_and_for_high_energy(page):
    for formula, deck, energy in [
        (page.by_cases(0, 1, 12), page.starters["Silent + Bane"], 3),
        (page.by_cases(2, 0, 17), page.added["2 X costs"], 3),
        (page.mu(7, 10), page.example, 10),
    ]:
        exact = page.snecko(deck, energy)
        dealt = do.simulate.playable(deck, draw=7, energy=energy, confused=True, seed=page.SEED)
        assert formula == exact.mean()
        assert compare(dealt, exact).p > UNLUCKY


def test_listing_a_deck_with_a_forced_card_an_x_and_a_curse_gives_the_same_chances(page):
    below = [0, 1, 1, 1, 2, 3, "X", "unplayable"]
    small = do.Deck.from_costs(below) + do.Card("Apparition", cost=1)
    listed = Counter()
    for held in combinations(below, 6):
        rolling = 7 - held.count("X") - held.count("unplayable")
        rolls = product(range(4), repeat=rolling)
        counts = Counter(page.played(others, 3 - forced) for forced, *others in rolls)
        for count, ways in counts.items():
            listed[1 + held.count("X") + count] += Fraction(ways, 4**rolling)
    exact = page.snecko(small, **page.must)
    assert do.Distribution(listed) == exact
    dealt = do.simulate.playable(small, draw=7, confused=True, seed=page.SEED, **page.must)
    assert compare(dealt, exact).p > UNLUCKY
    rest = [[c for c in hand if c != "unplayable"] for hand in combinations(below, 4)]
    counts = Counter(1 + page.played([0 if c == "X" else c for c in hand], 2) for hand in rest)
    assert do.Distribution(counts) == page.baseline(small, **page.must)


def test_the_watcher_plays_two_only_with_both_2s_and_the_bane(page):
    watcher = starter_deck("Watcher", bane=True)
    assert Counter(card.cost for card in watcher) == {1: 8, 2: 2, "unplayable": 1}
    assert page.bad == page.baseline(watcher).exactly(2)


def test_the_apparition_is_played_alone_when_the_other_four_roll_too_high(page):
    assert page.alone == do.playable(page.dying, confused=True, **page.must).exactly(1)
    assert "(0 + 1 + 16 + 81) ÷ 1,024 = 49/512" in page.text


def test_rounded_means_give_the_mean_with_two_curses_to_the_digits_asked(page):
    twelve = do.Deck.from_costs([1] * 10 + ["unplayable"] * 2)
    assert page.twice == page.snecko(twelve).mean()
    drawn = do.hits(deck=12, wanted=2, draw=7)
    assert page.ways == [792 * p for _, p in drawn.items()]
    student = sum(p * Fraction(number(page.mu(7 - k, 3), 4)) for k, p in drawn.items())
    assert (number(student, 5), number(page.twice, 5)) == ("3.37358", "3.37361")
    assert 'data-digits="3"' in box_for(page, page.twice)
    assert number(student, 2) == number(page.twice, 2)


def test_the_ironclad_needs_three_free_cards_to_lose(page):
    def listed(n):
        return listed_baseline(page, [], [1] * 9 + [2] + [0] * n).mean()

    assert Counter(card.cost for card in starter_deck("Ironclad")) == {1: 9, 2: 1}
    assert Fraction(1, 11) < page.least_share(3) < Fraction(2, 12)
    assert (page.shopped(2), page.shopped(3)) == (listed(2), listed(3))
    assert "so he needs 3 free cards." in page.text
    assert listed(2) < page.mu(7, 3) < listed(3)


def test_no_number_of_curses_makes_the_defect_lose(page):
    assert [card.cost for card in starter_deck("Defect")] == [1] * 10
    assert page.borne[5] == page.gain(with_costs(starter_deck("Defect"), ["unplayable"] * 5))
    assert min(page.borne) > 0


def test_a_gain_is_given_in_cards_and_a_worth_to_the_two_places_asked(page):
    assert 'data-shown="0.0682 cards"' in box_for(page, page.borne[5])
    assert "2.8841 − 2.8159 = 0.0682 cards." in page.text
    assert 'data-shown="4.73"' in box_for(page, page.worth)
    assert "3.8327 × 21/17 = 4.73." in page.text


def test_no_reader_is_told_to_try_another_seed(page):
    assert "another seed" not in page.text
    assert "once more with ten times the hands" in page.text


def test_a_played_card_is_worth_the_decks_mean_cost(page):
    printed = [card.cost for card in page.example]
    assert page.worth == sum(
        p * Fraction(sum(map(sum, combinations(printed, k))), comb(17, k))
        for k, p in page.snecko(page.example).items()
    )
    assert number(Fraction(number(page.mu(7, 3), 4)) * page.each, 2) == number(page.worth, 2)


def test_the_relic_hurts_a_deck_that_is_half_free():
    page = read(CHEAP)
    old = listed_baseline(page, [], [1] * 9 + [0] * 9)
    assert number(page.mu(7, 3) - old.mean(), 2) == "−1.01"
    assert "the change is −1.01.\nSo the relic hurts this deck." in page.text
    assert old.at_most(2) == 0
    assert "four or more cards rarer, and turns of two or fewer likelier" in page.text


def test_the_relic_makes_bad_turns_rarer_for_a_dear_deck():
    page = read("7 Bludgeon")  # which plays one card a turn
    assert "average 1.00 plays a turn without the relic" in page.text
    assert "four or more cards likelier, and turns of two or fewer rarer" in page.text


def test_the_relic_does_nothing_for_a_deck_that_cannot_be_played():
    text = read("name, count, cost\nWound, 7, unplayable", 15).text
    assert "the change is 0.00.\nSo the relic does next to nothing for this deck." in text
    assert "four or more cards no likelier, and turns of two or fewer no likelier" in text
    # 15 energy pays for any five cards, and for more than Snecko Eye draws.
    assert "this rules out nothing" in text


@pytest.mark.parametrize("energy", [0, 3, 5, 15])
@pytest.mark.parametrize("rest", [1, 3])
def test_a_free_card_never_raises_the_gain(page, energy, rest):
    gains = [page.gain(page.twenty(free, rest), energy) for free in range(21)]
    assert gains == sorted(gains, reverse=True)


def test_the_posts_deck_stands_in_for_one_with_too_many_first_hands():
    page = read("name, count, cost\n" + "\n".join(f"Strike, 1, {n}" for n in range(30)))
    assert list(page.openings) == [0, 1, 2, 3]
    assert "on the first turn, from 17 cards" in page.text


def test_the_page_keeps_the_exact_columns_of_the_last_table():
    redone = in_page.redo("snecko-decks", {"DECK": CHEAP})
    blocks = [block for news in redone.values() for block in news.get("blocks", [])]
    header, yours, *_ = [block["table"] for block in blocks if "table" in block][-1]
    assert header == ["Case", "Formula", "Library"]
    assert yours == ["Yours", "3.833", "3.833"]
