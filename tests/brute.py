"""Answers found the slow way, by listing every case. Nothing here comes from the library."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations, groupby, product

import numpy as np


def shares(outcomes):
    """The share of equally likely outcomes that takes each value."""
    counts = Counter(outcomes)
    return {value: Fraction(n, counts.total()) for value, n in sorted(counts.items())}


def orders(colours):
    """Every distinct order of a deck of colours."""
    if not any(colours):
        yield ()
    for c, left in enumerate(colours):
        if left:
            for rest in orders((*colours[:c], left - 1, *colours[c + 1 :])):
                yield (c, *rest)


def runs(order, colour=None):
    return [len(list(run)) for c, run in groupby(order) if colour in (None, c)]


def most_played(costs, energy):
    """The largest affordable set of cards, found without the cheapest-first rule."""
    prices = [0 if cost == "X" else cost for cost in costs if cost != "unplayable"]
    sets = (cards for k in range(len(prices) + 1) for cards in combinations(prices, k))
    return max(len(cards) for cards in sets if sum(cards) <= energy)


def playable(costs, draw, energy, confused, top=None):
    """`top` is the index of the forced card."""
    rest = [cost for i, cost in enumerate(costs) if i != top]
    first = [] if top is None else [costs[top]]
    hands = [[*first, *hand] for hand in combinations(rest, draw - len(first))]
    chances = defaultdict(Fraction)
    for hand in hands:
        faces = [range(4) if confused and isinstance(c, int) else [c] for c in hand]
        rolls = list(product(*faces))
        for roll in rolls:
            played, left = 0, energy
            if first and most_played(roll[:1], energy):
                played, left = 1, energy - (0 if roll[0] == "X" else roll[0])
            played += most_played(roll[len(first) :], left)
            chances[played] += Fraction(1, len(hands) * len(rolls))
    return dict(chances)


def next_cards(left, colours, jokers):
    """The next coloured card as (chance, colour, cards left), looking past any jokers."""
    pile = sum(left) + jokers
    reshuffle = Fraction(jokers, pile) if pile else Fraction(1)
    for c in range(len(colours)):
        for deck, each in ((left, Fraction(1, pile or 1)), (colours, reshuffle / sum(colours))):
            if deck[c] and each:
                yield deck[c] * each, c, (*deck[:c], deck[c] - 1, *deck[c + 1 :])


def streak(colours, length, cards, jokers, colour=None):
    """Play the game a card at a time, and keep the games that have had no streak."""
    calm = {(colours, None, 0): Fraction(1)}
    for _ in range(cards):
        after = defaultdict(Fraction)
        for (left, last, run), p in calm.items():
            for q, c, rest in next_cards(left, colours, jokers):
                now = 0 if colour not in (None, c) else run + 1 if c == last else 1
                if now < length:
                    after[rest, c, now] += p * q
        calm = after
    return 1 - sum(calm.values())


def run_shares(colours, jokers, colour=None, longest=400):
    """The long-run shares of lengths 1, 2, 3..., in floats, from the game's Markov chain."""
    states = list(product(*(range(size + 1) for size in colours)))
    moves = np.zeros((len(colours), len(states), len(states)))
    for i, left in enumerate(states):
        for q, c, rest in next_cards(left, colours, jokers):
            moves[c, i, states.index(rest)] += q
    step = moves.sum(axis=0)
    lazy = (step + np.eye(len(states))) / 2  # the same steady state, with no period
    steady = np.linalg.matrix_power(lazy, 4096)[-1]
    found = np.zeros(longest)
    for c in range(len(colours)) if colour is None else [colour]:
        other = step - moves[c]
        going = steady @ other
        for k in range(longest):
            going = going @ moves[c]
            found[k] += (going @ other).sum()
    return found / found.sum()
