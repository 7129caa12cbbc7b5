"""Snecko Eye against a relic that gives energy, checked by trying every hand, roll and play."""

from fractions import Fraction
from itertools import combinations, product
from statistics import mean

import pytest

from built import reply
from deckodds.book import number

CARDS = {"Strike": (1, 6), "Defend": (1, 0), "Bludgeon": (3, 32), "Carnage": (2, 20)}
DECK = ["Strike", "Defend", "Defend", "Bludgeon", "Carnage"]


def best(costs, values, energy):
    plays = [play for n in range(len(costs) + 1) for play in combinations(range(len(costs)), n)]
    paid = [play for play in plays if sum(costs[i] for i in play) <= energy]
    return Fraction(max(sum(values[i] for i in play) for play in paid))


def average(measure, draw, energy, confused=False):
    turns = []
    for hand in combinations(DECK, draw):
        values = [CARDS[name][1] if measure == "Damage" else 1 for name in hand]
        printed = [CARDS[name][0] for name in hand]
        rolls = product(range(4), repeat=draw) if confused else [printed]
        turns += [best(costs, values, energy) for costs in rolls]
    return mean(turns)


def tables(said):
    return [block["table"] for block in said["blocks"] if "table" in block]


@pytest.mark.parametrize(("measure", "place"), [("Cards", 1), ("Damage", 2)])
def test_both_relics_and_each_of_their_effects_are_measured(measure, place):
    said = reply("relic", list="\n".join(DECK), draw="2", energy="2")
    neither, energy = average(measure, 2, 2), average(measure, 2, 3)
    larger, snecko = average(measure, 4, 2), average(measure, 4, 2, confused=True)
    turns, effects = tables(said)
    assert turns[place] == [measure, *(number(n, 2) for n in (neither, snecko, energy))]
    gains = (larger - neither, snecko - larger, energy - neither)
    assert [row[place] for row in effects[1:]] == [number(n, 2, sign=True) for n in gains]
    assert f"{number(snecko - energy, 2, sign=True)} {measure.lower()}" in said["also"]


@pytest.mark.parametrize(
    ("deck", "verdict"),
    [
        ("10 Bludgeon", "deals more damage and plays more cards"),
        ("10 Strike", "deals less damage and plays fewer cards"),
        ("9 Defend\nStrike", "deals more damage and plays fewer cards"),
        ("10 Wound", "deals the same damage and plays as many cards"),
    ],
)
def test_the_verdict_follows_the_deck(deck, verdict):
    assert verdict in reply("relic", list=deck)["blocks"][1]["text"]


def test_the_costs_that_confusion_replaces_are_the_decks_own():
    said = reply("relic", list="3 Defend\nBludgeon\nWound")
    assert "average 1.50, or 3.00 if each card weighs" in said["blocks"][2]["text"]


def test_a_deck_smaller_than_its_draw_is_drawn_whole():
    turns, _ = tables(reply("relic", list="2 Strike\nBash\nDefend"))
    assert (turns[2][1], turns[2][3]) == ("14.00", "20.00")
