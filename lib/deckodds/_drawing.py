"""How many wanted cards a draw holds, and how long they take to come."""

from fractions import Fraction
from math import comb, e, log10

from deckodds._checks import count, within
from deckodds._distribution import Distribution, counted
from deckodds._limits import DIGITS, PILE, WAIT


def exactly(both: int, drawn_only: int, wanted_only: int, neither: int, /) -> Fraction:
    """The chance that a draw splits the pile into exactly these four regions.

    The arguments count the cards that are drawn and wanted, drawn but not wanted,
    wanted but not drawn, and neither.

    >>> exactly(3, 2, 1, 1)  # 3 of 4 Strikes, in 5 cards from 7
    Fraction(4, 7)
    """
    return _overlap(both, drawn_only, wanted_only, neither).exactly(both)


def at_least(both: int, drawn_only: int, wanted_only: int, neither: int, /) -> Fraction:
    """The chance of `both` or more wanted cards, with pile and draw as for `exactly`.

    >>> at_least(3, 2, 1, 1)
    Fraction(5, 7)
    """
    return _overlap(both, drawn_only, wanted_only, neither).at_least(both)


def at_most(both: int, drawn_only: int, wanted_only: int, neither: int, /) -> Fraction:
    """The chance of `both` or fewer wanted cards, with pile and draw as for `exactly`.

    >>> at_most(2, 3, 2, 0)
    Fraction(2, 7)
    """
    return _overlap(both, drawn_only, wanted_only, neither).at_most(both)


def _overlap(both: int, drawn_only: int, wanted_only: int, neither: int) -> Distribution:
    both = count("both", both)
    drawn = both + count("drawn_only", drawn_only)
    wanted = both + count("wanted_only", wanted_only)
    deck = drawn + wanted - both + count("neither", neither)
    PILE.check(deck, "both + drawn_only + wanted_only + neither = {}", deck)
    return _hypergeometric(deck, wanted, drawn, 0)


def hits(
    *, deck: int, wanted: int, draw: int, discard: int = 0, wanted_in_discard: int = 0
) -> Distribution:
    """The number of wanted cards in a draw.

    The draw pile holds `deck` cards, of which `wanted` are wanted.
    A longer `draw` takes them all, and goes on into the shuffled discard pile,
    which holds `discard` cards, of which `wanted_in_discard` are wanted.

    >>> hits(deck=17, wanted=6, draw=3).at_least(1)
    Fraction(103, 136)
    >>> hits(deck=3, wanted=1, draw=5, discard=12, wanted_in_discard=3).exactly(2)
    Fraction(9, 22)
    """
    deck, wanted, draw = count("deck", deck), count("wanted", wanted), count("draw", draw)
    discard = count("discard", discard)
    wanted_in_discard = count("wanted_in_discard", wanted_in_discard)
    PILE.check(deck, "deck={}", deck)
    within("wanted", wanted, deck, "in the draw pile")
    if discard or wanted_in_discard:
        PILE.check(discard, "discard={}", discard)
        within("wanted_in_discard", wanted_in_discard, discard, "in the discard pile")
    if draw <= deck:
        return _hypergeometric(deck, wanted, draw, 0)
    within("draw", draw, deck + discard, "in both piles" if discard else "in the draw pile")
    return _hypergeometric(discard, wanted_in_discard, draw - deck, wanted)


def _hypergeometric(deck: int, wanted: int, draw: int, in_hand: int) -> Distribution:
    low, high = max(0, draw + wanted - deck), min(draw, wanted)
    # Drawn and wanted can swap roles. The one nearer to nothing or to everything gives fewer hands.
    if abs(2 * wanted - deck) > abs(2 * draw - deck):
        wanted, draw = draw, wanted
    check_hands(deck, draw)
    ways = [comb(wanted, low) * comb(deck - wanted, draw - low)]
    for k in range(low, high):  # the ratio of neighbouring terms, which divides exactly
        more, fewer = (wanted - k) * (draw - k), (k + 1) * (deck - wanted - draw + k + 1)
        ways.append(ways[-1] * more // fewer)
    return counted("Wanted cards", range(in_hand + low, in_hand + high + 1), ways)


def check_hands(deck: int, draw: int) -> int:
    """Refuse a draw with too many hands to count. Returns a bound on that number's digits."""
    k = min(draw, deck - draw) or 1
    digits = int(min(k * log10(e * (deck + 1) / k), deck * log10(2))) + 1
    DIGITS.check(digits, "choosing {} cards from {}", draw, deck)
    return digits


def draws_until(*, deck: int, wanted: int, need: int = 1) -> Distribution:
    """The position, counted from 1, of the `need`-th wanted card in a shuffled pile.

    >>> draws_until(deck=52, wanted=4).mean()  # the first ace
    Fraction(53, 5)
    """
    deck, wanted, need = count("deck", deck), count("wanted", wanted), count("need", need)
    WAIT.check(deck, "deck={}", deck)
    within("wanted", wanted, deck, "in the draw pile")
    within("need", need, wanted, "wanted in the pile")
    if need == 0:
        raise ValueError("need=0 waits for no card: the first wanted card is need=1")
    positions = range(need, deck - wanted + need + 1)
    # At position k there are comb(k - 1, need - 1) * comb(deck - k, wanted - need) orders.
    ways = [comb(deck - need, wanted - need)]
    for k in positions[:-1]:
        ways.append(ways[-1] * k * (deck - k - wanted + need) // ((k - need + 1) * (deck - k)))
    return counted("Cards drawn", positions, ways)
