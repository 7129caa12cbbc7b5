"""Search one turn: take the best of your choices, and the average of your luck."""

from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from math import comb, inf
from typing import NamedTuple

from deckodds._guards.limits import POSITIONS
from deckodds.spire import _play
from deckodds.spire._deals import Deals
from deckodds.spire._play import Wait
from deckodds.spire._rules import Rule
from deckodds.spire._shortcuts import Shortcuts
from deckodds.spire._state import State
from deckodds.spire._traits import traits
from deckodds.spire._without_luck import WithoutLuck

Chance = Fraction | int

# The search is run again and again, each time allowing so many draws in one line of play.
# A line with none left ends on what its hand is sure to deal, which is quick to find. With half of
# one left it goes on to plays that need the piles, such as Hologram, though it cannot draw.
_DRAW_LIMITS = 1, 1.5, 2, 3, 4, 5, 6, 8, 12, 20, 50, 200
_DEEPEST = 400  # positions in one line of play, at two frames each on Python's stack
_MOVE = 10  # a position that a move makes costs as much as this many that are only looked at
_FOR_EACH_MOVE = POSITIONS.most // 12  # is kept back at first, so that every move is tried
_AFTER_A_SURE_KILL = POSITIONS.most // 5  # is left for the other first moves


class _Known(NamedTuple):
    chance: Chance
    draws: float  # the limit under which it was found
    whole: bool  # nothing under it was left unsearched

    def serves(self, draws: float) -> bool:
        return self.whole or self.draws >= draws


class Search:
    """Floors under the chances of positions in one fight. Whatever is not searched counts as 0."""

    def __init__(self, start: State) -> None:
        self.without_luck = WithoutLuck(start, self._spend)
        self.cuts = 0  # lines of play that were left unsearched
        self.was_lost = False  # whether one went where the rules cannot follow
        self._shortcuts = Shortcuts(start)
        self._deals = Deals()
        self._reads_block = any(traits(card).reads_block for card in start.cards())
        self._counts_plays = any(traits(card).counts_plays for card in start.cards())
        self._known: dict[Hashable, _Known] = {}
        self._left = POSITIONS.most
        self._kept_back = 0
        self._ran_out = False  # what is remembered may then be too low, so the search is not whole
        self._depth = 0

    def chances(self, moves: dict[Rule, State]) -> dict[Rule, Chance]:
        """The chance after each move. `cuts` is then 0 only if all were searched to their ends."""
        found: dict[Rule, Chance] = dict.fromkeys(moves, 0)
        for draws in _DRAW_LIMITS:
            self.cuts = 0
            self._improve(found, moves, draws)
            if not self.cuts or self._ran_out:
                break
        self.cuts += self._ran_out
        return found

    def _improve(self, found: dict[Rule, Chance], moves: dict[Rule, State], draws: float) -> None:
        """Search after each move, the most promising first."""
        is_first_run = draws == _DRAW_LIMITS[0]
        waiting = sorted(moves, key=found.__getitem__, reverse=True)
        while waiting:
            card = waiting.pop(0)
            self._kept_back = _FOR_EACH_MOVE * len(waiting) if is_first_run else 0
            found[card] = max(found[card], self._chance(moves[card], draws))
            if found[card] == 1:
                self._left = min(self._left, _AFTER_A_SURE_KILL + self._kept_back)

    def _chance(self, state: State, draws: float) -> Chance:
        """With best play, and with at most so many more draws."""
        in_time = self._spend()
        wait = _play.waits_for(state)
        settled = self._settled(state, wait)
        if settled is not None:
            return settled
        if _is_at_limit(wait, draws) or not in_time or self._depth > _DEEPEST:
            self.cuts += 1
            return 0
        simpler = self._shortcuts.simplified(state) if wait is Wait.DRAW else None
        if simpler and self.without_luck.falls_short_with_whole_pile(simpler):
            return 0
        state = simpler or state

        key = self._key(state)
        known = self._known.get(key)
        if known is None or not known.serves(draws):
            self._known[key] = _Known(0, inf, whole=False)  # a line that comes back here scores 0
            cuts = self.cuts
            self._depth += 1
            chance = max(_VALUES[wait](self, state, draws), known.chance if known else 0)
            self._depth -= 1
            known = self._known[key] = _Known(chance, draws, chance == 1 or self.cuts == cuts)
            self.cuts = cuts
        self.cuts += not known.whole
        return known.chance

    def _settled(self, state: State, wait: Wait) -> int | None:
        """1 or 0, if luck has no more say."""
        if state.hp <= 0:
            return 1
        if wait is not Wait.PLAY:
            return None
        if self.without_luck.most(state) >= state.hp:
            return 1
        return 0 if self.without_luck.says_it_all(state) else None

    def _best_move(self, state: State, draws: float) -> Chance:
        best: Chance = 0
        for after in self._moves(state):
            best = max(best, self._chance(after, draws))
            if best == 1:
                break
        return best

    def _average_draw(self, state: State, draws: float) -> Chance:
        cards, size = _play.drawable(state)
        judge = self.without_luck.judge_of_draws(state)
        total: Chance = 0
        for drawn, ways in self._deals.of(cards, size):
            if not self._spend(1):
                break
            chance: Chance | None = judge(drawn)
            if chance is None:
                chance = self._chance(_play.draw(state, drawn), draws - (not state.top))
            if chance:
                total += ways * chance
        share = _share(total, comb(len(cards), size))
        if state.order_lost and 0 < share < 1 and not _play.is_foregone(cards, size):
            return self._nothing()  # the draws that kill may be the unlikely ones
        return share

    def _average_pick(self, state: State, draws: float) -> Chance:
        cards = _play.candidates(state)
        total: Chance = 0
        for card, ways in self._deals.of(cards, 1):
            total += ways * self._chance(_play.pick(state, *card), draws)
        return _share(total, len(cards))

    def _worse_case(self, state: State, draws: float) -> Chance:
        chance = self._chance(_play.settle(state, happens=False), draws)
        return chance and min(chance, self._chance(_play.settle(state, happens=True), draws))

    def _nothing(self, *_: object) -> Chance:
        self.was_lost = True
        return 0

    def _moves(self, state: State) -> Iterator[State]:
        if state.pending:
            return (_play.pick(state, card) for card in dict.fromkeys(_play.candidates(state)))
        cards = self._shortcuts.plays(state)
        return (_play.play(state, card) for card in cards if not _play.obstacle(state, card))

    def _key(self, state: State) -> Hashable:
        if not self._reads_block:
            state.block = 0
        if not self._counts_plays:
            state.played = 0
        return state.key()

    def _spend(self, work: int = _MOVE) -> bool:
        """Whether the budget still lasts."""
        if self._left > self._kept_back:
            self._left -= work
            return True
        self._ran_out = True
        self.cuts += 1
        return False


_VALUES: dict[Wait, Callable[[Search, State, float], Chance]] = {
    Wait.PLAY: Search._best_move,
    Wait.CHOICE: Search._best_move,
    Wait.DRAW: Search._average_draw,
    Wait.RANDOM: Search._average_pick,
    Wait.MAYBE: Search._worse_case,
    Wait.LOST: Search._nothing,
}


def _is_at_limit(wait: Wait, draws: float) -> bool:
    if wait is Wait.PLAY:
        return draws == 0
    return wait is Wait.DRAW and draws < 1


def _share(total: Chance, of: int) -> Chance:
    """0 and 1 stay whole numbers, which are much quicker to add."""
    return total // of if total in (0, of) else Fraction(total, of)
