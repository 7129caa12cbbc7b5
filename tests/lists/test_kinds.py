"""A heading, a category or a type line gives a card keys, and leaves it the same card."""

import copy
import dataclasses
import pickle
from fractions import Fraction
from math import comb

import pytest

import deckodds as do
from deckodds import Card, Deck

pytestmark = pytest.mark.filterwarnings("error")
HEADED = Deck.parse("Creatures\n36 Goblin\n\nLands\n24 Mountain")
PLAIN = Deck.parse("36 Goblin\n24 Mountain")


@pytest.mark.parametrize(
    "text",
    [
        "Lands\n24 Mountain\nCreatures:\n36 Goblin",
        "Lands\n20 Mountain\n# a note\n4 Mutavault\n\n36 Goblin",
        "Lands (24)\n20 Mountain\n\n4 Mutavault\n36 Goblin",
        "// Basic lands\n24 Mountain\n// Burn\n36 Zap",
        "24x Mountain (znr) 275 [Land]\n36x Zap (m10) 1 [Land destruction]",
        "24x Mountain [Mana,Land]\n36x Zap [Burn]",
        "name,count,type\nMountain,20,Basic Land — Mountain\nMutavault,4,Land\nZap,36,Instant",
        "name,count,Type Line\nDen,24,Artifact Land\nMap,36,Artifact // Land",
        "name,count,category\nMountain,24,Lands\nZap,36,Burn",
        "name,count\nLands,\nMountain,24\nSpells,\nZap,36",
    ],
)
def test_lands_answer_to_land(text):
    two_or_more = 1 - Fraction(comb(36, 7) + 24 * comb(36, 6), comb(60, 7))
    assert do.combo(Deck.parse(text), {"land": 2}, draw=7) == two_or_more


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Sorceries\n4 Zap", "sorcery"),
        ("Other spells\n4 Zap", "spell"),
        ("Monsters (4)\n4 Zap", "monster"),
        ("Pokémon: 1\n4 Zap MEW 4", "Pokemon"),
        ("name,count,type\nZap,4,Legendary Artifact Creature - Golem", "creature"),
    ],
)
def test_other_kinds_answer_to_their_names(text, key):
    assert Deck.parse(text).count(key) == 4


def test_headings_leave_the_cards_as_they_were():
    assert (HEADED, hash(HEADED)) == (PLAIN, hash(PLAIN))
    assert list(map(dataclasses.asdict, HEADED)) == list(map(dataclasses.asdict, PLAIN))
    assert "land" not in PLAIN


def test_a_card_shows_its_kinds():
    assert [card.kinds for card in HEADED.counts()] == [{"creature"}, {"land"}]
    assert [card.kinds for card in PLAIN.counts()] == [frozenset(), frozenset()]
    card = Card("Den", kinds=["Land", "artifact"])
    assert type(card.kinds) is frozenset
    assert repr(card) == "Card(name='Den', cost=None, tags=(), kinds={'artifact', 'land'})"


def test_a_tag_is_not_also_a_kind():
    [card] = Deck.parse("name,type\nDen,Land;Artifact Creature")
    assert card.kinds == {"artifact", "creature"}


def test_a_kinds_column_gives_a_cards_kinds_outright():
    [card] = Deck.parse("name,tags,kinds\nDen,Basic Land,Ramp|mana")
    assert card.kinds == {"ramp", "mana"}


@pytest.mark.parametrize(("kinds", "error"), [(3, TypeError), ([3], TypeError), (" ", ValueError)])
def test_a_kind_is_a_word(kinds, error):
    with pytest.raises(error, match="kind"):
        Card("Den", kinds=kinds)


def test_a_slip_for_a_kind_is_refused_with_the_kind():
    with pytest.raises(ValueError, match="Did you mean 'land'"):
        do.combo(HEADED, {"lands": 1}, draw=1)


def test_equal_decks_are_each_answered_by_their_own_kinds():
    swapped = Deck.parse("Lands\n36 Goblin\n\nCreatures\n24 Mountain")
    for deck, lands in [(HEADED, 24), (swapped, 36), (HEADED, 24)]:
        share = Fraction(lands, 60)
        assert do.combo(deck, {"land": 1}, draw=1) == share
        assert do.mulligan(deck, {"land": 1}, hand=1, times=0) == share
        assert do.deal(deck, lambda hand: hand.count("land"), draw=1).mean() == share


def test_a_spire_card_keeps_its_kinds():
    deck = do.spire.deck("Spells\n2 Strike_R\n\n3 Strike\n4 Defend")
    assert deck.count("spell") == do.spire.deck(deck).count("spell") == 5


@pytest.mark.parametrize(
    ("deck", "lands"),
    [
        (HEADED + Card("Zap"), 24),
        (PLAIN + HEADED, 48),
        (Deck([Card("Mountain"), *HEADED]), 25),
        (HEADED - Card("Mountain"), 23),
        (HEADED - Deck.parse("24 Mountain"), 0),
        (HEADED - Deck.parse("24 Mountain") + Card("Mountain"), 1),
        (HEADED.tagged("red", "Mountain"), 24),
        (HEADED.grouped("land"), 24),
        (Deck.from_counts(HEADED.counts()), 24),
        (copy.deepcopy(HEADED), 24),
        (pickle.loads(pickle.dumps(HEADED)), 24),
        (Deck.parse("2 Mountain\nLands\n22 Mountain"), 24),
        (eval(repr(HEADED)), 24),
        (Deck(dataclasses.replace(card, cost=0) for card in HEADED), 24),
        ((PLAIN - PLAIN) + (HEADED - HEADED) + Card("Mountain"), 1),
    ],
    ids=range(15),
)
def test_a_land_stays_a_land(deck, lands):
    assert deck.count("land") == lands
    assert do.combo(deck, {"land": 1}, draw=1) == Fraction(lands, len(deck))
    assert sum(hand.count("land") * p for hand, p in do.hands(deck, draw=1)) * len(deck) == lands
