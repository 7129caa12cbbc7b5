"""Play a card. Its steps run until they end, or until one waits on a choice or on luck.

The search and `Turn` both move through a turn by these functions alone.
"""

from dataclasses import replace
from enum import Enum, auto

from deckodds.spire._effects import (
    AMONG,
    CONDITIONS,
    EFFECTS,
    NEEDS,
    PICKS,
    PUT_AWAY,
    set_off,
    shuffle_in,
)
from deckodds.spire._rules import Rule
from deckodds.spire._state import Cards, State, minus, plus
from deckodds.spire._steps import Step, step

_PLAYS_WITH_NORMALITY = 3


class Wait(Enum):
    """What a position waits for."""

    PLAY = auto()  # you to play a card
    CHOICE = auto()  # you to pick one of `candidates`
    RANDOM = auto()  # the game to pick one of them
    DRAW = auto()  # cards from `drawable`
    MAYBE = auto()  # a fact that the rules do not know, such as the enemy's intent
    LOST = auto()  # nothing: the rules cannot follow the turn from here


def waits_for(state: State) -> Wait:
    if not state.pending:
        return Wait.PLAY
    first = state.pending[0]
    if first.verb == "take":
        return Wait.DRAW
    if first.pick:
        return Wait.CHOICE if first.pick == "chosen" else Wait.RANDOM
    return Wait.MAYBE if first.when == "maybe" else Wait.LOST


def obstacle(state: State, card: Rule) -> str:
    """Why a card in the hand cannot be played, or "" if it can."""
    if card.cost == "unplayable":
        return "is unplayable"
    if _price(state, card) > state.energy:
        return "costs more energy than you have"
    if card.needs and not NEEDS[card.needs].is_met(state):
        return f"can only be played when {NEEDS[card.needs].words}"
    if _is_held_back(state):
        return "cannot be played, since Normality allows three cards a turn"
    if state.in_force and state.granted("no plays"):
        return "cannot be played, since your turn has ended"
    return ""


def play(state: State, card: Rule) -> State:
    state = state.copy()
    state.count = _price(state, card)
    state.energy -= state.count
    state.hand = minus(state.hand, card)
    if state.in_force:
        _use_a_doubling(state, card)
    _begin(state, card, (*card.steps, PUT_AWAY))
    return _run(state)


def candidates(state: State) -> Cards:
    """The cards that the waiting step can pick."""
    return _candidates(state, state.pending[0])


def pick(state: State, card: Rule) -> State:
    state = state.copy()
    first, state.pending = state.pending[0], state.pending[1:]
    _pick(state, first, card)
    return _run(state)


def drawable(state: State) -> tuple[Cards, int]:
    """The cards that may be drawn next, and how many of them are.

    Each is as likely as any other, unless the order is lost.
    """
    if state.top:
        return state.top[:1], 1
    if state.buried:
        return minus(state.pile, *state.buried), 1
    return state.pile, min(state.pending[0].amount, len(state.pile))


def is_foregone(cards: Cards, size: int) -> bool:
    """Whether such a draw can go only one way."""
    return size == len(cards) or len(set(cards)) == 1


def draw(state: State, cards: Cards) -> State:
    state = state.copy()
    due, state.pending = state.pending[0].amount - len(cards), state.pending[1:]
    state.hand = plus(state.hand, *cards)
    state.pile = minus(state.pile, *cards)
    if state.top:
        state.top = state.top[1:]
    else:
        state.buried = ()
    for card in cards:
        if card.on:
            set_off(state, card.on.get("drawn", ()))
    if due:
        state.pending = (step("take", due), *state.pending)
    return _run(state)


def settle(state: State, *, happens: bool) -> State:
    """Go on past a step that may happen, or one at which the rules are lost."""
    state = state.copy()
    first, state.pending = state.pending[0], state.pending[1:]
    if happens:
        EFFECTS[first.verb](state, replace(first, when=""))
    return _run(state)


def _price(state: State, card: Rule) -> int:
    if not isinstance(card.cost, int):
        return state.energy
    if state.in_force and card.type == "skill" and state.granted("free skills"):
        return 0
    return card.cost


def _is_held_back(state: State) -> bool:
    if state.played < _PLAYS_WITH_NORMALITY:
        return False
    return any(card.grants == "three plays" for card in state.hand)


def _use_a_doubling(state: State, card: Rule) -> None:
    for power in state.in_force:
        if power.grants == f"double {card.type}":
            state.in_force = minus(state.in_force, power)
            state.repeats = True
            return


def _begin(state: State, card: Rule, steps: tuple[Step, ...]) -> None:
    state.playing = card
    state.pending = steps
    state.played += 1
    for held in state.hand:
        if held.on:
            set_off(state, held.on.get("another_played", ()))


def _run(state: State) -> State:
    """Take every step that needs no answer."""
    while state.pending:
        first = state.pending[0]
        if _waits(state, first):
            return state
        state.pending = state.pending[1:]
        if not first.when or CONDITIONS[first.when](state, first):
            _take(state, first)
    if state.repeats and state.playing and not _is_held_back(state):
        state.repeats = False
        _begin(state, state.playing, state.playing.steps)
        return _run(state)
    state.playing, state.repeats, state.count = None, False, 0
    return state


def _waits(state: State, first: Step) -> bool:
    if first.verb == "take":
        if not state.pile:
            shuffle_in(state, state.discard)
            state.discard = ()
        return bool(state.pile)
    if first.pick:
        return first.pick != "every" and len(set(_candidates(state, first))) > 1
    if first.verb == "give up":
        return not first.when or CONDITIONS[first.when](state, first)
    return first.when == "maybe"


def _take(state: State, first: Step) -> None:
    if first.pick == "every":
        cards = _candidates(state, first)
        state.count = len(cards)
        for card in cards:
            _pick(state, first, card)
    elif first.pick:
        for card in _candidates(state, first)[:1]:  # they are all alike, if there are any
            _pick(state, first, card)
    elif first.verb != "take":  # which has nothing left to draw
        EFFECTS[first.verb](state, first)


def _candidates(state: State, first: Step) -> Cards:
    return tuple(filter(AMONG[first.among], getattr(state, PICKS[first.verb].source)))


def _pick(state: State, first: Step, card: Rule) -> None:
    source, _, do = PICKS[first.verb]
    setattr(state, source, minus(getattr(state, source), card))
    if source == "pile" and card in state.top:  # it may be that copy, or another
        state.lose_order(below=state.top.index(card))
    elif source == "pile" and state.buried:  # it may be the card that lay over them
        state.lose_order(below=len(state.top))
    do(state, card, first)
