"""Search one turn: take the best of your choices, and the average of your luck."""

from collections.abc import Hashable, Iterator
from fractions import Fraction
from math import comb, inf
from typing import NamedTuple

from deckodds.spire import _play
from deckodds.spire._play import Wait
from deckodds.spire._rules import Rule
from deckodds.spire._shortcuts import plays_that_cannot_wait, simplified
from deckodds.spire._state import Cards, State
from deckodds.spire._traits import is_never_played, traits
from deckodds.spire._without_luck import WithoutLuck

Chance = Fraction | int

# The search is run again and again, each time allowing so many draws in one line of play.
_DRAW_LIMITS = 1, 2, 3, 4, 5, 6, 8, 12, 20, 50, 200
_DEEPEST = 400  # positions in one line of play, which Python's stack must hold


class _Known(NamedTuple):
    chance: Chance
    draws: float  # the limit under which it was found
    whole: bool  # nothing under it was left unsearched


class Search:
    """Floors under the chances of positions in one fight. Whatever is not searched counts as 0."""

    def __init__(self, start: State, budget: int) -> None:
        fight = {*start.hand, *start.pile, *start.discard, *start.in_force}
        self.without_luck = WithoutLuck(fight, self._has_time)
        self.left = budget
        self.cuts = 0  # lines of play that were left unsearched
        self.was_lost = False  # whether one went where the rules cannot follow
        self._has_hazard = any(traits(card).hazard for card in fight)
        self._reads_block = any(traits(card).reads_block for card in fight)
        self._counts_plays = any(traits(card).counts_plays for card in fight)
        self._known: dict[Hashable, _Known] = {}
        self._depth = 0

    def chances(self, moves: dict[Rule, State]) -> dict[Rule, Chance]:
        """The chance after each move. `cuts` is then 0 only if all were searched to their ends."""
        found: dict[Rule, Chance] = dict.fromkeys(moves, 0)
        for draws in _DRAW_LIMITS:
            self.cuts = 0
            for card in sorted(moves, key=found.__getitem__, reverse=True):
                found[card] = max(found[card], self.chance(moves[card], draws))
                if found[card] == 1:
                    self.left = min(self.left, 10_000)
            if not self.cuts or self.left <= 0:
                break
        return found

    def chance(self, state: State, draws: int) -> Chance:
        """With best play, and with at most so many more draws."""
        if state.hp <= 0:
            return 1
        if not state.pending:
            self.left -= 1
            if self.without_luck.most(state) >= state.hp:
                return 1
            if self.without_luck.says_it_all(state):
                return 0
        if not self._has_time() or self._depth > _DEEPEST:
            self.cuts += 1
            return 0
        wait = _play.waits_for(state)
        if wait is Wait.DRAW:
            if not draws and not state.top:
                self.cuts += 1
                return 0
            state = simplified(state)
        key = self._key(state)
        known = self._known.get(key)
        if known is None or not (known.whole or known.draws >= draws):
            self._known[key] = _Known(0, inf, whole=False)  # a line that comes back here scores 0
            cuts = self.cuts
            self._depth += 1
            if wait in (Wait.PLAY, Wait.CHOICE):
                chance = self._best(state, wait, draws)
            else:
                chance = self._average(state, wait, draws)
            self._depth -= 1
            chance = max(chance, known.chance) if known else chance
            known = self._known[key] = _Known(chance, draws, chance == 1 or self.cuts == cuts)
            self.cuts = cuts
        self.cuts += not known.whole
        return known.chance

    def _best(self, state: State, wait: Wait, draws: int) -> Chance:
        best: Chance = 0
        for after in self._moves(state, wait):
            best = max(best, self.chance(after, draws))
            if best == 1:
                break
        return best

    def _moves(self, state: State, wait: Wait) -> Iterator[State]:
        if wait is Wait.CHOICE:
            for card in dict.fromkeys(_play.candidates(state)):
                yield _play.pick(state, card)
            return
        cards = plays_that_cannot_wait(state, self._has_hazard)
        for card in sorted(cards, key=lambda card: -traits(card).draws):
            if not (_play.obstacle(state, card) or is_never_played(card)):
                yield _play.play(state, card)

    def _average(self, state: State, wait: Wait, draws: int) -> Chance:
        if wait is Wait.LOST:
            self.was_lost = True
            return 0
        if wait is Wait.MAYBE:  # take the worse
            chance = self.chance(_play.settle(state, happens=False), draws)
            return chance and min(chance, self.chance(_play.settle(state, happens=True), draws))
        total: Chance = 0
        if wait is Wait.RANDOM:
            cards = _play.candidates(state)
            for card in dict.fromkeys(cards):
                total += cards.count(card) * self.chance(_play.pick(state, card), draws)
            return total and Fraction(total, len(cards))
        cards, size = _play.drawable(state)
        draws -= not state.top
        for drawn, ways in _draws(cards, size):
            if self.left <= 0:
                self.cuts += 1
                break
            total += ways * self.chance(_play.draw(state, drawn), draws)
        every = comb(len(cards), size)
        return 1 if total == every else total and Fraction(total, every)

    def _key(self, state: State) -> Hashable:
        if not self._reads_block:
            state.block = 0
        if not self._counts_plays:
            state.played = 0
        return state.key()

    def _has_time(self) -> bool:
        self.left -= 1
        if self.left <= 0:
            self.cuts += 1
        return self.left > 0


def _draws(pile: Cards, size: int) -> Iterator[tuple[Cards, int]]:
    """Each different draw from a sorted pile, and the ways to make it."""
    if size in (0, len(pile)):
        yield pile[:size], 1
        return
    copies = pile.count(pile[0])
    for k in range(max(0, size - len(pile) + copies), min(copies, size) + 1):
        ways = comb(copies, k)
        for others, other_ways in _draws(pile[copies:], size - k):
            yield pile[:k] + others, ways * other_ways
