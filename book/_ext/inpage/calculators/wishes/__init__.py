"""Read wishes as a player writes them, such as "2-4 lands + a 1-drop".

`lines` splits a line into needs, and `needs` splits each into an amount and some cards.
`amounts` reads the first. `names` and `costs` find the second in the deck.
"""

from textwrap import shorten

import deckodds as do
from inpage.calculators.fields import FieldError, Form
from inpage.calculators.wishes.lines import LineReader
from inpage.calculators.wishes.names import Names
from inpage.calculators.wishes.needs import HINT, Need

Wish = dict[tuple[str, ...], int | tuple[int, int]]  # as the library takes it

_LONGEST_IN_A_CASE = 90  # characters


def read_wishes(form: Form, deck: do.Deck) -> list[Wish]:
    """The wishes, of which a hand must meet one. The form's view says how each was read."""
    reader = LineReader(Names(deck, form.fields["list"]))
    with form.blaming("wishes"):
        wishes = [needs for line in _lines(form) for needs in reader.wishes(line)]
    if not wishes:
        raise FieldError("wishes", HINT)
    form.view["wishes"] = [
        ", and ".join(_in_words(need, deck) for need in needs) for needs in wishes
    ]
    return [{need.key(): need.amount.for_library() for need in needs} for needs in wishes]


def _in_words(need: Need, deck: do.Deck) -> str:
    """A tag comes with its count, which shows if some of its cards are not yet tagged."""
    names = {card.name for card in deck.counts()}
    if names.issuperset(need.key()):
        return need.in_words()
    return f"{need.in_words()} ({deck.count(need.key())} in the deck)"


def wishes_in_words(form: Form) -> str:
    """The wishes as they were typed, short enough for the foot of a chart."""
    lines = [f"“{line}”" for line in _lines(form)]
    return shorten(" or ".join(lines), _LONGEST_IN_A_CASE, placeholder="…")


def _lines(form: Form) -> list[str]:
    lines = [" ".join(line.split()) for line in form.text("wishes").splitlines()]
    return [line for line in lines if line.strip("; ")]
