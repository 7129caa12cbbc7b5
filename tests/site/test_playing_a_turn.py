"""Playing a turn in the lethal calculator, with no browser."""

import json
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

import deckodds as do
from booksite.calculators.forms import defaults
from built import edited, reply


class Player:
    """Someone who sees only the calculator's replies, and taps what they show."""

    def __init__(self, **fields):
        self.fields = defaults("lethal") | {"pile": ""} | fields
        self.sees = reply("lethal", **self.fields)

    def stacks(self):
        return self.sees["piles"]["answers" if "question" in self.sees else "hand"]

    def tap_for(self, name):
        (card,) = [stack["card"] for stack in self.stacks() if stack["card"]["name"] == name]
        if "question" in self.sees:
            return {"kind": "answer", "card": card, "question": self.sees["question"]}
        return {"kind": "play", "card": card}

    def after(self, tap):
        return Player(**self.fields | edited("lethal", tap, **self.fields)["fill"])

    def taps(self, *names):
        player = self
        for name in names:
            player = player.after(player.tap_for(name))
        return player

    def advised(self):
        return [stack["card"]["name"] for stack in self.stacks() if stack.get("advised")]


def share_of_kills(player):
    """Follow the advice, and weigh each draw by the copies that the question shows."""
    if player.fields["hp"] == "0":
        return Fraction(1)
    if player.advised():
        return share_of_kills(player.taps(*player.advised()))
    if "question" not in player.sees:
        return Fraction(0)
    assert "value" not in player.sees and not player.sees["blocks"]
    copies = {stack["card"]["name"]: stack["copies"] for stack in player.stacks()}
    kills = sum(n * share_of_kills(player.taps(name)) for name, n in copies.items())
    return kills / sum(copies.values())


ATTACKS = ["Strike", "Bash", "Twin Strike", "Whirlwind", "Body Slam", "Eruption", "Clash"]
DRAWING = ["Pommel Strike", "Battle Trance", "Dagger Throw", "Shrug It Off", "Burning Pact"]
LASTING = ["Inflame", "Double Tap", "Headbutt", "Vigilance", "Wild Strike", "Armaments"]


def seeded_fight(seed):
    """With the most HP at which a kill is possible, so that a slip in any step loses it."""
    rng = Random(seed)
    every = ATTACKS + DRAWING + LASTING
    piles = {
        "hand": [rng.choice(cards) for cards in (ATTACKS, DRAWING, LASTING, LASTING)],
        "pile": rng.choices(every, k=rng.randint(1, 3)),
        "discard": rng.choices(every, k=2),
    }
    fight = {field: "\n".join(f"1 {name}" for name in names) for field, names in piles.items()}
    hp = 1
    for step in (32, 16, 8, 4, 2, 1):
        if do.spire.lethal(hp=hp + step, energy=4, **fight).chance:
            hp += step
    return {"hp": hp, "energy": 4, **fight}


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.scheduled) for n in range(4, 60))]
)
def test_following_the_advice_kills_as_often_as_was_promised(seed):
    fight = seeded_fight(seed)
    plan = do.spire.lethal(**fight)
    kills = share_of_kills(Player(**{name: str(value) for name, value in fight.items()}))
    assert kills >= plan.chance > 0
    assert kills == plan.chance or not plan.exact


def test_a_kill_that_starts_with_bash_stays_certain_after_it():
    player = Player(hp="17", hand="Bash\nStrike\n3 Defend")
    assert (player.advised(), player.sees["exact"]) == (["Bash"], "1")
    player = player.taps("Bash")
    assert (player.advised(), player.sees["exact"]) == (["Strike"], "1")
    assert player.sees["also"] == "Enemy: 9 HP, Vulnerable. You: 1 energy, 1 played."
    assert player.taps("Strike").sees["sentence"] == "The enemy is dead."


@pytest.mark.parametrize(
    ("card", "fields", "words"),
    [
        ("Inflame", {"strength": "2", "discard": ""}, "2 Strength"),
        ("Eruption", {"stance": "wrath", "hp": "90"}, "Wrath"),
        ("Defend", {"block": "5", "discard": "1 Defend"}, "5 block"),
        ("Battle Trance", {"no_draw": "1"}, "No Draw"),
        ("Double Tap", {"in_force": "Double Tap"}, "Double Tap"),
        ("Seeing Red", {"energy": "4", "discard": ""}, "4 energy"),
    ],
)
def test_what_a_card_leaves_in_force_is_in_the_fields_and_beside_the_answer(card, fields, words):
    player = Player(hp="99", hand=f"{card}\nStrike").taps(card)
    assert fields.items() <= player.fields.items()
    assert words in player.sees["also"]


def test_a_draw_and_then_a_discard_are_asked_for_and_no_field_changes_till_both_are_given():
    start = Player(hp="15", energy="2", hand="Dagger Throw\nDefend", pile="Strike\nWound")
    drawing = start.taps("Dagger Throw")
    assert drawing.sees["question"] == "Which card did you draw?"
    choosing = drawing.taps("Strike")
    assert choosing.sees["sentence"].startswith("Which card do you discard? Choose Defend")
    assert choosing.sees["also"].startswith("Enemy: 6 HP.")
    assert choosing.after(drawing.tap_for("Strike")).fields == choosing.fields  # a double tap
    assert (choosing.fields["hp"], choosing.fields["hand"]) == ("15", start.fields["hand"])
    done = choosing.taps("Defend")
    assert (done.fields["hp"], done.fields["hand"], done.sees["exact"]) == ("6", "1 Strike", "1")
    assert done.sees["report"] == (
        "You played Dagger Throw for 9 damage. Into your hand: Strike. Out of your hand: Defend."
    )


def test_the_cards_given_so_far_are_those_for_the_open_question():
    player = Player(hand="Prepared+\nBash", pile="Anger\nClash\nFlex").taps("Prepared+", "Anger")
    assert player.sees["also"].startswith("So far: Anger. ")
    assert player.taps("Flex", "Bash").sees["also"].startswith("So far: Bash. ")


def test_another_enemy_is_not_vulnerable_because_the_dead_one_was():
    piles = {"hand": "Bash\nPommel Strike\nStrike", "pile": "Anger\nWound"}
    won = Player(hp="17", energy="4", **piles).taps("Bash", "Pommel Strike")
    assert won.sees["note"] == ""
    another = Player(**won.fields | {"hp": "9"}).sees
    assert another["value"] == "No kill found" and "stopped at the kill" in another["note"]


def test_a_tap_that_comes_before_or_after_its_question_changes_nothing():
    start = Player(hand="Pommel Strike\nStrike", pile="Bash\nDefend")
    asked = start.taps("Pommel Strike")
    said = edited("lethal", start.tap_for("Strike"), **asked.fields)
    assert said["error"] == "Answer the question first, or take the play back."
    assert edited("lethal", asked.tap_for("Bash"), **asked.taps("Bash").fields)["fill"] == {}


def test_a_play_can_be_taken_back_from_any_of_its_questions():
    start = Player(hand="Battle Trance", pile="2 Bash\n2 Defend")
    assert start.taps("Battle Trance", "Bash").after({"kind": "take_back"}).fields == start.fields


def test_a_card_put_on_top_is_drawn_without_a_question_unless_it_is_moved_by_hand():
    piles = {"hand": "Headbutt\nPommel Strike", "pile": "2 Defend", "discard": "Anger"}
    player = Player(hp="99", **piles).taps("Headbutt")
    assert "On top: Anger." in player.sees["also"]
    assert player.taps("Pommel Strike").fields["hand"] == "1 Anger"
    anger = player.sees["piles"]["pile"][0]["card"]
    moved = player.after({"kind": "move_card", "field": "pile", "card": anger, "to": "discard"})
    assert moved.fields["top"] == "" and "error" not in moved.sees


def test_a_lost_order_stays_lost_from_tap_to_tap_and_has_no_note_to_dismiss():
    piles = {"hand": "Reach Heaven\nSeek\nFinesse\nDeflect", "pile": "2 Wound\nDazed"}
    buried = Player(hp="30", energy="2", **piles).taps("Reach Heaven")
    dazed = buried.sees["piles"]["pile"][0]["card"]
    move = {"kind": "move_card", "field": "pile", "card": dazed, "to": "hand"}
    by_hand = Player(**buried.fields | {"hand": "Finesse"}).after(move)
    for player in (buried.taps("Seek", "Dazed", "Deflect"), by_hand):
        assert (player.fields["top"], player.sees["note"]) == ("?", "")
        assert player.sees["value"] == "No kill found" and "order is lost" in player.sees["also"]


def test_a_warning_that_a_chance_may_be_too_high_outlasts_a_milder_one():
    sure = Player(hp="6", hand="Havoc\nStrike").taps("Havoc").sees
    assert sure["sentence"].startswith("If the fight below matches your game, the chance")
    note = Player(hp="99", hand="Havoc\n2 Zap").taps("Havoc", "Zap", "Zap").sees["note"]
    assert [note.count(words) for words in ("too high", "Zap", "Correct")] == [1, 1, 1]


def test_a_card_in_force_that_cannot_be_followed_warns_with_no_note_too():
    assert "too high" in Player(hp="6", hand="Strike", in_force="Echo Form").sees["also"]


def test_the_dearer_of_two_copies_is_advised_if_only_it_kills():
    hand = "name, cost, tags\nRitual Dagger, 2, deals 40;mine\nRitual Dagger, 1, deals 15"
    stacks = Player(hp="40", energy="2", hand=hand).stacks()
    assert [stack["card"]["cost"] for stack in stacks if stack["advised"]] == [2]


def test_a_grown_card_and_a_changed_cost_last_through_other_plays():
    hand = "name, count, cost, tags\nRitual Dagger, 1, , deals 39\nBash, 1, 0,\nStrike, 1, , basic"
    player = Player(hp="99", energy="2", hand=hand).taps("Strike", "Ritual Dagger", "Bash")
    assert player.fields["hp"] == str(99 - 6 - 39 - 8)


def test_of_two_copies_the_cheaper_is_advised():
    player = Player(hp="6", hand="name, cost\nStrike, 3\nStrike, 0")
    assert [stack["notes"] for stack in player.stacks() if stack["advised"]] == ["cost 0"]


@pytest.mark.parametrize(
    ("card", "words"),
    [("Bludgeon", "more energy"), ("Wound", "unplayable"), ("Clash", "only be played when")],
)
def test_a_card_that_cannot_be_played_says_why(card, words):
    player = Player(energy="2", hand="Bludgeon\nWound\nClash")
    error = edited("lethal", player.tap_for(card), **player.fields)["error"]
    assert error.startswith(card) and words in error


def test_a_floor_is_never_passed_off_as_the_chance():
    none = Player(hp="50", hand="Zap\nStrike").sees
    assert none["value"] == "No kill found" and "Might add to it: Zap." in none["also"]
    some = Player(hp="15", hand="Zap\nPommel Strike", pile="Strike\nWound").sees
    assert some["value"] == "at least 1/2 (50.0%)" and "exact" not in some
    certain = Player(hp="6", hand="Zap\nStrike", energy="1").sees
    assert certain["exact"] == "1"
    for said in (none, some, certain):
        assert said["blocks"][0]["table"][0] == ["Play first", "Lethal, at least"]


def test_a_search_that_was_cut_short_says_so_beside_the_cards_that_might_add(monkeypatch):
    fight = {"hp": "15", "hand": "Zap\nPommel Strike", "pile": "Strike\nWound"}
    assert "Not every line" not in Player(**fight).sees["also"]
    plan = do.spire.Turn.plan
    monkeypatch.setattr(do.spire.Turn, "plan", lambda turn: replace(plan(turn), cut_short=True))
    assert Player(**fight).sees["also"].endswith("Zap. Not every line was tried.")


def test_a_card_that_is_only_partly_followed_leaves_a_floor_until_its_note_is_dismissed():
    piles = {"hand": "Spot Weakness\nShrug It Off\nStrike", "pile": "Dazed\nWound"}
    noted = Player(hp="9", **piles).taps("Spot Weakness")
    asked = noted.taps("Shrug It Off")
    for player in (noted, asked.after({"kind": "take_back"}), asked.taps("Wound")):
        assert "Spot Weakness" in player.sees["note"] and "See the note" in player.sees["also"]
        assert player.sees["value"] == "No kill found"
        assert player.sees["blocks"][0]["table"][0] == ["Play first", "Lethal, at least"]
    assert Player(**noted.fields | {"note": ""}).sees["exact"] == "0"
    assert Player(**noted.fields | {"strength": "3"}).sees["exact"] == "1"


@pytest.mark.parametrize("playing", ["[]", "[1]", json.dumps([{"name": "Bash"}]), '{"a": 1}'])
def test_a_link_whose_play_does_not_fit_its_fight_gets_the_fights_own_answer(playing):
    assert reply("lethal", playing=playing) == reply("lethal")
