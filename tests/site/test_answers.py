"""What the calculators say, asked with no browser."""

import re
from fractions import Fraction
from math import comb

import numpy as np
import pytest
from scipy import stats

import deckodds as do
from booksite.calculators.forms import FORMS, defaults
from built import edited, follow, read, reply
from deckodds.book import calculator, number, starter_deck
from inpage.blocks import AS_DATA
from inpage.calculators.experiments import EXPERIMENTS
from inpage.calculators.verdicts import usual_range
from project import PAGES

ARENA = (
    "Deck\n4 Llanowar Elves (DAR) 168\n14 Forest (M21) 274\n10 Island (M21) 263\n32 Opt (XLN) 65"
)
ODD = "2 Dodge and Roll\n3 Jace, the Mind Sculptor\n2x 7 Fish\n2 Circle: Red\n4 Strike\n0 Bash"
JUNK = ["", " ", "-1", "2.5", "nan", "1e999", "9" * 5000, "99999", "a: b", ";:", "0", "1,", "²"]


@pytest.mark.parametrize(
    ("line", "wish"),
    [
        *((text, {"Strike": 2}) for text in ["2 Strike", "2+ strikes", "Strike: 2+", "2x Strike"]),
        *((text, {"Strike": 2}) for text in ["Strike x2", "Strike 2+", "at least 2 Strikes"]),
        *((text, {"Strike": (1, 2)}) for text in ["1-2 Strike", "1 to 2 Strikes", "Strike:1–2"]),
        *((text, {"Strike": (0, 0)}) for text in ["no Strike", "Strike: 0", "0 Strikes"]),
        *(
            (text, {"Strike": (2, 3)})
            for text in ["two or three Strikes", "between 2 and 3 Strikes"]
        ),
        ("no more than 2 Strikes, one 7 Fish", {"Strike": (0, 2), "7 Fish": 1}),
        ("exactly 2 Strike", {"Strike": (2, 2)}),
        ("at most 1 Strike", {"Strike": (0, 1)}),
        ("Dodge and Roll and 2 Strike", {"Dodge and Roll": 1, "Strike": 2}),
        ("a Jace, the Mind Sculptor; 7 Fish", {"Jace, the Mind Sculptor": 1, "7 Fish": 1}),
        ("2 7 Fish or Circle: Red", {("7 Fish", "Circle: Red"): 2}),
        ("Strike | Jace, the Mind Sculptor: 3", {("Strike", "Jace, the Mind Sculptor"): 3}),
        ("Bash", {"Bash": 1}),
    ],
)
def test_a_wish_can_be_written_as_a_player_says_it(line, wish):
    exact = do.combo(do.Deck.parse(ODD), wish, draw=5)
    assert reply("combo", list=ODD, wishes=line)["exact"] == str(exact)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("2 Strke", "Did you mean 'Strike'?"),
        ("Strike or Jaec", "'Jaec'"),
        ("2 lands", "tap your lands"),
        ("Strike: 3-1", "smaller number first"),
        ("Strike: 1.5", "“1.5” is not a whole number"),
        ("Strike; 2 Strike", "twice"),
    ],
)
def test_a_slip_in_a_wish_is_named(line, words):
    assert words in reply("combo", list=ODD, wishes=line)["error"]


def test_tapped_lands_let_an_export_answer_a_question_about_lands():
    wishes = "2 to 4 lands and a Llanowar Elves"
    said = reply("combo", list=ARENA, tags="land:Forest|Island|Gone", wishes=wishes, draw="7")
    hands = sum(comb(24, k) * (comb(36, 7 - k) - comb(32, 7 - k)) for k in (2, 3, 4))
    assert (said["exact"], said["value"]) == (str(Fraction(hands, comb(60, 7))), "30.6%")
    assert said["deck"]["summary"] == "60 cards of 4 kinds"


@pytest.mark.parametrize("fields", [{}, {"confused": "1"}, {"confused": "1", "draw": "7"}])
def test_playable_cards_always_shows_the_deck_with_and_without_the_relic(fields):
    deck = starter_deck("Silent")
    without, snecko = do.playable(deck).mean(), do.playable(deck, draw=7, confused=True).mean()
    words = f"{number(without, 2)} without Snecko Eye and {number(snecko, 2)} with it"
    assert words in reply("playable", **fields)["also"]


def test_a_card_that_only_seems_to_lower_a_decks_damage_is_named_with_the_reason():
    plain, offered = (reply("relic", list=f"9 Strike\n{more}") for more in ("", "Offering"))
    assert "Offering" in offered["also"] and "can lower" in offered["blocks"][-1]["text"]
    assert "can lower" not in str(plain)


def test_the_games_own_cards_need_no_costs_typed():
    said = reply("playable", list="5 Strike\n4 Defend\n1 Bash", need="3")
    assert said["exact"] == str(do.playable(starter_deck("Ironclad")).at_least(3))


@pytest.mark.parametrize(("name", "field"), [("relic", "list"), ("lethal", "hand")])
def test_one_of_the_games_cards_is_never_taken_for_a_title(name, field):
    cards = "Burn\n4 Zap\n4 Claw"
    assert reply("combo", list=cards, wishes="Zap")["deck"]["doubts"]
    assert reply(name, **{field: cards}) == reply(name, **{field: f"1 {cards}"})


def test_a_tap_gives_a_tag_and_a_second_takes_it_away():
    taps = [{"kind": "toggle_tag", "tag": "land", "name": name} for name in ("Forest", "Island")]
    assert edited("combo", *taps, tags="elf:Elves")["fill"] == {
        "tags": "elf:Elves\nland:Forest|Island"
    }
    assert edited("combo", *taps, tags="land:Island|Forest")["fill"] == {"tags": ""}


def test_a_tally_adds_up_the_pairs_and_answers_the_lessons_question():
    said = reply("reds", n2="20+21", n3="88", n4="21")
    assert "3 or more in 72.7% of deals, and the exact chance is 71.4%" in said["also"]
    assert "The box for 3 is empty" in reply("reds", n2="41", n4="21")["also"]


def linked(name, **fields):
    link = calculator("Try it", name, **fields)._repr_mimebundle_()[AS_DATA]["link"]
    return follow(link)


AWKWARD = do.Deck.from_counts(
    {
        do.Card("Forest", kinds=["land"]): 9,
        do.Card("Wear; Tear", tags=["split"]): 2,
        do.Card("This|That"): 3,
        do.Card("Fight or Flight"): 1,
        do.Card("2 Bolts, and: 3"): 4,
        do.Card("Wear"): 5,
    }
)


@pytest.mark.parametrize(
    "wishes",
    [
        [{"land": (2, 4), "Wear": 1}],
        [{"land": (0, 0)}, {"split": [1, 1], "land": 3}],
        [{"Wear; Tear": 1, "Wear": (0, 2)}],
        [{("This|That", "Fight or Flight", "Wear; Tear"): 2}],
        [{"2 Bolts, and: 3": 2}, {"This|That": 1, "fight  or\nflight": 1}],
    ],
)
def test_a_link_carries_any_wishes_and_the_kinds_that_they_name(wishes):
    given = wishes[0] if len(wishes) == 1 else wishes
    said = linked("combo", list=AWKWARD, wishes=given, draw=6)
    assert said["exact"] == str(do.combo(AWKWARD, *wishes, draw=6))
    said = linked("mulligan", list=AWKWARD, wishes=given, hand=4, times=1, rule="replace")
    assert said["exact"] == str(do.mulligan(AWKWARD, *wishes, hand=4, times=1, rule="replace"))


@pytest.mark.parametrize("colour", [None, 1])
@pytest.mark.parametrize("colours", [[5, 3, 2], (100, 200)])
def test_a_link_carries_the_colours_of_a_game(colours, colour):
    game = {"length": 3, "cards": 12, "jokers": 0, "colour": colour}
    assert linked("runs", colours=colours, **game)["exact"] == str(do.streak(colours, **game))


@pytest.mark.parametrize("forced", [None, "Bash"])
def test_a_link_carries_a_turn(forced):
    deck = starter_deck("Ironclad", bane=True)
    turn = {"draw": 6, "energy": 2, "confused": True, "forced": forced}
    exact = do.playable(deck, **turn).at_least(3)
    assert linked("playable", list=deck, need=3, **turn)["exact"] == str(exact)


def test_a_link_carries_a_fight():
    hand = do.spire.deck("name, count, cost\nPommel Strike, 1, 0\nStrike, 1, 1")
    piles = {"hand": hand, "pile": do.spire.deck("Bash\n2 Defend"), "discard": do.Deck([])}
    fight = {"hp": 25, "strength": -1, "vulnerable": True, "weak": False, **piles}
    assert do.spire.lethal(**fight).chance == Fraction(1, 3)
    assert linked("lethal", **fight)["exact"] == "1/3"


@pytest.mark.parametrize(
    ("name", "fields", "words"),
    [
        ("hits", {"discard": "9"}, "Draw 5 from 7 cards with 4 wanted, then 9 discards"),
        ("combo", {"wishes": "2 Strike"}, "“2 Strike”. 10 cards: 5 Strike (cost 1)"),
        ("playable", {"confused": "1", "energy": "4"}, "Draw 5, 4 energy, Confused"),
        ("runs", {"colours": "9 8"}, "Colours of 9, 8 cards, with 1 joker"),
        ("mulligan", {"rule": "replace"}, "Replace rule, hand of 7"),
        ("reds", {"n2": "3", "n3": "4"}, "four are red. A class's 7 deals"),
    ],
)
def test_a_chart_names_its_case(name, fields, words):
    (chart,) = [block["chart"] for block in reply(name, **fields)["blocks"] if "chart" in block]
    assert words in " ".join(chart["title"]["text"])


def test_every_calculator_link_in_the_book_gets_an_answer(site):
    links = [a["href"] for p in PAGES for a in read(site / f"{p}.html").select("a[href*='html?']")]
    assert len(links) >= 10
    assert [link for link in links if "sentence" not in follow(link)] == []


@pytest.mark.parametrize("name", [n for n in FORMS if n != "python"])
def test_junk_in_any_field_gives_an_answer_or_a_message_in_the_forms_words(name):
    shown = {field.name for field in FORMS[name] if field.kind != "hidden"}
    for field in defaults(name).keys() - {"edits"}:  # which no reader or link can fill
        for junk in JUNK:
            said = reply(name, **{field: junk})
            if "sentence" not in said:
                assert said["field"] in shown
                assert not re.search(r"\w=|[{}]|_in_|Deck\.|Card\(|\bNone\b", said["error"])


def test_a_mulligan_past_the_limit_is_refused_in_the_forms_words():
    cards = [f"Card {chr(65 + i)}" for i in range(20)]
    deck = "\n".join(f"4x {card}" for card in cards)
    said = reply("mulligan", list=deck, wishes="\n".join(f"2 {c}" for c in cards), then="9")
    assert "past the limit" in said["error"] and "=" not in said["error"]


def test_a_message_goes_beside_the_field_at_fault():
    said = reply("hits", draw="9", discard="12", wanted_in_discard="14")
    assert said["field"] == "wanted_in_discard"
    assert said["error"] == "14 is more than the 12 cards in the discard pile."


@pytest.mark.parametrize(
    ("name", "counts", "pool_starts", "verdict"),
    [
        ("reds", [45, 83, 22], [0, 1, 2], "not surprising"),
        ("played", [1, 7, 21, 26, 14, 5, 1], [0, 2, 3, 4], "not surprising"),
        ("played", [3, 30, 95, 90, 60, 20, 2], [0, 2, 3, 4, 5], "not surprising"),
        ("longest", [19, 8, 2, 1, 0, 0], [0, 2, 3, 4], "surprising"),
    ],
)
def test_a_tally_is_judged_as_scipy_judges_it(name, counts, pool_starts, verdict):
    seen = dict(zip(EXPERIMENTS[name].values, counts, strict=True))
    said = reply(name, **{f"n{k}": str(n) for k, n in seen.items()})
    expected = [float(sum(counts) * row.chance) for row in EXPERIMENTS[name].rows().values()]
    pooled = [np.add.reduceat(column, pool_starts) for column in (counts, expected)]
    assert min(pooled[1]) >= 5
    p_value = stats.chisquare(*pooled).pvalue
    assert said["value"] == verdict
    assert ("under 0.1%" if p_value < 0.001 else f"about {p_value:.0%}") in said["sentence"]


@pytest.mark.parametrize("deals", [1, 7, 30, 150, 9_000])
@pytest.mark.parametrize("p", [0.008, 2 / 7, 4 / 7])
def test_the_usual_range_is_the_middle_of_the_binomial(deals, p):
    assert usual_range(deals, p) == stats.binom.interval(0.95, deals, p)


def test_an_empty_tally_gives_nothing_away_and_a_small_one_is_not_judged():
    assert reply("reds")["blocks"] == []
    assert "too soon" in reply("reds", n2="3", n3="4")["sentence"]
