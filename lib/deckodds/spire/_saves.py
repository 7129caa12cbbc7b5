"""Read the game's own files: the record of a finished run, and the autosave of one in progress."""

import json
import re
from base64 import b64decode
from dataclasses import dataclass
from itertools import cycle
from os import PathLike, fspath
from typing import Any, NamedTuple

from deckodds._cards.card import Card
from deckodds._cards.deck import Deck
from deckodds._guards.limits import DECK, SAVE
from deckodds._guards.refusals import brief, refusal
from deckodds.spire import _facts
from deckodds.spire._decks import deck_with_facts

_FOREIGN = "is not a Slay the Spire .run or .autosave file, so it holds no deck of cards"
_DAMAGED = "is cut off or damaged, so its cards cannot be read"
_MANY = "holds a list of {} runs. Save the one that you want as a file of its own"
_BASE64 = re.compile(r"[A-Za-z0-9+/\s]++=*")
_START_OF_A_RECORD = re.compile(r'(\[\s*)?\{\s*("|$)')
_START_OF_METRICS = re.compile(rb'\s*\[\s*\{\s*"event"')
_GROWN_FOR_GOOD = "Ritual Dagger", "Genetic Algorithm"  # an autosave has their numbers as "misc"
_USUAL_ENERGY = 3
_USUAL_DRAW = 5
_MOST_NAMED = 10  # unknown cards in a message


@dataclass(frozen=True)
class Run:
    """A run's `deck`, the ids of its `relics`, and the terms on which every turn starts.

    `energy`, `draw` and `confused` count only the relics that act on every turn of every fight.

    >>> run = do.spire.Run(do.spire.deck("9 Strike"), ("Sozu",), energy=4, draw=5, confused=False)
    >>> do.playable(run.deck, draw=run.draw, energy=run.energy, confused=run.confused).mean()
    Fraction(4, 1)
    """

    deck: Deck
    relics: tuple[str, ...]
    energy: int
    draw: int
    confused: bool


class _Saved(NamedTuple):
    id: str
    misc: int = 0


class _Unreadable(Exception):
    """What is wrong with a file, in words that follow its name."""


def read(path: str | PathLike[str], /) -> Run:
    """The run in a `.run` or `.autosave` file, which are told apart by what they hold.

    A file that is cut off, has modded cards or comes from another game raises `ValueError`.

    >>> from pathlib import Path
    >>> _ = Path("won.run").write_text('{"master_deck": ["Bash+1"], "relics": ["Snecko Eye"]}')
    >>> run = do.spire.read("won.run")
    >>> run.deck.count("Bash+"), run.energy, run.draw, run.confused
    (1, 3, 7, True)
    """
    if not isinstance(path, str | PathLike):
        raise refusal("path", path, "is not the path of a file of cards", TypeError)
    with open(path, "rb") as file:
        data = file.read(SAVE.most + 1)  # the one byte more shows that the file goes on
    if len(data) > SAVE.most and _START_OF_METRICS.match(data):
        raise refusal("path", fspath(path), _MANY.format("many"))
    SAVE.cap("path", len(data), fspath(path))
    try:
        return _run(_record(data))
    except _Unreadable as problem:
        raise refusal("path", fspath(path), str(problem)) from None


def _record(data: bytes) -> dict[str, Any]:
    """The JSON in a file."""
    text = data.decode(json.detect_encoding(data), "replace").strip()  # an editor may add a BOM
    if not text:
        raise _Unreadable("is empty, so it holds no cards")
    if _BASE64.fullmatch(text):
        text = _autosave_json(text)
    if not _START_OF_A_RECORD.match(text):
        raise _Unreadable(_FOREIGN)
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        raise _Unreadable(_DAMAGED) from None
    records = list(map(_unwrapped, found if isinstance(found, list) else [found]))
    if len(records) > 1:
        are_runs = all("master_deck" in record for record in records)
        raise _Unreadable(_MANY.format(len(records)) if are_runs else _FOREIGN)
    return records[0]


def _unwrapped(record: object) -> dict[str, Any]:
    """The game's published metrics wrap each run as {"event": …}."""
    if not isinstance(record, dict):
        raise _Unreadable(_FOREIGN)
    inner = record.get("event")
    return inner if isinstance(inner, dict) and "master_deck" in inner else record


def _autosave_json(text: str) -> str:
    """An autosave's JSON, which the game XORs with the word "key" and then puts in base64."""
    letters = "".join(text.rstrip("=").split())
    if len(letters) % 4 == 1:  # a cut-off file may end in less than a byte
        letters = letters[:-1]
    masked = b64decode(letters + "==")
    plain = bytes(byte ^ mask for byte, mask in zip(masked, cycle(b"key")))
    return plain.decode("utf-8", "replace")


def _run(record: dict[str, Any]) -> Run:
    cards = _saved_cards(record)
    relics = tuple(_checked_list(record, "relics", str))
    effects = [_facts.relics()[relic] for relic in relics if relic in _facts.relics()]
    energy = _USUAL_ENERGY + sum(effect["energy"] for effect in effects)
    draw = _USUAL_DRAW + sum(effect["draw"] for effect in effects)
    confused = any(effect["confused"] for effect in effects)
    # An autosave has its own two numbers, which already count its relics.
    energy = _checked_count(record, "red", otherwise=energy)
    draw = _checked_count(record, "hand_size", otherwise=draw)
    return Run(_deck(cards), relics, energy, draw, confused)


def _saved_cards(record: dict[str, Any]) -> list[_Saved]:
    if isinstance(record.get("players"), list):
        raise _Unreadable("is from Slay the Spire 2, and only the first game's cards are known")
    if "master_deck" in record:
        return [_Saved(name) for name in _checked_list(record, "master_deck", str)]
    if _is_autosave(record):
        return [_saved_card(card) for card in _checked_list(record, "cards", dict)]
    raise _Unreadable(_FOREIGN)


def _is_autosave(record: dict[str, Any]) -> bool:
    """Other programs' files have "cards" too."""
    return "cards" in record and any(key in record for key in ("relics", "red", "hand_size"))


def _deck(cards: list[_Saved]) -> Deck:
    ids = [card.id for card in cards]
    DECK.check(len(ids), "the file's deck")
    unknown = [name for name in dict.fromkeys(ids) if not _facts.find(name)]
    if unknown:
        listed = ", ".join(map(brief, unknown[:_MOST_NAMED]))
        if len(unknown) > _MOST_NAMED:
            listed += f" and {len(unknown) - _MOST_NAMED} more"
        raise _Unreadable(f"has cards that the game lacks, perhaps from a mod: {listed}")
    return deck_with_facts("path", Deck(map(_card, cards)))


def _card(saved: _Saved) -> Card:
    facts = _facts.known(saved.id)
    if saved.misc and facts.name.removesuffix("+") in _GROWN_FOR_GOOD:
        return Card(saved.id, tags=[_facts.number_tag(facts.type, saved.misc)])
    return Card(saved.id)


def _saved_card(card: dict[str, Any]) -> _Saved:
    """An autosave's card, spelt as in a .run file."""
    if not isinstance(card.get("id"), str):
        raise _Unreadable(f"is damaged: the card {brief(card)} has no id")
    upgrades = _checked_count(card, "upgrades", otherwise=0)
    name = f"{card['id']}+{upgrades}" if upgrades else card["id"]
    misc = card.get("misc")
    return _Saved(name, misc if type(misc) is int and misc > 0 else 0)


def _checked_list(record: dict[str, Any], key: str, kind: type) -> list[Any]:
    items = record.get(key, [])
    if isinstance(items, list) and all(isinstance(item, kind) for item in items):
        return items
    raise _Unreadable(f"is damaged: its {key!r} is {brief(items)}, not a list of cards or relics")


def _checked_count(record: dict[str, Any], key: str, otherwise: int) -> int:
    number = record.get(key, otherwise)
    if type(number) is int and number >= 0:
        return number
    raise _Unreadable(f"is damaged: {key!r} is {brief(number)}, not a count of cards or energy")
