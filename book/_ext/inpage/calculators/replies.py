"""The shape of a calculator's reply.

`sentence` is the answer, and `value` the part of it to stand out and to compare. `also` is a second
line that stays in view with it. `blocks` are the text, charts and tables below the form.
"""

from fractions import Fraction
from typing import Any

from deckodds.book import chance

Reply = dict[str, Any]


def chance_of(event: str, exact: Fraction, blocks: list[Reply], also: str = "") -> Reply:
    unseen = exact.denominator > 1 and "/" not in chance(exact)
    return {
        "sentence": f"The chance of {event} is {chance(exact)}.",
        "value": chance(exact),
        "exact": str(exact),
        "also": also,
        "blocks": [{"exact": str(exact)}] * unseen + blocks,
    }
