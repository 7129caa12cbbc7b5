"""A deck that is written as a list reads back with the same cards and the same kinds."""

from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckodds import Card, Deck
from deckodds.book import calculator, deck_list

pytestmark = pytest.mark.filterwarnings("error")
AWKWARD = [
    *["Total", "TOTAL:", "Sum", "Grand total", "Subtotal", "Total cards", "Total: 60"],
    *["Sideboard", "Side deck", "Maybeboard", "SB: Zap", "sb: a, b", "Sideboard Tech"],
    *["Deck", "Lands", "Lands (24)", "Basic Land", "Commander", "About", "name", "count", "kinds"],
    *["# Zap", "#main", "// Ice", "Fire // Ice", "4 Zap", "Zap x4", "1996", "---", "sep=;", "```"],
    *['"Brims" Barone', 'Kongming, "Sleeping Dragon"', '"Total"', '"', "a,", ",", "a;b", "a|b"],
    *["Zap (M10) 146", "[Land]", "{", "<html>", "J.A.X.", ".hack", "Zap\nClaw", "a\tb", "Молния"],
    *["Zap [M19:156]", "Jace, Adept [foil]", '"Zap" (1)', "Zap (335)", "Zap; Claw (*)"],
]
PIECES = st.sampled_from([*AWKWARD, *' ,;|."#/()[]01x\n'])
WORDS = st.lists(PIECES, min_size=1, max_size=3).map("".join).filter(str.strip)
CARDS = st.builds(
    Card,
    WORDS,
    st.sampled_from([None, 0, 1, 1000, "X", "unplayable"]),
    st.lists(WORDS, max_size=2),
    kinds=st.lists(st.sampled_from(["land", "creature", "pokémon"]) | WORDS, max_size=2),
)


def cards_and_kinds(deck):
    return [(card, copies, card.kinds) for card, copies in deck.counts().items()]


def assert_reads_back(deck):
    assert cards_and_kinds(Deck.parse(deck_list(deck))) == cards_and_kinds(deck)


def test_any_awkward_word_may_be_a_name_a_tag_or_a_kind():
    for word in AWKWARD:
        assert_reads_back(Deck.from_counts({word: 4}))
        assert_reads_back(Deck.from_counts({"Zap": 4, word: 4}))  # as if it were the total
        assert_reads_back(Deck([Card("Zap", 1, [word, "rare"]), Card("Claw", kinds=[word])]))


@settings(max_examples=100)
@given(st.dictionaries(CARDS, st.integers(1, 2000), min_size=1, max_size=4))
def test_any_deck_reads_back_with_its_kinds(counts):
    assert_reads_back(Deck.from_counts(counts))


def test_a_list_has_only_the_columns_that_its_cards_need():
    assert deck_list(Deck.parse("4 Zap")) == "name, count\nZap, 4"
    assert deck_list(Deck([Card("Zap", 0, "skill")])) == "name, count, cost, tags\nZap, 1, 0, skill"
    assert deck_list(Deck([])) == ""


def test_a_calculator_link_carries_the_lands():
    link = calculator("Try it", "combo", list=Deck.parse("36 Goblin\nLands\n24 Mountain"))
    address = unescape(link.html.split('"')[1])
    [text] = parse_qs(urlsplit(address).query)["combo.list"]
    assert Deck.parse(text).count("land") == 24


@pytest.mark.parametrize("text", ['"name","count"\n"Zap",4\n"Total",4', "name,count\nZap,4\nSum,4"])
def test_a_spreadsheets_total_is_no_card_even_where_all_text_is_quoted(text):
    assert Deck.parse(text) == Deck.from_counts({"Zap": 4})


def test_only_a_deck_can_be_written():
    with pytest.raises(TypeError, match="is not a Deck"):
        deck_list("4 Zap")
