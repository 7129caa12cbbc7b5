"""Giving the lethal calculator its cards, with no browser."""

import json
from base64 import b64encode

import pytest

import deckodds as do
from booksite.calculators.forms import FORMS, defaults
from built import edited, reply
from inpage.calculators.answers import answer
from inpage.calculators.piles import as_tapped

GROWN = "name, count, cost, tags\nRitual Dagger, 1, , deals 39\nBash, 1, 0,\nBash, 2, ,"


def tapped(text):
    (card,) = do.spire.deck(text)
    return as_tapped(card)


def move(field, text, to):
    return {"kind": "move_card", "field": field, "card": tapped(text), "to": to}


def add(typed, to="hand"):
    return {"kind": "add_to_pile", "typed": typed, "to": to}


@pytest.mark.parametrize("field", ["hand", "pile", "discard"])
@pytest.mark.parametrize("to", ["hand", "pile", "discard", None])
def test_a_card_moves_from_any_pile_to_any_other_or_out_of_the_fight(field, to):
    piles = {"hand": "", "pile": "", "discard": ""}
    before = piles | {field: "1 Bash"}
    tap = move(field, "Bash", to)
    after = before | edited("lethal", tap, tap, **before)["fill"]
    assert after == {name: "1 Bash" if name == to else "" for name in piles}


def test_a_dealt_card_keeps_its_changed_cost_and_what_it_has_grown_to():
    dagger, free_bash, _ = do.spire.deck(GROWN).counts()
    taps = [
        {"kind": "move_card", "field": "pile", "card": as_tapped(card), "to": "hand"}
        for card in (dagger, free_bash)
    ]
    said = edited("lethal", *taps, hand="1 Bash", pile=GROWN)
    assert list(do.spire.deck(said["fill"]["hand"]))[1:] == [dagger, free_bash]
    assert said["fill"]["pile"] == "2 Bash"
    assert [stack["notes"] for stack in said["piles"]["hand"]] == ["", "cost 0", "deals 39"]


def test_a_tap_sets_the_cost_of_one_copy_but_never_of_a_curse():
    tap = {"kind": "set_cost", "field": "hand", "cost": 0}
    said = edited("lethal", tap | {"card": tapped("Bash")}, hand="2 Bash")
    assert [card.cost for card in do.spire.deck(said["fill"]["hand"])] == [2, 0]
    said = edited("lethal", tap | {"card": tapped("Injury")}, hand="Injury")
    assert said["error"] == "Injury has no fixed cost to change."


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        *((text, "2 Strike") for text in ["2 strike", "2x Strike", " STRIKE  x2 ", "2strike"]),
        ("pomm", "1 Pommel Strike"),
        ("3 pomm+, bash +,", "3 Pommel Strike+\n1 Bash+"),
        ("2 def", "2 Defend"),  # of the several that start so, the fight has only this
        ("j.a", "1 J.A.X."),
    ],
)
def test_cards_can_be_typed_with_a_count_and_by_the_start_of_a_name(typed, cards):
    assert edited("lethal", add(typed, "discard"))["fill"] == {"discard": cards}


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("bash, strke", "No card is called “strke”. Did you mean Strike?"),
        ("def", "“def” could be Defend, Deflect or Defragment."),
        ("2", "“2” needs a card's name, as in “2 Strike”."),
        ("0 bash", "Type one card or more, as in “2 Strike, Bash”."),
        ("+", "No card is called “+”."),
        ("11 bash", "A hand holds 10 cards, and that makes 11."),
    ],
)
def test_a_slip_adds_nothing_and_is_named(typed, words):
    said = edited("lethal", add(typed), hand="", pile="")
    assert said["error"] == words and "fill" not in said


def test_an_eleventh_card_is_refused_in_a_players_words():
    words = "A hand holds 10 cards, and that makes 11."
    assert edited("lethal", move("pile", "Bash", "hand"), hand="10 Strike")["error"] == words
    assert reply("lethal", hand="11 Strike")["error"] == words


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("", "1 Bash"),
        ("2 Strike\n1 Bash", "2 Strike\n2 Bash"),
        ("2 Strike\nSideboard\n1 Anger", "2 Strike\n1 Bash"),
        ("count;name;cost\n2;Strike;0", "name,count,cost\nStrike,2,0\nBash,1,"),
        (GROWN, f"{GROWN}\nBash, 1, ,"),
    ],
)
def test_a_card_joins_the_deck_however_the_list_was_written(typed, cards):
    deck = edited("relic", {"kind": "add_to_deck", "typed": "bash"}, list=typed)["fill"]["list"]
    pile = edited("lethal", add("bash", "pile"), pile=typed)["fill"]["pile"]
    assert do.spire.deck(deck) == do.spire.deck(pile) == do.spire.deck(cards)


def test_a_list_that_cannot_be_read_is_left_as_it_was_typed():
    tap = {"kind": "add_to_deck", "typed": "Bash"}
    said = edited("relic", tap, list="name, count\nStrike, x y")
    assert said["field"] == "list" and "fill" not in said


def test_nothing_of_the_last_fight_is_carried_into_the_next():
    last = {field.name: "1" for field in FORMS["lethal"]}
    said = edited("lethal", {"kind": "new_fight", "deck": GROWN, "energy": "4"}, **last)
    fresh = last | said["fill"]
    assert do.spire.deck(fresh.pop("pile")) == do.spire.deck(GROWN)
    assert fresh.pop("energy") == "4"
    assert set(fresh.values()) == {"", "0"}
    assert "value" not in reply("lethal", **defaults("lethal") | said["fill"])


def test_a_runs_file_gives_its_cards_by_name_and_warns_a_fight_of_confusion():
    run = {"master_deck": ["Strike_R", "Bash+1", "Strike_R"], "relics": ["Snecko Eye", "Sozu"]}
    file = {"name": "my.run", "file": b64encode(json.dumps(run).encode()).decode()}
    said = json.loads(answer("saved", json.dumps(file)))
    assert said["fill"] == {"list": "2 Strike\n1 Bash+", "energy": 4, "draw": 5}
    assert "You are Confused" in said["said"]["lethal"]
