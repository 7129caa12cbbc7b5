"""What each card is sure to be worth by itself, for `best`."""

from collections.abc import Callable

from deckodds._cards.deck import Deck
from deckodds.spire import _facts
from deckodds.spire._decks import deck_with_facts, facts_of
from deckodds.spire._rules import Rule, is_marked, printed, rule_of
from deckodds.spire._steps import Step


def damage(deck: Deck | str, /) -> dict[str, int]:
    """Damage times hits, by name, for each card that is sure of some. It suits `best`.

    A card that grows counts its printed number, or its saved one. One that can be played only on
    a condition counts as 0. Copies that differ count as the least of them.

    >>> do.spire.damage(do.spire.deck("Twin Strike\\nDefend\\nRampage\\nClash"))
    {'Twin Strike': 10, 'Rampage': 8}
    """
    return _least_by_name(deck, _sure_damage)


def block(deck: Deck | str, /) -> dict[str, int]:
    """Block, by name, for each card that is sure of some. It suits `best`.

    >>> do.spire.block(do.spire.deck("Iron Wave\\nDefend+\\nBash"))
    {'Iron Wave': 5, 'Defend+': 8}
    """
    return _least_by_name(deck, _sure_block)


def uncounted(deck: Deck | str, /) -> tuple[str, ...]:
    """The names of the cards that may be worth more in a turn than `damage` and `block` say.

    They draw, give energy, help other cards, or have numbers that depend on the fight.

    >>> do.spire.uncounted(do.spire.deck("Strike\\nWhirlwind\\nOffering\\nBash\\nWound"))
    ('Bash', 'Offering', 'Whirlwind')
    """
    return tuple(sorted({name for name, rule in _rules(deck) if _may_be_worth_more(rule)}))


def _rules(cards: object) -> list[tuple[str, Rule]]:
    """A `Deck` keeps its own spelling of each name, so that `best` finds it there."""
    given = cards if isinstance(cards, Deck) else deck_with_facts("deck", cards)
    for card in given.counts():
        facts_of("deck", card)
    return [(card.name, rule_of(card)) for card in given.counts()]


def _least_by_name(cards: object, worth: Callable[[Rule], int]) -> dict[str, int]:
    least: dict[str, int] = {}
    for name, rule in _rules(cards):
        least[name] = min(worth(rule), least.get(name, worth(rule)))
    return {name: number for name, number in least.items() if number}


def _is_fixed(step: Step) -> bool:
    return not (step.per or step.when)


def _fixed_total(rule: Rule, verb: str) -> int:
    return sum(step.amount for step in rule.steps if step.verb == verb and _is_fixed(step))


def _sure_damage(rule: Rule) -> int:
    if rule.needs:
        return 0
    boosted_hits = sum(step.verb == "boosted hit" for step in rule.steps)
    return rule.damage * (_fixed_total(rule, "hit") + boosted_hits)


def _sure_block(rule: Rule) -> int:
    if any(step.verb == "block" and _is_fixed(step) for step in rule.steps):
        return _fixed_total(rule, "block")
    return _facts.known(rule.name).block


def _may_be_worth_more(rule: Rule) -> bool:
    if rule.followed != "exact" or rule.needs or is_marked(rule.name, "acts_late"):
        return True
    if printed(rule.name).cost == "unplayable":
        return "discarded" in rule.on
    if rule.on or rule.returns_on:
        return True
    return not all(_adds_nothing_more(rule, step) for step in rule.steps)


def _adds_nothing_more(rule: Rule, step: Step) -> bool:
    if step.card:
        return printed(step.card).type == "status"
    if step.verb == "keep":
        return rule.grants == "no plays"
    return step.verb in ("hit", "block", "hurt", "grow", "discard", "exhaust") and _is_fixed(step)
