"""A turn played a card at a time, against what the cards' texts say."""

import pickle
import re
from contextlib import suppress
from copy import deepcopy
from dataclasses import fields, replace
from fractions import Fraction
from random import Random

import pytest

from deckodds.spire import Turn
from spire.fights import any_cards, as_keywords, close_calls, random_fight


def after(*moves, hand, hp=99, **rest):
    """Each move is a card to play or, if a question is open, its answer."""
    turn = Turn(hp=hp, **as_keywords(hand, **rest))
    for card in moves:
        turn = turn.answer(card) if turn.question else turn.play(card)
    return turn


def names(deck):
    return sorted(card.name for card in deck)


def entered_afresh(turn):
    return Turn(**{field.name: getattr(turn, field.name) for field in fields(Turn)})


@pytest.mark.parametrize(
    ("moves", "rest", "due"),
    [
        (["Bash"], {}, {"hp": 91, "energy": 1, "vulnerable": True}),
        (["Inflame", "Heavy Blade"], {}, {"hp": 79, "strength": 2}),
        (["Heavy Blade"], {"strength": -2}, {"hp": 91}),
        (["Whirlwind"], {"strength": 1}, {"hp": 81, "energy": 0}),
        (["Defend", "Entrench", "Body Slam+"], {}, {"hp": 89, "block": 10}),
        (["Double Tap"], {}, {"in_force": ("Double Tap",)}),
        (["Double Tap", "Bash"], {}, {"hp": 79, "in_force": ()}),
        (["Battle Trance"], {}, {"can_draw": False}),
        (["Eruption", "Strike"], {}, {"hp": 78, "stance": "wrath"}),
        (["Eruption"], {"stance": "calm"}, {"energy": 3}),
        (["Empty Fist"], {"stance": "wrath"}, {"hp": 81, "stance": None}),
        (["Strike+"], {"stance": "wrath", "weak": True}, {"hp": 86}),  # 13.5, rounded once
    ],
)
def test_the_numbers_follow_each_card(moves, rest, due):
    turn = after(*moves, hand=moves, **rest)
    assert {name: getattr(turn, name) for name in due} == due


def test_a_played_card_goes_where_its_text_says():
    hand = ["Strike", "Pummel", "Inflame"]
    turn = after(*hand, hand=hand)
    assert (names(turn.hand), names(turn.discard), turn.played) == ([], ["Strike"], 3)


def test_a_draw_and_then_a_discard_are_each_asked_for():
    turn = after(
        "Dagger Throw", hand=["Dagger Throw", "Tactician"], pile=["Strike", "Wound"], hp=15
    )
    assert (turn.question, turn.advice) == ("Which card did you draw?", None)
    assert names(turn.answers) == ["Strike", "Wound"]
    turn = turn.answer("strike")
    assert (turn.question, turn.advice.name) == ("Which card do you discard?", "Tactician")
    turn = turn.answer("Tactician")
    assert (turn.question, turn.energy, turn.play("Strike").hp) == (None, 3, 0)


def test_a_card_put_on_top_is_drawn_with_no_question():
    piles = {"pile": ["Wound", "Defend"], "discard": ["Shiv"]}
    turn = after("Headbutt", hand=["Headbutt", "Finesse"], **piles)
    assert turn.top == ("Shiv",)
    assert names(turn.play("Finesse").hand) == ["Shiv"]


def test_the_game_is_asked_which_card_it_took_at_random():
    turn = after("True Grit", hand=["True Grit", "Strike", "Wound"])
    assert (turn.question, turn.advice) == ("Which card did the game exhaust?", None)


def test_a_kill_ends_the_questions():
    turn = after("Pommel Strike", hand=["Pommel Strike"], pile=["Strike", "Wound"], hp=5)
    assert (turn.hp, turn.question) == (0, None)
    with pytest.raises(ValueError, match="The enemy is dead"):
        turn.plan()


def test_only_a_card_that_is_partly_followed_leaves_a_note():
    assert after("Zap", hand=["Zap"]).note.startswith("Zap may do more")
    assert after("Strike", hand=["Strike"]).note == ""


def test_a_plan_is_a_floor_until_what_a_card_did_is_corrected():
    turn = after("Spot Weakness", "Defend", hand=["Spot Weakness", "Defend", "Strike"], hp=9)
    assert (turn.plan().exact, turn.plan().might_add) == (False, ("Spot Weakness",))
    assert "Spot Weakness" in turn.note and "too high" not in turn.note
    corrected = replace(turn, strength=3)
    assert (corrected.note, corrected.plan().chance) == ("", 1)


@pytest.mark.parametrize(
    ("played", "named"), [("Havoc", "Havoc"), ("Scrape", "Scrape"), ("Finesse", "Deus Ex Machina")]
)
def test_nothing_is_promised_past_a_card_that_cannot_be_followed(played, named):
    hand = [played, "Shiv", "Carnage"]
    turn = after(played, "Shiv", hand=hand, pile=["Deus Ex Machina"], hp=20)
    assert named in turn.note and named in turn.plan().might_add
    assert (turn.plan().chance, turn.plan().exact) == (0, False)


def test_a_sure_kill_counts_again_once_the_turn_is_said_to_match_the_game():
    turn = after("Forethought", hand=["Forethought", "Shiv"], hp=4)
    assert (turn.plan().chance, replace(turn).plan().chance) == (0, 1)


def test_the_note_says_when_a_chance_may_be_too_high():
    assert "too high" in after("Fear No Evil", hand=["Fear No Evil"], stance="wrath").note
    assert "too high" in replace(after("Rebound", hand=["Rebound"])).note  # it acts on a later card


def among_two_shivs(hp):
    """The Wound lands between the two Shivs that are on top, or under both."""
    hand = ["2 Headbutt", "Wild Strike", "Backflip"]
    moves = "Headbutt", "Shiv", "Headbutt", "Shiv", "Wild Strike"
    return after(*moves, hand=hand, discard=["2 Shiv", "Dazed"], energy=4, hp=30 + hp)


def test_a_card_shuffled_in_among_known_ones_leaves_only_the_top_one_known():
    turn = among_two_shivs(8)
    assert (turn.top, turn.order_lost) == (("Shiv",), True)
    assert turn.plan().chance <= Fraction(1, 2) and not turn.plan().exact
    assert entered_afresh(turn).plan() == turn.plan()
    assert names(turn.play("Backflip").answers) == ["Shiv", "Wound"]
    assert among_two_shivs(4).plan().chance == 1


def test_an_order_is_lost_only_until_the_next_shuffle():
    piles = {"pile": ["Shiv"], "discard": ["Shiv", "Wound"], "order_lost": True}
    plan = after(hand=["Backflip"], hp=8, **piles).plan()
    assert (plan.chance, plan.exact) == (Fraction(1, 2), True)


@pytest.mark.parametrize(
    ("moves", "pile", "hp", "games"),
    [
        # Through Violence is next only if the Dazed was on top, and it went just under that.
        (["Reach Heaven", "Seek", "Dazed"], ["2 Wound", "Dazed"], 30, Fraction(1, 9)),
        # The Wound that is taken is the one on top half the time, and then the Shiv may be next.
        (["Headbutt", "Seek", "Wound"], ["Wound", "Shiv"], 13, Fraction(1, 4)),
    ],
)
def test_a_card_taken_from_a_pile_in_a_known_order_leaves_a_floor(moves, pile, hp, games):
    hand = [*moves[:2], "Finesse"]
    plan = after(*moves, hand=hand, pile=pile, discard=["Wound"], hp=hp).plan()
    assert plan.chance <= games and not plan.exact


def test_a_name_on_top_is_not_taken_for_the_better_of_two_copies():
    pile = "name, cost\nStrike, 0\nStrike, 3"
    plan = Turn(hp=6, hand="Finesse", pile=pile, top="Strike", energy=0).plan()
    assert (plan.chance, plan.exact) == (0, False)


@pytest.mark.parametrize(("hp", "left", "energy"), [(40, 0, 0), (99, 84, 1)])
def test_a_name_plays_the_copy_that_kills_or_else_the_cheapest(hp, left, energy):
    hand = "name, cost, tags\nRitual Dagger, 2, deals 40\nRitual Dagger, 1, deals 15"
    turn = Turn(hp=hp, hand=hand, energy=2).play("Ritual Dagger")
    assert (turn.hp, turn.energy) == (left, energy)


def test_a_power_that_is_not_followed_keeps_the_rest_of_the_turn_a_floor():
    plan = after("A Thousand Cuts", hand=["A Thousand Cuts", "Strike"], hp=7).plan()
    assert (plan.exact, plan.might_add) == (False, ("A Thousand Cuts",))


def test_a_power_still_acts_when_you_could_no_longer_pay_for_it():
    hand, discard = "Finesse\nShiv", "2 Slice\nWound"
    turn = Turn(hp=10, hand=hand, pile="Defend", discard=discard, energy=0, in_force="Dark Embrace")
    assert turn.plan().chance == chance_by_following_advice(turn) > 0


@pytest.mark.parametrize(
    ("moves", "hand", "words"),
    [
        (
            ["Clash"],
            ["Clash", "Defend"],
            "only be played when every card in your hand is an attack",
        ),
        (["Bash", "Bash"], ["2 Bash"], "Bash costs more energy than you have"),
        (["Secret Technique"], ["Secret Technique"], "when your draw pile holds a skill"),
        (["Wound"], ["Wound"], "Wound is unplayable"),
        (["Bash"], ["Strike"], "is not a card in your hand"),
        (["Shiv"] * 4, ["4 Shiv", "Normality"], "Normality allows three cards a turn"),
        (["Conclude", "Shiv"], ["Conclude", "Shiv"], "your turn has ended"),
        (["Finesse", "Bash"], ["Finesse"], "is not one of the cards that you can name"),
    ],
)
def test_a_move_that_the_game_forbids_says_why(moves, hand, words):
    with pytest.raises(ValueError, match=re.escape(words)):
        after(*moves, hand=hand, pile=["Strike", "Wound"])


def test_a_card_that_would_be_ignored_cannot_be_in_force():
    with pytest.raises(ValueError, match="'Inflame' changes no later card"):
        Turn(hp=8, hand="Strike", in_force=["Inflame"])


def test_a_turn_entered_afresh_from_its_attributes_is_the_same_position():
    """So nothing that is in force is out of sight."""
    left_behind = set()
    for seed in range(300):
        rng = Random(seed)
        turn = Turn(hp=999, **as_keywords(**random_fight(any_cards, seed)))
        for card in rng.sample(list(turn.hand), 3):
            with suppress(ValueError):  # it may be unplayable, or gone
                turn = turn.play(card)
            while turn.question:
                turn = turn.answer(rng.choice(list(turn.answers)))
            assert entered_afresh(turn)._state == turn._state, seed
            left_behind |= {name for name in ("in_force", "top", "buried") if getattr(turn, name)}
    assert left_behind == {"in_force", "top", "buried"}


@pytest.mark.parametrize("copy", [deepcopy, lambda turn: pickle.loads(pickle.dumps(turn))])
def test_a_copy_of_a_turn_plays_on_as_the_turn_does(copy):
    hand = ["Dagger Throw", "Bash"]
    asking = after("Dagger Throw", hand=hand, pile=["Strike", "Wound"])
    assert copy(asking)._state == asking._state
    turn = copy(copy(asking).answer("Wound").answer("Wound"))
    assert turn.play(*turn.hand).hp == 99 - 9 - 8


def chance_by_following_advice(turn):
    if not turn.hp:
        return 1
    if not turn.question:
        first = turn.plan().first
        return chance_by_following_advice(turn.play(first)) if first else 0
    if turn.advice:
        return chance_by_following_advice(turn.answer(turn.advice))
    answers = turn.answers.counts()
    wins = sum(n * chance_by_following_advice(turn.answer(card)) for card, n in answers.items())
    return Fraction(wins, len(turn.answers))


@pytest.mark.parametrize(
    ("hp", "hand", "pile"),
    [
        (32, "2 Finesse\n8 Shiv", ""),
        (23, "Strike\nSkim\nFinesse\nBloodletting", "2 Strike"),
    ],
)
def test_the_advice_does_not_go_round_a_loop_that_deals_nothing(hp, hand, pile):
    turn = Turn(hp=hp, hand=hand, pile=pile)
    while turn.hp and turn.played < 20:
        turn = (
            turn.answer(next(iter(turn.answers))) if turn.question else turn.play(turn.plan().first)
        )
    assert turn.hp == 0


def test_following_the_advice_kills_as_often_as_the_plan_says():
    in_doubt = 0
    for seed in range(30):
        fight = random_fight(any_cards, seed)
        for hp, plan in close_calls(fight).items():
            turn = Turn(hp=hp, **as_keywords(**fight))
            followed = chance_by_following_advice(turn)
            assert followed == plan.chance if plan.exact else followed >= plan.chance, seed
            in_doubt += 0 < plan.chance < 1
    assert in_doubt >= 5
