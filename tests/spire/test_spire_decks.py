"""Card facts, and decks filled in from names."""

import subprocess
import sys

import pytest

import deckodds as do
from deckodds import spire
from deckodds.book import STARTERS, deck_list, starter_deck
from spire import plain


@pytest.mark.parametrize("character", STARTERS)
def test_names_alone_give_the_starter_decks(character):
    deck = starter_deck(character, bane=True)
    assert spire.deck("\n".join(card.name.upper() for card in deck)) == deck == spire.deck(deck)


def test_every_card_can_be_typed_by_its_name_or_its_id():
    assert sorted(spire.names()) == sorted(plain.CARDS)
    for name, row in plain.CARDS.items():
        card = do.Card(name, row["cost"], [row["type"]])
        assert list(spire.deck(f"{name}\n{row['id']}{'+1' * row['upgraded']}")) == [card, card]
    deck = spire.deck("\n".join(spire.names()))
    assert spire.deck(deck_list(deck)) == deck


def test_only_searing_blow_takes_many_upgrades():
    assert spire.deck("Searing Blow+12").count("Searing Blow+") == 1
    for name in "Bash+2", "Wound+":
        with pytest.raises(ValueError, match="is not a card in Slay the Spire"):
            spire.deck(name)


def test_a_cost_or_tag_that_you_gave_stays():
    deck = spire.deck("name,cost,tags\nbash,0,key\nStrike_R,,ATTACK")
    assert list(deck) == [do.Card("Bash", 0, ["key", "attack"]), do.Card("Strike", 1, ["attack"])]


def test_a_card_with_no_copies_is_still_remembered():
    assert do.combo(spire.deck("0 ghostly\nStrike"), {"Apparition": 1}, draw=1) == 0


def test_an_unknown_card_is_refused_with_the_nearest_name():
    with pytest.raises(ValueError, match=r"'Pomel Strike' is not .* Did you mean 'Pommel Strike'"):
        spire.deck("Pomel Strike")


@pytest.mark.filterwarnings("error")
def test_a_known_card_is_never_taken_for_a_title():
    text = "Bash\n5 Strike\n4 Defend"
    with pytest.warns(UserWarning, match="could be a title"):
        do.Deck.parse(text)
    assert len(spire.deck(text)) == 10


def test_possible_titles_do_not_crowd_out_another_doubt():
    cards = ["Bash", "Anger", "Clash", "Flex", "Havoc", "Cleave"]
    text = "".join(f"{card}\n1 Strike\n1 Defend\n\n" for card in cards) + "// Tokens\n2 Shiv"
    with pytest.warns(UserWarning) as doubts:
        spire.deck(text)
    [doubt] = doubts
    assert str(doubt.message).startswith("line 25: '// Tokens' may head cards")
    assert doubt.filename == __file__


def test_damage_and_block_use_the_names_in_the_deck():
    deck = do.Deck([do.Card("strike_r+1", 1), do.Card("Pummel", 1), do.Card("Iron Wave", 1)])
    assert spire.damage(deck) == {"strike_r+1": 9, "Pummel": 8, "Iron Wave": 5}
    assert spire.block(deck) == {"Iron Wave": 5}
    assert do.best(deck, spire.damage(deck), draw=3).mean() == 22


def test_every_attack_has_a_damage_or_is_named_as_uncounted():
    deck = spire.deck("\n".join(spire.names()))
    attacks, uncounted = {c.name for c in deck if "attack" in c.tags}, set(spire.uncounted(deck))
    assert attacks - set(spire.damage(deck)) <= uncounted
    assert {"Second Wind", "Stack+", "Wallop", "Blade Dance", "Zap"} <= uncounted
    assert uncounted.isdisjoint({"Strike", "Defend", "Immolate", "Wound", "Normality"})


def test_a_card_that_helps_other_cards_is_named_as_uncounted():
    helpers = ("Bash", "Battle Trance", "Inflame", "Offering", "Tactician")
    assert spire.uncounted("\n".join([*helpers, "Carnage"])) == helpers


def test_a_card_with_a_play_condition_is_worth_nothing_and_is_named():
    cards = "Clash\nGrand Finale+\nSignature Move"
    assert spire.damage(cards) == {}
    assert spire.uncounted(cards) == ("Clash", "Grand Finale+", "Signature Move")


def test_a_card_that_grows_counts_its_printed_number_or_the_one_it_has_reached():
    grown = "Rampage\nClaw+\nRitual Dagger\nGlass Knife\nSearing Blow\nSearing Blow+3"
    assert list(spire.damage(grown).values()) == [8, 5, 15, 16, 12, 12 + 4 + 5 + 6]
    assert spire.damage("Searing Blow+3\nSearing Blow+1") == {"Searing Blow+": 16}
    assert spire.damage(deck_list(spire.deck("Searing Blow+3"))) == {"Searing Blow+": 27}
    assert spire.block("name,tags\nGenetic Algorithm,blocks 13") == {"Genetic Algorithm": 13}


def test_no_card_is_read_until_one_is_asked_for():
    code = (
        "import sys; opened = []\n"
        "sys.addaudithook(lambda event, given: event == 'open' and opened.append(str(given[0])))\n"
        "import deckodds as do\n"
        "def read(): return any(path.endswith('cards.csv') for path in opened)\n"
        "print(read(), bool(do.spire.names()), read())"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", code]).split() == b"False True True".split()
    )
