"""The calculator for combos."""

from contextlib import suppress

import deckodds as do
from deckodds.book import quantity
from inpage.calculators.decks import deck_in_words, read_and_show_deck
from inpage.calculators.fields import Form
from inpage.calculators.replies import Reply, chance_reply, chances_by_number
from inpage.calculators.wishes import read_wishes, wishes_in_words

_SMALLER_DRAWS = 7  # in the chart, beside the player's own
_LARGER_DRAWS = 5


def combo(form: Form) -> Reply:
    deck = read_and_show_deck(form).deck
    wishes = read_wishes(form, deck)
    draw = form.number("draw")

    with form.blaming("wishes"):
        chances = {draw: do.combo(deck, *wishes, draw=draw)}
    with suppress(ValueError):  # a neighbouring draw may be past a limit that this one is within
        for other in _neighbouring_draws(draw, len(deck)):
            chances[other] = do.combo(deck, *wishes, draw=other)

    goal = "your wish" if len(wishes) == 1 else f"at least one of your {len(wishes)} wishes"
    return chance_reply(
        f"meeting {goal} with {quantity(draw, 'card')} from {len(deck)}",
        chances[draw],
        chances_by_number(
            "Cards drawn",
            chances,
            draw,
            caption="The chance for each size of draw.",
            case=f"Wish: {wishes_in_words(form)}. {deck_in_words(deck)}",
        ),
    )


def _neighbouring_draws(draw: int, cards: int) -> list[int]:
    smallest = max(draw - _SMALLER_DRAWS, 1)
    largest = min(draw + _LARGER_DRAWS, cards)
    return [other for other in range(smallest, largest + 1) if other != draw]
