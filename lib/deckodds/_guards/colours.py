"""Check a deck of colours and jokers, for both the exact runs and their simulation."""

from collections.abc import Set

from deckodds._guards import checks
from deckodds._guards.limits import COLOURED, COLOURS, JOKERS
from deckodds._guards.refusals import Item, refusal


def colour_sizes(colours: object) -> tuple[int, ...]:
    """The number of cards of each colour, with at least two colours present."""
    example = "the cards of each colour, such as (26, 26)"
    if isinstance(colours, Set):  # {26, 26} has silently lost a colour
        raise refusal("colours", colours, f"is a set, not a list of {example}", TypeError)
    given = checks.first_items("colours", colours, example, COLOURS.most)
    COLOURS.cap("colours", len(given), colours)
    sizes = tuple(checks.count(Item("colours", i), size) for i, size in enumerate(given))
    present = len(sizes) - sizes.count(0)
    if present < 2:
        problem = "needs cards of two or more colours: a run ends only when another colour is drawn"
        raise refusal("colours", sizes, problem)
    COLOURED.cap("colours", sum(sizes), sizes)
    return sizes


def joker_count(jokers: object) -> int:
    number = checks.count("jokers", jokers, "joker cards")
    JOKERS.cap("jokers", number)
    return number
