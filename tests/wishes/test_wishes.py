"""Wishes are read as players type them, or refused for the real cause."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, prod
from pathlib import Path

import pytest

import deckodds as do
from built import edited, reply
from deckodds.book import deck_list
from inpage.calculators.decks import read_and_show_deck
from inpage.calculators.fields import FieldError, Form
from inpage.calculators.wishes import read_wishes

MAGIC = """\
Deck
12 Forest (M21) 274
11 Mountain (M21) 269
3 Embercleave (ELD) 120
2 Domri, Anarch of Bolas (WAR) 191
4 Llanowar Elves (DAR) 168
5 Shock (M21) 159
23 Cultivate (M21) 177"""
COMMANDER = """\
name,count,tags
Sol Ring,1,ramp
Gaea's Cradle,1,land
Swamp,36,land
Sword of Fire and Ice,1,
Sword of Feast and Famine,2,
Fact or Fiction,3,
"Minsc & Boo, Timeless Heroes",4,
One with Nothing,5,
No Mercy,6,
Three Visits,7,ramp
+2 Mace,8,
Lim-Dûl's Vault,9,
Damnation,16,board wipe"""
HEARTHSTONE = """\
### Mage
# 1x (0) Wisp
# 4x (1) Arcane Missiles
# 2x (1) Mana Wyrm
# 7x (2) Frostbolt
# 3x (3) SI:7 Agent
# 8x (4) Fireball
# 2x (5) Leeroy Jenkins
# 3x (7) Flamestrike"""
TABLE = """\
name,count,cost,tags
Forest,9,0,land
Island,8,,land
Ornithopter,2,0,
Opt,4,1,
Negate,5,2,
Cultivate,6,3,
Hydra,3,X,
Titan,3,6,"""
SPIRE = """\
name,count,tags
Strike,5,attack
Defend,4,skill
Bash,1,attack
Bash+,2,attack
Ascender's Bane,1,curse
J.A.X.,3,skill"""
TAPPED = "land:Forest|Mountain\ncreature:Llanowar Elves\nsorcery:Cultivate"
DECKS = {
    "magic": {"list": MAGIC, "tags": TAPPED},
    "commander": {"list": COMMANDER},
    "hearthstone": {"list": HEARTHSTONE},
    "table": {"list": TABLE},
    "spire": {"list": SPIRE},
}
DRAW = 7


def phrases():
    name = ""
    for line in Path(__file__).with_name("phrases.txt").read_text("utf-8").splitlines():
        if " => " in line:
            yield (name, *line.rsplit(" => ", 1))
        elif line.startswith("["):
            name = line.strip("[]")


def words_for(card):
    words = {card.name, *card.tags}
    return words if "land" in words else words | {"nonland", f"cost{card.cost}"}


def counted(deck, meaning):
    """The chance, from every way to split a hand among cards that the meaning tells apart."""
    wishes = [[need.rsplit(" ", 1) for need in wish.split("; ")] for wish in meaning.split(" | ")]
    named = {word for wish in wishes for key, _ in wish for word in key.split("/")}
    groups = Counter(frozenset(words_for(card) & named) for card in deck)

    def holds(hand, key, amount):
        low, high = amount.split("-")
        cards = sum(n for words, n in zip(groups, hand, strict=True) if words & {*key.split("/")})
        return int(low) <= cards <= int(high or DRAW)

    hands = (hand for hand in product(range(DRAW + 1), repeat=len(groups)) if sum(hand) == DRAW)
    good = [hand for hand in hands if any(all(holds(hand, *n) for n in wish) for wish in wishes)]
    ways = sum(prod(map(comb, groups.values(), hand)) for hand in good)
    return Fraction(ways, comb(len(deck), DRAW))


def outcome(fields, text):
    form = Form(fields | {"wishes": text})
    deck = read_and_show_deck(form).deck
    try:
        return deck, do.combo(deck, *read_wishes(form, deck), draw=DRAW)
    except FieldError as error:
        return deck, error.words


@pytest.mark.parametrize(("name", "text", "meaning"), list(phrases()))
def test_a_wish_is_read_rightly_or_refused_for_its_cause(name, text, meaning):
    deck, said = outcome(DECKS[name], text)
    if meaning.startswith("refused: "):
        assert meaning.removeprefix("refused: ") in str(said)
    else:
        assert said == counted(deck, meaning)


def test_names_that_look_like_grammar_keep_the_meaning_that_links_rely_on():
    names = ["A", "Bash", "Bash+", "Fire and Ice", "Fight or Flight", "7 Fish", "Circle: Red"]
    names += ["No Mercy", "Three Visits", "Cost 1", "mana", "drop", "+2 Mace", "Sink (red)"]
    deck = do.Deck.from_counts({do.Card(name, 2): 2 for name in names})
    amounts = {"2": 2, "2+": 2, "at least 2": 2, "2 or more": 2, "0": (0, 0), "1-2": (1, 2)}
    amounts |= {"1 or 2": (1, 2), "exactly 1": (1, 1), "up to 2": (0, 2), "1 or fewer": (0, 1)}
    chance = random.Random(1)
    for _ in range(150):
        first, second, third = chance.sample(names, 3)
        wish, parts = {}, []
        for key in [(first,), (second, third)]:
            amount = chance.choice(list(amounts))
            wish[key] = amounts[amount]
            shape = chance.choice(["{0} {1}", "{1}: {0}"])
            parts.append(shape.format(amount, chance.choice([" or ", " | "]).join(key)))
        text = chance.choice([" and ", "; ", ", and "]).join(parts)
        assert read_wishes(Form({"list": deck_list(deck), "wishes": text}), deck) == [wish], text


@pytest.mark.parametrize("calculator", ["combo", "mulligan"])
def test_the_player_sees_how_each_wish_was_read(calculator):
    wishes = "2-4 lands + two 1-drops\n2 forests or 3 opt or negate\nless than 2 lands, no titan"
    said = reply(calculator, list=TABLE, wishes=wishes)
    assert said["wishes"] == [
        "2 to 4 land (17 in the deck), and at least 2 cards of cost 1 (4 in the deck)",
        "at least 2 Forest",
        "at least 3 Opt or Negate (counted together)",
        "at most 1 land (17 in the deck), and no Titan",
    ]
    assert said["deck"] == reply(calculator, list=TABLE, wishes="Opt")["deck"]


@pytest.mark.parametrize(
    ("text", "advice", "tags", "meaning"),
    [
        ("a one drop", "“1-drop”", "1-drop:Shock", "Shock 1-"),
        ("2 cards costing 1", "“1-drop”", "1-drop:Shock", "Shock 2-"),
        ("1 or 2 drop", "then “2-drop”", "1-drop:Shock\n2 drops:Cultivate", "Shock/Cultivate 1-"),
        ("no 5+ drops", "“cost 5 or more”", "cost 5 or more:Embercleave", "Embercleave 0-0"),
    ],
)
def test_tapping_as_advised_gives_costs_to_a_list_with_none(text, advice, tags, meaning):
    assert advice in outcome({"list": MAGIC}, text)[1]
    deck, said = outcome({"list": MAGIC, "tags": tags}, text)
    assert said == counted(deck, meaning)


@pytest.mark.parametrize(
    ("fields", "text", "words"),
    [
        ({"list": f"{TABLE}\nDuress,2,,"}, "a 1-drop", "no cost for 2 cards, such as Duress"),
        ({"list": f"{TABLE}\nOpt,1,0,"}, "a 1-drop", "shares its name"),
        ({"list": "name,count,cost\nForest,9,0\nOpt,4,1"}, "cost 1 or less", "tap your lands"),
        ({"list": MAGIC, "tags": "1-drop:Shock"}, "1 or 2 drop", "“2-drop”"),
        ({"list": MAGIC}, "3 nonlands", "tap your lands"),
        ({"list": TABLE}, "3 lands by turn 3", "give the cards drawn by then"),
        ({"list": SPIRE}, "2 Perfcted Strike", "cannot be read before “Strike”"),
        ({"list": "5 Strike\n2 Perfected Strike"}, "Perfcted Strike", "mean 'Perfected Strike'"),
        ({"list": SPIRE}, "; ".join(["0 or 2 or 4 Bash", *["Bash+ or 0+ Bash"] * 7]), "over 200"),
    ],
)
def test_what_cannot_be_counted_rightly_is_refused(fields, text, words):
    assert words in outcome(fields, text)[1]


def test_a_tapped_name_with_a_bar_in_it_tags_that_card_alone():
    fields = {
        "list": "name,count\nVader | Dark Lord,3\nVader,1\nOpt,16",
        "wishes": "big",
        "draw": "1",
    }
    taps = [
        {"kind": "toggle_tag", "tag": "big", "name": name} for name in ("Vader | Dark Lord", "Opt")
    ]
    assert reply("combo", **fields, **edited("combo", *taps, **fields)["fill"])["exact"] == "19/20"


def test_a_number_word_with_a_turkish_i_is_only_an_unknown_name():
    assert "Strike" in reply("combo", wishes="f\u0131ve Strike")["error"]
