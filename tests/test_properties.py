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


@st.composite
def distributions(draw):
    (deck, wanted, cards), sizes = draw(piles), draw(colours)
    turn = {"draw": cards % 9, "energy": wanted % 9, "confused": draw(st.booleans())}
    return [
        do.hits(deck=deck, wanted=wanted, draw=cards + 4, discard=9, wanted_in_discard=3),
        do.draws_until(deck=deck, wanted=wanted, need=min(cards, wanted)),
        do.playable(do.Deck.from_costs(draw(costs)), **turn),
        do.first_run(sizes),
        do.run_count(sizes),
        do.longest_run(sizes, colour=draw(st.sampled_from([None, 0]))),
        do.run_lengths(sizes, jokers=draw(jokers)),
    ]


@given(distributions(), st.integers(-2, 20))
def test_chances_lie_between_0_and_1_and_add_up(answers, k):
    for answer in answers:
        chances = answer.table()["Chance"]
        assert all(0 < p <= 1 for p in chances)
        assert sum(chances) == 1
        assert answer.at_most(k) + answer.at_least(k + 1) == 1
        assert answer.at_least(k) - answer.at_least(k + 1) == answer.exactly(k) >= 0
        assert answer.variance() >= 0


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
def test_the_names_of_the_colours_do_not_matter(sizes, jokers, length, cards):
    turned, last = sizes[::-1], len(sizes) - 1
    assert do.first_run(sizes) == do.first_run(turned)
    assert do.run_count(sizes) == do.run_count(turned)
    assert do.longest_run(sizes, colour=0) == do.longest_run(turned, colour=last)
    assert do.run_lengths(sizes, jokers=jokers) == do.run_lengths(turned, jokers=jokers)
    game = {"length": length, "cards": cards, "jokers": jokers}
    assert do.streak(sizes, colour=0, **game) == do.streak(turned, colour=last, **game)


@given(colours, jokers, st.integers(1, 6), st.integers(0, 25))
def test_a_streak_is_likelier_in_a_longer_game_or_any_colour(sizes, jokers, length, cards):
    def streak(length=length, cards=cards, colour=None):
        return do.streak(sizes, length=length, cards=cards, jokers=jokers, colour=colour)

    assert 0 <= streak(colour=0) <= streak() <= streak(cards=cards + 1) <= 1
    assert streak(length=length + 1) <= streak()


DECK = do.Deck.from_costs([0, 1, 1, 2, 3, "X"])
TURN = {"draw": 3, "energy": 3, "confused": False, "forced": "Cost 1"}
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
    (do.combo, [DECK, {"Cost 1": 1}], {"draw": 2}),
    (do.playable, [DECK], TURN),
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


@settings(max_examples=120)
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
        assert repr(answer)
        assert not isinstance(answer, Fraction) or 0 <= answer <= 1
