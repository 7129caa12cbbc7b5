"""The chance of meeting a wish after mulligans, before any card is dealt."""

from fractions import Fraction

from deckodds._cards.deck import Deck, checked_deck
from deckodds._display.numbers import printable
from deckodds._draws.opening import checked_opening, checked_play
from deckodds._draws.wishes import Wish


def mulligan(
    deck: Deck,
    /,
    *wishes: Wish,
    hand: int = 7,
    then: int = 0,
    times: int = 1,
    rule: str = "london",
    free: int = 0,
) -> Fraction:
    """The chance, with best play, that the cards kept and `then` more meet at least one wish.

    Wishes are as in `combo`. You draw `hand` cards, and may mulligan up to `times` times.

    Under `"london"`, a mulligan shuffles everything back and draws `hand` again.
    On keeping after k mulligans, you choose k cards to put under the deck, where `then` never
    reaches. Once that would be the whole hand, you must keep.
    The first `free` mulligans put no card under, as one does in Commander. They count in `times`.

    Under `"replace"`, a mulligan sets aside any cards you choose, draws as many, and only then
    shuffles those back. You cannot set aside more cards than are left to draw.

    `hand + then` and `times` can each reach 100. The work grows fast with the kinds of card that
    the wishes tell apart: a hand of 7 has room for about ten.

    >>> deck = do.Deck.from_counts({"A": 4, "other": 56})
    >>> round(float(do.mulligan(deck, {"A": 1}, times=2)), 4)
    0.7835
    >>> deck = do.Deck.from_counts({"A": 2, "other": 28})
    >>> do.mulligan(deck, {"A": 1}, hand=3, then=1, rule="replace")
    Fraction(323, 783)
    """
    opening = checked_opening(len(checked_deck(deck)), hand, then, times, rule, free)
    play = checked_play(deck, wishes, opening)
    if opening.is_london:
        return printable(play.london(opening.unders()))
    return printable(play.replace(opening.times))
