"""The same questions put to icepool and to plain Python, each in the quickest form we found."""

import random
from collections import Counter

import icepool


class CheapestFirst(icepool.MultisetEvaluator):
    """The cards played from a hand of costs. Hands that can play no more share one state."""

    def initial_state(self, order, outcomes, size, *, energy):
        if order != icepool.Order.Ascending:
            raise icepool.UnsupportedOrder
        return 0, energy

    def next_state(self, state, order, cost, count):
        played, left = state
        paid = min(count, left // cost) if cost else count
        left -= paid * cost
        return played + paid, left if left > cost else 0

    def final_outcome(self, state, order, outcomes, size, *, energy):
        return state[0]


def playable(costs, draw, energy):
    # Every card too dear to play is alike, and saying so saves icepool some work.
    deck = icepool.Deck(Counter(min(cost, energy + 1) for cost in costs))
    return CheapestFirst().evaluate(deck.deal(draw), energy=energy)


class HasAll(icepool.MultisetEvaluator):
    """Whether a hand holds enough cards of each kind."""

    def __init__(self, needs):
        self.needs = needs

    def initial_state(self, order, outcomes, size):
        return True

    def next_state(self, state, order, kind, count):
        return state and count >= self.needs.get(kind, 0)


def combo(counts, needs, draw):
    return HasAll(needs).evaluate(icepool.Deck(counts).deal(draw)).probability(True)


def longest_run(red, black):
    """A Markov chain on (cards left of the run's colour, of the other, the run, the longest)."""

    def state(same, other, run, longest):
        # A run that can no longer set a record is forgotten, which merges many states.
        return same, other, run if run + same > longest else 0, longest

    def deal(same, other, run, longest):
        after = Counter()
        if same:
            after[state(same - 1, other, run + 1, max(longest, run + 1))] += same
        if other:
            after[state(other - 1, same, 1, max(longest, 1))] += other
        return icepool.Die(after)

    chain = icepool.Die([(red, black, 0, 0)])
    return chain.map(deal, star=True, repeat=red + black).marginals[3]


def shuffled_runs(each, runs, seed):
    """Runs by length from a plain loop over `random.shuffle`, with one joker."""
    random.seed(seed)
    deck = [0] * each + [1] * each + [None]
    counts, colour, length = Counter(), None, 0
    while True:
        random.shuffle(deck)
        for card in deck:
            if card is None:
                break
            if card != colour and length:
                counts[length] += 1
                length, runs = 0, runs - 1
                if not runs:
                    return counts
            colour, length = card, length + 1
