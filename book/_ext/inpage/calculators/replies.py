"""The shape of a calculator's reply, and the parts that several calculators share.

`sentence` is the answer, and `value` the part of it to stand out and to compare. A comparison's
table shows `compared` in its place, if there is one. `also` is a second line that stays in view.
`blocks` are the text, charts and tables below the form.
A refusal has only the `field` at fault and its `error`. Either comes with the form's `view`.
"""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from deckodds.book import Bars, Chart, chance, percent, table
from inpage.blocks import Block, chart, of_cell

Reply = dict[str, Any]

_NAMES_IN_VIEW = 2


def chance_reply(event: str, exact: Fraction, blocks: list[Block], also: str = "") -> Reply:
    value = chance(exact)
    if _is_shown_only_rounded(exact):
        blocks = [{"exact": str(exact)}, *blocks]
    return {
        "sentence": f"The chance of {event} is {value}.",
        "value": value,
        "exact": str(exact),
        "also": also,
        "blocks": blocks,
    }


def _is_shown_only_rounded(exact: Fraction) -> bool:
    """`chance` leaves out a fraction that is too long to read."""
    return exact.denominator > 1 and chance(exact) == percent(exact)


def table_block(rows: Sequence[Mapping[str, object]], caption: str = "") -> Block:
    """A table as a chapter has it, with the unrounded numbers for its CSV file."""
    (block,) = of_cell(table(rows, caption))
    return block


def chances_by_number(
    label: str, chances: Mapping[int, Fraction], yours: int, *, caption: str, case: str
) -> list[Block]:
    """A chart and a table of the chance at the player's own number, and at others."""
    ordered = dict(sorted(chances.items()))
    # As names, the numbers stand side by side however far the player's is from the rest.
    heights = {str(k): p for k, p in ordered.items()}
    bars = Bars(heights, grey=heights.keys() - {str(yours)})
    return [
        chart(Chart(bars, x=label, case=case), f"{caption} Yours is blue."),
        table_block([{label: k, "Chance": chance(p)} for k, p in ordered.items()]),
    ]


def first_few(what: str, names: Sequence[str]) -> str:
    """A line short enough to stay in view with the answer. The whole list goes below the form."""
    if not names:
        return ""
    shown = ", ".join(names[:_NAMES_IN_VIEW])
    if len(names) > _NAMES_IN_VIEW:
        return f"{what}: {shown} and {len(names) - _NAMES_IN_VIEW} more, below."
    return f"{what}: {shown}."
