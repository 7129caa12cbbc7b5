"""Everything about a turn that the rules can read or change."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, fields
from operator import attrgetter

from deckodds.spire._rules import Rule
from deckodds.spire._steps import Step

FULL_HAND = 10
_LAST_VERBS = "take", "no draw", "put away"

Cards = tuple[Rule, ...]  # sorted, unless their order matters


@dataclass(slots=True)
class State:
    """A position. Only the play that is making one may change it, and so starts with a copy."""

    hp: int  # the enemy's
    hand: Cards
    pile: Cards
    discard: Cards
    energy: int
    strength: int
    vulnerable: bool
    weak: bool
    stance: str | None
    can_draw: bool
    block: int
    played: int  # cards, this turn
    in_force: Cards  # played cards whose effect lasts
    top: Cards  # of the pile's cards, those known to be on top, topmost first
    buried: Cards  # of the pile's cards, those known not to be its next unknown one
    order_lost: bool  # under `top`, some orders are likelier than others, and the rules lost track

    # The rest describe a play that is under way.
    pending: tuple[Step, ...] = ()
    playing: Rule | None = None
    repeats: bool = False  # it will be played a second time
    count: int = 0  # the energy paid, or the cards just picked

    def key(self) -> Hashable:
        return _values(self)

    def copy(self) -> State:
        return State(*_values(self))

    def cards(self) -> Cards:
        return self.hand + self.pile + self.discard + self.in_force

    def ends_with_draw(self) -> bool:
        """Whether the play under way, if there is one, has nothing left to do but draw."""
        return not self.repeats and all(step.verb in _LAST_VERBS for step in self.pending)

    def can_still_draw(self) -> bool:
        """Once the play under way has ended."""
        return self.can_draw and not any(step.verb == "no draw" for step in self.pending)

    def change_every_card(self, change: Callable[[Rule], Rule]) -> None:
        self.hand = in_order(map(change, self.hand))
        self.pile = in_order(map(change, self.pile))
        self.discard = in_order(map(change, self.discard))
        self.buried = in_order(map(change, self.buried))
        self.top = tuple(map(change, self.top))

    def lose_order(self, below: int) -> None:
        """Keep track of only so many cards on top of the pile."""
        self.top, self.buried, self.order_lost = self.top[:below], (), True

    def granted(self, what: str) -> bool:
        return any(card.grants == what for card in self.in_force)


_values = attrgetter(*(field.name for field in fields(State)))
_order = attrgetter("order")


def in_order(cards: Iterable[Rule]) -> Cards:
    return tuple(sorted(cards, key=_order))


def plus(cards: Cards, *more: Rule) -> Cards:
    return tuple(sorted(cards + more, key=_order))


def minus(cards: Cards, *taken: Rule) -> Cards:
    left = list(cards)
    for card in taken:
        left.remove(card)
    return tuple(left)
