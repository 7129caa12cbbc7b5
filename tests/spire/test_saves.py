"""Finished runs and autosaves, whole and spoilt."""

import json
import random
import re
import sys
from base64 import b64encode

import pytest

from deckodds import spire
from deckodds.book import blame

RUN = {
    "master_deck": ["Strike_R", "Strike_R+1", "Ghostly", "Searing Blow+5"],
    "relics": ["Burning Blood", "Snecko Eye", "Sozu", "Lantern", "SlaversCollar"],
}
CARDS = [("Strike_R", 0), ("Strike_R", 1), ("Ghostly", 0), ("Searing Blow", 5)]
SAVE = {
    "name": "Zoë",
    "cards": [{"id": name, "upgrades": upgrades, "misc": 0} for name, upgrades in CARDS],
    "relics": RUN["relics"],
    "red": 4,
    "hand_size": 7,
}
DECK = spire.deck("Strike\nStrike+\nApparition\nSearing Blow+5")


def plain(record):
    return json.dumps(record, ensure_ascii=False).encode()


def masked(record):
    return b64encode(bytes(byte ^ b"key"[i % 3] for i, byte in enumerate(plain(record))))


@pytest.fixture
def read(tmp_path, monkeypatch):
    """Read some bytes as a browser would: under a name that says nothing, with no other package."""
    monkeypatch.setitem(sys.modules, "bs4", None)

    def write_and_read(data):
        (tmp_path / "dropped").write_bytes(data)
        return spire.read(tmp_path / "dropped")

    return write_and_read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "data", [plain(RUN), masked(SAVE), plain(SAVE)], ids=["run", "save", "beta"]
)
def test_either_file_gives_the_deck_and_the_terms_of_every_turn(read, data, encoding):
    run = read((data.decode() + "\r\n").encode(encoding))
    assert run == spire.Run(DECK, tuple(RUN["relics"]), energy=4, draw=7, confused=True)


@pytest.mark.parametrize("wrapped", [{"event": RUN}, [{"event": RUN}], [RUN]])
def test_one_run_from_the_published_metrics_is_read(read, wrapped):
    assert read(plain(wrapped)) == read(plain(RUN))


@pytest.mark.parametrize(("runs", "words"), [(2, "2 runs"), (40_000, "many runs")])
def test_a_list_of_runs_is_refused_as_that(read, runs, words):
    with pytest.raises(ValueError, match=f"holds a list of {words}"):
        read(plain([{"event": RUN}] * runs))


def test_an_autosave_gives_the_number_that_a_card_has_grown_to(read):
    grown = {"RitualDagger": 45, "Genetic Algorithm": 13, "Strike_R": 99}
    cards = [{"id": name, "upgrades": 0, "misc": misc} for name, misc in grown.items()]
    deck = read(masked(SAVE | {"cards": cards})).deck
    assert spire.damage(deck) == {"Ritual Dagger": 45, "Strike": 6}
    assert spire.block(deck) == {"Genetic Algorithm": 13}
    assert spire.lethal(hp=45, hand=deck, energy=1).first == "Ritual Dagger"


def test_relics_add_up_in_a_run_and_are_not_counted_twice_in_an_autosave(read):
    relics = ["Ectoplasm", "Runic Dome", "Ring of the Serpent", "Bag of Preparation", "mod:Hat"]
    run = read(plain(RUN | {"relics": relics}))
    assert (run.energy, run.draw, run.confused) == (5, 6, False)
    run = read(masked(SAVE | {"relics": relics, "red": 6, "hand_size": 4}))
    assert (run.energy, run.draw) == (6, 4)


@pytest.mark.parametrize("data", [plain(RUN), masked(SAVE)], ids=["run", "save"])
def test_a_file_cut_off_anywhere_says_so(read, data):
    for size in range(4, len(data.rstrip(b"="))):
        with pytest.raises(ValueError, match="is cut off"):
            read(data[:size])


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "is empty"),
        (b"5 Strike\n4 Defend", "is not a Slay the Spire"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\xff", "is not a Slay the Spire"),
        (b"[1, 2]", "is not a Slay the Spire"),
        (b'{"cards": ["Island"]}', "is not a Slay the Spire"),
        (b'{"a":' * 9_999, "is cut off or damaged"),
        (plain({"players": [{"deck": [{"id": "CARD.HOLOGRAM"}]}]}), "Slay the Spire 2"),
        (plain(RUN | {"master_deck": ["Bash", "hermit:Snapshot+1"]}), "mod: 'hermit:Snapshot+1'"),
        (masked(SAVE | {"cards": [{"id": "hermit:Snapshot"}]}), "mod: 'hermit:Snapshot'"),
        (plain(RUN | {"master_deck": "Bash"}), "its 'master_deck' is 'Bash'"),
        (plain(RUN | {"relics": [[]]}), "its 'relics' is [[]]"),
        (masked(SAVE | {"cards": [{"upgrades": 1}]}), "has no id"),
        (masked(SAVE | {"red": -1}), "'red' is -1"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_with_no_deck_to_give_names_the_cause(read, data, words):
    with pytest.raises(ValueError, match=re.escape(words)) as refused:
        read(data)
    assert blame(refused.value)[0] == "path"


def test_a_file_with_a_wrong_byte_gives_a_deck_or_a_refusal(read):
    rng, outcomes = random.Random(1), set()
    for data in [plain(RUN), masked(SAVE)] * 150:
        place = rng.randrange(len(data))
        try:
            outcomes.add(type(read(data[:place] + rng.randbytes(1) + data[place + 1 :])))
        except ValueError as error:
            outcomes.add(blame(error)[0])
    assert outcomes == {spire.Run, "path"}
