"""`mulligan` against a plain search of every choice, and `keep_or_mulligan` against `mulligan`."""

from fractions import Fraction
from functools import cache
from itertools import product
from math import comb, prod
from operator import add, ge, sub

import deckodds as do
from bench.races import Race, near


def search(copies, need, hand, then, times, rule):
    """`copies` and `need` hold a number for each kind of card."""

    @cache
    def parts(pile, size):
        shapes = product(*(range(min(n, size) + 1) for n in pile[:-1]))
        shapes = ((*s, size - sum(s)) for s in shapes if 0 <= size - sum(s) <= pile[-1])
        return [(shape, prod(map(comb, pile, shape))) for shape in shapes]

    def average(worth, kept, seen, draw):
        pile = tuple(map(sub, copies, seen))
        total = sum(ways * worth(tuple(map(add, kept, new))) for new, ways in parts(pile, draw))
        return Fraction(total, comb(sum(pile), draw))

    @cache
    def met(held):
        return all(map(ge, held, need))

    def london(k):
        again = london(k + 1) if k < times else 0

        def worth(seen):
            return max(again, *(average(met, s, seen, then) for s, _ in parts(seen, hand - k)))

        return average(worth, nothing, nothing, hand)

    def replace(left):
        after = replace(left - 1) if left else None

        @cache
        def worth(seen):
            if not left:
                return average(met, seen, seen, then)
            choices = ((s, k) for k in range(hand + 1) for s, _ in parts(seen, hand - k))
            return max(average(after, kept, seen, k) for kept, k in choices)

        return worth

    nothing = (0,) * len(copies)
    return london(0) if rule == "london" else average(replace(times), nothing, nothing, hand)


def race(work, rule, times):
    sizes = near((24, 4, 4), range(23, 26), (3, 4), (4, 5))
    copies = [(*size, 60 - sum(size)) for size in sizes]
    names, wish = ("land", "A", "B", "other"), {"land": 3, "A": 1, "B": 1}
    return Race(
        work,
        "plain search",
        1,
        [(each, do.Deck.from_counts(dict(zip(names, each, strict=True)))) for each in copies],
        lambda _, deck: do.mulligan(deck, wish, then=3, times=times, rule=rule),
        lambda each, _: search(each, (3, 1, 1, 0), 7, 3, times, rule),
        lambda _, ours, theirs: ours == theirs,
    )


def advice_race(work, **opening):
    """One hand's advice should take about as long as the chance before the deal."""
    sizes = near((24, 4, 4), range(21, 28), (3, 4), (4, 5))
    counts = [{"land": lands, "A": a, "B": b, "other": 60 - lands - a - b} for lands, a, b in sizes]
    wish, held = {"land": 3, "A": 1, "B": 1}, do.Deck.parse("3 land\n1 A\n3 other")

    def agree(given, _, before_the_deal):
        (deck,) = given
        total = 0
        for hand, p in do.hands(deck, draw=7):
            advice = do.keep_or_mulligan(deck, hand, wish, then=3, **opening)
            total += p * max(advice.keep, advice.mulligan)
        return total == before_the_deal

    return Race(
        work,
        "our own mulligan",
        0.5,
        [(do.Deck.from_counts(each),) for each in counts],
        lambda deck: do.keep_or_mulligan(deck, held, wish, then=3, **opening),
        lambda deck: do.mulligan(deck, wish, then=3, **opening),
        agree,
    )


RACES = [
    race("Two London mulligans, three kinds in 60", "london", 2),
    race("One replacement, three kinds in 60", "replace", 1),
    advice_race("Keep or mulligan, with a free one and two more", times=3, free=1),
    advice_race("Keep or replace", rule="replace"),
]

FIVE_KINDS = (
    "do.Deck.from_counts({'land': 37, 'A': 10, 'B': 10, 'C': 8, 'D': 8, 'other': 26}), "
    "{'land': 3, 'A': 1, 'B': 1, 'C': 1, 'D': 1}, then=4, times=3"
)
LARGE = {
    "Three London mulligans, five kinds in 99": f"do.mulligan({FIVE_KINDS})",
    "Three replacements, five kinds in 99": f"do.mulligan({FIVE_KINDS}, rule='replace')",
}
