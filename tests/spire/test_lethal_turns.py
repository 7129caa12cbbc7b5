"""A lethal turn, against cases worked by hand and a plain search."""

import random
import re
from fractions import Fraction

import pytest

import deckodds as do
from deckodds.book import LIMITS, blame
from spire import plain


def lethal(hp, hand, pile=(), discard=(), **rest):
    piles = {"hand": hand, "pile": pile, "discard": discard}
    return do.spire.lethal(hp=hp, **{key: "\n".join(cards) for key, cards in piles.items()}, **rest)


DRAWS = [
    "Pommel Strike",
    "Pommel Strike+",
    "Battle Trance",
    "Offering",
    "Flash of Steel",
    "Finesse",
]
DRAWS += ["Shrug It Off", "Adrenaline", "Skim"]
BOOSTS = ["Bash", "Flex", "Inflame", "Seeing Red", "Bloodletting", "Trip", "Thunderclap"]
PLAIN = ["Strike", "Strike", "Twin Strike", "Pummel", "Bludgeon", "Slice", "Carnage", "Shiv"]
IDLE = ["Defend", "Wound", "Deflect", "Metallicize", "Whirlwind", "Bullet Time"]


def fight(seed):
    """A small fight. One in three has a hand so full that a draw may not fit."""
    rng = random.Random(seed)
    cards = (
        rng.choices(DRAWS, k=2) + rng.sample(BOOSTS, 2) + rng.sample(PLAIN, 3) + rng.sample(IDLE, 2)
    )
    hand = [cards[0], *rng.choices(cards, k=rng.randint(0, 3))]
    if seed % 3 == 0:
        hand += ["Wound"] * (rng.randint(9, 10) - len(hand))
    piles = hand, rng.choices(cards, k=rng.randint(0, 5)), rng.choices(cards, k=rng.randint(0, 2))
    you = {"energy": rng.randint(0, 4), "strength": rng.choice([0, 0, 3, -4])}
    return piles, you | {"vulnerable": rng.random() < 0.2, "weak": rng.random() < 0.3}


@pytest.mark.parametrize("start", range(0, 120, 20))
def test_every_first_play_has_the_chance_that_a_plain_search_finds(start):
    in_doubt = 0
    for seed in range(start, start + 20):
        piles, you = fight(seed)
        # Luck matters only just past the damage that is certain, so start from there.
        hp = next(hp for hp in range(1, 999, 3) if lethal(hp, *piles, **you).chance < 1)
        plan, searched = lethal(hp, *piles, **you), plain.options(hp, *piles, **you)
        assert plan.options == searched, seed
        assert plan.chance == max(searched.values(), default=0) == searched.get(plan.first, 0)
        in_doubt += 0 < plan.chance < 1
    assert in_doubt >= 3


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
        (3 * 3, ["2 Flash of Steel"], {}),  # one shuffle ends the loop
        (3, ["Battle Trance"], {"pile": ["3 Flash of Steel"], "strength": -2}),
        (9, ["Battle Trance"], {"pile": ["3 Pommel Strike"], "discard": ["Shiv"], "energy": 1}),
        (4, ["Skim", "9 Wound"], {"pile": ["3 Shiv"]}),  # only one card fits
        (8, ["Skim", "Defend", "8 Wound"], {"pile": ["3 Shiv"]}),  # a Defend makes room
    ],
)
def test_a_hand_deals_what_the_rules_say_and_no_more(most, hand, rest):
    assert lethal(most, hand, **rest).chance == 1
    assert lethal(most + 1, hand, **rest).chance == 0


def test_a_hopeless_turn_has_no_first_play():
    assert lethal(7, ["Strike"]) == do.spire.Plan(0, None, {"Strike": 0}, ())
    assert lethal(7, []) == do.spire.Plan(0, None, {}, ())
    assert repr(lethal(7, ["Wound"])).endswith("Not lethal")


def test_of_equal_plays_an_attack_comes_before_a_defend():
    assert lethal(6, ["Defend", "Strike"]).first == "Strike"


def test_a_cost_that_you_give_is_the_cost_paid():
    hand = do.Deck(
        [do.Card("Bludgeon", 0), do.Card("Bludgeon", 2), do.Card("Strike", "unplayable")]
    )
    assert do.spire.lethal(hp=64, hand=hand, energy=2).options == {"Bludgeon": 1}
    assert do.spire.lethal(hp=65, hand=hand, energy=3).chance == 0


def test_every_display_names_the_cards_that_are_not_fully_modelled():
    plan = lethal(6, ["Anger", "Strike"], ["Whirlwind+"], ["Zap"])
    assert plan.incomplete == ("Anger", "Whirlwind+", "Zap")
    forms = plan._repr_mimebundle_()
    [data] = (form for form in forms.values() if isinstance(form, dict))
    texts = [form for form in forms.values() if form is not data]
    for shown in str(plan), plan._repr_html_(), data["caption"], data["csv"], *texts:
        assert "Anger, Whirlwind+, Zap" in shown


def test_no_card_breaks_the_rules_by_which_a_play_may_wait():
    for card in plain.CARDS.values():
        assert not (card["energy"] and (card["hits"] or card["strength"] or card["vulnerable"]))
        assert card["strength"] >= 0


def test_the_longest_chain_of_draws_is_followed_to_its_end():
    cards = LIMITS["FIGHT"].most
    hand, pile = ["Flash of Steel"], [f"{cards - 1} Flash of Steel"]
    assert lethal(3 * (2 * cards - 1), hand, pile).chance == 1
    assert lethal(3 * (2 * cards - 1) + 1, hand, pile).chance == 0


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
