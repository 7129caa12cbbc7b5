"""A fight as the page draws it: the cards to tap, and all that is in force."""

from collections import Counter
from typing import Any

import deckodds as do
from deckodds import spire
from inpage.calculators.decks import card_notes
from inpage.calculators.fields import Form
from inpage.calculators.piles import as_held, as_tapped, read_piles
from inpage.calculators.spire_lists import in_words, plain
from inpage.calculators.turns import asking_turn


def show_fight(form: Form) -> None:
    turn = asking_turn(form)
    if turn:
        form.view["question"] = turn.question
        piles = {"hand": turn.hand, "answers": turn.answers}
    else:
        piles = {field: reading.deck for field, reading in read_piles(form).items()}
    form.view["piles"] = {field: _stacks(deck) for field, deck in piles.items()}
    form.view["report"] = form.text("report")
    can_be_corrected = not turn and form.text("hp") != "0"
    form.view["note"] = form.text("note") if can_be_corrected else ""


def show_advice(form: Form, field: str, card: do.Card) -> None:
    for stack in form.view["piles"][field]:
        stack["advised"] = as_held(do.Card(**stack["card"])) == card


def _stacks(deck: do.Deck) -> list[dict[str, Any]]:
    """By name, so that a card is quick to find."""
    counts = deck.counts()
    return [
        {"card": as_tapped(card), "copies": counts[card], "notes": card_notes(plain(card))}
        for card in sorted(counts, key=lambda card: card.name)
    ]


def state_in_words(turn: spire.Turn) -> str:
    """Such as "Enemy: 16 HP, Vulnerable. You: 1 energy, Wrath."."""
    enemy = {f"{turn.hp:,} HP": True, "Vulnerable": turn.vulnerable}
    lasting = do.Deck.from_counts(Counter(turn.in_force))
    yours = {
        f"{turn.energy:,} energy": True,
        f"{turn.strength:,} Strength".replace("-", "−"): turn.strength,
        f"{turn.block:,} block": turn.block,
        "Weak": turn.weak,
        str(turn.stance).title(): turn.stance,
        "No Draw": not turn.can_draw,
        in_words(lasting): lasting,
        f"{turn.played:,} played": turn.played,
    }
    parts = {
        "Enemy": _those_that_hold(enemy),
        "You": _those_that_hold(yours),
        "On top": ", ".join(turn.top),
        "Not on top": ", ".join(turn.buried),
        "Draw pile": "its order is lost, so only sure draws count" if turn.order_lost else "",
    }
    return " ".join(f"{title}: {words}." for title, words in parts.items() if words)


def _those_that_hold(facts: dict[str, Any]) -> str:
    return ", ".join(words for words, holds in facts.items() if holds)
