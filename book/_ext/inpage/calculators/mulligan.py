"""The calculator for mulligans."""

from contextlib import suppress
from fractions import Fraction

import deckodds as do
from deckodds.book import chance, quantity
from inpage.calculators.decks import deck_in_words, read_and_show_deck
from inpage.calculators.fields import Form
from inpage.calculators.replies import Reply, chance_reply, chances_by_number
from inpage.calculators.wishes import read_wishes, wishes_in_words

_ALSO_CHARTED = (1, 2, 3)  # numbers of mulligans


def mulligan(form: Form) -> Reply:
    deck = read_and_show_deck(form).deck
    wishes = read_wishes(form, deck)
    times = form.number("times")
    rule = form.text("rule")
    hand = form.number("hand")
    then = form.number("then")

    def chance_with(mulligans: int) -> Fraction:
        return do.mulligan(deck, *wishes, hand=hand, then=then, times=mulligans, rule=rule)

    with form.blaming("wishes"):
        chances = {times: chance_with(times), 0: chance_with(0)}
    with suppress(ValueError):  # more mulligans may be past a limit that these are within
        for other in _ALSO_CHARTED:
            if other != times:
                chances[other] = chance_with(other)

    settings = f"{rule.capitalize()} rule, hand of {hand}, then {quantity(then, 'draw')}"
    return chance_reply(
        f"meeting your wish with up to {quantity(times, 'mulligan')}",
        chances[times],
        chances_by_number(
            "Mulligans allowed",
            chances,
            times,
            caption="The chance with best play.",
            case=f"{settings}. Wish: {wishes_in_words(form)}. {deck_in_words(deck)}",
        ),
        also=f"With none, it is {chance(chances[0])}.",
    )
