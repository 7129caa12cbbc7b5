"""What else changes in a form when a player pastes a deck list over the last one."""

from collections import Counter
from fractions import Fraction

import deckodds as do
from inpage.calculators.decks import read_list
from inpage.calculators.fields import Form
from inpage.calculators.games import chosen_game, games_of_list
from inpage.calculators.tags import note_newcomers

_SHARED_BY_ONE_DECK = Fraction(3, 4)  # of its cards, between two versions


def paste_list(form: Form, *, before: str) -> None:
    """Another deck starts with no tags: the few that carried over would pass for all its lands."""
    old_form = Form({"list": before})
    old = read_list(old_form, "list").deck
    new = read_list(form, "list").deck
    is_another_deck = _share_in_common(old, new) < _SHARED_BY_ONE_DECK
    if is_another_deck:
        form.fields["tags"] = ""
    else:
        note_newcomers(form, [card.name for card in new.counts() if card.name not in old])
    if "held" not in form.fields:
        return
    if is_another_deck:
        form.fields |= {"held": "", "taken": "0"}
    likely = games_of_list(form, new)
    is_for_another_game = is_another_deck or likely != games_of_list(old_form, old)
    game = chosen_game(form)  # the player's own rules always stand
    if is_for_another_game and likely and game and game not in likely:
        form.fields |= likely[0].fields()


def _share_in_common(one: do.Deck, other: do.Deck) -> Fraction:
    """Of the smaller deck, so that a list which has only grown is still the same one."""
    names = [Counter(card.name.casefold() for card in deck) for deck in (one, other)]
    return Fraction((names[0] & names[1]).total(), min(len(one), len(other)) or 1)
