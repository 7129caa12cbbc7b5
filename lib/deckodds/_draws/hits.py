"""How many wanted cards a draw holds, and how long they take to come."""

from fractions import Fraction
from math import comb

from deckodds._chances.distribution import Distribution, ordered_distribution
from deckodds._guards.checks import count, within
from deckodds._guards.limits import DIGITS, PILE, WAIT
from deckodds._guards.refusals import refusal
from deckodds._guards.work import checked_digits


def exactly(both: int, drawn_only: int, wanted_only: int, neither: int, /) -> Fraction:
    """The chance that a draw splits the pile into exactly these four regions.

    The arguments count the cards that are drawn and wanted, drawn but not wanted,
    wanted but not drawn, and neither.

    >>> do.exactly(3, 2, 1, 1)  # 3 of 4 Strikes, in 5 cards from 7
    Fraction(4, 7)
    """
    return _hits_like(both, drawn_only, wanted_only, neither).exactly(both)


def at_least(both: int, drawn_only: int, wanted_only: int, neither: int, /) -> Fraction:
    """The chance of `both` or more wanted cards, with pile and draw as for `exactly`.

    >>> do.at_least(3, 2, 1, 1)
    Fraction(5, 7)
    """
    return _hits_like(both, drawn_only, wanted_only, neither).at_least(both)


def at_most(both: int, drawn_only: int, wanted_only: int, neither: int, /) -> Fraction:
    """The chance of `both` or fewer wanted cards, with pile and draw as for `exactly`.

    >>> do.at_most(2, 3, 2, 0)
    Fraction(2, 7)
    """
    return _hits_like(both, drawn_only, wanted_only, neither).at_most(both)


def hits(
    *, deck: int, wanted: int, draw: int, discard: int = 0, wanted_in_discard: int = 0
) -> Distribution:
    """The number of wanted cards in a draw.

    The draw pile holds `deck` cards, of which `wanted` are wanted.
    A longer `draw` takes them all, and goes on into the shuffled discard pile,
    which holds `discard` cards, of which `wanted_in_discard` are wanted.

    >>> do.hits(deck=17, wanted=6, draw=3).at_least(1)
    Fraction(103, 136)
    >>> do.hits(deck=3, wanted=1, draw=5, discard=12, wanted_in_discard=3).exactly(2)
    Fraction(9, 22)
    """
    deck = count("deck", deck)
    discard = count("discard", discard)
    PILE.cap("deck", deck)
    PILE.cap("discard", discard)
    wanted = within("wanted", wanted, deck, "in the draw pile")
    in_discard = within("wanted_in_discard", wanted_in_discard, discard, "in the discard pile")
    draw = within("draw", draw, deck + discard, "in both piles" if discard else "in the draw pile")
    if draw <= deck:
        return _hypergeometric(deck, wanted, draw)
    return _hypergeometric(discard, in_discard, draw - deck, in_hand=wanted)


def _hits_like(both: int, drawn_only: int, wanted_only: int, neither: int) -> Distribution:
    """The wanted cards in a draw, for the pile and the draw that these four regions make."""
    both = count("both", both)
    draw = both + count("drawn_only", drawn_only)
    wanted = both + count("wanted_only", wanted_only)
    deck = draw + wanted - both + count("neither", neither)
    PILE.check(deck, "both + drawn_only + wanted_only + neither = {}", deck)
    return _hypergeometric(deck, wanted, draw)


def _hypergeometric(deck: int, wanted: int, draw: int, in_hand: int = 0) -> Distribution:
    low = max(0, draw + wanted - deck)
    high = min(draw, wanted)
    # Drawn and wanted can swap roles. The one nearer to nothing or to everything gives fewer hands.
    if abs(2 * wanted - deck) > abs(2 * draw - deck):
        wanted, draw = draw, wanted
    if deck > DIGITS.most:  # a smaller pile has fewer hands than that, whatever the draw
        checked_digits(deck, draw)
    ways = [comb(wanted, low) * comb(deck - wanted, draw - low)]
    for k in range(low, high):  # the ratio of neighbouring terms, which divides exactly
        more = (wanted - k) * (draw - k)
        fewer = (k + 1) * (deck - wanted - draw + k + 1)
        ways.append(ways[-1] * more // fewer)
    return ordered_distribution("Wanted cards", range(in_hand + low, in_hand + high + 1), ways)


def draws_until(*, deck: int, wanted: int, need: int = 1) -> Distribution:
    """The position, counted from 1, of the `need`-th wanted card in a shuffled pile.

    >>> do.draws_until(deck=52, wanted=4).mean()  # the first ace
    Fraction(53, 5)
    """
    deck = count("deck", deck)
    WAIT.cap("deck", deck)
    wanted = within("wanted", wanted, deck, "in the draw pile")
    need = within("need", need, wanted, "wanted in the pile")
    if need == 0:
        raise refusal("need", 0, "waits for no card: the first wanted card is number 1")

    positions = range(need, deck - wanted + need + 1)
    # At position k there are comb(k - 1, need - 1) * comb(deck - k, wanted - need) orders.
    ways = [comb(deck - need, wanted - need)]
    for k in positions[:-1]:
        more = k * (deck - k - wanted + need)
        fewer = (k - need + 1) * (deck - k)
        ways.append(ways[-1] * more // fewer)
    return ordered_distribution("Cards drawn", positions, ways)
