"""Work out what a player's taps do to a form's fields."""

import json
from collections.abc import Callable

from inpage.calculators.fields import Form
from inpage.calculators.piles import add_to_pile, move_card
from inpage.calculators.relic import add_to_deck
from inpage.calculators.replies import Reply
from inpage.calculators.tags import toggle_tag

_EDITS: dict[str, Callable[..., None]] = {
    "add_to_deck": add_to_deck,
    "add_to_pile": add_to_pile,
    "move_card": move_card,
    "toggle_tag": toggle_tag,
}


def edited_fields(form: Form) -> Reply:
    """The fields that the edits change. If any edit is refused, none is made.

    They come in the field `edits`, as JSON such as [{"kind": "add_to_deck", "name": "Bash"}].
    There are several when the player taps faster than Python replies.
    """
    before = dict(form.fields)
    for edit in json.loads(form.fields["edits"]):
        apply = _EDITS[edit.pop("kind")]
        with form.blaming("edits"):
            apply(form, **edit)
    return {"fill": {name: text for name, text in form.fields.items() if text != before[name]}}
