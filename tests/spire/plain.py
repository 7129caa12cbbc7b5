"""A plain memoised search of one turn, a card at a time. It shares no code with the library.

It reads the card facts for itself, tries every play, and merges nothing but equal positions.
It knows only the cards whose row says all that they do, and it never ends on a turn that loops.
"""

import csv
from fractions import Fraction
from functools import cache
from math import floor
from pathlib import Path

DATA = Path(__file__).parents[2] / "lib/deckodds/spire/data/cards.csv"
CARDS = {
    row["name"] + "+" * int(row["upgraded"]): {
        column: int(cell or 0) if cell.isdigit() or not cell else cell
        for column, cell in row.items()
    }
    for row in csv.DictReader(DATA.read_text("utf-8").splitlines())
}
COSTS = {
    name: float("inf") if card["cost"] == "unplayable" else card["cost"]
    for name, card in CARDS.items()
}


def plus(cards, *more):
    return tuple(sorted(cards + more))


def minus(cards, name):
    place = cards.index(name)
    return cards[:place] + cards[place + 1 :]


def options(hp, hand, pile=(), discard=(), energy=3, strength=0, vulnerable=False, weak=False):
    """The chance of a kill after each first play. The three piles are lists of names."""

    @cache
    def choose(hand, pile, discard, you):
        plays = (name for name in set(hand) if COSTS[name] <= you[1])
        return max((play(name, hand, pile, discard, you) for name in plays), default=0)

    def play(name, hand, pile, discard, you):
        card, (hp, energy, strength, vulnerable, stopped) = CARDS[name], you
        hit = (card["damage"] + strength) * (0.75 if weak else 1) * (1.5 if vulnerable else 1)
        hp -= max(0, floor(hit)) * card["hits"]
        if hp <= 0:
            return 1
        you = (
            hp,
            energy - COSTS[name] + card["energy"],
            strength + card["strength"],
            vulnerable or card["vulnerable"] > 0,
            stopped or card["stops_draw"] > 0,
        )
        spent = () if card["exhaust"] or card["type"] == "power" else (name,)
        cards = 0 if stopped else card["draw"]
        return draw(cards, spent, minus(hand, name), pile, discard, you)

    @cache
    def draw(cards, spent, hand, pile, discard, you):
        if cards and len(hand) < 10:
            if not pile and discard:
                pile, discard = discard, ()
            if pile:
                wins = sum(
                    pile.count(top)
                    * draw(cards - 1, spent, plus(hand, top), minus(pile, top), discard, you)
                    for top in set(pile)
                )
                return Fraction(wins, len(pile))
        return choose(hand, pile, plus(discard, *spent), you)

    piles = [tuple(sorted(cards)) for cards in (hand, pile, discard)]
    you = hp, energy, strength, vulnerable, False
    found = {name: play(name, *piles, you) for name in set(hand) if COSTS[name] <= energy}
    choose.cache_clear(), draw.cache_clear()
    return found
