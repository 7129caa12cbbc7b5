"""A deck list gives its cards, or a refusal that names the line."""

import codecs
import csv
import io
import warnings
import zipfile
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckodds import Card, Deck
from deckodds._guards.limits import DECK, DECK_LIST

pytestmark = pytest.mark.filterwarnings("error")
SAMPLES = Path(__file__).parent / "samples"
SILENT = Deck.from_counts(
    {
        Card("Neutralize", 0, ["attack"]): 1,
        Card("Dodge and Roll", 1, ["skill", "block"]): 3,
        Card("Skewer", "X", ["attack"]): 2,
        Card("Café, Ruined", "unplayable", ["curse"]): 1,
        Card("Wraith's Form", 3, ["power"]): 1,
    }
)
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


def names(text):
    return Counter(card.name for card in Deck.parse(text))


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("lists") / "deck"

    def read_bytes(data):
        path.write_bytes(data)
        return Deck.read(path)

    return read_bytes


@pytest.mark.parametrize("sample", ["silent.csv", "silent-windows.csv"])
def test_a_spreadsheet_holds_the_same_cards_as_a_clean_table(sample):
    assert Deck.read(SAMPLES / sample) == SILENT


def test_commanders_companions_and_the_sideboard_are_not_drawn():
    deck = Deck.from_counts({"Llanowar Elves": 1, "Struggle // Survive": 1, "Forest": 57})
    assert Deck.read(str(SAMPLES / "brawl.txt")) == deck


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", [*ENCODINGS, "cp1252"])
def test_cards_survive_any_encoding_and_line_end(read, encoding, end):
    text = (SAMPLES / "silent.csv").read_text("utf-8").replace("\n", end)
    assert read(text.encode(encoding)) == SILENT


REAL_NAMES = [
    *["Nazgûl", "Æther", "São", "SÃO JOÃO", "Lim-Dûl's Vault", "Jötun Grunt", "Urza’s Saga"],
    *["Déjà Vu", "Âme", "«Café…»", "Þjóðólfr", "nejtěžší", "Błyskawica", "Tiếng Việt", "Unown ?"],
    *["Молния", "Удар молнии", "Рёв Сёгуна", "Κεραυνός", "一撃の稲妻", "闪电击", "번개", "🃏"],
]


@pytest.mark.parametrize("name", REAL_NAMES)
def test_a_short_file_may_name_a_card_in_any_script_and_leaves_no_doubt(read, name):
    for text, islands in [(f"4x {name}", 0), (f"4 {name}\n20 Island", 20)]:
        files = [text.encode(encoding) for encoding in ENCODINGS]
        files.append(codecs.BOM_UTF16_BE + text.encode("utf-16-be"))
        files.append(codecs.BOM_UTF32_BE + text.encode("utf-32-be"))
        with suppress(UnicodeEncodeError):
            files.append(text.encode("cp1252"))
        for data in files:
            assert read(data) == Deck.from_counts({name: 4, "Island": islands})


@pytest.mark.parametrize(
    ("name", "saved", "opened"),
    [
        *[
            (name, "utf-8", "cp1252")
            for name in ["Jötun", "Místico", "Déjà Vu", "Urza’s", "Œuf", "Шок", "稲妻", "번개"]
        ],
        ("Молния", "utf-8", "cp1251"),
        ("Jötun", "utf-8", "cp1251"),
        ("Jötun", "utf-8", "mac_roman"),
        ("Молния", "cp1251", "cp1252"),
        ("Шок", "cp1251", "cp1252"),
        ("闪电击", "gbk", "cp1252"),
        ("ショック", "shift_jis", "cp1252"),
        ("Błyskawica", "cp1250", "cp1252"),
        ("Séance", "mac_roman", "cp1252"),
        ("Juzám Djinn", "mac_roman", "cp1252"),
        ("Jötun", "cp1252", "utf-8"),
        ("Молния", "ascii", "ascii"),
    ],
)
@pytest.mark.parametrize("form", ["Zap\n4 {}", "name,count\n{},4", "name,count,tags\nZap,4,{}"])
def test_a_garbled_card_is_counted_with_a_warning(form, name, saved, opened):
    garbled = name.encode(saved, "replace").decode(opened, "replace")
    with pytest.warns(UserWarning, match="^line 2: .* looks garbled"):
        assert 4 in Deck.parse(form.format(garbled)).counts().values()


def test_a_file_cut_off_within_a_letter_warns_of_each_garbled_card(read):
    with pytest.warns(UserWarning, match="looks garbled") as doubts:
        deck = read("4 Jötun Grunt\n20 Island\n2 Lim-Dû".encode()[:-1])
    assert len(deck) == 26
    assert [str(doubt.message)[:6] for doubt in doubts] == ["line 1", "line 3"]


def test_a_garbled_name_in_quotes_is_taken_as_meant():
    assert names('4x "JÃ¶tun"') == {"JÃ¶tun": 4}


def test_an_empty_file_is_refused_and_nothing_is_logged(read, caplog):
    with pytest.raises(ValueError, match="no cards"):
        read(b"")
    assert caplog.text == ""


@pytest.mark.parametrize(
    "text",
    """4 Zap¦4x Zap¦4X Zap¦4 x Zap¦4× Zap¦4×Zap¦4xZap¦x4 Zap¦4\tZap¦4\xa0Zap¦4 - Zap¦4.0 Zap
    Zap x4¦Zap X4¦Zap x 4¦Zap ×4¦Zap×4¦Zap (x4)¦Zap (4x)¦Zap 4x¦Zap\tx4¦Zap: x4¦\uff14 Zap
    - 4 Zap¦* 4x Zap¦• Zap x4¦4 Zap;;;¦"4 Zap"¦4 Zap # cheap¦4 Zap (M10)¦4 Zap (m10) 146
    4 Zap (10E) 12a *F*¦4 Zap [M10] (F)¦4 [M10:146] Zap¦4 Zap (PLST) M10-146 *E* #burn
    Zap (M10) x4¦4x Zap (neo) 7 [Burn] ^Have,#37d67a^""".replace("\n    ", "¦").split("¦"),
)
def test_four_copies_can_be_written_many_ways(text):
    assert names(text) == {"Zap": 4}


@pytest.mark.parametrize(
    "name",
    """Jace, the Mind Sculptor¦Fire // Ice¦Borrowing 100,000 Arrows¦+2 Mace¦Strike+¦Strike+1
    Searing Blow +3¦<b>x</b>¦Xenagos¦X-23¦7th Sea¦Strike (Red)¦Circle of Protection: Red¦🃏
    Kongming, "Sleeping Dragon"¦Commander's Sphere¦Sidestep¦Total War¦Attack¦About Face
    Wild Card¦Attack+¦The Curse¦Reserve""".replace("\n    ", "¦").split("¦"),
)
def test_an_odd_name_is_an_ordinary_card(name):
    assert names(f"2 {name}\n{name} x3\n{name}") == {name: 6}


@pytest.mark.parametrize(
    "name", ["1996 World Champion", "Rocky III 2", "Cost 2", "8-Ball", "Commander", "Card"]
)
def test_a_count_makes_the_rest_of_the_line_a_name(name):
    assert names(f"2 {name}") == {name: 2}


@pytest.mark.parametrize("name", ["Mega Man X4", "Rust x4", "Sideboard Tech", "Zap (RED)"])
def test_a_quoted_name_is_kept_as_it_stands(name):
    assert names(f'2x "{name}"') == {name: 2}


@pytest.mark.parametrize(
    "heading",
    """Sideboard¦Sideboard:¦// Sideboard¦SIDEBOARD (15)¦Side board¦Side-board¦Maybeboard¦SB:¦!side
    # sideboard¦[Sideboard]¦**Sideboard**¦--- Side deck ---¦Sideboard: 15 cards¦15 Sideboard
    //15 Sideboard¦Sideboard;;""".replace("\n    ", "¦").split("¦"),
)
def test_a_sideboard_is_left_out_however_it_is_spelt(heading):
    assert names(f"4 Zap\n{heading}\n3 Negate\n\nDeck\nZap") == {"Zap": 5}


@pytest.mark.parametrize(
    "text",
    [
        "2 Zap\n0 Claw\nzap\n\n1 ZAP",
        "```text\n4 Zap\n-----\nTotal: 4\n```",
        "4 Zap\nSB: 3 Negate",
        "# no sideboard yet\n4 Zap",
        "Commander\n1 Krenko, Mob Boss\n\n4 Zap",
        "Instants (3)\n3 Zap\nSorceries:\nZap",
        "Spells\n4 Zap",
        "About\nName Burn, cards, more\n\nDeck\n4 Zap",
        "# cards\n// Instants (9)\n4 Zap",
        "# count,name\n4,Zap",
        "name,count,notes\nZap,4,\n,,checked",
        "Name\nZap\nZap\nZap\nZap",
        "My deck\n\nCard\nZap\nZap\nZap\nZap",
        "Name,Burn\nExported,today\n\nQty.,Card Name\n4,Zap",
        "name\tcount\nZap\t1\nname\tcount\nZap\t3.0\nClaw\t0\nTotal\t4",
        ',name,count\n0, "Zap" ,4e0,,',
        'name,count,notes\nZap,3,"one\n\ntwo, ""three""\n"\n# a remark\nZap,1',
        "name,count\nZap,4\nSideboard,\nname,count\nNegate,3",
        "Card Name,Quantity,Sideboarded\nZap,4,No\nNegate,3,Yes",
        "Board,Qty,Name\nmain,4,Zap\nside,3,Negate\nmaybe,1,Claw",
    ],
)
def test_only_the_cards_of_a_list_are_counted(text):
    assert names(text) == {"Zap": 4}


def test_cards_may_be_named_after_their_kind():
    assert names("24 Lands\n24 Spells\n12x Creatures\n12 Zap").total() == 72


def test_a_card_in_a_table_of_one_column_may_hold_a_comma():
    assert names('name\nKrenko, Mob Boss\n"Krenko, Mob Boss"') == {"Krenko, Mob Boss": 2}


@pytest.mark.parametrize("tags", ["a;b", "a | b", '"a, b"', "a,b", "a.;b;"])
def test_a_card_may_have_several_tags(tags):
    assert list(Deck.parse(f"name,cost,tags\nZap,,{tags}")) == [Card("Zap", None, ["a", "b"])]


def test_cards_keep_their_first_order_and_spelling():
    assert list(names("Zap\nClaw\nZAP").items()) == [("Zap", 2), ("Claw", 1)]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Zap\r\n\r\nClaw 4", 3, "count or part of the name"),
        ("Zap (4)", 1, "count or part of the name"),
        ("4Zap", 1, "count or part of the name"),
        ("2 Zap x3", 1, "second or misplaced count"),
        ("4 X Marks the Spot", 1, "'times'"),
        ("1996 World Champion", 1, "year"),
        ("1. Zap\n2. Claw", 1, "count or part of the name"),
        ("2.5 Zap", 1, "whole number"),
        ("-1 Zap", 1, "whole number"),
        ("1,000 Zap", 1, "thousands"),
        ("Zap\n4", 2, "no name"),
        ("Zap\n4 x", 2, "no name"),
        ("4 Zap, 3 Claw", 1, "several cards"),
        ("Burn deck\n4 Zap", 1, "title"),
        ("Spell 1\nZap", 1, "count or part of the name"),
        ("name,count\nLand,\nZap,4", 2, "no count"),
        ("4 Zap\nCuts:\n4 Claw", 2, "title"),
        ("4 Zap\nSideboard: 3 Negate", 2, "sideboard"),
        ("Commander\n1 Krenko\n99 Mountain", 3, "commanders"),
        ("Lands (24)\n4 Zap", 1, "heading or cards"),
        ("decks/burn.csv", 1, "an address"),
        ("Zap\nCl\0aw", 2, "control character"),
        ("Zap,4,1\nClaw,2,0", 1, "no header"),
        ("Zap, 4, 1", 1, "no header"),
        ("4;Zap", 1, "no header"),
        ("4\tZap\t1", 1, "no header"),
        ("name,card\nZap,Claw", 1, "two columns"),
        ("Zap,4\nname,count\nClaw,1", 1, "above the header"),
        ("Zap\nCard\nClaw", 1, "above the header"),
        ("name\n4 Zap", 2, "count column"),
        ("name\nZap,4", 2, "not split as the header"),
        ("name,cost\nZap;4", 2, "not split as the header"),
        ("4 Zap (M10) 1 3 Claw (M10) 2", 1, "several cards"),
        pytest.param("0 Zap\n" * 300_000, 200_002, "limit of 100,000", id="endless zeros"),
        ("name,count\nZap,", 2, "no count"),
        ("name,count\n,4", 2, "no name"),
        ("name,count\nZap,NaN", 2, "whole number"),
        ("name,cost\nZap,-1", 2, "X or unplayable"),
        ("name,count\nZap,4\nTotal,5", 3, "total"),
        ("name,tags\nZap,a\ntags,name\na,Claw", 3, "one header"),
        ("count,name,tags\n1,Krenko, Mob Boss", 2, "not split as the header"),
        ("name,count,cost,tags\nZap,4,0,1,attack", 2, "not split as the header"),
        ("name,count,tags,notes\nZap,4,a,b,c", 2, "not split as the header"),
        ('name,count,notes\nZap,4,"a\nClaw,1,b', 2, "never closes"),
        ('name,tags\nZap,"a\nClaw,b"', 2, "line break"),
        ("Zap\n1000000000000 Claw", 2, "limit of 100,000"),
        pytest.param("Zap x" + "9" * 5000, 1, "limit of 500", id="trailing digits"),
        pytest.param("9" * 5000 + " Zap", 1, "limit of 100,000", id="leading digits"),
        pytest.param("name,count\nZap," + "9" * 5000, 2, "limit of 100,000", id="cell of digits"),
        ("60000 Zap\n60000 Claw", 2, "limit of 100,000"),
    ],
)
def test_a_doubtful_card_is_refused_with_its_line(text, line, cause):
    with pytest.raises(ValueError, match=f"^line {line}: .*{cause}") as refusal:
        Deck.parse(text)
    assert len(str(refusal.value)) < 300


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no cards"),
        (b"name,count\n", "no cards"),
        (b"Sideboard\n3 Negate", "no cards outside"),
        (b'{"Zap": 4}', "JSON"),
        (b'[\n "Zap"\n]', "JSON"),
        (b'<?xml version="1.0"?><Deck/>', "XML"),
        (b"#created by me\r\n#main\r\n89631139\r\n#extra\r\n!side", "ydk"),
        (b"4 Zap\n\x81\x8d\x90", "UTF-8"),
        (b"4 Strike\0\n1 Bash\n", "line 1.*control"),
    ],
)
def test_a_file_that_holds_no_readable_cards_says_why(read, data, cause):
    with pytest.raises(ValueError, match=cause):
        read(data)


def test_a_workbook_is_not_a_list_of_cards(read):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as workbook:
        workbook.writestr(zipfile.ZipInfo("xl/workbook.xml"), "<workbook>4 Zap</workbook>")
    with pytest.raises(ValueError, match="not as a workbook"):
        read(file.getvalue())


def test_cards_come_from_text_or_from_a_file_that_exists(tmp_path):
    for call, wrong in [(Deck.parse, b"4 Zap"), (Deck.parse, None), (Deck.read, 0)]:
        with pytest.raises(TypeError, match="cards"):
            call(wrong)
    with pytest.raises(FileNotFoundError):
        Deck.read(tmp_path / "missing.txt")


def test_a_list_may_reach_the_limits_but_not_pass_them(read):
    text = f"{DECK.most} Zap".ljust(DECK_LIST.most)
    assert len(read(text.encode())) == DECK.most
    for call, long in [(Deck.parse, text + " "), (read, text.encode() + b" ")]:
        with pytest.raises(ValueError, match="limit of 5,000,000"):
            call(long)


@pytest.mark.parametrize("start", ["", "Zap", "name,count,tags\n", "name,count,tags\nZap,1,"])
@pytest.mark.parametrize("piece", [" ", "1", "1,", '"', ',"', " (", " x1", "\t", "\n", "#", "a."])
def test_a_very_long_line_gives_cards_or_a_reason(start, piece):
    gives_cards_or_a_reason(Deck.parse, start + piece * 100_000 + "!")


@pytest.mark.parametrize("start", ["#", "1 ", "[Main]\n", "1 Zap [Land]\n", "name,cost\nZap,"])
@pytest.mark.parametrize("piece", ["a ", "1 ", " [", "|M10", " SVI 1", "{1}", " #!", "# 1x (", "/"])
def test_a_very_long_line_of_any_program_gives_cards_or_a_reason(start, piece):
    gives_cards_or_a_reason(Deck.parse, start + piece * 100_000 + "!")


PIECES = [*'\n\n\t ,;"#x×-.()[]:|*014', "name", "count", "cost", "tags", "Zap", "SB:", "Sideboard"]
PIECES += ["Commander", "Lands", "Total", "About", "name,count,cost,tags\n", "name\n"]
PIECES += ["\n\n", "40 Zap\n", "0 Zap\n", "[Land]", "[Main]", "{noDeck}", "# 2x (1) ", " SVI 1"]
TEXTS = st.text() | st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


def gives_cards_or_a_reason(call, source):
    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            assert len(call(source)) > 0
    except ValueError as error:
        assert str(error).startswith(("line ", "this is ", "the list has no cards"))


@given(TEXTS)
def test_any_text_gives_cards_or_a_reason(text):
    gives_cards_or_a_reason(Deck.parse, text)


@given(data=st.binary() | st.builds(str.encode, TEXTS, st.sampled_from(ENCODINGS)))
def test_any_file_gives_cards_or_a_reason(read, data):
    gives_cards_or_a_reason(read, data)


WORDS = st.sampled_from(["Zap", "Æther", "Jace,", "Urza's", "// Ice", "Élan", "R2-D2", "the", "+"])
NAMES = st.lists(WORDS, max_size=3).map(lambda words: " ".join(["Bolt", *words, "Rite"]))
COSTS = st.integers(0, 9) | st.sampled_from(["X", "unplayable", None])
CARDS = st.builds(Card, NAMES, COSTS, st.lists(st.sampled_from(["attack", "rare", "two words"])))
COPIES = st.integers(1, 30)
FORMS = ["{n} {name}", "{n}x {name}", "{name} x{n}", "- {name} (×{n})", "{n} {name} (M21) 7 *F*"]


@given(st.dictionaries(NAMES, COPIES, min_size=1), st.data())
def test_a_typed_deck_reads_back_equal(counts, data):
    forms = st.sampled_from(FORMS)
    lines = [data.draw(forms).format(n=n, name=name) for name, n in counts.items()]
    assert Deck.parse("\n".join(lines)) == Deck.from_counts(counts)


@given(
    counts=st.dictionaries(CARDS, COPIES, min_size=1),
    columns=st.permutations(["Card", "QTY", "cost", "Tags", "Notes"]),
    separator=st.sampled_from(",;\t"),
    between=st.sampled_from(",;|"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    encoding=st.sampled_from([*ENCODINGS, "cp1252"]),
)
def test_a_saved_deck_reads_back_equal(
    read, counts, columns, separator, between, quoting, encoding
):
    file = io.StringIO()
    table = csv.DictWriter(file, columns, delimiter=separator, quoting=quoting)
    table.writeheader()
    for card, n in counts.items():
        row = {"Card": card.name, "QTY": n, "cost": card.cost, "Tags": between.join(card.tags)}
        table.writerow(row | {"Notes": 'a "b",\nc'})
    assert read(file.getvalue().encode(encoding)) == Deck.from_counts(counts)
