"""Small questions about mulligans, and a search of every choice with every piece of cardboard."""

from fractions import Fraction
from functools import cache
from itertools import combinations
from statistics import mean

from hypothesis import strategies as st

import deckodds as do


def some(pile, size):
    return [frozenset(part) for part in combinations(pile, size)]


class Search:
    """A card is its place in `cards`, and a hand is a set of those."""

    def __init__(self, cards, wishes, hand, then, times, free=0):
        self.cards = cards
        self.wishes = wishes
        self.hand = hand
        self.then = then
        self.times = times
        self.free = free
        self.deck = frozenset(range(len(cards)))
        self.met = cache(self.met)
        self.london = cache(self.london)
        self.replace = cache(self.replace)

    def holds(self, held, key, amount):
        low, high = amount if isinstance(amount, tuple) else (amount, len(self.cards))
        keys = set(key) if isinstance(key, tuple) else {key}
        cards = [self.cards[i] for i in held]
        return low <= sum(bool(keys & {card.name, *card.tags}) for card in cards) <= high

    def met(self, held):
        return any(all(self.holds(held, *need) for need in wish.items()) for wish in self.wishes)

    def keep(self, seen, under=frozenset()):
        draws = some(self.deck - seen, self.then)
        return mean(Fraction(self.met(seen - under | drawn)) for drawn in draws)

    def cards_under(self, taken):
        return max(taken - self.free, 0)

    def can_mulligan(self, taken):
        return taken < self.times and self.cards_under(taken + 1) <= self.hand

    def best_keep(self, seen, taken):
        return max(self.keep(seen, under) for under in some(seen, self.cards_under(taken)))

    def london(self, taken):
        again = self.london(taken + 1) if self.can_mulligan(taken) else 0
        return mean(max(again, self.best_keep(seen, taken)) for seen in some(self.deck, self.hand))

    def replacements(self, held, left):
        """The chance after setting aside each part of the hand."""
        chances = {}
        for k in range(1, min(self.hand, len(self.deck - held)) + 1) if left else ():
            draws = some(self.deck - held, k)
            for aside in some(held, k):
                chances[aside] = mean(self.replace(held - aside | new, left - 1) for new in draws)
        return chances

    def replace(self, held, left):
        return max([self.keep(held), *self.replacements(held, left).values()])

    def before_the_deal(self, rule):
        if rule == "london":
            return self.london(0)
        return mean(self.replace(held, self.times) for held in some(self.deck, self.hand))


@st.composite
def questions(draw):
    """Most wishes are made to fit some hand of the deck, so that the choices matter."""
    tags = st.sets(st.sampled_from("axy")).map(sorted)
    card = st.builds(do.Card, st.sampled_from("abc"), st.none(), tags)
    cards = draw(st.lists(card, min_size=4, max_size=7))
    hand = draw(st.integers(1, len(cards) - 1))
    then = draw(st.integers(0, len(cards) - hand))
    word = st.sampled_from(sorted({key for card in cards for key in (card.name, *card.tags)}))
    wishes = []
    for _ in range(draw(st.integers(1, 2))):
        lucky = draw(st.permutations(cards))[: hand + then - draw(st.integers(0, 1))]
        wishes.append({})
        for key in draw(st.lists(word | st.tuples(word, word), min_size=1, max_size=3)):
            n = sum(not set(key).isdisjoint([card.name, *card.tags]) for card in lucky)
            wishes[-1][key] = draw(st.sampled_from([(n, n), n or 1, (n, n + 1), (0, n)]))
    return cards, wishes, hand, then, draw(st.integers(1, 4))
