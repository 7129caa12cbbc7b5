"""The chance that a hand meets at least one of several wishes."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from fractions import Fraction
from math import comb

from deckodds._card import folded
from deckodds._checks import count, suggestion, within
from deckodds._deck import Deck, checked_deck
from deckodds._drawing import check_hands
from deckodds._limits import WORK, steps
from deckodds._polynomial import Polynomial
from deckodds._text import brief, printable

# A wish is its needs. A need is a key, and the fewest and most cards still to match it.
Wish = tuple[tuple[str, int, int | None], ...]
_MET: frozenset[Wish] = frozenset([()])
# Steps charged for following one need. It is set high because this work is only known a group
# ahead, and a refusal should still come quickly.
_NEED = 30


def combo(deck: Deck, /, *wishes: Mapping[str, int | tuple[int, int]], draw: int) -> Fraction:
    """The chance that a hand of `draw` cards meets at least one of the wishes.

    A wish maps names or tags, in any letter case, to how many such cards the hand must hold.
    A number means at least that many, and a pair is an inclusive range, so `(0, 0)` means none.
    A card counts toward every key that it matches.

    >>> deck = Deck.from_counts({"A": 4, "B": 4, "C": 8, "other": 44})
    >>> combo(deck, {"A": 1, "B": 1, "C": 2}, draw=7)
    Fraction(346388, 16091955)
    >>> combo(deck, {"A": 1}, {"B": (0, 0)}, draw=1)  # an A, or no B
    Fraction(14, 15)
    """
    deck, draw = checked_deck(deck), count("draw", draw)
    within("draw", draw, len(deck), "in the deck")
    bits = 3 * check_hands(len(deck), draw)
    if not wishes:
        raise ValueError("combo needs a wish for some cards, such as {'Bash': 1}")
    known = {key for card in deck._copies for key in (card._name, *card._tags)}
    checked = [_checked(wish, deck, known) for wish in wishes]
    groups = _groups(deck, checked)
    last = {key: i for i, (keys, _) in enumerate(groups) for key in keys}

    # Deal one group at a time. Hands that leave the same wishes open are counted together.
    hands: dict[frozenset[Wish], Polynomial] = {frozenset(checked): {0: 1}}
    undealt, work = len(deck), 0
    for i, (keys, size) in enumerate(groups):
        finished = {key for key in keys if last[key] == i}
        undealt -= size
        takes = range(min(size, draw) + 1)
        for state, by_cards in hands.items():
            cost = steps(len(by_cards), bits // 2, bits // 2) + _NEED * (5 + sum(map(len, state)))
            work += len(takes) * cost
        WORK.check(work, "matching these wishes against draw={} cards", draw)
        choices = [comb(size, k) for k in takes]
        after: dict[frozenset[Wish], Polynomial] = defaultdict(lambda: defaultdict(int))
        for state, by_cards in hands.items():
            for k in takes:
                if still_open := _advance(state, keys, k, finished):
                    for cards, ways in by_cards.items():
                        if draw - undealt <= cards + k <= draw:
                            after[still_open][cards + k] += ways * choices[k]
        hands = after
    met = sum(ways * comb(undealt, draw - cards) for cards, ways in hands.get(_MET, {}).items())
    return printable(Fraction(met, comb(len(deck), draw)))


def _groups(deck: Deck, wishes: list[Wish]) -> list[tuple[frozenset[str], int]]:
    """Cards that match the same keys, in an order that settles the earliest wishes first."""
    rank = {key: i for i, key in enumerate(dict.fromkeys(n[0] for wish in wishes for n in wish))}
    sizes: Counter[frozenset[str]] = Counter()
    for card, copies in deck._copies.items():
        if keys := frozenset(key for key in (card._name, *card._tags) if key in rank):
            sizes[keys] += copies
    return sorted(sizes.items(), key=lambda group: sorted(rank[key] for key in group[0]))


def _advance(
    wishes: frozenset[Wish], keys: frozenset[str], k: int, finished: set[str]
) -> frozenset[Wish]:
    """What is left of the wishes after `k` cards that match `keys`. No more match `finished`."""
    still_open = set()
    for wish in wishes:
        needs = []
        for key, fewest, most in wish:
            if key in keys:
                fewest, most = max(0, fewest - k), None if most is None else most - k
                if (most is not None and most < 0) or (fewest and key in finished):
                    break  # this wish has failed
                if not fewest and (most is None or key in finished):
                    continue  # this need is met for good
            needs.append((key, fewest, most))
        else:
            if not needs:
                return _MET
            still_open.add(tuple(needs))
    return frozenset(still_open)


def _checked(wish: object, deck: Deck, known: set[str]) -> Wish:
    if not isinstance(wish, Mapping):
        raise TypeError(f"wish={brief(wish)} is not a mapping of cards, such as {{'Bash': 1}}")
    if not wish:
        raise ValueError("wish={} asks for no cards: give a name or tag, such as {'Bash': 1}")
    needs = []
    for key, amount in wish.items():
        if not isinstance(key, str):
            raise TypeError(f"the wish's key {brief(key)} is not a card's name or tag")
        if folded(key) not in known:
            hint = suggestion(key, (w for card in deck._copies for w in (card.name, *card.tags)))
            raise ValueError(f"no card in the deck has the name or tag {brief(key)}{hint}")
        needs.append((folded(key), *_range(f"wish[{brief(key)}]", amount)))
    return tuple(needs)


def _range(name: str, amount: object) -> tuple[int, int | None]:
    if not isinstance(amount, tuple | list):
        if fewest := count(name, amount):
            return fewest, None
        raise ValueError(
            f"{name}=0 means at least 0 cards, which always holds. For none, use (0, 0)"
        )
    if len(amount) == 2:
        fewest, most = count(name, amount[0]), count(name, amount[1])
        if fewest <= most:
            return fewest, most
    raise ValueError(f"{name}={brief(amount)} is not a range of cards: give (fewest, most)")
