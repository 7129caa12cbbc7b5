"""Every hand that a deck can deal, from which a new question can be built."""

from collections.abc import Callable, Collection, Iterable, Iterator
from fractions import Fraction
from itertools import accumulate
from math import comb
from operator import sub

from deckodds._cards.card import Card
from deckodds._cards.deck import Deck, checked_deck, remembered_cards, unchecked_deck
from deckodds._chances.distribution import Distribution
from deckodds._chances.mixture import Mixture
from deckodds._chances.values import checked_outcome
from deckodds._display.numbers import printable
from deckodds._guards import checks
from deckodds._guards.limits import HANDS, WORK
from deckodds._guards.refusals import refusal
from deckodds._guards.work import checked_digits, steps

Outcome = int | Distribution | None
Stack = tuple[Card, int]
# A way to go on with a part-built hand: how many stacks it has, the place of the kind that comes
# next and the copies taken of it, and then the ways to draw all those and the room left.
Choice = tuple[int, int, int, int, int]

# A digit is about 3 bits. Finding a binomial and reducing a chance cost as much as a product of
# numbers 4 times as long.
_BITS_FOR_A_DIGIT = 3 * 4


def hands(deck: Deck, /, *, draw: int) -> Iterator[tuple[Deck, Fraction]]:
    """Each distinct hand of `draw` cards once, with its chance.

    `deck - hand` is what is left to draw. `Deck.grouped` keeps the list short.

    >>> deck = do.Deck.parse("3 Strike\\nBash")
    >>> [(hand.count("Bash"), chance) for hand, chance in do.hands(deck, draw=3)]
    [(0, Fraction(1, 4)), (1, Fraction(3, 4))]
    """
    draw = _checked_draw(deck, draw)
    total = comb(len(deck), draw)
    return ((hand, printable(Fraction(ways, total))) for hand, ways in _hands_and_ways(deck, draw))


def deal(deck: Deck, outcome: Callable[[Deck], Outcome], /, *, draw: int) -> Distribution:
    """The distribution of `outcome(hand)`, for a hand of `draw` cards.

    `outcome` gives a whole number, a bool, a `Distribution` (so deals nest),
    or `None` for "shuffle and deal again".

    >>> deck = do.Deck.parse("5 Strike\\n4 Defend\\nBash")
    >>> do.deal(deck, lambda hand: hand.count("Strike") > hand.count("Defend"), draw=5).mean()
    Fraction(1, 2)
    """
    draw = _checked_draw(deck, draw)
    checks.function("outcome", outcome, "lambda hand: hand.count('Bash'), for a hand of cards")
    mixture = Mixture()
    for hand, ways in _hands_and_ways(deck, draw):
        result = outcome(hand)
        if isinstance(result, Distribution):
            mixture.add_distribution(result, ways)
        elif result is not None:
            mixture.add_value(checked_outcome("outcome(hand)", result), ways)
    if not mixture:
        raise refusal("outcome", outcome, f"gives None for every hand of {draw} cards")
    return mixture.distribution()


def _hands_and_ways(deck: Deck, draw: int) -> Iterator[tuple[Deck, int]]:
    """Each hand and the ways to draw it. A part-built hand picks its next kind, and how many."""
    kinds = list(deck.counts().items())
    former = remembered_cards(deck)
    if draw == 0:
        yield unchecked_deck([], former), 1
        return
    # The cards in each kind and all later ones.
    cards_from = list(accumulate((copies for _, copies in kinds), sub, initial=len(deck)))

    def choices(stacks: int, start: int, ways: int, room: int) -> list[Choice]:
        """The ways to take a kind from `start` on, with the one to try first at the end."""
        found = []
        for i in range(start, len(kinds)):
            if cards_from[i] < room:
                break
            copies = kinds[i][1]
            fewest = max(1, room - cards_from[i + 1])
            for k in range(min(copies, room), fewest - 1, -1):
                found.append((stacks, i, k, ways * comb(copies, k), room - k))
        found.reverse()
        return found

    held: list[Stack] = []
    waiting = choices(0, 0, 1, draw)
    while waiting:
        stacks, i, k, ways, room = waiting.pop()
        held[stacks:] = [(kinds[i][0], k)]
        if room == 0:
            yield unchecked_deck(held, former), ways
        elif room == cards_from[i + 1]:  # it must take all the rest
            yield unchecked_deck(held + kinds[i + 1 :], former), ways
        else:
            waiting += choices(stacks + 1, i + 1, ways, room)


def _checked_draw(deck: Deck, draw: int) -> int:
    draw = checks.within("draw", draw, len(checked_deck(deck)), "in the deck")
    _check_work(deck.counts().values(), draw)
    return draw


def _check_work(copies: Collection[int], draw: int) -> None:
    """Refuse to list too many hands. They are counted by size, one kind of card at a time."""
    cards = sum(copies)
    bits = _BITS_FOR_A_DIGIT * checked_digits(cards, draw)
    by_size = hands_by_size([], min(draw, cards - draw))  # what is left behind fixes a hand too
    subject = "unless you merge some with deck.grouped(…), drawing {} from {} kinds of card"
    for n in copies:
        by_size = _with_kind(by_size, n)
        HANDS.check(max(by_size), subject, draw, len(copies))
    stacks = by_size[-1] * min(len(copies), draw)
    WORK.check(steps(stacks, bits, bits), "listing every hand of {} cards", draw)


def hands_by_size(copies: Iterable[int], most: int) -> list[int]:
    """The number of distinct hands of each size up to `most`, from kinds with so many copies."""
    by_size = [1] + [0] * most
    for n in copies:
        by_size = _with_kind(by_size, n)
    return by_size


def _with_kind(by_size: list[int], copies: int) -> list[int]:
    """The distinct hands of each size, once the deck has one more kind of card."""
    smaller = [0, *accumulate(by_size)]
    return [smaller[k + 1] - smaller[max(0, k - copies)] for k in range(len(by_size))]
