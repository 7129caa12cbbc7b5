"""What the chapter on a lethal turn says in words."""

import json
import re
from fractions import Fraction
from itertools import combinations, product
from math import comb, sqrt
from statistics import mean

import pytest

import deckodds as do
import pages
from built import follow
from deckodds import spire
from deckodds.book import percent
from spire import plain

QUICK = {"DEALS": 2_000}
OTHER_INPUTS = [
    {
        "HP": 38,
        "ENERGY": 4,
        "HAND": {"shrug it off": 1, "Flex": 1, "Anger": 1, "Bash+": 1, "Whirlwind": 1, "Wound": 1},
        "PILE": {"Carnage": 1, "Defend": 2, "Pommel Strike+": 1},
        "DISCARD": {"Strike": 3, "Pummel": 1},
        "DECK": {"Strike+": 3, "Bludgeon": 2, "Skewer": 1, "Injury": 1, "Defend": 4, "Slice": 2},
        "DEALS": 500,
        "SEED": 7,
    },
    {"HP": 1, "ENERGY": 0, "HAND": {"Strike": 1}, "PILE": {}, "DECK": {"Defend": 7}, "DEALS": 10},
]
IMPOSSIBLE = [
    ({"HP": 0}, "hp=0"),
    ({"ENERGY": -1}, "energy=-1"),
    ({"HAND": {"Strike": 11}}, "a hand holds 10"),
    ({"PILE": {"Carnige": 1}}, "Did you mean 'Carnage'?"),
    ({"DECK": {"Strike": 6}}, "draw=7 is more than the 6 cards"),
]
SEVENTH = Fraction(1, 7)


def names(deck):
    return [card.name for card in deck]


def exercise_answers(page):
    boxes = [shown.html for shown in page.shown if "data-answer" in getattr(shown, "html", "")]
    return [Fraction(box.split('data-answer="')[1].split('"')[0]) for box in boxes]


def test_a_careless_order_halves_the_chance(page):
    assert page.plan.options == {"Pommel Strike": 2 * SEVENTH, "Strike": SEVENTH, "Defend": 0}
    assert page.plan.options == plain.options(24, names(page.held), names(page.seven))
    assert (page.hand, page.pile) == (page.held, page.seven)
    assert page.story == page.plan
    assert "kill is 2/7 (28.6%).\nStart with Strike instead of Pommel Strike" in page.text
    assert "and that falls to 1/7" in page.text


def test_neither_cheapest_nor_biggest_first_deals_the_most(page):
    assert page.offers == [(1, 6), (1, 15), (2, 20), (3, 32)]
    assert [sum(map(page.hit.get, spend)) for spend in page.spends.values()] == [21, 32, 35]
    sets = [cards for k in range(5) for cards in combinations(page.offers, k)]
    most = [max(sum(d for _, d in s) for s in sets if sum(c for c, _ in s) <= e) for e in range(4)]
    assert page.knapsack(page.offers, 3) == most == [0, 15, 21, 35]
    assert page.knapsack(page.offers[:2], 3) == [0, 15, 21, 21]


def test_snecko_eye_brings_bigger_turns_and_more_poor_ones(page):
    assert (page.usual.mean(), page.eye.mean()) == (Fraction(31, 2), Fraction(1065853, 61440))
    assert page.eye.quantile(0.99) > page.usual.quantile(1)
    assert all(page.eye.at_most(k) > page.usual.at_most(k) for k in (6, 8, 12))
    assert "raises the mean printed damage from 15.50 a turn to 17.35" in page.text
    changes = [100 * float(page.eye.at_least(k) - page.usual.at_least(k)) for k in range(60)]
    assert f"a total by at most {max(changes):.1f} percentage points" in page.text
    assert f"lowers it by at most {-min(changes):.1f}." in page.text


def test_the_heavy_deck_gains_far_more_damage_than_cards(page):
    before, after = page.before["Heavy"], page.after["Heavy"]
    assert [f"{float(means['Damage']):.2f}" for means in (before, after)] == ["25.61", "40.79"]
    assert after["Damage"] / before["Damage"] - 1 > 1.9 * (after["Cards"] / before["Cards"] - 1) > 0
    assert before["Cards"] == do.playable(page.builds["Heavy"]).mean()


def test_the_light_deck_plays_more_cards_for_less_damage(page):
    before, after = page.before["Light"], page.after["Light"]
    assert [f"{float(means['Damage']):.2f}" for means in (before, after)] == ["19.47", "19.39"]
    assert after["Cards"] > before["Cards"]
    assert do.Card("Anger", 0, ["attack"]) in page.builds["Light"]


def test_the_table_of_cards_is_the_games(page):
    costs = {card.name: card.cost for card in page.held + page.seven}
    assert {name: (costs[name], damage) for name, damage in page.deals.items()} == {
        "Strike": (1, 6),
        "Pommel Strike": (1, 9),
        "Twin Strike": (1, 10),
        "Bash": (2, 8),
        "Carnage": (2, 20),
    }
    assert spire.lethal(hp=21, hand=page.held).chance == 1
    assert spire.lethal(hp=22, hand=page.held, pile="Defend").chance == 0


def test_the_tree_kills_on_the_cards_that_it_shows(page):
    lines = [(15, 2, ["Strike", "Strike"]), (9, 1, ["Strike"])]
    for (hp, energy, hand), outs in zip(lines, page.branches.values(), strict=True):
        wins = {n: plain.options(hp, [*hand, n], energy=energy) for n in names(page.seven)}
        assert [name for name in wins if any(wins[name].values())] == outs


def test_pommel_strike_first_is_never_worse_and_lasts_longer(page):
    plans = page.plans.values()
    assert all(plan.options["Pommel Strike"] == plan.chance for plan in plans)
    assert sum(plan.chance > plan.options["Strike"] == 0 for plan in plans) >= 3
    assert page.plans[25].options["Pommel Strike"] == exercise_answers(page)[0]


def test_bash_first_is_a_sure_kill_and_drawing_first_is_not(page):
    assert page.bash.options == {"Bash": 1, "Pommel Strike": SEVENTH}


def test_havoc_leaves_a_bound_that_the_game_beats(page):
    assert (page.havoc.chance, page.havoc.exact) == (2 * SEVENTH, False)
    assert "at least 2/7" in repr(page.havoc).lower()
    # After Pommel Strike and a bad draw, Havoc's Carnage covers the last 15 HP.
    assert spire.deck("Havoc") == do.Deck([do.Card("Havoc", 1, ["skill"])])
    assert page.deals["Carnage"] >= 24 - page.deals["Pommel Strike"]


def most_damage(hand, energy):
    """From Strikes (S), Bash (B) and cards that deal nothing."""
    choices = product(range(hand.count("S") + 1), range(hand.count("B") + 1))
    return max(6 * strikes + 8 * bash for strikes, bash in choices if strikes + 2 * bash <= energy)


def test_offering_seems_to_lower_the_damage_that_it_raises(page):
    cards, blank, played = "OSSSSSBDDDD", [], []
    for places in combinations(range(11), 5):
        hand = [cards[i] for i in places]
        blank.append(Fraction(most_damage(hand, 3)))
        draws = combinations([card for i, card in enumerate(cards) if i not in places], 3)
        after = [Fraction(most_damage([*hand, *more], 5)) for more in draws]
        played.append(mean(after) if "O" in hand else blank[-1])
    assert page.as_blank == mean(blank) < page.alone < mean(played) == page.played


def test_best_counts_nothing_for_the_cards_that_it_cannot_judge():
    for name in ("Offering", "Inflame", "Clash"):
        assert not spire.damage(name).get(name)
        assert name in spire.uncounted(name)


def test_the_recipe_reads_a_deck_smaller_than_its_draw(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = {"master_deck": ["Strike_R", "Strike_R", "Bash", "Defend_R"], "relics": []}
    (tmp_path / "IRONCLAD.autosave").write_text(json.dumps(run))
    (recipe,) = re.findall(r"```python\n(.*?)```", page.text, re.DOTALL)
    reading, asking = recipe.split("\n", 1)
    names = {"do": do, "spire": spire}
    exec(reading, names)
    assert eval(asking, names).exactly(most_damage("SSBD", 3)) == 1


def test_the_chapters_own_code_agrees_with_the_library(page):
    assert "gives exactly the same distribution as the library" in page.text
    assert page.agree == [True] * 30
    gap = sum(page.turns) / page.DEALS - page.eye.mean()
    assert abs(gap) < 4.5 * page.eye.std() / sqrt(page.DEALS)


def by_rate(attacks, energy):
    """The damage from always playing the affordable card that deals most for each energy."""
    total = 0
    for cost, damage in sorted(attacks, key=lambda attack: attack[0] / attack[1]):
        if cost <= energy:
            energy, total = energy - cost, total + damage
    return total


def test_each_box_accepts_what_its_solution_finds(page):
    twin = {"hand": "Twin Strike", "strength": 2, "vulnerable": True}
    rounded = max(hp for hp in range(1, 25) if spire.lethal(hp=hp, **twin).chance)
    hands = list(combinations("SSSSSBDDDD", 5))
    fourteen = Fraction(sum(most_damage(hand, 3) >= 14 for hand in hands), len(hands))
    pile = 2 * ["Strike"] + 3 * ["Defend"] + ["Twin Strike", "Carnage"]
    two_draws = plain.options(24, ["Pommel Strike+", "Strike", "Strike"], pile)["Pommel Strike+"]
    empty = plain.options(21, ["Strike", "Pommel Strike"], discard=["Strike", "Defend", "Defend"])
    assert empty == {"Strike": Fraction(1, 2), "Pommel Strike": Fraction(1, 3)}
    four = "Strike", "Strike", "Twin Strike", "Carnage"
    one_card = mean(spire.lethal(hp=21, **twin | {"hand": name}).chance for name in four)
    found = [
        page.filled[3][4],
        by_rate(page.attacks, 4),
        fourteen,
        rounded,
        one_card,
        two_draws,
        empty["Strike"],
        page.taught,
    ]
    assert exercise_answers(page)[2:] == found
    assert f"1 − 46/252 = {fourteen} " in page.text
    assert f"1 − 5/7 × 4/6 = {two_draws} " in page.text
    assert page.taught == 3 * SEVENTH


def test_the_first_solution_shows_the_whole_knapsack_table(page):
    attacks = spire.deck("Hemokinesis\nCarnage\nImmolate+\nBludgeon")
    for n, card in enumerate(attacks, 1):
        so_far = do.Deck(list(attacks)[:n])
        row = [do.best(so_far, spire.damage(so_far), draw=n, energy=e).mean() for e in range(5)]
        assert f"| {card.name} | {' | '.join(map(str, row))} |" in page.text


def rerun(**inputs):
    return pages.run("lethal", {"DEALS": 100} | inputs)


def calculators_chance(page):
    (link,) = [shown for shown in page.shown if "#lethal" in getattr(shown, "html", "")]
    address = link.html.split('"')[1].replace("&amp;", "&")
    return follow(address)["value"]


def test_a_hopeless_fight_and_free_attacks_reverse_the_opening():
    page = rerun(HP=40, DECK={"Slice": 7})
    assert not any(plain.options(40, names(page.hand), names(page.pile)).values())
    assert "a kill is 0%.\nNo order of plays is enough" in page.text
    rolls = map(sorted, product(range(4), repeat=7))
    played = sum(sum(costs[: n + 1]) <= 3 for costs in rolls for n in range(7))
    assert page.eye.mean() == Fraction(6 * played, 4**7)
    assert (
        f"lowers the mean printed damage from 30.00 a turn to {6 * played / 4**7:.2f}" in page.text
    )


def test_where_nothing_matters_the_chapter_says_so():
    page = rerun(HP=12, HAND="2 Strike\nWound", PILE="", DECK={"Defend": 6, "Whirlwind": 1})
    assert plain.options(12, names(page.hand)) == {"Strike": 1}
    assert "a kill is 100%.\nThe search rates every first play the same." in page.text
    assert "damage at 0.00 a turn. Both figures may undervalue Whirlwind." in page.text
    assert "by at most 0.0 percentage points, and lowers it by at most 0.0." in page.text
    assert "100%" in calculators_chance(page)


def test_the_best_first_play_need_not_be_the_draw():
    fight = {
        "HAND": {"Bash": 1, "Pommel Strike": 1},
        "PILE": {},
        "DISCARD": {"Carnage": 1, "Wound": 2},
    }
    page = rerun(HP=21, DECK={"Bludgeon": 7}, **fight)
    options = plain.options(21, names(page.hand), discard=names(page.discard))
    assert options == {"Bash": 1, "Pommel Strike": Fraction(1, 3)}
    assert "Start with Pommel Strike instead of Bash, and that falls to 1/3" in page.text
    assert "lowers it by at most 0.0." in page.text


def test_the_calculators_link_carries_the_whole_fight():
    page = rerun(HP=27, ENERGY=4, PILE={}, DISCARD={"Carnage": 1, "Strike+": 2, "Wound": 4})
    options = plain.options(27, names(page.hand), discard=names(page.discard), energy=4)
    assert 0 < max(options.values()) < 1
    assert percent(max(options.values())) in calculators_chance(page)


def test_a_bound_is_called_one_and_a_bound_of_0_rules_out_nothing():
    page = rerun(HP=20, HAND={"Havoc": 1, "Strike": 1}, PILE={"Carnage": 1})
    assert "a kill is at least 0%.\nThe search finds no kill, but cannot rule one out" in page.text
    assert "not lethal" not in page.text.lower()
    assert "The chance is at least as high as each bar." in page.text


def test_a_worse_play_is_only_a_bound_even_beside_a_sure_kill():
    page = rerun(HP=21, HAND="Bash\nPommel Strike\nHavoc+", PILE="Carnage\n2 Wound")
    assert "a kill is 100%." in page.text
    assert "instead of Bash, and the search can promise only “at least 1/3 (33.3%)”" in page.text


@pytest.mark.scheduled
def test_a_fight_too_large_to_search_is_searched_once():
    attacks = [name for name in spire.names() if spire.damage(name).get(name)][:40]
    hand = "Offering\nSkim+\nAcrobatics+\nAdrenaline+\nBattle Trance+"
    page = rerun(HP=90, ENERGY=5, HAND=hand, PILE="\n".join(attacks))
    assert page.plan.cut_short
    assert list(page.plans) == [90]
    assert "a kill is at least" in page.text
    assert "too large to search at every HP" in page.text


def test_the_largest_inputs_reach_the_end_of_the_chapter():
    harmless = [name for name in spire.names() if not spire.damage(name)][:40]
    page = rerun(HP=10_000, ENERGY=1_000, DECK=dict.fromkeys(harmless, 1) | {"Bludgeon": 1})
    assert page.usual.mean() == 32 * Fraction(comb(40, 4), comb(41, 5))
    assert sorted(page.plans) == list(range(9_990, 10_001))
    assert "would take too long, with so many different cards" in page.text


@pytest.mark.parametrize("deals", [0, 1e4, "many", 10**7])
def test_hands_that_cannot_be_dealt_are_refused(deals):
    with pytest.raises(ValueError, match="DEALS needs an integer, 1 to 1,000,000"):
        rerun(DEALS=deals)


def test_a_deck_of_free_attacks_gains_nothing_to_speak_of_from_snecko_eye():
    page = rerun(ENERGY=0, DECK={"Anger": 6, "Defend": 4})
    assert "a total by at most 0.0 percentage points" in page.text
