"""The blocks from which a new question is built, against every set of cards."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations, permutations

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import brute
import deckodds as do

card = st.builds(
    do.Card, st.sampled_from("abcD"), st.integers(0, 2), st.sets(st.sampled_from("axY")).map(sorted)
)
STARTER = do.Deck.parse("name,count,cost,tags\nStrike,5,1,attack\nDefend,4,1,\nBash,1,2,attack")


@st.composite
def tables(draw):
    """Some cards, keys that they answer to, and a draw."""
    cards = draw(st.lists(card, min_size=1, max_size=7))
    words = sorted({word for card in cards for word in (card.name, *card.tags)})
    keys = draw(st.lists(st.sampled_from(words).map(str.swapcase), max_size=3))
    return cards, keys, draw(st.integers(0, len(cards)))


def matching(cards, *keys):
    wanted = {key.lower() for key in keys}
    return sum(any(word.lower() in wanted for word in (c.name, *c.tags)) for c in cards)


@given(tables())
def test_a_card_is_counted_once_under_its_name_or_any_tag(table):
    cards, keys, _ = table
    deck = do.Deck(cards)
    for key in [*keys, "Zap"]:
        assert deck.count(key) == matching(cards, key)
        assert (key in deck) == (matching(cards, key) > 0)
    assert deck.count((*keys, "Zap")) == matching(cards, *keys)
    assert deck.counts() == Counter(cards)


@given(tables())
def test_a_tag_goes_on_the_matching_cards_and_changes_nothing_else(table):
    cards, keys, _ = table
    tagged = do.Deck(cards).tagged("Key", *keys)
    assert list(tagged) == [
        do.Card(c.name, c.cost, [*c.tags, *["Key"] * matching([c], *keys)]) for c in cards
    ]
    assert tagged.tagged("KEY", *keys) == tagged
    assert do.combo(tagged, {"key": 1}, draw=1) == Fraction(matching(cards, *keys), len(cards))


@given(tables())
def test_grouping_merges_like_cards_and_keeps_the_chances_of_the_keys(table):
    cards, keys, draw = table
    grouped = do.Deck(cards).grouped(*keys)
    assert len(grouped.counts()) == len({tuple(matching([c], k) for k in keys) for c in cards})
    found = defaultdict(Fraction)
    for hand, chance in do.hands(grouped, draw=draw):
        found[tuple(map(hand.count, keys))] += chance
    listed = (tuple(matching(hand, key) for key in keys) for hand in combinations(cards, draw))
    assert found == brute.shares(listed)


def test_the_other_cards_never_answer_to_a_key():
    deck = do.Deck.from_counts({"Other": 2, "Zap": 3}).grouped("other")
    assert (deck.count("other"), len(deck)) == (2, 5)


def test_a_group_keeps_a_cost_only_if_its_cards_share_it():
    assert do.playable(STARTER.grouped("Bash")) == do.playable(STARTER)
    assert len(STARTER.grouped("attack", "Bash") - "Bash") == 9
    with pytest.raises(ValueError, match="unknown cost: 'attack'"):
        do.playable(STARTER.grouped("attack"))


@given(tables())
def test_each_distinct_hand_comes_once_with_its_share_of_all_hands(table):
    cards, _, draw = table
    deck, listed = do.Deck(cards), Counter(map(do.Deck, combinations(cards, draw)))
    hands = list(do.hands(deck, draw=draw))
    assert len(hands) == len(listed)
    assert dict(hands) == {hand: Fraction(n, listed.total()) for hand, n in listed.items()}
    assert all(hand + (deck - hand) == deck for hand, _ in hands)


@given(tables())
def test_a_deal_inside_a_deal_is_the_share_of_all_orders(table):
    cards, _, draw = table
    cards = cards[:6]
    deck, first = do.Deck(cards), min(draw, len(cards) - 1)

    def cost(hand):
        return sum(card.cost for card in hand)

    def then_one_more(hand):
        return do.deal(deck - hand, cost, draw=1) + 2 * cost(hand) if cost(hand) else -1

    expected = brute.shares(
        cost(order[first:]) + 2 * cost(order[:first]) if cost(order[:first]) else -1
        for order in permutations(cards, first + 1)
    )
    assert dict(do.deal(deck, then_one_more, draw=first).items()) == expected


def test_dealing_again_leaves_only_the_hands_that_are_kept():
    kept = do.deal(STARTER, lambda hand: hand.count("Strike") if "Bash" in hand else None, draw=5)
    assert kept == do.hits(deck=9, wanted=5, draw=4)
    with pytest.raises(ValueError, match="None for every hand"):
        do.deal(STARTER, lambda hand: None, draw=5)


def test_an_outcome_may_be_a_bool_but_not_a_part_of_a_card():
    assert do.deal(STARTER, lambda hand: np.bool_("Bash" in hand), draw=5).mean() == Fraction(1, 2)
    with pytest.raises(ValueError, match=r"outcome\(hand\)=0\.5"):
        do.deal(STARTER, lambda hand: 0.5, draw=5)


def test_a_long_hand_from_many_kinds_is_listed_without_recursion():
    deck = do.Deck.from_counts({f"card {i}": 1 for i in range(1_500)})
    assert list(do.hands(deck, draw=1_500)) == [(deck, 1)]


def test_all_but_one_of_3000_different_cards_miss_a_given_card_once_in_3000():
    first = do.Card("card 0")
    deck = do.Deck.from_counts({f"card {i}": 1 for i in range(3_000)})
    has_first = do.deal(deck, lambda hand: next(iter(hand)) == first, draw=2_999)
    assert has_first.exactly(0) == Fraction(1, 3_000)


@pytest.mark.parametrize(
    "deck",
    [
        STARTER - "Bash",
        STARTER - "Bash" - "Strike" + do.Card("Zap", 1),
        do.Deck([do.Card("Zap")]) + (STARTER - "Bash"),
        do.Deck.from_counts({"Bash": 0, "Strike": 9}),
        do.Deck.parse("0 Bash\n9 Strike"),
        (STARTER - "Bash").tagged("big", "Bash").grouped("Bash", "big"),
        next(hand for hand, _ in do.hands(STARTER, draw=5) if "Bash" not in hand),
    ],
)
def test_a_card_with_no_copies_is_never_drawn_and_an_unknown_one_is_refused(deck):
    assert "Bash" not in deck
    assert do.combo(deck, {"bash": 1}, draw=5) == 0
    assert do.combo(deck, {"bash": (0, 0)}, draw=5) == 1
    assert deck == do.Deck(list(deck))
    assert hash(deck) == hash(do.Deck(list(deck)))
    for question in ("do.combo(deck, {'Bsh': 1}, draw=5)", "deck.grouped('Bsh')"):
        with pytest.raises(ValueError, match=r"'Bsh'. Did you mean 'Bash'"):
            eval(question)


def test_a_card_with_no_copies_needs_no_cost():
    assert do.playable(STARTER + do.Deck.from_counts({"Zap": 0})) == do.playable(STARTER)


def test_a_table_of_a_deck_shows_what_is_printed_on_its_cards():
    assert list(pd.DataFrame(STARTER).columns) == ["name", "cost", "tags"]
