"""A lethal turn: cases worked by hand, what a plan says, and what is refused."""

import re
from fractions import Fraction

import numpy as np
import pytest

import deckodds as do
from deckodds.book import blame
from deckodds.spire._rules import printed
from deckodds.spire._traits import traits
from spire import plain
from spire.fights import lethal


@pytest.mark.parametrize(
    ("hp", "energy", "hand", "pile", "chance"),
    [
        # Both boosts go before the card that draws, for its own hit: 16, and 12 from the Strike.
        (28, 2, ["Flex", "Trip", "Pommel Strike"], ["Strike", "Defend"], Fraction(1, 2)),
        # Two cards that do nothing make room for all three Shivs.
        (12, 3, ["Deflect", "Defend", "Skim", *["Wound"] * 7], ["Shiv"] * 3, 1),
        # Bludgeon's 32 is not a whole number for each of its 3 energy.
        (32, 3, ["Finesse"], ["Bludgeon", "Defend"], Fraction(1, 2)),
        # Energy comes first, to pay for the card that draws.
        (4, 0, ["Finesse", "Bloodletting", "Skim"], ["Shiv", *["Wound"] * 4], Fraction(4, 5)),
        # A card that is drawn later may pay for another, boost it, or follow a boost.
        (32, 1, ["Finesse", "Bludgeon"], ["Bloodletting", "Wound"], Fraction(1, 2)),
        (14, 1, ["Finesse", "Twin Strike"], ["Flex", "Wound"], Fraction(1, 2)),
        (9, 1, ["Finesse", "Strike"], ["Trip", "Wound"], Fraction(1, 2)),
        # The Shiv is drawn, and the Strike played before the second draw shuffles it back.
        (16, 2, ["Finesse", "Master of Strategy", "Strike"], ["Shiv"], 1),
    ],
)
def test_the_best_line_of_play_is_found_and_deals_no_more(hp, energy, hand, pile, chance):
    plan = lethal(hp, hand, pile, energy=energy)
    assert plan.chance == chance
    assert plan.options == plain.options(hp, hand, pile, energy=energy)
    assert lethal(hp + 1, hand, pile, energy=energy).chance == 0


def test_drawing_first_doubles_the_chance():
    hand = ["Pommel Strike", "2 Strike", "2 Defend"]
    plan = lethal(24, hand, ["2 Strike", "2 Defend", "Bash", "Twin Strike", "Carnage"])
    assert plan.options == {"Pommel Strike": Fraction(2, 7), "Strike": Fraction(1, 7), "Defend": 0}
    assert (plan.chance, plan.first, plan.incomplete) == (Fraction(2, 7), "Pommel Strike", ())


@pytest.mark.parametrize(
    ("most", "hand", "rest"),
    [
        (8 + 9, ["Bash", "Strike"], {}),  # Vulnerable follows Bash's own hit
        (2 * 7, ["Twin Strike"], {"strength": 2}),
        (2 * 5, ["Twin Strike"], {"weak": True, "vulnerable": True}),  # 5.625 a hit
        (7, ["Swift Strike"], {"weak": True, "vulnerable": True}),
        (10, ["Strike+"], {"weak": True, "vulnerable": True}),  # 9 if it were rounded twice
        (2, ["Pummel", "Strike"], {"strength": -4}),  # a hit never heals
        (32, ["Seeing Red", "Bludgeon"], {"energy": 2}),
        (6 + 9 + 6, ["Strike", "Pommel Strike"], {}),  # the Strike is shuffled back
        (8 + 9, ["Pummel", "Pommel Strike"], {}),  # an exhausted card is not
        (11, ["Inflame", "Pommel Strike"], {"energy": 9}),  # nor a power, nor the card in play
        (3, ["Battle Trance"], {"pile": ["3 Flash of Steel"], "strength": -2}),
        (9, ["Battle Trance"], {"pile": ["3 Pommel Strike"], "discard": ["Shiv"], "energy": 1}),
        (4, ["Skim", "9 Wound"], {"pile": ["3 Shiv"]}),  # only one card fits
        (8, ["Skim", "Defend", "8 Wound"], {"pile": ["3 Shiv"]}),  # a Defend makes room
        (9, ["Pommel Strike"], {"pile": ["Shiv"], "can_draw": False}),
        (12, ["Strike"], {"stance": "wrath"}),
        (9 + 12 + 12, ["Eruption", "2 Strike"], {"stance": "calm", "energy": 2}),
        (15, ["Whirlwind"], {}),
        (6, ["Clash", "Wound", "Strike"], {}),
        (14, ["Clash", "Defend"], {}),  # once the Defend is played
        (12, ["Blade Dance"], {}),
        (12, ["Scrawl", "7 Wound"], {"pile": ["4 Shiv"]}),
    ],
)
def test_a_hand_deals_what_the_rules_say_and_no_more(most, hand, rest):
    assert lethal(most, hand, **rest).chance == 1
    assert lethal(most + 1, hand, **rest).chance == 0


def test_a_hopeless_turn_has_no_first_play():
    assert lethal(7, ["Strike"]) == do.spire.Plan(0, None, {"Strike": 0}, ())
    assert lethal(7, []) == do.spire.Plan(0, None, {}, ())
    assert repr(lethal(7, ["Wound"])).endswith("Not lethal")


@pytest.mark.parametrize(
    ("hp", "hand", "first"),
    [
        (6, ["Defend", "Strike"], "Strike"),
        (5, ["Offering", "Battle Trance", "Inflame", "Strike"], "Strike"),
        (6, ["Hemokinesis", "Strike"], "Strike"),  # which costs you no HP
        (18, ["3 Strike", "Carnage"], "Carnage"),  # one card, and not three
    ],
)
def test_of_equal_plays_the_plainest_is_advised(hp, hand, first):
    plan = lethal(hp, hand, ["3 Strike"])
    assert list(plan.options.values())[:2] == [1, 1]
    assert plan.first == first


def test_a_cost_that_you_give_is_the_cost_paid():
    hand = do.Deck(
        [do.Card("Bludgeon", 0), do.Card("Bludgeon", 2), do.Card("Strike", "unplayable")]
    )
    assert do.spire.lethal(hp=64, hand=hand, energy=2).options == {"Bludgeon": 1}
    assert do.spire.lethal(hp=65, hand=hand, energy=3).chance == 0


def displays(plan):
    forms = plan._repr_mimebundle_()
    [data] = (form for form in forms.values() if isinstance(form, dict))
    texts = [form for form in forms.values() if form is not data]
    return str(plan), plan._repr_html_(), data["caption"], data["csv"], *texts


def test_every_display_of_a_floor_says_so_and_names_the_cards_within_reach():
    plan = lethal(10, ["Pommel Strike", "Zap"], ["Strike", "Havoc", "Wound"], ["Dualcast"])
    assert (plan.chance, plan.exact) == (Fraction(1, 3), False)
    assert plan.incomplete == ("Dualcast", "Havoc", "Zap")
    for shown in displays(plan):
        assert "at least 1/3" in shown
        assert "might add to it: Havoc, Zap" in shown
        assert "Dualcast" not in shown


def test_a_floor_of_nothing_is_not_called_hopeless():
    for shown in displays(lethal(7, ["Strike", "Zap"])):
        assert "at least 0%" in shown
        assert "Not lethal" not in shown


def test_a_sure_kill_is_exact_whatever_else_is_in_the_hand():
    plan = lethal(6, ["Strike", "Zap"], energy=1)
    assert plan.exact
    assert str(plan).endswith("Zap  at least 0%\nPlay Strike first: 100%")


@pytest.mark.parametrize(
    ("hand", "rest", "named"),
    [
        (["Strike"], {"pile": ["Zap"]}, ()),
        (["Finesse"], {"pile": ["Zap"], "can_draw": False}, ()),
        (["Finesse"], {"discard": ["Zap"]}, ("Zap",)),
        (["Hologram"], {"discard": ["Zap"]}, ("Zap",)),
        (["Secret Technique"], {"pile": ["Zap"]}, ("Zap",)),
        (["Strike", "Rage"], {}, ()),
        (["Strike", "Rage", "Body Slam"], {}, ("Rage",)),
        (["Strike", "Echo Form"], {"energy": 2}, ()),
        (["Blood for Blood"], {}, ("Blood for Blood",)),  # it may be cheaper by now
    ],
)
def test_only_a_card_that_this_turn_can_use_might_add_to_it(hand, rest, named):
    plan = lethal(30, hand, **rest)
    assert (plan.might_add, plan.exact) == (named, not named)


def test_no_card_breaks_the_rules_by_which_a_play_may_wait():
    cards = [card for card in map(printed, plain.CARDS) if traits(card).plain]
    assert printed("J.A.X.") in cards  # whose steps are from rules.toml
    for card in cards:
        verbs = {step.verb for step in card.steps}
        assert not ("energy" in verbs and verbs & {"hit", "strength", "vulnerable"}), card.name
        assert all(step.amount >= 0 for step in card.steps), card.name


@pytest.mark.parametrize(
    ("rows", "most"),
    [
        (["Iron Wave, blocks 13"], 5),
        (["Dash, deals 20;blocks 13"], 20),
        (["Defend, deals 13", "Body Slam,"], 5),
        (["Defend, Blocks 13;deals 2", "Body Slam,"], 13),
        (["Defend, blocks 13", "Apotheosis,", "Body Slam,"], 16),
        (["Defend,", "Entrench, blocks 13", "Body Slam,"], 10),
    ],
)
def test_a_tag_sets_an_attacks_damage_or_another_cards_block(rows, most):
    plans = [lethal(hp, ["name, tags", *rows], energy=4) for hp in (most, most + 1)]
    assert [(plan.chance, plan.exact) for plan in plans] == [(1, True), (0, True)]


def test_the_worth_of_a_card_takes_the_same_tags():
    cards = "name, tags\nIron Wave, blocks 13\nDefend, blocks 0\nLeap, deals 2"
    assert do.spire.damage(cards) == {"Iron Wave": 5}
    assert do.spire.block(cards) == {"Iron Wave": 5, "Leap": 9}


def test_two_cards_that_draw_each_other_go_on_until_the_enemy_is_dead():
    assert lethal(500, ["2 Flash of Steel"]).chance == 1


def test_a_loop_too_long_for_pythons_stack_is_cut_short():
    assert lethal(5_000, ["2 Flash of Steel"]).cut_short


def test_a_loop_that_deals_nothing_ends():
    assert lethal(1, ["2 Finesse"]).chance == 0


def test_a_turn_too_large_to_search_gets_a_floor_that_says_so():
    attacks = list(do.spire.damage("\n".join(do.spire.names())))[:90]
    plan = lethal(150, ["3 Offering+"], attacks)
    assert (plan.cut_short, plan.exact) == (True, False)
    assert "cut short" in str(plan)


def test_a_first_play_with_endless_draws_does_not_hide_a_sure_kill_by_another():
    attacks = list(do.spire.damage("\n".join(do.spire.names())))[:60]
    plan = lethal(24 + 9, ["Calculated Gamble", "Glass Knife+", "Strike+", "4 Wound"], attacks)
    assert (plan.cut_short, plan.chance, plan.first) == (True, 1, "Glass Knife+")


@pytest.mark.parametrize(
    ("field", "value", "error", "words"),
    [
        ("hp", 0, ValueError, "hp=0"),
        ("hp", 2.5, ValueError, "hp=2.5"),
        ("energy", -1, ValueError, "energy=-1"),
        ("strength", "2", TypeError, "strength='2'"),
        ("weak", 2, TypeError, "weak=2"),
        ("vulnerable", "no", TypeError, "vulnerable='no'"),
        ("hand", "11 Strike", ValueError, "has 11 cards, and a hand holds 10"),
        ("hand", do.spire.deck("9 Strike\n2 Bash"), ValueError, "='9 Strike, 2 Bash' has 11 cards"),
        ("stance", "divinity", ValueError, "give None, 'wrath' or 'calm'"),
        ("stance", np.array([2, 2]), TypeError, "give None, 'wrath' or 'calm'"),
        ("hand", ["Strike"], TypeError, "hand=['Strike']"),
        ("pile", "Strke", ValueError, "Did you mean 'Strike'?"),
        ("discard", "2 Strike, 2 Defend", ValueError, "give each its own line"),
    ],
)
def test_an_impossible_fight_blames_its_argument(field, value, error, words):
    with pytest.raises(error, match=re.escape(words)) as refused:
        do.spire.lethal(**{"hp": 6, "hand": "Strike", field: value})
    assert blame(refused.value)[0] == field
    assert "card" in str(refused.value)
