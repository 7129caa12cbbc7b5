"""Check a caller's wishes against a deck, and put them in numbers."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from deckodds._cards.card import Card, keys_of
from deckodds._cards.deck import Deck, checked_keys, stacks
from deckodds._guards import checks
from deckodds._guards.limits import WORK
from deckodds._guards.refusals import Item, brief, refusal
from deckodds._guards.work import Meter

# What a caller writes: from a key, or a tuple of them, to a number of cards or a range.
Wish = Mapping[Any, int | tuple[int, int]]
Amount = tuple[int, int | None]  # the fewest and the most cards, where None is no end
Need = tuple[int, int, int | None]  # a key's number, and the fewest and most cards to match it
Needs = tuple[Need, ...]

_KEY_STEPS = 30  # to keep one key of a group: above the time taken, so that it bounds memory too


class Group(NamedTuple):
    """The cards that match just these keys."""

    keys: frozenset[int]
    size: int
    cards: Sequence[Card] = ()


def needs_and_groups(deck: Deck, wishes: Sequence[object]) -> tuple[list[Needs], list[Group]]:
    """Each wish's needs, and the groups of cards that match any, with the earliest keys first."""
    if not wishes:
        raise ValueError("the question needs a wish for some cards, such as {'Bash': 1}")
    amounts = [_checked_amounts(wish) for wish in wishes]
    keys = list({key: None for wish in amounts for key in wish})
    # Keys that differ only in spelling share a number.
    number_of_words: dict[frozenset[str], int] = {}
    number_of_key = {}
    for key, folded in zip(keys, checked_keys(deck, keys), strict=True):
        number_of_key[key] = number_of_words.setdefault(folded, len(number_of_words))
    needs = []
    for wish in amounts:
        if len(set(map(number_of_key.get, wish))) < len(wish):
            _check_no_two_printings(wish, number_of_key)
        needs.append(tuple([(number_of_key[key], *amount) for key, amount in wish.items()]))
    return needs, _groups(deck, number_of_words)


def _check_no_two_printings(wish: Iterable[object], number_of_key: dict[object, int]) -> None:
    """Printings of a card add up, so a wish for one of each would be met by a single card."""
    first_spelling: dict[int, str] = {}
    for key in wish:
        if isinstance(key, str):
            first = first_spelling.setdefault(number_of_key[key], key)
            if checks.folded(first) != checks.folded(key):
                problem = f"is the same card as {brief(first)}: name it once, with one number"
                raise refusal("wish", key, problem)


def cards_by_group(hand: Deck, groups: list[Group]) -> list[list[Card]]:
    """The hand's cards in each group. The last takes those that are in no other."""
    place_of = {card: i for i, group in enumerate(groups) for card in group.cards}
    cards: list[list[Card]] = [[] for _ in groups]
    for card in hand:
        cards[place_of.get(card, -1)].append(card)
    return cards


def _groups(deck: Deck, number_of_words: dict[frozenset[str], int]) -> list[Group]:
    keys_with_word = defaultdict(list)
    for folded, key in number_of_words.items():
        for word in folded:
            keys_with_word[word].append(key)
    meter = Meter(WORK, "matching {} keys against the deck's cards", len(number_of_words))
    sizes: dict[frozenset[int], int] = {}
    members = defaultdict(list)
    for card, copies in stacks(deck):
        matched: list[int] = []
        for word in keys_of(card):
            matched += keys_with_word.get(word, ())
        if matched:
            keys = frozenset(matched)
            meter.charge(len(matched) if keys in sizes else _KEY_STEPS * len(matched))
            sizes[keys] = sizes.get(keys, 0) + copies
            members[keys].append(card)
    groups = [Group(keys, sizes[keys], members[keys]) for keys in sorted(sizes, key=sorted)]
    without_copies = frozenset(number_of_words.values()).difference(*sizes)
    if without_copies:
        groups.insert(0, Group(without_copies, 0))
    return groups


def _checked_amounts(wish: object) -> dict[object, Amount]:
    if not isinstance(wish, Mapping):
        raise refusal("wish", wish, "is not a mapping of cards, such as {'Bash': 1}", TypeError)
    if not wish:
        raise refusal("wish", wish, "asks for no cards: give a name or tag, such as {'Bash': 1}")
    return {key: _checked_amount(key, amount) for key, amount in wish.items()}


def _checked_amount(key: object, amount: object) -> Amount:
    if type(amount) is int and amount > 0:  # the commonest case, kept quick
        return amount, None
    name = Item("wish", key)
    if not isinstance(amount, tuple | list):
        fewest = checks.count(name, amount)
        if fewest == 0:
            problem = "means at least 0 cards, which always holds. For none, use (0, 0)"
            raise refusal(name, 0, problem)
        return fewest, None
    if len(amount) == 2:
        fewest = checks.count(name, amount[0])
        most = checks.count(name, amount[1])
        if fewest <= most:
            return fewest, most
    raise refusal(name, amount, "is not a range of cards: give the fewest, then the most")
