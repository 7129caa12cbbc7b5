"""Two ways to search less, neither of which changes a chance."""

from deckodds.spire._reach import can_pay, reach
from deckodds.spire._rules import Rule, printed
from deckodds.spire._state import FULL_HAND, Cards, State, in_order
from deckodds.spire._traits import Span, is_idle, traits, widest_span


def simplified(state: State) -> State:
    """A position with the same chance, less whatever can no longer matter.

    If nothing can come back from the discard pile or read it, it is forgotten. If also no card
    looks at the hand, and the hand cannot fill, each useless card is as good as a Wound.
    """
    within = reach(state)
    kinds = [traits(card) for card in within.cards]
    reads_block = any(kind.reads_block for kind in kinds)
    span = widest_span(within.cards, reads_block)
    if within.shuffles or span is Span.PILES:
        return state
    state = state.copy()
    state.discard = ()
    may_fill = len(state.hand) + within.draws > FULL_HAND
    if span > Span.NUMBERS or may_fill or any(kind.counts_plays for kind in kinds):
        return state

    def simplest(card: Rule) -> Rule:
        useless = is_idle(card, reads_block) or not can_pay(card, within.energy)
        return printed("Wound") if useless else card

    state.hand = in_order(map(simplest, state.hand))
    state.pile = in_order(map(simplest, state.pile))
    state.buried = in_order(map(simplest, state.buried))
    state.top = tuple(map(simplest, state.top))
    return state


def plays_that_cannot_wait(state: State, has_hazard: bool) -> Cards:
    """The cards worth playing now, from a hand that must draw to kill.

    Among plain cards, one loses nothing by waiting until after a draw, unless it would pay for
    that draw, add to its damage, make room for it, or join a pile that it shuffles.
    """
    cards = tuple(dict.fromkeys(state.hand))
    kinds = [traits(card) for card in cards]
    if has_hazard or state.in_force or not all(kind.plain for kind in kinds):
        return cards
    draws = max(kind.draws for kind in kinds)
    if draws > len(state.pile) or len(state.hand) - 1 + draws > FULL_HAND:
        return cards
    urgent = {"draw", "energy"}
    if any(kind.verbs >= {"draw", "hit"} for kind in kinds):
        urgent |= {"strength", "vulnerable"}
    return tuple(card for card in cards if traits(card).verbs & urgent)
