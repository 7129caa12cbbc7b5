"""Real programs' lists give their cards, and a list that could mean something else says so."""

import json
import re
import warnings
from pathlib import Path

import pytest

from deckodds import Card, Deck
from deckodds.book import STARTERS, deck_list, starter_deck

pytestmark = pytest.mark.filterwarnings("error")
EXPORTS = Path(__file__).parent / "exports"
EXPECTED = json.loads((EXPORTS / "expected.json").read_text("utf-8"))
DOUBTED = {
    "count-column.csv": "line 1: .*numbers in column 2",
    "leading-block.txt": "line 1: .*'Commander'",
    "long-sideboard.txt": "line 5: .*may start a sideboard",
    "lorcana-set-number.txt": "line 1: .*number in brackets",
    "netrunner-text.txt": "line 1: .*title",
    "number-only-printing.txt": "line 2: .*number in brackets",
    "plain-headings.txt": "line 8: .*heading",
    "sideboard-first.txt": "line 1: .*may be a sideboard",
    "swu-leader-base.dec": "line 3: .*never drawn",
    "title.txt": "line 1: .*title",
    "translated-headings.txt": "line 5: .*heading",
    "two-on-a-line.txt": "line 1: .*several cards",
}
REFUSED = {"csv-unknown-name-column.csv": "line 1: .*header", "fabrary-text.txt": "line 1: .*title"}
CODE = "AAEBAf0EAbgIA7sCtASWBQA="


def doubts(call, source):
    with warnings.catch_warnings(record=True, action="always") as caught:
        deck = call(source)
    assert all(issubclass(w.category, UserWarning) and w.filename == __file__ for w in caught)
    return deck, [str(w.message) for w in caught]


@pytest.mark.parametrize("name", EXPECTED)
def test_an_export_gives_its_cards_or_names_the_line_in_doubt(name):
    expected, path = EXPECTED[name], EXPORTS / name
    if expected["must_read"] or name not in DOUBTED | REFUSED:
        deck = Deck.read(path)
        assert len(deck) == expected["size"]
        assert {key: deck.count(key) for key in expected["counts"]} == expected["counts"]
    elif name in REFUSED:
        with pytest.raises(ValueError, match=REFUSED[name]):
            Deck.read(path)
    else:
        assert any(re.match(DOUBTED[name], doubt) for doubt in doubts(Deck.read, path)[1])


@pytest.mark.parametrize("end", ["", f"#\n{CODE}\n#\n# To use this deck, copy it"])
def test_hearthstone_cards_have_costs_and_a_cards_own_sideboard_is_not_drawn(end):
    text = f"### Commander\n# 2x (1) SI:7 Agent\n# 1x (10) Zilliax 3000\n#   1x (4) Module\n{end}"
    assert Deck.parse(text).counts() == {Card("SI:7 Agent", 1): 2, Card("Zilliax 3000", 10): 1}


@pytest.mark.parametrize(
    "text",
    [
        "4 Zap\n# 2x (1) Claw",
        "Pokemon: 4\n2 Zap PR-SV 27\n1 Zap CRZ GG12 PH\n1 Zap SVI 7\n\nTotal Cards: 4",
        "[metadata]\nName=A deck\n[Main]\n3 Zap+|M10|[146]\n1 Zap\n[Commander]\n1 Krenko|M13",
        "NAME:A\n4 [WAR:2*] Zap\nSB: 1 [M10:1] Opt\nLAYOUT SIDEBOARD:(1,1)(NONE,false,5)|([M10:1])",
        "1 Krenko #!Commander\n1 Tymna # partner !Commander too\n4 [2XM#7] Zap # !Foil",
        "1 Krenko (M13) 141 *CMDR* *F*\n4 Zap (M10) 146★ #!Commander Synergy",
        "Maybeboard\n1x Claw [Maybeboard{noDeck},Burn]\n\nBurn\n4x Zap (sld) [Burn] ^Have,#37d67a^",
        "4x Zap (m10) 146 [Burn]\n1x Claw (m10) 1 [Sideboard]",
        "4x Zap [Land]\n\nSideboard\n1x Claw [Sideboard]\n1x Opt [Draw]",
        "// Commander\n1 Krenko\n\n// Burn\n4 Zap",
        "name,count\nInstants,\nZap,4",
    ],
)
def test_a_programs_marks_are_no_part_of_the_cards(text):
    assert Deck.parse(text) == Deck.from_counts({"Zap": 4})


@pytest.mark.parametrize(
    ("mana", "cost"),
    [("{2}{U}{U}", 4), ("{0}", 0), ("{X}{R}", 1), ("{10}{G/P}", 11), ("{2/W} // {3}{U}", 2)],
)
def test_a_mana_cost_is_the_mana_value_of_the_front_face(mana, cost):
    assert list(Deck.parse(f"name,cost\nZap,{mana}")) == [Card("Zap", cost)]


@pytest.mark.parametrize(("main", "side"), [(60, 15), (60, 1), (61, 15), (40, 9), (99, 1)])
def test_an_empty_line_starts_the_sideboard_of_a_whole_deck(main, side):
    deck = Deck.parse(f"4 Zap\n{main - 4} Mountain\n\n{side} Negate\n\n")
    assert deck == Deck.from_counts({"Zap": 4, "Mountain": main - 4})


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("24x Land\n36x Spell", 60),
        ("Bash\nCarnage\n10 Defend", 12),
        ("5 Strike\nBash\n4 Defend\nClaw", 11),
        ("# mine\n5x Strike\nDefend x3\nDefend\n\n1 Bash\nWhirlwind\nAscender's Bane", 12),
        ("4x Strike\nDefend x3\ndefend\n1 Jace", 9),
        ("4 Zap\n36 Claw\n\n20 Mountain", 60),
        ("50 Zap\n\n10 Mountain", 60),
        ("Creatures\n60 Goblin\n\nLands\n15 Mountain", 75),
        ("5\tAttack\n4\tBash", 9),
        ("4 Zap\nBasics:\n20 Mountain", 24),
        ("4 Zap\nLegendary (2)\n2 Krenko\n\n3 Claw", 9),
        ("Commander\n1 Krenko\nSnow:\n20 Mountain", 20),
        ("4 Zap\nSideboard\nBasics:\n2 Mountain", 4),
        ("name,count\nZap,4\nBasics:,\nMountain,20", 24),
        ("name,count,floor\nZap,4,7", 4),
        ("name,notes,floor\nZap,good,", 1),
    ],
)
def test_a_clean_list_leaves_no_doubt_about_its_cards(text, size):
    assert len(Deck.parse(text)) == size


@pytest.mark.parametrize("character", STARTERS)
def test_a_starter_deck_reads_back_with_no_doubt(character):
    deck = starter_deck(character, bane=True)
    assert Deck.parse(deck_list(deck)) == deck


@pytest.mark.parametrize(
    ("text", "size", "line", "doubt"),
    [
        ("Burn\n\n4 Zap\n4 Claw", 9, 1, "title"),
        ("1 Zap\nRamp\n4 Claw", 6, 2, "heading"),
        ("4 Zap\nCreature\n4 Claw", 9, 2, "heading"),
        ("Zap\nCommander\nClaw", 1, 2, "could be a card"),
        ("4 Zap\nSpells", 4, 2, "could be a card"),
        ("20 LANDS\n12 Island\n8 Swamp", 40, 1, "heading or cards"),
        ("4 Zap\n// sideboard for control\n3 Negate", 7, 2, "never drawn"),
        ("4 Zap; Claw", 4, 1, "several cards"),
        ("50 Zap\n\n3 Negate", 53, 3, "may start a sideboard"),
        ("60 Zap\n\n// Reserva\n15 Negate", 75, 3, "may start a sideboard"),
        ("40 Forest\n\n" + "4 Negate\n" * 5, 60, 3, "may start a sideboard"),
        ("36 Zap\n\n24 Mountain\n\n15 Negate", 60, 5, "left out"),
        ("4x Zap (m10) 1 [Burn,Maybeboard{noDeck}]", 4, 1, "first category"),
        (b"4 Zap\n4 Claw\n".decode("utf-16-be", "ignore"), 1, 1, "garbled"),
        ("name,#\nZap,4", 1, 1, "column 2"),
        ("name\nLands\nForest", 2, 2, "heading"),
        ("name,count\nZap,60\n,\nNegate,15", 75, 4, "may start a sideboard"),
    ],
)
def test_doubtful_cards_are_read_with_a_warning_that_names_the_line(text, size, line, doubt):
    deck, [message] = doubts(Deck.parse, text)
    assert len(deck) == size
    assert re.match(f"line {line}: .*{doubt}", message)


def test_many_doubtful_cards_give_five_warnings():
    _, messages = doubts(Deck.parse, "4 Zap 4 Claw\n" * 30)
    assert len(messages) == 5
    assert "25 more" in messages[-1]
