"""All that one card does in a turn, put together from its facts and from data/rules.toml."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from math import inf
from typing import Any

from deckodds._cards.card import Card
from deckodds._guards.checks import Cost
from deckodds.spire import _facts
from deckodds.spire._facts import Facts
from deckodds.spire._steps import Step, steps_in

_PLAIN_OR_UPGRADED = re.compile(r"([\w+]+)/([\w+]+)")  # 3/4, random/chosen, Shiv/Shiv+
_OWN_BLOCK = re.compile(r"\bblock \d+\b(?! per block)")  # Entrench has no number of its own
_OWN_EVENTS = "drawn", "discarded", "exhausted", "another_played"
_EVENTS_IN_FORCE = "any_exhausted", "any_wrath"


@dataclass(frozen=True, eq=False, slots=True)
class Rule:
    """A card as the rules see it. Equal cards share one `Rule`, which `rule_for` makes."""

    name: str
    type: str
    cost: Cost
    saved: int | None  # the number that it has grown to
    order: str  # its place in a sorted pile
    damage: int  # of one hit
    steps: tuple[Step, ...]
    on: Mapping[str, tuple[Step, ...]]  # the steps that an event sets off
    needs: str  # a condition for playing it
    grants: str  # a rule that it changes, while in force or in the hand
    goes_to: str  # after it is played: "discard", "pile", "exhaust" or "nowhere"
    returns_on: str  # the event that brings it from the discard pile to the hand
    cost_per_hurt: int
    shiv_bonus: int
    followed: str  # "exact", "minimum" or "minimum_block"

    def card(self) -> Card:
        grown = [] if self.saved is None else [_facts.number_tag(self.type, self.saved)]
        return Card(self.name, self.cost, [*grown, self.type])

    def costing(self, cost: Cost) -> Rule:
        return rule_for(self.name, cost, self.saved)

    def dealing(self, damage: int) -> Rule:
        return rule_for(self.name, self.cost, damage)

    def __reduce__(self) -> tuple[object, ...]:
        """Rules are compared by identity, so a copy or a pickle must give the shared one."""
        return rule_for, (self.name, self.cost, self.saved)


def cheapness(rule: Rule) -> tuple[float, int]:
    """Sorts copies of one card, the best first."""
    return rule.cost if isinstance(rule.cost, int) else inf, -rule.damage


def lasts_unfollowed(rule: Rule) -> bool:
    """Whether a card goes on acting after it is played, in a way that the rules do not follow."""
    lasts = rule.type == "power" or is_marked(rule.name, "lasting")
    return lasts and rule.followed != "exact" and not rule.grants


def cannot_be_followed(rule: Rule) -> bool:
    """Whether the rules give up at this card, whatever the position."""
    steps = rule.steps + rule.on.get("drawn", ())
    return any(step.verb == "give up" and not step.when for step in steps)


def may_mislead(rule: Rule) -> bool:
    """Whether what the rules leave out of this card can lower a chance, as well as raise it."""
    return cannot_be_followed(rule) or any(step.when == "maybe" for step in rule.steps)


def stays_in_force(rule: Rule) -> bool:
    return lasts_unfollowed(rule) or any(step.verb == "keep" for step in rule.steps)


def is_marked(name: str, mark: str) -> bool:
    return name.removesuffix("+") in _data()["marks"][mark]


def rule_of(card: Card) -> Rule:
    """The rule for a card that the game has, at the cost and the number that it was given."""
    facts = _facts.known(card.name)
    saved = _facts.number_in(facts.type, card.tags + _facts.tags_in_name(card.name))
    return rule_for(facts.name, facts.cost if card.cost is None else card.cost, saved)


@cache
def printed(name: str) -> Rule:
    return rule_for(name, _facts.known(name).cost, None)


@cache
def upgraded(rule: Rule) -> Rule:
    """The same rule, if the card has no upgrade. A cost that is not the printed one stays."""
    if rule.type in ("status", "curse") or rule.name.endswith("+"):
        return rule
    better = printed(rule.name + "+")
    cost = better.cost if rule.cost == printed(rule.name).cost else rule.cost
    return rule_for(better.name, cost, _saved_after_upgrade(rule, better))


def _saved_after_upgrade(rule: Rule, better: Rule) -> int | None:
    if rule.saved is None:
        return None
    return rule.saved + _number(better) - _number(printed(rule.name))


def _number(rule: Rule) -> int:
    """The one that a tag can replace."""
    if rule.type == "attack":
        return rule.damage
    return next((step.amount for step in rule.steps if step.verb == "block"), 0)


@cache
def rule_for(name: str, cost: Cost, saved: int | None, /) -> Rule:
    facts = _facts.known(name)
    followed, entry = _entry(facts)
    does = entry.get("does", "")
    damage = int(entry.get("damage", facts.damage))
    if saved is not None and facts.type == "attack":
        damage = saved
    elif saved is not None:
        does = _OWN_BLOCK.sub(f"block {saved}", does, count=1)
    does = re.sub(r"(^|; )hit(?=;|$)", rf"\1hit {facts.hits or 1}", does)
    events = _OWN_EVENTS + _EVENTS_IN_FORCE
    return Rule(
        name=name,
        type=facts.type,
        cost=cost,
        saved=saved,
        order=f"{name} {cost} {saved}",
        damage=damage,
        steps=steps_in(does, name),
        on={event: steps_in(entry[event], name) for event in events if event in entry},
        needs=entry.get("needs", ""),
        grants=entry.get("grants", ""),
        goes_to=entry.get("goes_to", _usual_destination(facts)),
        returns_on=entry.get("returns_on", ""),
        cost_per_hurt=int(entry.get("cost_per_hurt", 0)),
        shiv_bonus=int(entry.get("shiv_bonus", 0)),
        followed=followed,
    )


def _entry(facts: Facts) -> tuple[str, dict[str, str]]:
    """How well a card is followed, and its entry with the numbers for its own upgrade."""
    name = facts.name.removesuffix("+")
    side = r"\1" if name == facts.name else r"\2"
    for followed in "exact", "minimum", "minimum_block":
        if name in _data()[followed]:
            entry = _data()[followed][name]
            texts = {"does": entry} if isinstance(entry, str) else entry
            return followed, {key: _PLAIN_OR_UPGRADED.sub(side, texts[key]) for key in texts}
    if is_marked(name, "as_numbers"):
        return "minimum", {"does": _numbers_as_steps(facts)}
    if is_marked(name, "never"):
        return "minimum", {"does": "give up"}
    return "exact", {"does": _numbers_as_steps(facts)}


def _numbers_as_steps(facts: Facts) -> str:
    amounts = {
        "block": facts.block,
        "hit": facts.hits,
        "vulnerable": facts.vulnerable,
        "strength": facts.strength,
        "energy": facts.energy,
        "draw": facts.draw,
        "no draw": facts.stops_draw,
    }
    return "; ".join(f"{verb} {amount}" for verb, amount in amounts.items() if amount)


def _usual_destination(facts: Facts) -> str:
    if facts.type == "power":
        return "nowhere"
    return "exhaust" if facts.exhaust else "discard"


@cache
def _data() -> dict[str, Any]:
    import tomllib  # here, since it is slow to import

    return tomllib.loads(_facts.data_file("rules.toml"))
