"""A search with the library's rules and no shortcut. It never ends on a turn that loops."""

from fractions import Fraction
from itertools import combinations
from statistics import mean

import deckodds as do
from deckodds.spire import _play
from deckodds.spire._play import Wait
from spire.fights import as_keywords


def options(hp, **fight):
    """The chance of a kill after each first play."""
    known = {}

    def chance(state):
        if state.hp <= 0:
            return Fraction(1)
        key = state.key()
        if key not in known:
            known[key] = work_out(state, _play.waits_for(state))
        return known[key]

    def work_out(state, wait):
        if wait is Wait.PLAY:
            return max(map(chance, plays(state).values()), default=Fraction(0))
        if wait is Wait.DRAW:
            return mean(chance(_play.draw(state, c)) for c in combinations(*_play.drawable(state)))
        if wait is Wait.MAYBE:
            return min(chance(_play.settle(state, happens=it)) for it in (True, False))
        if wait is Wait.LOST:
            return Fraction(0)
        picks = [chance(_play.pick(state, card)) for card in _play.candidates(state)]
        return max(picks) if wait is Wait.CHOICE else mean(picks)

    def plays(state):
        cards = [card for card in set(state.hand) if not _play.obstacle(state, card)]
        return {card.name + str(card.cost): _play.play(state, card) for card in cards}

    start = do.spire.Turn(hp=hp, **as_keywords(**fight))._state
    cards = [card for card in start.hand if not _play.obstacle(start, card)]
    return {card.name: chance(_play.play(start, card)) for card in cards}
