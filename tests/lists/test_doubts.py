"""Whatever program wrote a list, it gives its cards or a doubt, and the doubt's fix silences it."""

import re
import warnings
from collections import Counter

import pytest

from deckodds import Deck

pytestmark = pytest.mark.filterwarnings("error")
CODE = "QW50TW42LEVsa3RyNyxOZ2h0Y3J3bHJD"


def names(text):
    return Counter(card.name for card in Deck.parse(text))


def only_doubt(text):
    with warnings.catch_warnings(record=True, action="always") as caught:
        Deck.parse(text)
    [doubt] = caught
    return str(doubt.message)


@pytest.mark.parametrize(
    "printing",
    [
        "[M19:156]",
        "[M20:160] [foil]",
        "[foil] [DKM:14★]",
        "[7ED:*]",
        "[PLST:LCI-394]",
        "[WC99:ml347b]",
        "[neo:7]",
        "(Set1 #8)",
        "(XLN #65)",
        "(m19:156)",
        "(Borderless)",
        "(*)",
        "(XLN) 65",
    ],
)
@pytest.mark.parametrize(
    "form",
    [
        "3 Jace, Adept {}\n1 Jace, Adept",
        "Jace, Adept {} x4",
        'name,count\n"Jace, Adept {}",3\n"Jace, Adept",1',
        '"name";"count"\n"Jace, Adept {}";4',
    ],
)
def test_printings_of_a_card_add_up(form, printing):
    assert names(form.format(printing)) == {"Jace, Adept": 4}


@pytest.mark.parametrize(
    "name",
    [
        "Island (335)",
        "Be Prepared (1-128)",
        "Sink Below (1)",
        "Nami (OP01-016)",
        "Zap [LV:2]",
        "Zap [CMC:2]",
        "Zap (HIT:2)",
        "Zap {1}{R}",
        "Zap (2/2) [promo]",
        "(1) Zap",
        "Masterwork (v37)",
        "雷\uff081\uff09",
    ],
)
def test_any_other_number_in_brackets_stays_in_the_name_with_a_warning(name):
    for text in [f"1 Opt\n2 {name}", f"name,count\n{name},2"]:
        with pytest.warns(UserWarning, match="^line 2: .* number in brackets"):
            assert names(text)[name] == 2
    assert names(f'2x "{name}"') == names(f'name,count\n"{name}",2') == {name: 2}
    assert names(f"1 Opt\nSideboard\n2 {name}") == {"Opt": 1}


@pytest.mark.parametrize(
    "name", ["Sink Below (red)", "Erase (Not the Urza's Legacy One)", "Unown [A]", "Pokégear 3.0"]
)
def test_brackets_with_no_digit_are_part_of_the_name(name):
    assert names(f"2 {name}") == names(f"name,count\n{name},2") == {name: 2}


@pytest.mark.parametrize("end", ["", f"#\n{CODE}\n#\n# Paste this in the game"])
def test_marvel_snap_cards_have_costs(end):
    deck = Deck.parse(f"# (1) Ant Man\n# (5) Spider-Man 2099\n{end}")
    assert [(card.name, card.cost) for card in deck] == [("Ant Man", 1), ("Spider-Man 2099", 5)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("AAEBAf0EAbgIA7sCtASWBQA=", "line 1: .*deck code"),
        ("CEBAIAIFBQWDANQIAEAQGDAU", "line 1: .*deck code"),
        ("1.6.6lZu2.6lZu2.6t_Rc.6t_Rc", "line 1: .*deck code"),
        (f"Code: {CODE * 30}", "line 1: .*deck code"),
        (f"# Ant Man\n# Hulk\n{CODE}", "line 3: .*deck code"),
        ("example.com/decks/burn", "line 1: .*address"),
        ("see https://example.com", "line 1: .*address"),
        ("// Burn\n// 4 Zap\n// 4 Claw\n// Island x20", "line 2: .*3 comments"),
    ],
)
def test_a_list_that_names_no_cards_is_refused(text, cause):
    with pytest.raises(ValueError, match=cause):
        Deck.parse(text)


@pytest.mark.parametrize(
    ("label", "inside", "outside"),
    [
        ("Commander", "", "True"),
        ("is_commander", "0", "1"),
        ("Commander", "Krenko", "Krenko"),
        ("Companion", "no", "x"),
        ("Maybeboard", "FALSE", "TRUE"),
        ("In deck?", "yes", "no"),
        ("Zone", "Main", "Side"),
        ("", "mainboard", "commanders"),
        ("Board", "", "Sideboard (15)"),
        ("Categories", "Ramp", '"Commander{top},Ramp"'),
        ("Categories", '"Ramp,Sideboard"', "Cut{noDeck}"),
    ],
)
def test_a_column_leaves_rows_out(label, inside, outside):
    assert names(f"Qty,Name,{label}\n7,Zap,{inside}\n1,Krenko,{outside}") == {"Zap": 7}


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("Asmoranomardicadaistinaculdacar", 1),
        (f"1 {CODE}", 1),
        ("Zap # from https://example.com", 1),
        ("# mine\n# act two\n# so far\nStrike", 1),
        ("# 1 idea\n# 2 ideas\n# 3 ideas\n60 Island", 60),
        ("// 4 Zap\n// 4 Claw\n// 4 Opt\n5 Strike\n4 Defend", 9),
        ("// 4 Creatures\n// 8 Lands\n// 2 Spells\n14 Zap", 14),
        ("name,count,Commander\nZap,4,True\nClaw,4,True", 8),
        ("name,count,Commander\nZap,4,legal\nClaw,1,banned", 5),
        ("name,count,Set name\nZap,4,Ixalan\nClaw,1,Commander", 5),
        ("name,count,Product\nZap,4,Ixalan\nClaw,1,Commander 2021", 5),
        ("name,count,Foil\nZap,99,\nClaw,1,True", 100),
        ("name,count,notes\nZap,60,\nClaw,1,new", 61),
        ("name,count,colour\nZap,50,red\nClaw,10,blue", 60),
        ("name,count,category\nZap,4,Main\nClaw,9,Ramp", 13),
        ("name,count,type\nZap,29,Minion\nClaw,1,Hero", 30),
        ("name,count,notes\nZap,4,\nSideboard\nClaw,1,sideboard", 4),
        ("20 Zap\n\n40 Claw", 60),
        ("20 Zap\n\n60 Claw", 80),
        ("3 Bash\n\n30 Strike", 33),
        ("Creatures\n15 Goblin\n\n60 Mountain", 75),
    ],
)
def test_a_clean_list_of_cards_raises_no_doubt(text, size):
    assert len(Deck.parse(text)) == size


# In a list, «this¦that» is the text that is in doubt, and that text once the fix is made.
@pytest.mark.parametrize(
    ("text", "line", "fix", "size"),
    [
        ("4 Island« (335)¦»", 1, "remove that part", 4),
        ("name,count\nSink Below «(1)¦1»,3", 2, "just the brackets", 3),
        ("4 Zap (M19) 156« signed¦»", 1, "remove the rest", 4),
        ('«Zap (M19)*2¦2x "Zap*"»', 1, "keep the name", 2),
        ("4 Zap« M19 156¦»", 1, "remove them", 4),
        ("4 Zap\n«¦SB: »2 Negate (SB)", 2, "put 'SB:' before it", 4),
        ("4 Zap\n1 Krenko« (commander)¦»", 2, "remove its mark", 5),
        ("1 Zap« https://example.com/zap¦»", 1, "remove it", 1),
        ("«// ¦»4 Zap\n«// ¦»4 Claw\n«// ¦»4 Opt\n1 Bash", 1, "with no '#' or '//'", 13),
        ("«# ¦1 »Hulk\n" * 6 + "Bash", 1, "write each as '1 Name'", 7),
        ("name,count,Zone\nZap,4,\n«Claw,2,Side¦»", 3, "remove the row", 4),
        ("name,count,Board\nZap,4,main\nClaw,9,«acquire¦»", 3, "clear the cell", 13),
        ("name,count,is_sideboard\nZap,4,0\nClaw,1,«1¦»", 3, "clear the cell", 5),
        ("name,count,Deck\nZap,9,Main\n«Claw,2,Extra¦»", 3, "remove the row", 9),
        ("name,count,Main\nZap,4,yes\nClaw,1,«no¦»", 3, "clear the cell", 5),
        ("name,count,Token\nZap,4,\nClaw,1,«TRUE¦»", 3, "clear the cell", 5),
        ("name,count,type\nZap,50,Event\n«Luffy,1,Leader¦»", 3, "remove the row", 50),
        ("name,count,Zona\nZap,60,Mazo\n«Claw,15,Reserva¦»", 3, "remove the row", 60),
        ("name,count«,Jefe¦»\nZap,99«,No¦»\nClaw,1«,Sí¦»", 3, "remove the column", 100),
        ("«¦Sideboard\n»15 Negate\n\n«¦Deck\n»60 Zap", 1, "'Sideboard' above .* 'Deck' below", 60),
        ("9 Negate\n«\n¦»40 Zap", 1, "remove the empty line", 49),
        ("«¦Commander\n»1 Krenko\n\n40 Zap", 1, "'Commander' above", 40),
        ("«¦Commander\n»1 Krenko\n\n99 Zap\nSideboard\n2 Opt", 1, "'Commander' above", 99),
        ("«¦Commander\n»Krenko\n\n" + "Zap\n" * 99, 1, "'Commander' above", 99),
    ],
)
def test_a_doubt_about_cards_names_its_line_and_a_fix_that_silences_it(text, line, fix, size):
    doubted, mended = (re.sub("«(.*?)¦(.*?)»", rf"\{i}", text, flags=re.DOTALL) for i in (1, 2))
    assert re.match(f"line {line}: .*{fix}", only_doubt(doubted))
    assert len(Deck.parse(mended)) == size


@pytest.mark.parametrize(
    ("rows", "size"),
    [("Zap,40,Krenko\nKrenko,4,Krenko", 44), ("Zap,40,\nA,1,yes\nB,1,yes\nC,1,C", 43)],
)
def test_a_commander_column_never_leaves_out_more_than_two_cards(rows, size):
    with warnings.catch_warnings(action="ignore"):
        assert len(Deck.parse(f"name,count,Commander\n{rows}")) == size
