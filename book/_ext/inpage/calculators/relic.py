"""The calculator that weighs Snecko Eye against no relic, and against one that gives energy."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

import deckodds as do
from deckodds import spire
from deckodds.book import SNECKO_EYE_DRAW, by_sign, deck_list, number, quantity
from inpage.blocks import Block
from inpage.calculators.decks import cards_in, read_and_show_deck, read_spire_list, show_deck
from inpage.calculators.fields import Form
from inpage.calculators.replies import Reply, first_few, table_block
from inpage.calculators.spire_lists import in_words, plain, typed_cards

_OWN_NUMBER_ONLY = (
    "A card counts only its own damage or block, and none if it has a condition for being played. "
    "So adding one that draws, or gives energy or Strength, can lower these averages "
    "and still help your deck."
)


class _Means(NamedTuple):
    """An average turn, by one measure."""

    without: Fraction
    snecko: Fraction
    energy: Fraction  # with a relic that gives 1

    def lead(self) -> Fraction:
        return self.snecko - self.energy


def relic(form: Form) -> Reply:
    read_and_show_deck(form)  # as typed, which stays on show if a card is not the game's
    reading = read_spire_list(form, "list")
    show_deck(form, reading)
    deck = reading.deck
    draw = min(form.number("draw"), len(deck))
    energy = form.number("energy")

    with form.blaming("list"):
        means = {
            measure: _means(deck, values, draw, energy)
            for measure, values in _card_values(deck).items()
        }
    blocks = [_table(means), {"text": _verdict(means)}, *_reasons(deck, draw, energy, means)]
    uncounted = spire.uncounted(deck)
    if uncounted:
        words = "These may be worth more than they count for here"
        blocks.append({"text": f"{words}: {', '.join(uncounted)}. {_OWN_NUMBER_ONLY}"})

    value = _by_measure({name: mean.snecko - mean.without for name, mean in means.items()})
    leads = _by_measure({name: means[name].lead() for name in ("Cards", "Damage")})
    also = f"Against +1 energy: {leads}. {first_few('May be worth more', uncounted)}"
    return {
        "sentence": f"Snecko Eye's change to a turn: {value}",
        "value": value,
        "also": also.strip(),
        "blocks": blocks,
    }


def draw_with_snecko_eye(draw: int, deck: do.Deck) -> int:
    return min(draw + SNECKO_EYE_DRAW, len(deck))


def _card_values(deck: do.Deck) -> dict[str, Mapping[str, int]]:
    """What each card is worth, by each measure of a turn."""
    return {
        "Cards": {card.name: 1 for card in deck},
        "Damage": spire.damage(deck),
        "Block": spire.block(deck),
    }


def _means(deck: do.Deck, values: Mapping[str, int], draw: int, energy: int) -> _Means:
    larger_hand = draw_with_snecko_eye(draw, deck)
    return _Means(
        without=do.best(deck, values, draw=draw, energy=energy).mean(),
        snecko=do.best(deck, values, draw=larger_hand, energy=energy, confused=True).mean(),
        energy=do.best(deck, values, draw=draw, energy=energy + 1).mean(),
    )


def _by_measure(changes: Mapping[str, Fraction]) -> str:
    """Such as "+0.52 cards, +10.71 damage"."""
    return ", ".join(f"{number(by, 2, sign=True)} {name.lower()}" for name, by in changes.items())


def _table(means: Mapping[str, _Means]) -> Block:
    rows = [
        {
            "Average turn": measure,
            "Neither relic": number(mean.without, 2),
            "Snecko Eye": number(mean.snecko, 2),
            "+1 energy": number(mean.energy, 2),
        }
        for measure, mean in means.items()
    ]
    return table_block(rows, "Each row spends the whole turn on that one thing.")


def _verdict(means: Mapping[str, _Means]) -> str:
    damage = by_sign(means["Damage"].lead(), "more damage", "less damage", "the same damage")
    cards = by_sign(means["Cards"].lead(), "more cards", "fewer cards", "as many cards")
    rival = "Most other boss relics give 1 energy"
    return f"{rival}. Against one of those, Snecko Eye deals {damage} and plays {cards}."


def _reasons(deck: do.Deck, draw: int, energy: int, means: Mapping[str, _Means]) -> list[Block]:
    """Why the measures can part, and how much each of the relics' effects adds to this deck."""
    larger_hand = draw_with_snecko_eye(draw, deck)
    values = _card_values(deck)
    extra = quantity(larger_hand - draw, "more card")
    rows: list[dict[str, str]] = [
        {"What adds it": effect} for effect in (f"Eye: {extra}", "Eye: then Confusion", "+1 energy")
    ]
    for measure in ("Cards", "Damage"):
        mean = means[measure]
        unconfused = do.best(deck, values[measure], draw=larger_hand, energy=energy).mean()
        gains = (unconfused - mean.without, mean.snecko - unconfused, mean.energy - mean.without)
        for row, gain in zip(rows, gains, strict=True):
            row[measure] = number(gain, 2, sign=True)

    why = (
        "The two measures can disagree, since a count takes any card that you can pay for, "
        "while damage needs your hardest hitters. "
        "A larger hand finds those more often, and Confusion rolls a cost from 0 to 3, "
        "or 1.5 on average, however hard the card hits."
    )
    caption = "What each effect adds to your deck's average turn."
    return [{"text": f"{why} {_costs_in_words(deck)}".strip()}, table_block(rows, caption)]


def _costs_in_words(deck: do.Deck) -> str:
    """Of the cards whose cost Confusion rolls."""
    damage = spire.damage(deck)
    rolled = [(card.cost, damage.get(card.name, 0)) for card in deck if isinstance(card.cost, int)]
    total_damage = sum(dealt for _, dealt in rolled)
    if not total_damage:
        return ""
    by_card = Fraction(sum(cost for cost, _ in rolled), len(rolled))
    by_damage = Fraction(sum(cost * dealt for cost, dealt in rolled), total_damage)
    return (
        f"Your cards' fixed costs average {number(by_card, 2)}, "
        f"or {number(by_damage, 2)} if each card weighs as much as its damage."
    )


def add_to_deck(form: Form, *, typed: str) -> str:
    deck = cards_in(form, "list")
    added = typed_cards(typed, at_hand={card.name for card in deck.counts()})
    form.fields["list"] = deck_list(deck + do.Deck(map(plain, added)))
    return f"Added {in_words(added)}."
