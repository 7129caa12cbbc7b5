"""Check a caller's wishes against a deck, and put them in numbers."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from deckodds._cards.card import keys_of
from deckodds._cards.deck import Deck, known, stacks
from deckodds._guards.questions import amount
from deckodds._guards.refusals import brief, refusal

# What a caller writes: from a key, or a tuple of them, to a number of cards or a range.
Wish = Mapping[Any, int | tuple[int, int]]
Need = tuple[int, int, int | None]  # a key's number, and the fewest and most cards to match it
Needs = tuple[Need, ...]


class Group(NamedTuple):
    """The cards that match just these keys."""

    keys: frozenset[int]
    size: int


def numbered(deck: Deck, wishes: Sequence[object]) -> tuple[list[Needs], list[Group]]:
    """Each wish's needs, and the groups of cards that match any, with the earliest keys first."""
    if not wishes:
        raise ValueError("the question needs a wish for some cards, such as {'Bash': 1}")
    checked = [_checked(wish) for wish in wishes]
    typed = list(dict.fromkeys(key for wish in checked for key in wish))
    numbers: dict[frozenset[str], int] = {}
    number = {
        key: numbers.setdefault(folded, len(numbers))
        for key, folded in zip(typed, known(deck, typed), strict=True)
    }
    matches = defaultdict(list)
    for folded, i in numbers.items():
        for word in folded:
            matches[word].append(i)
    sizes: dict[frozenset[int], int] = defaultdict(int)
    for card, copies in stacks(deck):
        if keys := [i for word in keys_of(card) for i in matches.get(word, ())]:
            sizes[frozenset(keys)] += copies
    groups = [Group(keys, sizes[keys]) for keys in sorted(sizes, key=sorted)]
    if missing := frozenset(number.values()).difference(*sizes):  # cards with no copies
        groups.insert(0, Group(missing, 0))
    return [tuple((number[key], *wish[key]) for key in wish) for wish in checked], groups


def _checked(wish: object) -> dict[object, tuple[int, int | None]]:
    if not isinstance(wish, Mapping):
        raise refusal("wish", wish, "is not a mapping of cards, such as {'Bash': 1}", TypeError)
    if not wish:
        raise refusal("wish", wish, "asks for no cards: give a name or tag, such as {'Bash': 1}")
    return {
        key: (n, None) if type(n) is int and n > 0 else amount(f"wish[{brief(key)}]", n)
        for key, n in wish.items()
    }
