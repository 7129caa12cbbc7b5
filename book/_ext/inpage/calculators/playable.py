"""The calculator for playable cards."""

import deckodds as do
from deckodds import spire
from deckodds.book import SNECKO_EYE_DRAW, chance, number, quantity
from inpage.blocks import chart_and_table
from inpage.calculators.decks import Reading, deck_in_words, read_and_show_deck, show_deck
from inpage.calculators.fields import Form
from inpage.calculators.relic import draw_with_snecko_eye
from inpage.calculators.replies import Reply, chance_reply, table_block

_USUAL_DRAW = 5


def playable(form: Form) -> Reply:
    reading = read_and_show_deck(form)
    draw = form.number("draw")
    need = form.number("need")
    deck = _deck_with_costs(form, reading)
    confused = form.is_ticked("confused")
    energy = form.number("energy")
    forced = form.text("forced") or None

    def cards_played(draw: int, confused: bool) -> do.Distribution:
        with form.blaming("list"):
            return do.playable(deck, draw=draw, energy=energy, confused=confused, forced=forced)

    plain_draw = draw - SNECKO_EYE_DRAW if _has_snecko_eye(draw, confused) else draw
    snecko_draw = draw_with_snecko_eye(plain_draw, deck)
    played = cards_played(draw, confused)
    plain = cards_played(plain_draw, confused=False)
    snecko = cards_played(snecko_draw, confused=True)

    plain_mean = number(plain.mean(), 2)
    snecko_mean = number(snecko.mean(), 2)
    rows = [
        _row("Hand", f"{plain_draw}, as printed", f"{snecko_draw}, Confused"),
        _row("Average played", plain_mean, snecko_mean),
        _row(f"At least {need}", chance(plain.at_least(need)), chance(snecko.at_least(need))),
    ]
    turn = _turn_in_words(draw, energy, confused, forced)
    case = f"{turn}. Blue: {need} or more. {deck_in_words(deck)}"
    return chance_reply(
        f"playing at least {quantity(need, 'card')}",
        played.at_least(need),
        [table_block(rows), *chart_and_table(played, need, case)],
        also=f"On average, {plain_mean} without Snecko Eye and {snecko_mean} with it.",
    )


def _row(name: str, plain: str, snecko: str) -> dict[str, str]:
    return {"Your deck": name, "Without Snecko Eye": plain, "With Snecko Eye": snecko}


def _turn_in_words(draw: int, energy: int, confused: bool, forced: str | None) -> str:
    settings = [f"Draw {draw}", f"{energy} energy"]
    if confused:
        settings.append("Confused")
    if forced:
        settings.append(f"must play {forced}")
    return ", ".join(settings)


def _has_snecko_eye(draw: int, confused: bool) -> bool:
    """A Confused hand of the usual size comes from something else, such as the Snecko itself."""
    return confused and draw >= _USUAL_DRAW + SNECKO_EYE_DRAW


def _deck_with_costs(form: Form, reading: Reading) -> do.Deck:
    """Missing costs are filled in if every card is Slay the Spire's."""
    if all(card.cost is not None for card in reading.deck):
        return reading.deck
    try:
        deck = spire.deck(reading.deck)
    except ValueError:
        return reading.deck  # the library will ask for the costs
    show_deck(form, Reading(deck, [*reading.doubts, "The costs are Slay the Spire's."]))
    return deck
