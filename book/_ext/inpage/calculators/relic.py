"""The calculator that weighs Snecko Eye for a Slay the Spire deck."""

from base64 import b64decode
from collections import Counter
from collections.abc import Mapping
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import deckodds as do
from deckodds import spire
from deckodds.book import SNECKO_EYE_DRAW, deck_list, number
from inpage.calculators.decks import cards_in, read_and_show_deck, read_spire_list, show_deck
from inpage.calculators.fields import Form
from inpage.calculators.replies import Reply, first_few, table_block


def relic(form: Form) -> Reply:
    read_and_show_deck(form)  # as typed, which stays on show if a card is not the game's
    reading = read_spire_list(form, "list")
    show_deck(form, reading)
    deck = reading.deck
    draw = form.number("draw")
    energy = form.number("energy")

    rows = []
    changes = []
    for measure, values in _card_values(deck).items():
        with form.blaming("list"):
            plain = do.best(deck, values, draw=draw, energy=energy).mean()
            snecko = do.best(
                deck, values, draw=draw_with_snecko_eye(draw, deck), energy=energy, confused=True
            ).mean()
        change = number(snecko - plain, 2, sign=True)
        rows.append(
            {
                "Average turn": measure,
                "Without": number(plain, 2),
                "With Snecko Eye": number(snecko, 2),
                "Change": change,
            }
        )
        changes.append(f"{change} {measure.lower()}")

    caption = "Each row spends the whole turn on that one thing, at printed numbers."
    blocks = [table_block(rows, caption)]
    uncounted = spire.uncounted(deck)
    if uncounted:
        blocks.append({"text": f"Not counted in damage or block: {', '.join(uncounted)}."})
    value = ", ".join(changes)
    return {
        "sentence": f"Snecko Eye's change to a turn: {value}",
        "value": value,
        "also": first_few("Not counted", uncounted),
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


def add_to_deck(form: Form, *, name: str) -> None:
    form.fields["list"] = deck_list(cards_in(form, "list") + do.Card(name))


def saved_run(form: Form) -> Reply:
    """The fields of `relic` from a run's file, which the page sends in base64."""
    run = _read_run(form)
    names = do.Deck.from_counts(Counter(card.name for card in run.deck))
    draw = run.draw - SNECKO_EYE_DRAW if "Snecko Eye" in run.relics else run.draw
    return {"fill": {"list": deck_list(names), "energy": run.energy, "draw": draw}}


def _read_run(form: Form) -> spire.Run:
    """Under the player's own name for the file, and with no folder, since a refusal quotes it."""
    path = Path(Path(form.fields["name"]).name)
    with TemporaryDirectory() as folder, chdir(folder), form.blaming("file"):
        path.write_bytes(b64decode(form.text("file")))
        return spire.read(path)
