"""Work out what a player's tap does to a form's fields."""

import json
from collections.abc import Callable
from contextlib import suppress

from inpage.calculators.decks import tag_card
from inpage.calculators.fields import FieldError, Form
from inpage.calculators.fight_view import show_fight
from inpage.calculators.held import return_card, take_card
from inpage.calculators.mulligan import next_hand
from inpage.calculators.pasted import paste_list
from inpage.calculators.piles import add_to_pile, move_card, new_fight, set_cost
from inpage.calculators.relic import add_to_deck
from inpage.calculators.replies import Reply
from inpage.calculators.turns import answer_question, check_between_plays, play_card, take_back

# Each changes the form's fields, and may return words on what it did.
_EDITS: dict[str, Callable[..., str | None]] = {
    "add_to_deck": add_to_deck,
    "add_to_pile": add_to_pile,
    "answer": answer_question,
    "move_card": move_card,
    "new_fight": new_fight,
    "next_hand": next_hand,
    "paste_list": paste_list,
    "play": play_card,
    "return_card": return_card,
    "set_cost": set_cost,
    "take_back": take_back,
    "take_card": take_card,
    "toggle_tag": tag_card,
}
_BETWEEN_PLAYS = ("add_to_pile", "move_card", "play", "set_cost")


def edited_fields(form: Form) -> Reply:
    """The fields that an edit changes.

    It comes in the field `edit`, as JSON such as {"kind": "add_to_deck", "typed": "2 bash"}.
    """
    before = dict(form.fields)
    edit = json.loads(form.fields["edit"])
    kind = edit.pop("kind")
    with form.blaming("edit"):
        if kind in _BETWEEN_PLAYS:
            check_between_plays(form)
        said = _EDITS[kind](form, **edit)
    if "pile" in form.fields:  # the cards move at once, though the search that follows can be slow
        with suppress(FieldError):
            show_fight(form)
    changed = {name: text for name, text in form.fields.items() if text != before[name]}
    return {"fill": changed, "said": said or ""}
