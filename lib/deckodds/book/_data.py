"""The posts' printed figures and the starter decks, read from their data files."""

import tomllib
from importlib.resources import files
from typing import Any

from deckodds._cards.card import Card
from deckodds._cards.deck import Deck
from deckodds.spire._facts import relics


def _load(name: str) -> dict[str, Any]:
    return tomllib.loads((files("deckodds.book") / "data" / f"{name}.toml").read_text("utf-8"))


_DECKS = _load("starter-decks")
STARTERS = tuple(_DECKS["characters"])
SNECKO_EYE_DRAW = relics()["Snecko Eye"]["draw"]  # the cards that it adds to each hand


def post(name: str) -> dict[str, Any]:
    """The figures printed in "overlap", "snecko", "runs" or "sources". For comparisons only.

    >>> book.post("snecko")["hands"]["Baseline"]
    {2: 451, 3: 7364, 4: 2185}
    """
    return _numbered(_load(f"post-{name}"))


def _numbered(table: dict[str, Any]) -> dict[Any, Any]:
    """TOML's keys are all text. Turn those that are numbers back into numbers."""
    return {
        int(key) if key.isdigit() else key: _numbered(value) if isinstance(value, dict) else value
        for key, value in table.items()
    }


def starter_deck(character: str, *, bane: bool = False) -> Deck:
    """A Slay the Spire starter deck, with Ascender's Bane if `bane`.

    >>> len(book.starter_deck("Ironclad")), len(book.starter_deck("Silent", bane=True))
    (10, 13)
    """
    counts = _DECKS["characters"][character] | ({"Ascender's Bane": 1} if bane else {})
    return Deck.from_counts({Card(name, **_DECKS["cards"][name]): counts[name] for name in counts})
