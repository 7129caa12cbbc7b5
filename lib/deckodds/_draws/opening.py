"""How a game opens: the checks and the work estimate of a question about mulligans."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from deckodds._cards.deck import Deck
from deckodds._cards.hands import hands_by_size
from deckodds._draws.best_play import BestPlay, Counts
from deckodds._draws.wishes import Group, Needs, needs_and_groups
from deckodds._guards import checks
from deckodds._guards.limits import MULLIGANS, OPENING, WORK
from deckodds._guards.refusals import refusal
from deckodds._guards.work import steps

MULLIGANS_OF_CARDS = "mulligans of a hand of cards"


class Opening(NamedTuple):
    """The arguments of `mulligan` that say how a game opens."""

    hand: int
    then: int
    times: int  # no more than the rule allows
    is_london: bool
    free: int

    def unders(self) -> list[int]:
        """The cards that go under on keeping after no mulligan, after one, and so on."""
        if not self.is_london:
            return [0] * (self.times + 1)
        return [max(taken - self.free, 0) for taken in range(self.times + 1)]


def checked_opening(deck: int, hand: int, then: int, times: int, rule: str, free: int) -> Opening:
    is_london = _is_london(rule)
    hand = checks.within("hand", hand, deck, "in the deck")
    OPENING.cap("hand", hand)
    then = checks.within("then", then, deck - hand, f"left after a hand of {hand}")
    OPENING.cap("then", hand + then, then)
    times = checks.count("times", times, MULLIGANS_OF_CARDS)
    free = checks.count("free", free, MULLIGANS_OF_CARDS)
    if is_london:  # these end when the whole hand would go under
        times = min(times, free + hand)
    elif free:
        problem = "needs the London rule. Replacing never costs a card, so give 0"
        raise refusal("free", free, problem)
    MULLIGANS.cap("times", times)
    return Opening(hand, then, times, is_london, free)


def _is_london(rule: object) -> bool:
    problem = "is not a rule for drawing new cards: give 'london' or 'replace'"
    if not isinstance(rule, str):
        raise refusal("rule", rule, problem, TypeError)
    if rule not in ("london", "replace"):
        raise refusal("rule", rule, problem)
    return rule == "london"


def checked_play(deck: Deck, wishes: Sequence[object], opening: Opening) -> BestPlay:
    """The question in numbers. Its last group has the cards that no wish names."""
    needs, groups = needs_and_groups(deck, wishes)
    unwished = len(deck) - sum(group.size for group in groups)
    groups.append(Group(frozenset(), unwished))
    enough = _most_noticed(needs, groups)
    _check_work(needs, groups, enough, opening)
    return BestPlay(needs, groups, enough, opening.hand, opening.then)


def _most_noticed(wishes: list[Needs], groups: list[Group]) -> Counts:
    """For each group, the number of cards past which no wish notices another."""
    by_key: dict[int, int] = {}
    for wish in wishes:
        for key, fewest, most in wish:
            noticed = fewest if most is None else most + 1
            by_key[key] = max(by_key.get(key, 0), noticed)
    enough = []
    for keys, size, _ in groups:
        noticed = max([by_key[key] for key in keys], default=0)
        enough.append(min(size, noticed))
    return tuple(enough)


def _check_work(wishes: list[Needs], groups: list[Group], enough: Counts, opening: Opening) -> None:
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
    wishes: list[Needs], groups: list[Group], enough: Counts, opening: Opening
) -> int:
    """The work of following each hand that is kept through the draws after it."""
    hand, then = opening.hand, opening.then
    # The hands of each size that the wishes can tell apart. Other cards fill up a smaller one.
    noticed = list(accumulate(hands_by_size(enough, hand + then)))
    # A test visits each key and each need, with 1 step to start on a group and 3 on a wish.
    test = sum(len(group.keys) + 1 for group in groups) + sum(len(wish) + 3 for wish in wishes)
    sizes_kept = [hand - under for under in opening.unders()] if opening.is_london else [hand]
    work = 0
    for kept in sizes_kept:
        work += _steps_to_store(len(groups)) * sum(noticed[kept : kept + then + 1])
        work += 2 * test * noticed[kept + then]
    return work


def _choosing_steps(groups: list[Group], opening: Opening) -> int:
    """The work of trying every way to give up cards, in one pass for each choice."""
    hand, then, times = opening.hand, opening.then, opening.times
    copies = [group.size for group in groups]
    hands = hands_by_size(copies, hand)
    # For each pass, the fewest cards held and the most given up.
    if opening.is_london:
        passes = [(hand - under, under) for under in opening.unders()]
    else:
        passes = [(0, hand)] * times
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
