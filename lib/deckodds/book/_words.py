"""Words in a sentence that follow a number."""

from fractions import Fraction


def by_sign(value: Fraction | float, above: str, below: str, level: str) -> str:
    """The words for a value that is above zero, below it, or exactly zero.

    >>> book.by_sign(-1.01, "helps", "hurts", "does nothing for")
    'hurts'
    """
    if value == 0:
        return level
    return above if value > 0 else below


def quantity(count: int, one: str, many: str | None = None) -> str:
    """A whole number with its noun.

    >>> book.quantity(1, "card"), book.quantity(1200, "card"), book.quantity(0, "copy", "copies")
    ('1 card', '1,200 cards', '0 copies')
    """
    noun = one if count == 1 else many or f"{one}s"
    return f"{count:,} {noun}"
