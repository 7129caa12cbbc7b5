"""Two ways to search less, neither of which changes a chance."""

from collections.abc import Hashable

from deckodds.spire._reach import can_use, reach
from deckodds.spire._rules import Rule, printed
from deckodds.spire._state import FULL_HAND, Cards, State, in_order
from deckodds.spire._traits import Span, is_idle, is_never_played, traits, widest_span


class Shortcuts:
    """For one fight. What it works out about a set of cards, it remembers."""

    def __init__(self, start: State) -> None:
        self._has_hazard = any(traits(card).hazard for card in start.cards())
        self._has_returning = any(card.returns_on for card in start.cards())
        self._reads_block = any(traits(card).reads_block for card in start.cards())
        self._twins: dict[Hashable, dict[Rule, Rule] | None] = {}
        self._plays: dict[Hashable, Cards] = {}

    def simplified(self, state: State) -> State | None:
        """For a position that waits to draw: one with the same chance, less what cannot matter.

        There is none if the discard pile can still matter.
        """
        if self._has_returning:
            return None
        key = (
            in_order(state.hand + state.pile),
            len(state.hand),
            state.energy,
            state.in_force,
            state.pending,
            state.repeats,
        )
        if key not in self._twins:
            self._twins[key] = _twins(state)
        twins = self._twins[key]
        if twins is None:
            return None
        state = state.copy()
        state.discard = ()
        state.change_every_card(twins.__getitem__)
        return state

    def plays(self, state: State) -> Cards:
        """The cards worth playing now from a hand that must draw to kill, those that draw first."""
        key = state.hand, min(len(state.pile), FULL_HAND), bool(state.in_force)
        if key not in self._plays:
            cards = tuple(card for card in dict.fromkeys(state.hand) if not is_never_played(card))
            if not (self._has_hazard or state.in_force):
                cards = _that_cannot_wait(cards, state, self._reads_block)
            self._plays[key] = tuple(sorted(cards, key=lambda card: -traits(card).draws))
        return self._plays[key]


def _twins(state: State) -> dict[Rule, Rule] | None:
    """The simplest card that each is as good as, or None if the discard pile still matters.

    If no card looks at the hand, and it cannot fill, each useless card is as good as a Wound.
    """
    within = reach(state)
    kinds = [traits(card) for card in within.cards]
    reads_block = any(kind.reads_block for kind in kinds)
    span = widest_span(within.cards, reads_block)
    if within.shuffles or span is Span.PILES:
        return None
    twins = {card: card for card in within.cards}
    may_fill = len(state.hand) + within.draws > FULL_HAND
    if span > Span.NUMBERS or may_fill or any(kind.counts_plays for kind in kinds):
        return twins
    for card in twins:
        if is_idle(card, reads_block) or not can_use(card, state, within.energy):
            twins[card] = printed("Wound")
    return twins


def _that_cannot_wait(cards: Cards, state: State, block_matters: bool) -> Cards:
    """All of them, unless every one is plain.

    A plain card loses nothing by waiting until after a draw, unless it would pay for that draw,
    add to its damage, make room for it, or join a pile that it shuffles.
    """
    kinds = [traits(card) for card in cards if not is_idle(card, block_matters)]
    if not all(kind.plain for kind in kinds):
        return cards
    draws = max((kind.draws for kind in kinds), default=0)
    if draws > len(state.pile) or len(state.hand) - 1 + draws > FULL_HAND:
        return cards
    urgent = {"draw", "energy"}
    if any(kind.verbs >= {"draw", "hit"} for kind in kinds):
        urgent |= {"strength", "vulnerable"}
    return tuple(card for card in cards if traits(card).verbs & urgent)
