"""Advice on one hand, against a search of every choice with every piece of cardboard."""

import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import deckodds as do
from deckodds.book import LIMITS, blame, percent
from openings import Search, questions, some

SIXTY = do.Deck.from_counts({"land": 24, "A": 4, "B": 4, "other": 28})
COMBO = {"land": 3, "A": 1, "B": 1}
STORY = "3 land\nA\n3 other"
NONE = do.Deck([])


def as_deck(cards, places):
    return do.Deck(cards[i] for i in places)


@settings(max_examples=80)
@given(questions(), st.integers(0, 2))
def test_london_advice_gives_both_chances_and_the_best_cards_to_put_under(question, free):
    cards, wishes, hand, then, times = question
    search = Search(cards, wishes, hand, then, times, free)
    seen = frozenset(range(hand))
    opening = {"then": then, "times": times, "free": free}
    for taken in range(min(times, free + hand) + 1):
        held = as_deck(cards, seen)
        advice = do.keep_or_mulligan(do.Deck(cards), held, *wishes, taken=taken, **opening)
        unders = some(seen, search.cards_under(taken))
        chances = {as_deck(cards, under): search.keep(seen, under) for under in unders}
        assert advice.keep == max(chances.values()) == chances[advice.under]
        assert advice.mulligan == (search.london(taken + 1) if search.can_mulligan(taken) else None)
        assert advice.replace == NONE


@settings(max_examples=60)
@given(questions())
def test_replace_advice_sets_aside_the_fewest_cards_that_do_best(question):
    cards, wishes, hand, then, times = question
    search = Search(cards, wishes, hand, then, times)
    seen = frozenset(range(hand))
    opening = {"then": then, "times": times, "rule": "replace"}
    for taken in range(times + 1):
        held = as_deck(cards, seen)
        advice = do.keep_or_mulligan(do.Deck(cards), held, *wishes, taken=taken, **opening)
        chances = search.replacements(seen, times - taken)
        best = [as_deck(cards, aside) for aside, p in chances.items() if p == advice.mulligan]
        assert (advice.keep, advice.under) == (search.keep(seen), NONE)
        assert advice.mulligan == max(chances.values(), default=None)
        assert advice.replace in (best or [NONE])
        assert len(advice.replace) == min(map(len, best), default=0)


@pytest.mark.parametrize("opening", [{"times": 3, "free": 1}, {"times": 1, "rule": "replace"}])
def test_following_the_advice_on_every_hand_gives_the_chance_before_the_deal(opening):
    total = 0
    for hand, p in do.hands(SIXTY, draw=7):
        advice = do.keep_or_mulligan(SIXTY, hand, COMBO, then=3, **opening)
        total += p * max(advice.keep, advice.mulligan)
    assert total == do.mulligan(SIXTY, COMBO, then=3, **opening)


def test_three_lands_and_an_a_go_back_as_a_first_hand_and_stay_as_a_second():
    first, second = (
        do.keep_or_mulligan(SIXTY, STORY, COMBO, then=3, times=2, taken=taken) for taken in (0, 1)
    )
    assert first.keep == 1 - Fraction(49 * 48 * 47, 53 * 52 * 51)
    assert (percent(first.keep, 2), percent(first.mulligan, 2)) == ("21.35%", "28.76%")
    assert repr(first).endswith("Mulligan: 28.8%, against 21.4% if you keep")
    assert repr(second).endswith("Keep: 21.4%, against 20.4% if you mulligan")
    assert "Keep, and put 1 other under" in repr(second)


def test_a_card_that_no_wish_names_goes_under_before_a_spare_land():
    advice = do.keep_or_mulligan(SIXTY, "5 land\n2 other", {"land": 3}, times=3, taken=3)
    assert advice.under == do.Deck.from_counts({"other": 2, "land": 1})


@pytest.mark.parametrize(
    ("held", "opening", "verdict"),
    [
        ("A\n2 other", {"times": 0}, "Keep: 100%, with no mulligan left"),
        ("A\n2 other", {"rule": "replace"}, "Keep: 100%, and a mulligan does no better"),
        ("B\n2 other", {"rule": "replace"}, "Mulligan: 19.9%, against 0% if you keep"),
    ],
)
def test_advice_ends_on_a_verdict(held, opening, verdict):
    advice = do.keep_or_mulligan(SIXTY, held, {"A": 1}, **opening)
    assert repr(advice).splitlines()[-1] == verdict


def test_chances_that_round_alike_are_not_shown_as_a_tie():
    close = do.Advice(Fraction(5001, 10_000), NONE, Fraction(5002, 10_000), NONE)
    assert repr(close).endswith("Mulligan: 50.0%, against a little less if you keep")


def test_a_cards_name_stays_text_in_a_page_and_a_spreadsheet():
    deck = do.Deck.from_counts({"<b>x</b>": 5, "A": 2})
    advice = do.keep_or_mulligan(deck, "2 <b>x</b>", {"A": 1}, rule="replace")
    assert "<b>" not in advice._repr_html_()
    assert advice._repr_mimebundle_()["text/csv"].endswith("Replace 2 <b>x</b>,0.7\n")


@pytest.mark.parametrize("held", [NONE, do.Deck.parse("A\nB")])
def test_with_no_card_held_or_none_left_to_draw_nothing_can_be_replaced(held):
    advice = do.keep_or_mulligan(do.Deck.parse("A\nB"), held, {"A": 1}, rule="replace")
    assert (advice.mulligan, advice.replace) == (None, NONE)


TABLE = do.Deck.parse("name,count,cost,tags\nForest,9,0,land\nElf,4,1,\nOx,2,2,\nOx,2,3,")


def test_names_are_enough_for_a_hand_from_a_deck_with_costs_and_tags():
    advice = do.keep_or_mulligan(TABLE, "elf\n2 FOREST\nForest", {"land": (2, 2)}, taken=1)
    assert (advice.keep, advice.under) == (1, do.Deck([do.Card("Forest", 0, ["land"])]))


def test_a_hand_answers_to_the_kinds_of_the_decks_headings():
    deck = do.Deck.parse("Lands (20)\n20 Forest\nCreatures (20)\n20 Elf")
    for held in ("2 Forest", do.Deck.from_counts({"Forest": 2})):
        assert do.keep_or_mulligan(deck, held, {"land": 2}).keep == 1


@pytest.mark.parametrize(
    ("held", "error", "words"),
    [
        ("Forrest", ValueError, "'Forrest' is not a card in the deck. Did you mean 'Forest'?"),
        ("3 Elf\n2 elf", ValueError, "is held 5 times, but the deck has 4"),
        ("2 land", ValueError, "'land' is a tag, and not a card"),
        ("Ox", ValueError, "'Ox' could be"),
        ("name,cost\nElf,5", ValueError, "a cost or tag that the deck's card lacks"),
        ("", ValueError, "cannot be read as cards"),
        ("101 Elf", ValueError, f"limit of {LIMITS['OPENING'].most} cards"),
        (["Elf"], TypeError, "is not a Deck, or a list of cards"),
    ],
)
def test_a_hand_that_is_not_part_of_the_deck_is_refused(held, error, words):
    with pytest.raises(error, match=re.escape(words)) as refused:
        do.keep_or_mulligan(TABLE, held, {"land": 1})
    assert blame(refused.value)[0] == "held"


@pytest.mark.parametrize(("times", "taken", "allowed"), [(2, 3, 2), (20, 8, 7)])
def test_more_mulligans_taken_than_allowed_are_refused(times, taken, allowed):
    with pytest.raises(ValueError, match=f"taken={taken} is more mulligans than the {allowed} "):
        do.keep_or_mulligan(SIXTY, STORY, COMBO, times=times, taken=taken)
