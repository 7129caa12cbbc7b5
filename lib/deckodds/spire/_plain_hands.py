"""The most that a hand of plain cards deals without drawing, worked out on numbers alone.

Most of a search's time goes here. So a hand is one whole number, with a field of bits to count each
card, and two hands are joined by adding them.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from deckodds.spire._play import obstacle, play
from deckodds.spire._rules import Rule
from deckodds.spire._state import Cards, State
from deckodds.spire._traits import is_idle, traits

_BITS = 8  # enough to count every card in a fight
_FIELD = 2**_BITS - 1
# The two lowest fields count the cards that are not plain, and the plain ones that draw.
_NOT_PLAIN = 1
_DRAWS = 1 << _BITS
_FIRST_CARD = 2 * _BITS
_BOOSTS = frozenset({"strength", "vulnerable", "energy"})


class Numbers(NamedTuple):
    energy: int
    strength: int
    vulnerable: bool
    stance: str | None


def numbers_of(state: State) -> Numbers:
    return Numbers(state.energy, state.strength, state.vulnerable, state.stance)


def is_all_plain(hand: int) -> bool:
    return not hand & _FIELD * _NOT_PLAIN


def draws(hand: int) -> bool:
    return bool(hand & _FIELD * _DRAWS)


class PlainHands(dict[Rule, int]):
    """Maps each card to its number. It holds where nothing is in force, and no draw is a hazard."""

    def __init__(self, start: State, spend: Callable[[int], bool]) -> None:
        self._spend = spend
        self._table = replace(start, pile=(), discard=(), in_force=(), can_draw=False)
        self._cards: list[Rule] = []
        self._boosts = 0  # the fields of the cards that help others
        self._most: dict[tuple[int, Numbers], int] = {}
        self._effects: dict[tuple[Rule, Numbers], tuple[int, Numbers] | None] = {}

    def __missing__(self, card: Rule) -> int:
        verbs = traits(card).verbs
        number = _DRAWS * ("draw" in verbs)
        if is_idle(card, block_matters=False):
            number = 0
        elif not traits(card).plain:
            number = _NOT_PLAIN
        elif "hit" in verbs or verbs & _BOOSTS:
            place = _FIRST_CARD + _BITS * len(self._cards)
            self._cards.append(card)
            self._boosts |= _FIELD << place if verbs & _BOOSTS else 0
            number += 1 << place
        self[card] = number
        return number

    def hand(self, cards: Cards) -> int:
        return sum(map(self.__getitem__, cards))

    def boosts_in(self, hand: int) -> int:
        return sum(1 for _ in self._each(hand & self._boosts))

    def most(self, hand: int, numbers: Numbers) -> int:
        """With only the hand's plain cards."""
        key = hand >> _FIRST_CARD << _FIRST_CARD, numbers
        most = self._most.get(key)
        if most is None:
            most = self._most[key] = self._best_line(*key)
        return most

    def _best_line(self, hand: int, numbers: Numbers) -> int:
        """No boost is the worse for going first. The other cards can then go in any order."""
        if not (hand and self._spend(2)):
            return 0
        firsts = hand & self._boosts or next(self._each(hand))[0]
        most = self.most(hand - firsts, numbers)
        for one, card in self._each(firsts):
            effect = self._effect(card, numbers)
            if effect:
                dealt, after = effect
                most = max(most, dealt + self.most(hand - one, after))
        return most

    def _each(self, hand: int) -> Iterator[tuple[int, Rule]]:
        """Each different card, and what one copy adds to the hand's number."""
        while hand:
            place = (hand.bit_length() - 1) // _BITS * _BITS
            yield 1 << place, self._cards[(place - _FIRST_CARD) // _BITS]
            hand %= 1 << place

    def _effect(self, card: Rule, numbers: Numbers) -> tuple[int, Numbers] | None:
        """What the card deals and leaves, by the rules themselves, if it can be played."""
        if (card, numbers) not in self._effects:
            energy, strength, vulnerable, stance = numbers
            before = self._table.copy()
            before.hp, before.hand, before.energy, before.strength = 0, (card,), energy, strength
            before.vulnerable, before.stance = vulnerable, stance
            self._effects[card, numbers] = None
            if not obstacle(before, card):
                after = play(before, card)
                self._effects[card, numbers] = -after.hp, numbers_of(after)
        return self._effects[card, numbers]
