"""Mulligans, against a search of every choice with every piece of cardboard."""

import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import hypergeom

import deckodds as do
from deckodds.book import blame, percent
from openings import Search, questions

RULES = ["london", "replace"]
SIXTY = do.Deck.from_counts({"land": 24, "A": 4, "B": 4, "other": 28})
COMBO = {"land": 3, "A": 1, "B": 1}


def searched(cards, wishes, hand, then, times, rule, free=0):
    return Search(cards, wishes, hand, then, times, free).before_the_deal(rule)


@pytest.mark.parametrize("rule", RULES)
@settings(max_examples=80)
@given(questions())
def test_best_play_is_the_best_of_every_choice(rule, question):
    cards, wishes, hand, then, times = question
    ours = do.mulligan(do.Deck(cards), *wishes, hand=hand, then=then, times=times, rule=rule)
    assert ours == searched(cards, wishes, hand, then, times, rule)


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("wish", [{"a": 1, "b": (0, 0)}, {"a": (2, 4)}, {"a": (0, 0), "c": 1}])
def test_every_size_of_hand_and_draw_holds_up_to_the_last_card(rule, wish):
    cards = [do.Card(name) for name in "aaabbc"]
    for hand in range(7):
        for then in range(7 - hand):
            for times in {0, hand, hand + 1}:
                ours = do.mulligan(
                    do.Deck(cards), wish, hand=hand, then=then, times=times, rule=rule
                )
                assert ours == searched(cards, [wish], hand, then, times, rule)


@settings(max_examples=60)
@given(questions(), st.integers(1, 3))
def test_a_free_mulligan_puts_no_card_under(question, free):
    cards, wishes, hand, then, times = question
    ours = do.mulligan(do.Deck(cards), *wishes, hand=hand, then=then, times=times, free=free)
    assert ours == searched(cards, wishes, hand, then, times, "london", free)


def test_commanders_free_mulligan_is_a_second_try_at_the_same_hand():
    deck = do.Deck.from_counts({"land": 40, "other": 59})
    ours = do.mulligan(deck, {"land": (3, 4)}, free=1)
    lands = hypergeom(99, 40, 7)
    assert float(ours) == pytest.approx(1 - (1 - lands.pmf(3) - lands.pmf(4)) ** 2)
    assert percent(ours, 2) == "75.16%"


def test_a_free_mulligan_matters_most_when_the_wish_needs_six_cards():
    deck = do.Deck.from_counts({"land": 37, "other": 62})
    chances = [do.mulligan(deck, {"land": 3, "other": 3}, times=2, free=free) for free in (0, 1)]
    assert [percent(chance, 2) for chance in chances] == ["70.73%", "84.16%"]


def test_a_replacement_cannot_be_free():
    with pytest.raises(ValueError, match="free=1 needs the London rule"):
        do.mulligan(SIXTY, COMBO, rule="replace", free=1)


def test_three_london_hands_miss_a_card_only_if_each_does():
    ours = do.mulligan(SIXTY, {"A": 1}, times=2)
    assert ours == 1 - do.hits(deck=60, wanted=4, draw=7).exactly(0) ** 3
    assert percent(ours, 2) == "78.35%"


def test_two_mulligans_lift_a_three_part_combo_from_a_fifth_to_over_a_third():
    chances = [do.mulligan(SIXTY, COMBO, then=3, times=times) for times in (0, 2)]
    assert [percent(chance, 2) for chance in chances] == ["20.40%", "35.70%"]


def test_replaced_cards_miss_the_replacement_but_can_come_back_after_it():
    deck = do.Deck.from_counts({"A": 2, "other": 28})
    miss = Fraction(24 * 23, 30 * 29) * Fraction(25, 27)  # six different cards, then one of 27
    assert do.mulligan(deck, {"A": 1}, hand=3, then=1, rule="replace") == 1 - miss
    assert 1 - miss == Fraction(323, 783)


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("then", [0, 12, 50])
def test_with_no_mulligan_five_kinds_are_a_plain_combo(rule, then):
    deck = do.Deck.from_counts({"land": 37, "A": 10, "B": 10, "C": 8, "D": 5, "other": 50})
    wishes = {"land": (2, 4), "A": 1, "B": 2}, {"C": 2, "D": (0, 1)}
    ours = do.mulligan(deck, *wishes, then=then, times=0, rule=rule)
    assert ours == do.combo(deck, *wishes, draw=7 + then)


def test_london_mulligans_end_when_no_card_would_be_kept():
    five, seven, endless = (do.mulligan(SIXTY, {"A": 1}, then=3, times=n) for n in (5, 7, 10**9))
    assert five < seven == endless


@pytest.mark.parametrize("rule", RULES)
def test_no_mulligan_finds_a_card_with_no_copies(rule):
    deck = do.Deck.from_counts({"A": 0, "other": 9})
    assert do.mulligan(deck, {"A": 1}, rule=rule) == 0
    assert do.mulligan(deck, {"A": (0, 0)}, rule=rule) == 1


@pytest.mark.parametrize(
    ("name", "value", "error", "words"),
    [
        ("hand", 61, ValueError, "more than the 60 cards in the deck"),
        ("hand", "7", TypeError, "not a whole number"),
        ("then", 54, ValueError, "more than the 53 cards left after a hand of 7"),
        ("times", -1, ValueError, "negative"),
        ("times", True, TypeError, "not a whole number"),
        ("free", -1, ValueError, "negative"),
        ("free", True, TypeError, "not a whole number"),
        ("rule", "paris", ValueError, "'london' or 'replace'"),
        ("rule", ["london"], TypeError, "'london' or 'replace'"),
    ],
)
def test_an_impossible_opening_names_its_argument_and_speaks_of_cards(name, value, error, words):
    with pytest.raises(error, match=re.escape(words)) as refused:
        do.mulligan(SIXTY, COMBO, **{name: value})
    assert blame(refused.value)[0] == name
    assert "card" in str(refused.value)
