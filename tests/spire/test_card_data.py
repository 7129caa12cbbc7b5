"""The data files hold the facts that were checked against the game, and the library reads them."""

import csv
import json
from hashlib import sha256
from importlib.resources import files

import pytest

from deckodds import spire
from deckodds.spire import _facts

# A digest of each column of cards.csv, as it stood when checked against version 2.3.2 of the game.
# To correct a fact, check it against the game, and then put its column's new digest here.
CHECKED = {
    "id": "936112325b92",
    "upgraded": "6fe7e3d370b2",
    "name": "bb6733476d94",
    "character": "c50e7f805973",
    "type": "c776bc038c9d",
    "cost": "fc53892c8d41",
    "innate": "d4290956ad9f",
    "exhaust": "da4e61e1f072",
    "damage": "d8cdf10fa497",
    "hits": "a75465efa7e1",
    "block": "9dd6cb3619cd",
    "vulnerable": "7463635abb10",
    "strength": "f9c819911741",
    "energy": "481243497d67",
    "draw": "a8173df4c6da",
    "stops_draw": "f44c02345749",
    "complete": "74f647aef90f",
}
ONE_MORE_ENERGY = [
    "Busted Crown",
    "Coffee Dripper",
    "Cursed Key",
    "Ectoplasm",
    "Fusion Hammer",
    "Mark of Pain",
    "Philosopher's Stone",
    "Runic Dome",
    "Sozu",
    "Velvet Choker",
]
# The energy and the draw of every turn with one relic, and whether you are Confused.
TURNS = dict.fromkeys(ONE_MORE_ENERGY, (4, 5, False)) | {
    "Ring of the Serpent": (3, 6, False),
    "Snecko Eye": (3, 7, True),
}


def rows_of(name):
    text = (files("deckodds.spire") / "data" / name).read_text("utf-8")
    return sorted(csv.DictReader(text.splitlines()), key=lambda row: list(row.values())[:2])


def test_every_column_of_card_facts_is_as_it_was_checked():
    rows = rows_of("cards.csv")
    digests = {
        column: sha256("\n".join(row[column] for row in rows).encode()).hexdigest()[:12]
        for column in rows[0]
    }
    assert digests == CHECKED


def test_every_card_has_the_facts_in_its_row():
    for row in rows_of("cards.csv"):
        plus = "+" if row["upgraded"] == "1" else ""
        facts = _facts.find(row["id"] + plus)._asdict()
        assert facts.pop("name") == row["name"] + plus
        assert {column: str(fact) for column, fact in facts.items()} == {
            column: row[column] or "0" for column in facts
        }


def test_clothesline_deals_12_and_14_when_upgraded():
    assert spire.damage("Clothesline\nClothesline+") == {"Clothesline": 12, "Clothesline+": 14}


def test_only_twelve_relics_change_every_turn():
    assert [row["id"] for row in rows_of("relics.csv")] == sorted(TURNS)


@pytest.mark.parametrize("relic", TURNS)
def test_a_relic_sets_the_energy_and_the_draw(relic, tmp_path):
    path = tmp_path / "won.run"
    path.write_text(json.dumps({"master_deck": ["Bash"], "relics": [relic]}))
    run = spire.read(path)
    assert (run.energy, run.draw, run.confused) == TURNS[relic]
