"""Write Slay the Spire's cards as a player would, and read the few that they type to add."""

import re
from collections import Counter
from collections.abc import Collection
from difflib import get_close_matches

import deckodds as do
from deckodds import spire
from deckodds.book import deck_list

_TYPED = re.compile(
    r"""
    (?: (?P<before>\d{1,3}) (?: [ ]?[x×][ ] | [ ]? ) )?  # 2 strike, 2x strike
    (?P<name>\D.*?)
    (?: [ ][x×][ ]? (?P<after>\d{1,3}) )?                # strike x2
    """,
    re.VERBOSE,
)
_MOST_OFFERED = 6  # names in a message
_MOST_QUOTED = 40  # characters


def plain(card: do.Card) -> do.Card:
    """With only what its name does not say: a changed cost, or a tag such as "deals 39"."""
    (usual,) = spire.deck(do.Deck([do.Card(card.name)]))
    cost = None if card.cost == usual.cost else card.cost
    return do.Card(card.name, cost, [tag for tag in card.tags if tag not in usual.tags])


def plain_list(deck: do.Deck) -> str:
    """Text from which `spire.deck` gets the same cards."""
    counts = {plain(card): copies for card, copies in deck.counts().items()}
    if any(card.cost is not None or card.tags for card in counts):
        return deck_list(do.Deck.from_counts(counts))
    return "\n".join(f"{copies} {card.name}" for card, copies in counts.items())


def in_words(deck: do.Deck) -> str:
    """Such as "2 Strike, Bash"."""
    return ", ".join(_stack_name(card, copies) for card, copies in deck.counts().items())


def _stack_name(card: do.Card, copies: int) -> str:
    return f"{copies} {card.name}" if copies > 1 else card.name


def typed_cards(text: str, at_hand: Collection[str]) -> do.Deck:
    names = typed_names(text, at_hand)
    if not names:
        raise ValueError("Type one card or more, as in “2 Strike, Bash”")
    return spire.deck(do.Deck.from_counts(Counter(names)))


def typed_names(text: str, at_hand: Collection[str]) -> list[str]:
    """From text such as "2 strike, pomm+". A start that fits several names means one `at_hand`."""
    names = []
    for part in filter(str.strip, text.split(",")):
        typed = _TYPED.fullmatch(" ".join(part.lower().split()))
        if not typed:
            raise ValueError(f"{_quoted(part)} needs a card's name, as in “2 Strike”")
        copies = int(typed["before"] or typed["after"] or 1)
        names += [_name_meant(typed["name"].strip(), at_hand)] * copies
    return names


def _name_meant(typed: str, at_hand: Collection[str]) -> str:
    start, plus, upgrades = typed.partition("+")
    start = start.strip()
    names = {name.lower(): name for name in spire.names() if not name.endswith("+")}
    if start in names:
        return names[start] + plus + upgrades

    fitting = [name for key, name in names.items() if start and key.startswith(start)]
    familiar = [name for name in fitting if name in at_hand or f"{name}+" in at_hand]
    if len(familiar or fitting) == 1:
        return (familiar or fitting)[0] + plus + upgrades
    if fitting:
        raise ValueError(f"{_quoted(start)} could be {_some_of(fitting)}")
    near = get_close_matches(start[:_MOST_QUOTED], names, n=1)
    hint = f" Did you mean {names[near[0]]}?" if near else ""
    raise ValueError(f"No card is called {_quoted(typed)}.{hint}")


def _some_of(names: list[str]) -> str:
    if len(names) > _MOST_OFFERED:
        return f"{', '.join(names[: _MOST_OFFERED - 1])} or {len(names) - _MOST_OFFERED + 1} others"
    return f"{', '.join(names[:-1])} or {names[-1]}"


def _quoted(text: str) -> str:
    return f"“{text.strip()[:_MOST_QUOTED]}”"
