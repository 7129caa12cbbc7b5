"""The posts' printed figures and the starter decks, read from their data files."""

import tomllib
from importlib.resources import files
from typing import Any

from deckodds._cards.card import Card
from deckodds._cards.deck import Deck
from deckodds._guards.checks import folded
from deckodds._guards.refusals import refusal
from deckodds.spire._facts import relics


def _load(name: str) -> dict[str, Any]:
    return tomllib.loads((files("deckodds.book") / "data" / f"{name}.toml").read_text("utf-8"))


_POSTS = ("overlap", "snecko", "runs", "sources")
_DECKS = _load("starter-decks")
STARTERS = tuple(_DECKS["characters"])
SNECKO_EYE_DRAW = relics()["Snecko Eye"]["draw"]  # the cards that it adds to each hand


def post(name: str) -> dict[str, Any]:
    """The figures printed in "overlap", "snecko", "runs" or "sources". For comparisons only.

    >>> book.post("snecko")["hands"]["Baseline"]
    {2: 451, 3: 7364, 4: 2185}
    """
    name = _one_of(_POSTS, "name", name, "a set of the posts' figures")
    return _with_number_keys(_load(f"post-{name}"))


def starter_deck(character: str, *, bane: bool = False) -> Deck:
    """A Slay the Spire starter deck, with Ascender's Bane if `bane`.

    `character` is one of `STARTERS`, in any letter case.

    >>> len(book.starter_deck("Ironclad")), len(book.starter_deck("silent", bane=True))
    (10, 13)
    """
    character = _one_of(STARTERS, "character", character, "a character with a starter deck")
    copies = dict(_DECKS["characters"][character])
    if bane:
        copies["Ascender's Bane"] = 1
    return Deck.from_counts({Card(name, **_DECKS["cards"][name]): n for name, n in copies.items()})


def _one_of(choices: tuple[str, ...], argument: str, value: object, what: str) -> str:
    """The choice that a value spells, in any letter case."""
    problem = f"is not {what}. Choose from: {', '.join(choices)}"
    if not isinstance(value, str):
        raise refusal(argument, value, problem, TypeError)
    for choice in choices:
        if folded(choice) == folded(value):
            return choice
    raise refusal(argument, value, problem)


def _with_number_keys(table: dict[str, Any]) -> dict[Any, Any]:
    """TOML's keys are all text. Turn those that are numbers back into numbers."""
    result: dict[Any, Any] = {}
    for key, value in table.items():
        inner = _with_number_keys(value) if isinstance(value, dict) else value
        result[int(key) if key.isdigit() else key] = inner
    return result
