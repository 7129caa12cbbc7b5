"""What holds for every public call: chances add up, symmetries hold, and errors are clear."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import deckodds as do

colours = st.lists(st.integers(1, 7), min_size=2, max_size=4)
jokers = st.integers(0, 3)
costs = st.lists(st.sampled_from([0, 1, 2, 3, 4, "X", "unplayable"]), min_size=8, max_size=30)
piles = st.integers(1, 60).flatmap(lambda n: st.tuples(st.just(n), *[st.integers(1, n)] * 2))


# A distribution divides by its own total, so "the chances add to 1" could never fail.
# These check its weights against a mean that is found another way.


@given(piles)
def test_each_card_adds_its_own_chance_to_the_mean(pile):
    deck, wanted, draw = pile
    assert do.hits(deck=deck, wanted=wanted, draw=draw).mean() == Fraction(draw * wanted, deck)
    need = min(draw, wanted)
    wait = do.draws_until(deck=deck, wanted=wanted, need=need)
    assert wait.mean() == Fraction(need * (deck + 1), wanted + 1)


@given(colours)
def test_each_change_of_colour_adds_one_run(sizes):
    cards = sum(sizes)
    assert do.run_count(sizes).mean() == 1 + Fraction(sum(n * (cards - n) for n in sizes), cards)
    opening = sum(Fraction(n, cards - n + 1) for n in sizes)
    assert do.first_run(sizes).mean() == opening


@given(costs, st.integers(0, 8), st.booleans())
def test_with_energy_to_spare_only_a_curse_goes_unplayed(costs, draw, confused):
    played = do.playable(do.Deck.from_costs(costs), draw=draw, energy=32, confused=confused)
    assert played == do.hits(
        deck=len(costs), wanted=len(costs) - costs.count("unplayable"), draw=draw
    )


@settings(max_examples=25)
@given(colours, st.integers(1, 3))
def test_the_lengths_of_joker_runs_add_up_to_their_mean_and_variance(sizes, jokers):
    """The moments come from a closed form, and the lengths from following the game."""
    runs = do.run_lengths(sizes, jokers=jokers)
    tail = {k: float(runs.at_least(k)) for k in range(1, 200)}
    assert list(tail.values()) == sorted(tail.values(), reverse=True)
    assert sum(tail.values()) == pytest.approx(float(runs.mean()), rel=1e-6)
    squares = sum((2 * k - 1) * p for k, p in tail.items())
    assert squares == pytest.approx(float(runs.variance() + runs.mean() ** 2), rel=1e-6)


@given(piles, st.integers(1, 5))
def test_a_card_comes_by_some_draw_when_that_draw_holds_it(pile, need):
    deck, wanted, draw = pile
    need = min(need, wanted)
    in_hand = do.hits(deck=deck, wanted=wanted, draw=draw).at_least(need)
    assert do.draws_until(deck=deck, wanted=wanted, need=need).at_most(draw) == in_hand
    cards = do.Deck.from_counts({"hit": wanted, "miss": deck - wanted})
    assert do.combo(cards, {"hit": need}, draw=draw) == in_hand
    assert do.combo(cards, {"hit": need}, {"hit": (0, need - 1)}, draw=draw) == 1


@given(costs, st.integers(0, 7), st.integers(0, 9), st.booleans())
def test_more_cards_or_more_energy_never_play_fewer(costs, draw, energy, confused):
    def mean(order, draw, energy):
        deck = do.Deck.from_costs(order)
        return do.playable(deck, draw=draw, energy=energy, confused=confused).mean()

    least = mean(costs, draw, energy)
    assert least == mean(costs[::-1], draw, energy)
    assert least <= min(mean(costs, draw + 1, energy), mean(costs, draw, energy + 1))


@given(colours, jokers, st.integers(1, 6), st.integers(0, 25))
def test_one_colours_runs_do_not_depend_on_how_the_others_are_split(sizes, jokers, length, cards):
    turned, last, merged = sizes[::-1], len(sizes) - 1, (sizes[0], sum(sizes[1:]))
    assert do.longest_run(merged, colour=0) == do.longest_run(turned, colour=last)
    game = {"length": length, "cards": cards, "jokers": jokers}
    assert do.streak(merged, colour=0, **game) == do.streak(turned, colour=last, **game)


@given(colours, jokers, st.integers(1, 6))
def test_the_share_of_all_runs_mixes_the_shares_of_each_colour(sizes, jokers, length):
    each = [do.run_lengths(sizes, jokers=jokers, colour=c) for c in range(len(sizes))]
    runs = [size / of_colour.mean() for size, of_colour in zip(sizes, each, strict=True)]
    mixed = sum(n * of_colour.exactly(length) for n, of_colour in zip(runs, each, strict=True))
    assert do.run_lengths(sizes, jokers=jokers).exactly(length) == mixed / sum(runs)


@given(colours, jokers, st.integers(1, 6), st.integers(0, 25))
def test_a_streak_is_likelier_in_a_longer_game_or_any_colour(sizes, jokers, length, cards):
    def streak(length=length, cards=cards, colour=None):
        return do.streak(sizes, length=length, cards=cards, jokers=jokers, colour=colour)

    assert 0 <= streak(colour=0) <= streak() <= streak(cards=cards + 1) <= 1
    assert streak(length=length + 1) <= streak()


DECK = do.Deck.from_costs([0, 1, 1, 2, 3, "X"])
TURN = {"draw": 3, "energy": 3, "confused": False, "forced": "Cost 1"}
OPENING = {"then": 1, "times": 2, "rule": "london", "free": 1}
FIGHT = {"hp": 9, "hand": "Bash", "pile": "Shiv\nWound", "discard": "", "energy": 3, "strength": 0}
FIGHT |= {"vulnerable": False, "weak": False, "stance": None, "can_draw": True}
SO_FAR = {"block": 0, "played": 0, "in_force": (), "top": (), "buried": (), "order_lost": False}
FINESSE = do.spire.Turn(hp=9, hand="Finesse", pile="Shiv\nWound")
CALLS = [
    (do.exactly, [1, 2, 3, 4], {}),
    (do.at_least, [1, 2, 3, 4], {}),
    (do.at_most, [1, 2, 3, 4], {}),
    (do.hits, [], {"deck": 4, "wanted": 2, "draw": 5, "discard": 4, "wanted_in_discard": 1}),
    (do.draws_until, [], {"deck": 7, "wanted": 3, "need": 2}),
    (do.Card, ["Zap", 1, ["skill"]], {}),
    (do.Deck, [DECK], {}),
    (do.Deck.from_costs, [[1]], {}),
    (do.Deck.from_counts, [{"Zap": 1}], {}),
    (do.Deck.parse, ["Zap"], {}),
    (do.Distribution, [{1: 1}], {}),
    (do.first_run((3, 3)).at_least, [1], {}),
    (do.run_lengths((3, 3)).exactly, [1], {}),
    (do.combo, [DECK, {"Cost 1": 1}], {"draw": 2, "given": None}),
    (do.mulligan, [DECK, {"Cost 1": 1}], {"hand": 2, **OPENING}),
    (do.keep_or_mulligan, [DECK, "2 Cost 1", {"Cost 1": 1}], {"taken": 1, **OPENING}),
    (DECK.count, ["Cost 1"], {}),
    (DECK.tagged, ["cheap", "Cost 1"], {}),
    (DECK.grouped, ["Cost 1"], {}),
    (do.hands, [DECK], {"draw": 2}),
    (do.deal, [DECK, len], {"draw": 2}),
    (do.first_run((3, 3)).map, [abs], {}),
    (do.first_run((3, 3)).given, [bool], {}),
    (do.first_run((3, 3)).quantile, [0.5], {}),
    (do.run_lengths((3, 3)).quantile, [0.5], {}),
    (do.playable, [DECK], TURN),
    (do.best, [DECK, {"Cost 1": 6}], {"draw": 3, "energy": 3, "confused": False}),
    (do.spire.deck, ["Bash"], {}),
    (do.spire.damage, ["Bash"], {}),
    (do.spire.block, ["Bash"], {}),
    (do.spire.uncounted, ["Bash"], {}),
    (do.spire.lethal, [], FIGHT),
    (do.spire.Turn, [], FIGHT | SO_FAR),
    (FINESSE.play, ["Finesse"], {}),
    (FINESSE.play("Finesse").answer, ["Shiv"], {}),
    (do.first_run, [(3, 3)], {}),
    (do.run_count, [(3, 3)], {}),
    (do.longest_run, [(3, 3)], {"colour": 0}),
    (do.run_lengths, [(3, 3)], {"jokers": 1, "colour": 0}),
    (do.streak, [(3, 3)], {"length": 2, "cards": 9, "jokers": 1, "colour": 0}),
    (do.simulate.playable, [DECK], TURN | {"hands": 9, "seed": 1}),
    (do.simulate.run_lengths, [(3, 3)], {"jokers": 1, "runs": 9, "seed": 1}),
]
ODD = [None, True, b"1", 2.5, 1e300, np.nan, -np.inf, 1j, Fraction(1, 2), np.uint8(3), 10**40]
atoms = st.integers(-1, 6) | st.sampled_from([*ODD, "", "X", "Cost 1", "{}", np.array([2, 2])])
anything = (
    atoms
    | st.sampled_from([5000, -5000]).map(lambda power: 10 ** abs(power) * (power // 5000))
    | st.lists(atoms, max_size=3)
    | st.dictionaries(st.sampled_from([1, 2.5, None, "Cost 1"]), atoms | st.tuples(atoms, atoms))
)


@settings(max_examples=80)
@given(st.data())
@pytest.mark.parametrize(("call", "args", "kwargs"), CALLS, ids=[c.__qualname__ for c, *_ in CALLS])
def test_any_argument_gives_an_answer_or_a_clear_error(call, args, kwargs, data):
    arguments = dict(enumerate(args)) | kwargs
    arguments[data.draw(st.sampled_from(list(arguments)))] = data.draw(anything)
    positional = [arguments.pop(i) for i in range(len(args))]
    try:
        answer = call(*positional, **arguments)
    except (ValueError, TypeError) as error:
        assert any(word in str(error).lower() for word in ("card", "limit of", "seed", "line"))
        assert len(str(error)) < 500
    else:
        repr(answer)  # raises if a number is too long to print
        assert not isinstance(answer, Fraction) or 0 <= answer <= 1
