"""Bound what the rest of a turn can touch."""

from math import inf
from typing import NamedTuple

from deckodds.spire._rules import Rule
from deckodds.spire._state import Cards, State
from deckodds.spire._traits import traits


class Reach(NamedTuple):
    cards: Cards  # all that is in force, in the hand, or could come to it
    draws: float  # the most cards that can still be drawn
    energy: float  # the most that you can have
    shuffles: bool  # whether a card can come back from the discard pile


def reach(state: State) -> Reach:
    held = state.hand + state.in_force
    if any(step.verb == "take" for step in state.pending) or _can_dig(state, held):
        held += state.pile
    energy = _most_energy(state, held)
    draws = _most_draws(state, [card for card in held if can_use(card, state, energy)])
    if draws > len(state.pile) or _can_fetch(held, "recall", "shuffle in discards"):
        return Reach(held + state.discard, inf if state.can_draw else 0, inf, shuffles=True)
    returning = tuple(card for card in state.discard if card.returns_on)
    if returning or any(card.returns_on for card in held):
        return Reach(held + returning, draws, inf, shuffles=True)
    return Reach(held, draws, energy, shuffles=False)


def can_use(card: Rule, state: State, energy: float) -> bool:
    """Whether you can pay for it, or have done so."""
    return not isinstance(card.cost, int) or card.cost <= energy or card in state.in_force


def _can_dig(state: State, cards: Cards) -> bool:
    if _can_fetch(cards, "recall"):
        cards += state.discard
    draws = state.can_draw and any(traits(card).draws for card in cards)
    return draws or _can_fetch(cards, "seek")


def _can_fetch(cards: Cards, *verbs: str) -> bool:
    return any(not traits(card).verbs.isdisjoint(verbs) for card in cards)


def _most_energy(state: State, cards: Cards) -> float:
    gains = sum(traits(card).gains for card in cards)
    if state.granted("free skills") or not state.ends_with_draw():
        return inf
    if gains and any(traits(card).reuses for card in cards):
        return inf
    return state.energy + gains


def _most_draws(state: State, cards: list[Rule]) -> float:
    if not state.ends_with_draw():
        return inf
    due = sum(step.amount for step in state.pending if step.verb == "take")
    if not state.can_still_draw():
        return due
    later = sum(traits(card).draws for card in cards)
    if later and any(traits(card).reuses for card in cards):
        return inf
    return due + later
