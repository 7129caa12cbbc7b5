"""What a card can touch, read from its steps, so that the search knows what it may skip.

A verb that is not named here counts as touching everything. So a new effect is safe from the start.
"""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from math import inf
from typing import NamedTuple

from deckodds.spire._rules import Rule, printed, upgraded
from deckodds.spire._steps import Step


class Span(IntEnum):
    """How much of a position, beyond its numbers, can change what a card does without a draw."""

    NUMBERS = 0
    HAND = 1  # the other cards in the hand, though one more is never worse
    ROOM = 2  # the other cards in the hand, and one more may be worse
    PILES = 3


_SPANS = {
    Span.NUMBERS: {
        *("hit", "boosted hit", "block", "strength", "energy", "vulnerable", "hurt", "grow"),
        *("draw", "no draw", "add discard", "bury", "retrieve", "upgrade everything", "give up"),
        *("enter wrath", "enter calm", "exit stance", "scry", "take", "put away"),
        *("", "per count", "per block", "per energy", "per strength"),
    },
    Span.HAND: {"discard", "exhaust", "put back", "upgrade", "fill hand", "keep", "per skill"},
    Span.ROOM: {"add", "copy", "only attacks", "no other attack"},
}
_STANCE_VERBS = {"enter wrath", "enter calm", "exit stance", "scry"}
_PLAIN_VERBS = {"hit", "block", "strength", "vulnerable", "energy", "draw", "no draw", "hurt"}
_PLAIN_VERBS |= {"add discard"}
_CHEAPENING_VERBS = {"upgrade", "upgrade everything", *_STANCE_VERBS}
_REUSING_VERBS = {"retrieve", "recall", "copy", "shuffle in hand", "shuffle in discards"}


class Traits(NamedTuple):
    """Each holds for the card's upgrade too, and for any card that it makes."""

    span: Span
    verbs: frozenset[str]
    makes: frozenset[Rule]
    plain: bool  # it has only fixed numbers, and they do not depend on one another
    lucky: bool  # it may wait on luck that is no draw, or on something unknown
    draws: float  # the most cards that it can cause to be drawn
    gains: float  # the most energy that it can give or save, beyond its own cost
    reuses: bool  # it can cause a card to be played more than once
    hazard: bool  # to draw it may be worse than to draw nothing
    reads_block: bool
    counts_plays: bool


@cache
def traits(card: Rule) -> Traits:
    family = _family(card)
    steps = [step for each in family for step in _all_steps(each)]
    verbs = frozenset(step.verb for step in steps)
    return Traits(
        span=max([*map(span_of, steps), *map(_span_when_held, family)]),
        verbs=verbs,
        makes=frozenset(family - {card, upgraded(card)} if len(family) > 2 else ()),
        plain=all(map(_is_plain, family)),
        lucky=any(step.pick == "random" or step.when == "maybe" for step in steps),
        draws=max(map(_most_draws, (card, upgraded(card)))) + _made_draws(card, family),
        gains=_most_energy(card, family, verbs),
        reuses=bool(verbs & _REUSING_VERBS) or any(map(_comes_again, family)),
        hazard=any("drawn" in each.on or each.grants == "three plays" for each in family),
        reads_block=any(step.per == "block" and step.verb != "block" for step in steps),
        counts_plays=card.grants == "three plays" or any(step.limit for step in steps),
    )


@cache
def is_idle(card: Rule, block_matters: bool) -> bool:
    """Whether all that playing it does for a kill is to move it."""
    useless = {"keep"} if block_matters else {"keep", "block"}
    if card.grants or card.shiv_bonus or card.returns_on or card.type == "attack":
        return False
    return traits(card).verbs <= useless or is_never_played(card)


def widest_span(cards: Iterable[Rule], block_matters: bool) -> Span:
    spans = (traits(card).span for card in cards if not is_idle(card, block_matters))
    return max(spans, default=Span.NUMBERS)


def is_never_played(card: Rule) -> bool:
    return [(step.verb, step.when) for step in card.steps] == [("give up", "")]


def changes_stance(card: Rule) -> bool:
    return bool(traits(card).verbs & _STANCE_VERBS)


def span_of(step: Step) -> Span:
    return max(_span_of_word(step.verb), _span_of_word(step.per and f"per {step.per}"))


def _all_steps(card: Rule) -> list[Step]:
    return [step for steps in (card.steps, *card.on.values()) for step in steps]


def _family(card: Rule) -> set[Rule]:
    """The card, its upgrade, and all that they make."""
    family, new = set(), {card}
    while new:
        family |= new
        made = {printed(step.card) for each in new for step in _all_steps(each) if step.card}
        new = (made | set(map(upgraded, new))) - family
    return family


def _span_of_word(word: str) -> Span:
    return next((span for span, words in _SPANS.items() if word in words), Span.PILES)


def _span_when_held(card: Rule) -> Span:
    if card.needs:
        return _span_of_word(card.needs)
    if card.cost_per_hurt > 0:  # a Pain that is drawn makes it dearer
        return Span.ROOM
    return Span.HAND if "another_played" in card.on else Span.NUMBERS


def _is_plain(card: Rule) -> bool:
    if card.on or card.needs or card.grants or card.cost_per_hurt or card.cost == "X":
        return False
    return all(step.verb in _PLAIN_VERBS and not (step.per or step.when) for step in card.steps)


def _comes_again(card: Rule) -> bool:
    return card.grants.startswith("double") or card.goes_to == "pile" or bool(card.returns_on)


def _most_draws(card: Rule) -> float:
    if any(step.verb == "draw" for event in card.on.values() for step in event):
        return inf
    drawing = [step for step in card.steps if step.verb in ("draw", "fill hand")]
    return sum(inf if step.per else step.amount for step in drawing)


def _made_draws(card: Rule, family: set[Rule]) -> float:
    return sum(map(_most_draws, family - {card, upgraded(card)}))


def _most_energy(card: Rule, family: set[Rule], verbs: frozenset[str]) -> float:
    if card.cost_per_hurt < 0 or card.grants == "free skills" or verbs & _CHEAPENING_VERBS:
        return inf
    if "energy" not in verbs:
        return 0
    gains = [step for step in card.steps if step.verb == "energy"]
    if len(family) > 2 or card.on or any(step.per for step in gains):
        return inf
    return max(sum(step.amount for step in gains) - (card.cost if type(card.cost) is int else 0), 0)
