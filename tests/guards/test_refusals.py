"""Impossible questions, and questions past a limit, get an error that names the cause."""

import itertools
import re
import subprocess
import sys

import numpy as np
import pytest

import deckodds as do
from deckodds.book import LIMITS, blame

DECK = do.Deck.from_costs([0, 1, 2, 3, 1, 1, 2])
POOL = do.Deck.from_costs(list(range(500)) * 4)
TANGLED = do.Deck(do.Card(f"c{i}", tags=[f"t{i * j % 41}" for j in (1, 2, 3)]) for i in range(200))
TANGLE = [{f"t{i}": 3, f"t{i + 20}": 3} for i in range(20)]


@pytest.mark.parametrize(
    ("question", "error", "words"),
    [
        ("do.hits(deck=7, wanted=4, draw=8)", ValueError, "draw=8 is more than the 7 cards"),
        ("do.hits(deck=7, wanted=8, draw=1)", ValueError, "wanted=8"),
        ("do.hits(deck=7, wanted=-1, draw=1)", ValueError, "wanted=-1"),
        ("do.hits(deck=7, wanted=4, draw=2.5)", ValueError, "draw=2.5"),
        ("do.hits(deck='7', wanted=4, draw=2)", TypeError, "deck='7'"),
        ("do.hits(deck=7, wanted=True, draw=2)", TypeError, "wanted=True"),
        ("do.hits(deck=3, wanted=1, draw=9, discard=5)", ValueError, "the 8 cards in both piles"),
        ("do.hits(deck=3, wanted=1, draw=1, wanted_in_discard=1)", ValueError, "in_discard=1"),
        ("do.exactly(1, 2, -3, 4)", ValueError, "wanted_only=-3"),
        ("do.draws_until(deck=9, wanted=0)", ValueError, "need=1"),
        ("do.draws_until(deck=9, wanted=2, need=0)", ValueError, "need=0"),
        ("do.Card('Zap', -1)", ValueError, "cost=-1"),
        ("do.Card('Zap', 'cheap')", ValueError, "cost='cheap'"),
        ("do.Card(' ')", ValueError, "name=' '"),
        ("do.Deck(['Zap'])", TypeError, "'Zap'"),
        ("do.Deck.from_counts({'Zap': -2})", ValueError, "['Zap']=-2"),
        ("do.playable([0, 1, 2])", TypeError, "deck=[0, 1, 2]"),
        ("do.playable(DECK, draw=8)", ValueError, "draw=8"),
        ("do.playable(DECK, forced='Zap')", ValueError, "forced='Zap'"),
        ("do.playable(DECK, draw=0, forced='Cost 1')", ValueError, "draw=0"),
        ("do.playable(DECK, confused='no')", TypeError, "confused='no'"),
        ("do.combo(DECK, draw=1)", ValueError, "needs a wish"),
        ("do.combo(DECK, {'Cost 1': (2, 1)}, draw=1)", ValueError, "(2, 1)"),
        ("do.run_lengths((26,))", ValueError, "colours=(26,)"),
        ("do.run_lengths((26, 0))", ValueError, "colours=(26, 0)"),
        ("do.run_lengths((2, 2), jokers=-1)", ValueError, "jokers=-1"),
        ("do.longest_run((2, 2), colour=2)", ValueError, "colour=2"),
        ("do.first_run(26)", TypeError, "colours=26"),
        ("do.first_run((2, 2)).exactly(1.5)", ValueError, "k=1.5"),
        ("do.simulate.run_lengths((2, 2), runs=-1)", ValueError, "runs=-1"),
        ("do.Distribution({})", ValueError, "weights={}"),
        ("do.Distribution({1: -1})", ValueError, "-1"),
    ],
)
def test_an_impossible_question_names_its_argument_and_speaks_of_cards(question, error, words):
    with pytest.raises(error, match=re.escape(words)) as refusal:
        eval(question)
    assert "card" in str(refusal.value).lower()


PAST_A_LIMIT = [
    ("PILE", "do.hits(deck=10**5000, wanted=1, draw=1)"),
    ("DIGITS", "do.hits(deck=10**9, wanted=5 * 10**8, draw=5 * 10**8)"),
    ("DIGITS", "do.exactly(*[10**8] * 4)"),
    ("WAIT", "do.draws_until(deck=10**9, wanted=1)"),
    ("DECK", "do.Deck.parse('1000000000000 Strike')"),
    ("DECK", "do.Deck.from_counts({'Strike': 10**12})"),
    ("DECK", "do.Deck.from_costs(itertools.repeat(1))"),
    ("TAGS", "do.Card('Zap', 1, itertools.repeat('skill'))"),
    ("DECK_LIST", "do.Deck.parse(' ' * 5_000_001)"),
    ("HANDS", "do.hands(POOL, draw=3)"),
    ("WORK", "do.deal(do.Deck.from_counts({'A': 9_000, 'B': 9_000}), len, draw=9_000)"),
    ("WORK", "do.draws_until(deck=9_000, wanted=1) + do.draws_until(deck=9_000, wanted=1)"),
    ("MEMORY", "do.Distribution({0: 2**1_000_000} | dict.fromkeys(range(1, 7_000), 1))"),
    ("OPENING", "do.mulligan(POOL, {'Cost 1': 1}, hand=101)"),
    ("OPENING", "do.mulligan(POOL, {'Cost 1': 1}, then=94)"),
    ("MULLIGANS", "do.mulligan(DECK, {'Cost 1': 1}, hand=2, times=10**9, rule='replace')"),
    ("WORK", "do.mulligan(TANGLED, *TANGLE)"),
    ("HAND", "do.playable(POOL, draw=1_000)"),
    ("ENERGY", "do.playable(DECK, energy=10**30)"),
    ("COLOURS", "do.first_run(itertools.repeat(1))"),
    ("COLOURED", "do.longest_run((10**6, 10**6))"),
    ("ONE_PASS", "do.longest_run((2_000, 2_000))"),
    ("JOKERS", "do.run_lengths((2, 2), jokers=10**9)"),
    ("RUN", "do.run_lengths((26, 26)).exactly(10**9)"),
    ("GAME", "do.streak((26, 26), length=5, cards=10**9)"),
    ("WORK", "do.streak((1_000, 1_000), length=5, cards=2_000)"),
    ("RUN", "do.streak((1, 1), length=1_999, cards=2_000)"),
    ("WORK", "do.hits(deck=33_000, wanted=16_000, draw=16_000).table()"),
    ("WORK", "do.run_lengths((5_000, 5_000), jokers=0)"),
    ("WORK", "do.playable(POOL, draw=400, energy=5_000)"),
    ("WORK", "do.combo(TANGLED, *TANGLE, draw=40)"),
    ("DEALT", "do.simulate.run_lengths((26, 26), runs=10**15)"),
    ("DEALT", "do.simulate.playable(DECK, hands=10**15)"),
    ("VALUE", "do.best(DECK, {'Cost 1': 10**9})"),
    ("VALUE", "do.spire.lethal(hp=10**9, hand='Strike')"),
    ("TABLES", "do.best(POOL, {c.name: 9_999 - c.cost for c in POOL}, draw=400, energy=9)"),
    ("SAVE", "do.spire.read(large_file())"),
    ("FIGHT", "do.spire.lethal(hp=9, hand='Strike', pile='1000 Strike')"),
]


@pytest.mark.parametrize(("limit", "question"), PAST_A_LIMIT)
def test_a_question_past_a_limit_is_refused_by_naming_it(limit, question, tmp_path):
    def large_file():
        (tmp_path / "large.run").write_bytes(b" " * (most + 1))
        return tmp_path / "large.run"

    most, of, _ = LIMITS[limit]
    with pytest.raises(ValueError, match=f"limit of {most:,} {of}"):
        eval(question, globals(), {"itertools": itertools, "large_file": large_file})


def test_thousands_of_keys_that_each_match_thousands_of_cards_are_refused():
    names = [f"card {i}" for i in range(3_000)]
    deck = do.Deck(do.Card(name, tags=["spell"]) for name in names)
    wish = dict.fromkeys(names, 1) | {(name, "spell"): 1 for name in names}
    with pytest.raises(ValueError, match=f"matching 6000 keys .* {LIMITS['WORK'].of}"):
        do.combo(deck, wish, draw=3)


def test_thousands_of_wishes_with_a_long_condition_are_refused():
    none_of_100 = {f"Cost {cost}": (0, 0) for cost in range(400, 500)}
    with pytest.raises(ValueError, match=f"joining 120000 wishes .* {LIMITS['WORK'].of}"):
        do.combo(POOL, *[{"Cost 1": 1}] * 120_000, given=none_of_100, draw=1)


@pytest.mark.scheduled
@pytest.mark.parametrize(
    "question",
    [
        "do.combo(do.Deck.from_costs(range(9_000)),"
        " {f'Cost {i}': (0, 1) for i in range(9_000)}, draw=0)",
        "do.combo(do.Deck.from_counts({'A': 2_000, 'B': 2_000}), {'A': 1},"
        " *[{('A', 'B'): (1_000, 2_000 + i)} for i in range(6_000)], draw=1_000)",
    ],
    ids=["one long wish", "many ranges"],
)
def test_wishes_that_can_be_part_met_in_millions_of_ways_are_refused_within_1_gb(question):
    within_1_gb = "import resource; resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))"
    program = f"{within_1_gb}; import deckodds as do; {question}"
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert LIMITS["WORK"].of in run.stderr.splitlines()[-1]


def test_every_limit_has_a_question_past_it():
    gives_a_floor = {"POSITIONS"}
    assert set(LIMITS) - gives_a_floor == {limit for limit, _ in PAST_A_LIMIT}


def test_an_error_says_which_argument_is_at_fault():
    with pytest.raises(ValueError, match="wanted_in_discard=14") as refusal:
        do.hits(deck=3, wanted=1, draw=5, discard=12, wanted_in_discard=14)
    words = "14 is more than the 12 cards in the discard pile"
    assert blame(refusal.value) == ("wanted_in_discard", words)


@pytest.mark.parametrize(
    ("question", "argument", "item"),
    [
        ("do.first_run((2, -1))", "colours", "colours[1]"),
        ("do.Deck.from_counts({'Zap': -1})", "counts", "counts['Zap']"),
        ("do.Distribution({3: -1})", "weights", "weights[3]"),
        ("do.combo(DECK, {'Cost 1': -1}, draw=1)", "wish", "wish['Cost 1']"),
        ("do.best(DECK, {'Cost 1': -1})", "values", "values['Cost 1']"),
    ],
)
def test_a_bad_item_is_named_and_its_argument_takes_the_blame(question, argument, item):
    with pytest.raises(ValueError) as refusal:
        eval(question)
    blamed, words = blame(refusal.value)
    assert blamed == argument
    assert str(refusal.value) == f"{item}={words}"


def test_numpy_integers_never_overflow():
    big = np.int8(100)
    assert do.exactly(big, big, big, big) == do.exactly(100, 100, 100, 100)
    assert do.run_count(np.array([big, big])) == do.run_count((100, 100))
    assert do.run_lengths((3, 3)).exactly(np.int8(127)) == do.run_lengths((3, 3)).exactly(127)


@pytest.mark.parametrize(
    ("question", "mean"),
    [
        ("do.hits(deck=10_000, wanted=3_000, draw=1_000)", 300),
        ("do.hits(deck=10**15, wanted=10**14, draw=10)", 1),
        ("do.hits(deck=10**15, wanted=4, draw=5 * 10**14)", 2),
        ("do.run_count((13, 13, 13, 13))", 40),
        ("do.playable(do.Deck.from_costs([1] * 600), draw=50, energy=30)", 30),
    ],
)
def test_large_real_questions_are_answered(question, mean):
    answer = eval(question)
    assert answer.mean() == mean
    assert f"Mean {mean}," in repr(answer)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Domri", "'Domri, Anarch of Bolas'"),
        ("Dormi", "'Domri, Anarch of Bolas'"),
        ("anarch bolas", "'Domri, Anarch of Bolas'"),
        ("Ember", "'Embercleave'"),
        ("Bolas", "'Nicol Bolas' or 'Domri, Anarch of Bolas'"),
        ("Sword", "'Sword 0', 'Sword 1', 'Sword 2' or one of 2,997 more"),
        ("of", None),
        ("Zap", None),
    ],
)
def test_part_of_a_name_suggests_the_whole(typed, meant):
    names = ["Domri, Anarch of Bolas", "Nicol Bolas", *(f"Sword {i}" for i in range(3000))]
    deck = do.Deck.from_counts(dict.fromkeys([*names, "Embercleave"], 1))
    with pytest.raises(ValueError) as refusal:
        do.combo(deck, {typed: 1}, draw=1)
    assert str(refusal.value).endswith(f"Did you mean {meant}?" if meant else f"'{typed}'")
