"""The chance of meeting a wish after mulligans: the question, its checks and its work."""

from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from deckodds._cards.deck import Deck, checked_deck
from deckodds._cards.hands import hands_by_size
from deckodds._display.numbers import printable
from deckodds._draws.best_play import Counts, Game
from deckodds._draws.wishes import Group, Needs, Wish, needs_and_groups
from deckodds._guards import checks
from deckodds._guards.limits import MULLIGANS, OPENING, WORK
from deckodds._guards.refusals import refusal
from deckodds._guards.work import steps


class _Opening(NamedTuple):
    """The arguments of `mulligan` that say how a game opens."""

    hand: int
    then: int
    times: int
    is_london: bool


def mulligan(
    deck: Deck, /, *wishes: Wish, hand: int = 7, then: int = 0, times: int = 1, rule: str = "london"
) -> Fraction:
    """The chance, with best play, that the cards kept and `then` more meet at least one wish.

    Wishes are as in `combo`. You draw `hand` cards, and may mulligan up to `times` times.

    Under `"london"`, a mulligan shuffles everything back and draws `hand` again.
    On keeping after k mulligans, you choose k cards to put under the deck, where `then` never
    reaches. Once that would be the whole hand, you must keep.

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
    size = len(checked_deck(deck))
    opening = _checked_opening(size, hand, then, times, rule)
    needs, groups = needs_and_groups(deck, wishes)
    unwished = size - sum(group.size for group in groups)
    groups.append(Group(frozenset(), unwished))
    enough = _most_noticed(needs, groups)
    _check_work(needs, groups, enough, opening)
    game = Game(needs, groups, enough, opening.hand, opening.then)
    if opening.is_london:
        return printable(game.london(opening.times))
    return printable(game.replace(opening.times))


def _checked_opening(deck: int, hand: int, then: int, times: int, rule: object) -> _Opening:
    problem = "is not a rule for drawing new cards: give 'london' or 'replace'"
    if not isinstance(rule, str):
        raise refusal("rule", rule, problem, TypeError)
    if rule not in ("london", "replace"):
        raise refusal("rule", rule, problem)
    hand = checks.within("hand", hand, deck, "in the deck")
    OPENING.cap("hand", hand)
    then = checks.within("then", then, deck - hand, f"left after a hand of {hand}")
    OPENING.cap("then", hand + then, then)
    times = checks.count("times", times, "mulligans of a hand of cards")
    if rule == "london":  # these end when the whole hand would go under
        times = min(times, hand)
    MULLIGANS.cap("times", times)
    return _Opening(hand, then, times, rule == "london")


def _most_noticed(wishes: list[Needs], groups: list[Group]) -> Counts:
    """For each group, the number of cards past which no wish notices another."""
    by_key: dict[int, int] = {}
    for wish in wishes:
        for key, fewest, most in wish:
            noticed = fewest if most is None else most + 1
            by_key[key] = max(by_key.get(key, 0), noticed)
    enough = []
    for keys, size in groups:
        noticed = max([by_key[key] for key in keys], default=0)
        enough.append(min(size, noticed))
    return tuple(enough)


def _check_work(
    wishes: list[Needs], groups: list[Group], enough: Counts, opening: _Opening
) -> None:
    kinds = len(groups)
    subject = "weighing {} kinds of card in a hand of {}, with {} more draws and {} mulligans,"
    values = kinds, opening.hand, opening.then, opening.times
    # With very many kinds, even the estimate would be slow.
    WORK.check(kinds * _steps_to_store(kinds), subject, *values)
    work = _drawing_steps(wishes, groups, enough, opening) + _choosing_steps(groups, opening)
    WORK.check(work, subject, *values)


def _steps_to_store(kinds: int) -> int:
    """The price of one hand. It is above the time taken, so that it bounds the memory too.

    A hand has a fixed cost and a count for each kind, and each kind copies those counts.
    """
    return 60 + 6 * kinds + kinds**2 // 20


def _drawing_steps(
    wishes: list[Needs], groups: list[Group], enough: Counts, opening: _Opening
) -> int:
    """The work of following each hand that is kept through the draws after it."""
    hand, then, times, is_london = opening
    # The hands of each size that the wishes can tell apart. Other cards fill up a smaller one.
    noticed = list(accumulate(hands_by_size(enough, hand + then)))
    # A test visits each key and each need, with 1 step to start on a group and 3 on a wish.
    test = sum(len(group.keys) + 1 for group in groups) + sum(len(wish) + 3 for wish in wishes)
    fewest_kept = hand - times if is_london else hand
    work = 0
    for kept in range(fewest_kept, hand + 1):
        work += _steps_to_store(len(groups)) * sum(noticed[kept : kept + then + 1])
        work += 2 * test * noticed[kept + then]
    return work


def _choosing_steps(groups: list[Group], opening: _Opening) -> int:
    """The work of trying every way to give up cards, in one pass for each choice."""
    hand, then, times, is_london = opening
    copies = [group.size for group in groups]
    hands = hands_by_size(copies, hand)
    # For each pass, the fewest cards held and the most given up.
    passes = [(hand - k, k) for k in range(times + 1)] if is_london else [(0, hand)] * times
    storing = _steps_to_store(len(groups)) * sum(hands) * (1 + len(passes))
    splits = 0
    for fewest, most in passes:
        for given_up in range(most + 1):
            splits += hands[given_up] * sum(hands[fewest : hand - given_up + 1])
    # A split looks at each kind, takes 4 steps to keep, and has 2 products. Each card that is
    # ever drawn lengthens their numbers by the bits in the deck's size.
    card_bits = sum(copies).bit_length()
    drawn = then + (times + 1) * hand
    each = len(groups) + 4 + steps(2, drawn * card_bits, hand * card_bits)
    return storing + splits * each
