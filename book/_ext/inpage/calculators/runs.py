"""The calculator for runs and streaks."""

import re

import deckodds as do
from deckodds.book import chance, quantity
from inpage.blocks import chart_and_table
from inpage.calculators.fields import FieldError, Form, whole_number
from inpage.calculators.replies import Reply, chance_reply


def runs(form: Form) -> Reply:
    colours = _cards_of_each_colour(form)
    jokers = form.number("jokers")
    length = form.number("length")
    cards = form.number("cards")
    colour = form.number("colour") if form.text("colour") else None
    whose = "" if colour is None else f" in colour number {colour}"

    deck = f"Colours of {', '.join(map(str, colours))} cards, with {quantity(jokers, 'joker')}"

    with form.blaming("length"):  # the lengths have no end, so reading them can pass a limit too
        in_game = do.streak(colours, length=length, cards=cards, jokers=jokers, colour=colour)
        lengths = do.run_lengths(colours, jokers=jokers, colour=colour)
        share = lengths.at_least(length)
        return chance_reply(
            f"a run of {length} or more{whose} during a game of {quantity(cards, 'card')}",
            in_game,
            chart_and_table(
                lengths, length, case=f"All runs{whose}. Blue: {length} or more. {deck}"
            ),
            also=f"In an endless game, {chance(share)} of runs{whose} are that long.",
        )


def _cards_of_each_colour(form: Form) -> list[int]:
    parts = re.split(r"[\s,;+]+", form.text("colours"))
    colours = [whole_number("colours", part) for part in parts if part]
    if len([cards for cards in colours if cards > 0]) < 2:
        raise FieldError("colours", "Give the cards of two or more colours, such as “26, 26”")
    return colours
