"""Look up cards and relics in the data files, which are read on first use."""

import csv
import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from deckodds._guards import checks
from deckodds._guards.checks import Cost, folded

_UPGRADE = re.compile(
    r"""
    [ ]? \+ 1? $                                # bash+, bash +1
    | (?<= ^searing[ ]blow) [ ]? \+ [1-9]\d* $  # the one card that takes many upgrades
    """,
    re.VERBOSE,
)
_NUMBER_TAG = re.compile(r"(deals|blocks) (\d{1,9})", re.IGNORECASE)
_SEARING_BLOW = re.compile(r"searing blow ?\+(\d{1,4})")


class Facts(NamedTuple):
    """One card, as data/README.md describes it. A blank number is 0."""

    name: str
    type: str
    cost: Cost
    exhaust: int
    damage: int
    hits: int
    block: int
    vulnerable: int
    strength: int
    energy: int
    draw: int
    stops_draw: int
    complete: int


_NUMBER_COLUMNS = [field for field in Facts._fields if field not in ("name", "type", "cost")]


def data_file(name: str) -> str:
    from importlib.resources import files  # here, since it is slow to import

    return (files("deckodds.spire") / "data" / name).read_text("utf-8")


def _rows(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader(data_file(f"{name}.csv").splitlines()))


@cache
def cards() -> dict[str, Facts]:
    """Every card, by its folded name and by its folded id. An upgrade's end in "+"."""
    found = {}
    for row in _rows("cards"):
        plus = "+" if row["upgraded"] == "1" else ""
        cost = checks.cost(int(row["cost"]) if row["cost"].isdigit() else row["cost"])
        numbers = {column: int(row[column] or 0) for column in _NUMBER_COLUMNS}
        facts = Facts(row["name"] + plus, row["type"], cost, **numbers)
        found[folded(row["id"] + plus)] = facts
        found[folded(facts.name)] = facts
    return found


@cache
def relics() -> dict[str, dict[str, int]]:
    """What a relic adds to every turn, by its id: energy, draw and confused."""
    return {
        row["id"]: {column: int(row[column]) for column in ("energy", "draw", "confused")}
        for row in _rows("relics")
    }


def find(name: str) -> Facts | None:
    """The card with this name or id."""
    return cards().get(_key(name))


def known(name: str) -> Facts:
    """The card with a name or id that has been checked."""
    return cards()[_key(name)]


def number_tag(card_type: str, number: int) -> str:
    """The tag for a card whose damage or block has grown."""
    return f"{_verb(card_type)} {number}"


def number_in(card_type: str, tags: Iterable[str]) -> int | None:
    """The least that such a tag gives. One with the other type's verb is like any other tag."""
    found = filter(None, map(_NUMBER_TAG.fullmatch, tags))
    return min((int(tag[2]) for tag in found if tag[1].lower() == _verb(card_type)), default=None)


def tags_in_name(name: str) -> tuple[str, ...]:
    """Every upgrade of Searing Blow has one name, so a tag must keep what it deals."""
    match = _SEARING_BLOW.fullmatch(folded(name))
    upgrades = int(match[1]) if match else 0
    if upgrades < 2:
        return ()
    return (number_tag("attack", 12 + upgrades * (upgrades + 7) // 2),)


def _verb(card_type: str) -> str:
    return "deals" if card_type == "attack" else "blocks"


def _key(name: str) -> str:
    return _UPGRADE.sub("+", folded(name))
