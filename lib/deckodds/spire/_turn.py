"""A turn that you play a card at a time, by the same rules as the search."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import TYPE_CHECKING

from deckodds._cards.card import Card
from deckodds._cards.deck import Deck
from deckodds._guards import checks
from deckodds._guards.refusals import refusal
from deckodds.spire import _checks, _play
from deckodds.spire._advice import best_pick, is_partly_followed, plan_for
from deckodds.spire._decks import facts_of
from deckodds.spire._effects import PICKS
from deckodds.spire._plan import Plan
from deckodds.spire._play import Wait
from deckodds.spire._rules import (
    Rule,
    cannot_be_followed,
    cheapness,
    lasts_unfollowed,
    may_mislead,
    printed,
    rule_of,
)
from deckodds.spire._state import Cards, State, in_order, minus, plus
from deckodds.spire._steps import Step

_CHANGES_DAMAGE = "does it change what your cards deal?"


@dataclass(frozen=True, init=False)
class Turn:
    """A moment in a turn. It takes the keywords of `lethal`, and has each as an attribute.

    Six more keywords hold what the cards already played have left behind. `block` is yours, and
    `played` counts those cards. `in_force` names the ones whose effect lasts, such as Double Tap.
    Of the cards in `pile`, `top` names those known to be on top, topmost first, and `buried` those
    that were just shuffled in, which the game never puts on top. `order_lost` says that more is
    known of the pile's order than those two can hold.

    `play` and `answer` each give the next `Turn`. Its `hp` is 0 once the enemy is dead.

    >>> turn = do.spire.Turn(hp=30, hand="Bash\\nPommel Strike", pile="Shiv\\nWound")
    >>> turn = turn.play("Bash").play("Pommel Strike")
    >>> turn.hp, turn.energy, turn.vulnerable, turn.question
    (9, 0, True, 'Which card did you draw?')
    >>> turn.answer("Shiv").play("Shiv").hp
    3
    """

    hp: int
    hand: Deck
    pile: Deck
    discard: Deck
    energy: int
    strength: int
    vulnerable: bool
    weak: bool
    stance: str | None
    can_draw: bool
    block: int
    played: int
    in_force: tuple[str, ...]
    top: tuple[str, ...]
    buried: tuple[str, ...]
    order_lost: bool
    if TYPE_CHECKING:
        _state: State
        _unchecked: Cards  # those that may have done more than `_state` shows

    def __init__(
        self,
        *,
        hp: int,
        hand: Deck | str,
        pile: Deck | str = "",
        discard: Deck | str = "",
        energy: int = 3,
        strength: int = 0,
        vulnerable: bool = False,
        weak: bool = False,
        stance: str | None = None,
        can_draw: bool = True,
        block: int = 0,
        played: int = 0,
        in_force: Iterable[str] = (),
        top: Iterable[str] = (),
        buried: Iterable[str] = (),
        order_lost: bool = False,
    ) -> None:
        held, to_draw, discarded = _checks.checked_piles(hand, pile, discard)
        on_top = _checks.cards_of_pile("top", top, to_draw)
        unknown = minus(to_draw, *on_top)
        beneath = in_order(_checks.cards_of_pile("buried", buried, unknown))
        state = State(
            hp=_checks.checked_hp(hp),
            hand=held,
            pile=to_draw,
            discard=discarded,
            energy=checks.energy(energy),
            strength=_checks.checked_strength(strength),
            vulnerable=checks.flag("vulnerable", vulnerable, _CHANGES_DAMAGE),
            weak=checks.flag("weak", weak, _CHANGES_DAMAGE),
            stance=_checks.checked_stance(stance),
            can_draw=checks.flag("can_draw", can_draw, "can you still draw cards this turn?"),
            block=_checks.checked_total("block", block, "of block from your cards"),
            played=_checks.checked_total("played", played, "of cards played"),
            in_force=_checks.cards_in_force(in_force),
            top=on_top,
            buried=beneath if len(beneath) < len(unknown) else (),  # one of them must be on top
            order_lost=checks.flag("order_lost", order_lost, "is the order of the cards lost?"),
        )
        _checks.forget_doubtful_places(state)
        self._show(state, ())

    def plan(self) -> Plan:
        """The chance of a kill from here, as `lethal` gives it. See `note` too."""
        self._check_that_you_can_play()
        plan = plan_for(self._state.copy())
        if any(map(cannot_be_followed, self._unchecked)):
            nothing = Fraction(0)
            options = dict.fromkeys(plan.options, nothing)
            plan = replace(plan, chance=nothing, first=None, options=options)
        might_add = {*plan.might_add, *(card.name for card in self._unchecked)}
        return replace(plan, might_add=tuple(sorted(might_add)))

    def play(self, card: Card | str, /) -> Turn:
        """Play a card from the hand. A name means the copy that the plan would play.

        If the copies differ, that takes a search, which giving a `Card` saves.
        """
        self._check_that_you_can_play()
        rule, *others = _copies_in(self._state.hand, card, "is not a card in your hand")
        if others:
            rule = rule_of(self.plan().cards.get(rule.name, rule.card()))
        obstacle = _play.obstacle(self._state, rule)
        if obstacle:
            raise ValueError(f"{rule.name} {obstacle}")
        state = _play.play(self._state, rule)
        if lasts_unfollowed(rule):
            state.in_force = plus(state.in_force, printed(rule.name))  # so that a plan names it
        if is_partly_followed(rule, state.cards()):
            return _turn_at(state, (*self._unchecked, rule))
        return _turn_at(state, self._unchecked)

    @property
    def question(self) -> str | None:
        """What you must say before the card in play can finish, if anything."""
        if not self._state.pending:
            return None
        wait = _play.waits_for(self._state)
        if wait is Wait.DRAW:
            return "Which card did you draw?"
        action = PICKS[self._state.pending[0].verb].action
        return f"Which card {'do you' if wait is Wait.CHOICE else 'did the game'} {action}?"

    @property
    def answers(self) -> Deck:
        """The cards that can answer the question."""
        return _deck_of(_answers(self._state))

    @property
    def advice(self) -> Card | None:
        """The best answer, if the question is a choice of yours. This takes a search."""
        if _play.waits_for(self._state) is not Wait.CHOICE:
            return None
        return best_pick(self._state.copy()).card()

    def answer(self, card: Card | str, /) -> Turn:
        """Answer the question with one card. A draw of three asks three times."""
        problem = "is not one of the cards that you can name"
        rule, *_ = _copies_in(_answers(self._state), card, problem)
        if _play.waits_for(self._state) is Wait.DRAW:
            return _turn_at(_play.draw(self._state, (rule,)), self._unchecked)
        return _turn_at(_play.pick(self._state, rule), self._unchecked)

    @property
    def note(self) -> str:
        """A warning, if a card may have done more than the rules followed.

        It stays until you make a new `Turn` that matches your game, as `dataclasses.replace` can.
        """
        cards = (*self._unchecked, *filter(cannot_be_followed, self._state.in_force))
        if not (cards and self.hp):
            return ""
        warnings = " ".join(dict.fromkeys(map(_warning, cards)))
        return f"{warnings} Correct any number, cost, pile or top card that differs from your game."

    def _check_that_you_can_play(self) -> None:
        if not self.hp:
            raise ValueError("The enemy is dead, so there are no more cards to play")
        if self.question:
            raise ValueError(f"A card is still being played. {self.question}")

    def _show(self, state: State, unchecked: Cards) -> None:
        """Set every attribute. A turn is frozen, so it cannot take them by plain assignment."""
        vars(self).update(
            _state=state,
            _unchecked=unchecked,
            hp=max(state.hp, 0),
            hand=_deck_of(state.hand),
            pile=_deck_of(state.pile),
            discard=_deck_of(state.discard),
            energy=state.energy,
            strength=state.strength,
            vulnerable=state.vulnerable,
            weak=state.weak,
            stance=state.stance,
            can_draw=state.can_draw,
            block=state.block,
            played=state.played,
            in_force=tuple(card.name for card in state.in_force),
            top=tuple(card.name for card in state.top),
            buried=tuple(card.name for card in state.buried),
            order_lost=state.order_lost,
        )


def _warning(card: Rule) -> str:
    either_way = ", so a chance may be too high as well as too low" if may_mislead(card) else ""
    return f"{card.name} may do more than is followed here{either_way}."


def _turn_at(state: State, unchecked: Cards) -> Turn:
    """Go on until the player must be asked. What only may happen is left for them to correct."""
    while state.pending and state.hp > 0:
        wait = _play.waits_for(state)
        if wait in (Wait.MAYBE, Wait.LOST):
            unchecked += _drawn_with(state.pending[0], state.hand)
            state = _play.settle(state, happens=False)
        elif wait is Wait.DRAW and _play.is_foregone(*_play.drawable(state)):
            cards, size = _play.drawable(state)
            state = _play.draw(state, cards[:size])
        else:
            break
    if state.hp <= 0:
        state.pending = ()
    turn = object.__new__(Turn)
    turn._show(state, unchecked)
    return turn


def _drawn_with(step: Step, hand: Cards) -> Cards:
    return tuple(card for card in hand if step in card.on.get("drawn", ()))


def _answers(state: State) -> Cards:
    if not state.pending:
        return ()
    if _play.waits_for(state) is Wait.DRAW:
        return _play.drawable(state)[0]
    return _play.candidates(state)


def _copies_in(cards: Cards, card: Card | str, problem: str) -> list[Rule]:
    """The different ones that it can mean, the cheapest first."""
    given = card if isinstance(card, Card) else Card(checks.word("card", card))
    name = facts_of("card", given).name
    if given.cost is None:
        found = [each for each in cards if each.name == name]
    else:
        found = [each for each in cards if each is rule_of(given)]
    if not found:
        raise refusal("card", name, problem)
    return sorted(dict.fromkeys(found), key=cheapness)


def _deck_of(cards: Cards) -> Deck:
    return Deck(card.card() for card in cards)
