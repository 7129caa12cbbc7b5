"""The mulligan calculator's games and its advice on a hand, first in Python and then on a phone."""

from fractions import Fraction
from math import comb

import pytest
from playwright.sync_api import expect

from built import edited, reply
from deckodds.book import percent
from inpage.calculators.games import COMMANDER, GAMES, GOING_FIRST, GOING_SECOND, MAGIC

STORY = {
    "list": "24x land\n4 A\n4 B\n14 Opt\n14 Domri, Anarch of Bolas",
    "wishes": "3 land; A; B",
    "then": "3",
    "held": "3 land\n1 A\n2 Opt\n1 Domri, Anarch of Bolas",
}
HEARTHSTONE = "\n".join(
    [
        "### Mage",
        *(f"# 2x ({cost % 8 + 1}) Card {letter}" for cost, letter in enumerate("ABCDEFGHIJKLMNO")),
        "AAEBAf0EAbgIA7sCtASWBQA=",
    ]
)
NINETY_NINE = "40x Land\n59x Other"


def take(label):
    return {"kind": "take_card", "label": label}


def test_the_chapters_hand_goes_back_as_a_first_hand():
    said = reply("mulligan", **STORY)
    assert said["sentence"] == "Mulligan: 28.8%, against 21.4% if you keep."
    assert "counts only if your wish needs it" in said["also"]
    assert not any(card["advised"] for card in said["hand"]["held"])


def test_a_second_draw_makes_the_books_one_land_hand_worth_keeping():
    held = "1 Land\n1 Llanowar Elves\n5 Other"
    verdicts = [reply("mulligan", held=held, then=then)["value"].split(":")[0] for then in "012"]
    assert verdicts == ["Mulligan", "Mulligan", "Keep"]


def test_any_card_that_no_wish_names_may_go_under():
    said = reply("mulligan", **STORY, taken="1")
    assert said["sentence"] == "Keep: 21.4%, against 20.4% if you mulligan."
    assert said["also"].startswith(
        "Put under any 1 of Opt / Domri, Anarch of Bolas. Magic, after 1"
    )
    assert [card["advised"] for card in said["hand"]["held"]] == [False] * 4 + [True] * 3


def test_commanders_second_hand_puts_nothing_under_and_its_third_does():
    fields = COMMANDER.fields() | {
        "list": NINETY_NINE,
        "wishes": "3 to 4 land",
        "held": "5 Land\n2 Other",
    }
    first, second, third = (reply("mulligan", **fields | {"taken": taken}) for taken in "012")
    assert first["also"] == "Commander, opening hand."  # its mulligan loses no card
    assert second["sentence"].endswith("against 0% if you keep.")
    assert "raise “Mulligans allowed”" in reply("mulligan", **fields | {"taken": "3"})["also"]
    assert (third["value"], third["also"]) == (
        "Keep: 100%",
        "Put under 1 Land. Commander, after 2 mulligans.",
    )


def test_one_free_mulligan_gives_three_or_four_lands_in_three_games_of_four():
    fields = COMMANDER.fields() | {"list": NINETY_NINE, "wishes": "3 to 4 land", "times": "1"}
    said = reply("mulligan", **fields)
    assert percent(Fraction(said["exact"]), 2) == "75.16%"
    assert "in Commander with up to 1 mulligan, 1 free, is" in said["sentence"]


@pytest.mark.parametrize(("game", "seen"), [(GOING_FIRST, 6), (GOING_SECOND, 8)])
def test_a_hearthstone_player_who_replaces_everything_sees_twice_the_hand(game, seen):
    said = reply("mulligan", **game.fields(), list=HEARTHSTONE, wishes="Card A")
    assert Fraction(said["exact"]) == 1 - Fraction(comb(28, seen), comb(30, seen))
    assert said["also"].startswith("With no mulligan")


def test_a_mulligan_under_the_replace_rule_takes_out_just_the_advised_cards():
    fields = GOING_FIRST.fields() | {"list": HEARTHSTONE, "wishes": "Card A; Card B"}
    fields["held"] = "2 Card A\n1 Card C"
    said = reply("mulligan", **fields)
    assert said["also"].startswith("Replace 1 Card A + 1 Card C.")
    assert said["value"] == f"Mulligan: {percent(1 - Fraction(comb(25, 2), comb(27, 2)))}"
    twice = edited("mulligan", *[{"kind": "next_hand"}] * 2, **fields)
    assert twice["fill"] == {"held": "1 Card A", "taken": "1"}  # there is no second to take


@pytest.mark.parametrize("game", GAMES)
def test_the_fields_of_a_game_name_that_game(game):
    assert reply("mulligan", **game.fields())["game"] == game.title
    assert reply("mulligan", **game.fields() | {"hand": "5"})["game"] == ""


@pytest.mark.parametrize(
    ("game", "cards", "warning"),
    [
        (MAGIC, HEARTHSTONE, "This looks like a Hearthstone list"),
        (MAGIC, "2 Card A\n28x Other", "Magic seldom has a deck of 30"),
        (MAGIC, "1 Card A\n98x Other", "This looks like a Commander list"),
        (COMMANDER, "1 Card A\n99x Other", "All 100 cards are shuffled in"),
        (GOING_FIRST, "4 Card A\n56x Other", "This looks like a Magic list"),
        (MAGIC, "Pokémon: 4\n4 Card A SVI 1\nEnergy: 56\n56 Fire Energy SVE 2", "Pokémon's forced"),
        (MAGIC, "4 Card A\n16 Bog\n40x Other", "Only 16 of the 60 cards are tagged as lands"),
        (MAGIC, "4 Card A\n16x Land\n40x Other", "With no mulligan"),
        (MAGIC, "4 Card A\n36x Other", "With no mulligan"),
        (MAGIC, "# 2x (1) Zap\n4 Card A\n56x Other", "With no mulligan"),
    ],
)
def test_a_list_that_does_not_fit_the_game_is_warned_of_first(game, cards, warning):
    said = reply("mulligan", **game.fields(), list=cards, wishes="Card A", tags="land:Bog")
    assert said["also"].startswith(warning)


@pytest.mark.parametrize(
    ("wish", "then", "is_said"),
    [("2-4 lands", "2", True), ("2-4 lands", "0", False), ("3 lands", "2", False)],
)
def test_an_upper_limit_is_said_to_count_the_later_draws(wish, then, is_said):
    said = reply("mulligan", wishes=wish, then=then, held="4 Land\n3 Other")
    assert said["also"].startswith("Your later draws count") == is_said


@pytest.mark.parametrize(
    ("cards", "changed"),
    [
        ("22 Mountain\n4 Cave\n34 Shock", {}),
        ("20 Mountain\n4 Cave\n36 Shock\n30 Opt", {"tags": "land:Mountain|Cave\n:Opt"}),
        ("12 Mountain\n12 Plains\n36 Helix", {"tags": "", "held": "", "taken": "0"}),
        (NINETY_NINE, {"tags": "", "held": "", "taken": "0", "times": "3", "free": "1"}),
    ],
)
def test_a_pasted_list_keeps_the_tags_and_the_hand_only_if_it_is_much_the_same_deck(cards, changed):
    paste = {"kind": "paste_list", "before": "20 Mountain\n4 Cave\n36 Shock"}
    fields = {"list": cards, "tags": "land:Mountain|Cave", "held": "2 Mountain", "taken": "1"}
    assert edited("mulligan", paste, **fields)["fill"] == changed


def test_a_card_that_is_pasted_into_a_tagged_deck_is_in_doubt_until_the_next_tap():
    fields = {"list": "20 Bog\n4 Verge\n36 Fog", "tags": "land:Bog", "wishes": "3 lands"}
    paste = {"kind": "paste_list", "before": "24 Bog\n36 Fog"}
    tap = {"kind": "toggle_tag", "tag": "land", "name": "Verge"}
    pasted, tapped = (
        reply("mulligan", **fields | edited("mulligan", *edits, **fields)["fill"])
        for edits in ([paste], [paste, tap])
    )
    assert "New since you tagged the deck: Verge" in pasted["deck"]["doubts"][0]
    assert (tapped["deck"]["doubts"], tapped["wishes"]) == (
        [],
        ["at least 3 land (24 in the deck)"],
    )


def test_a_long_choice_of_cards_is_cut_short_beside_the_verdict_but_not_in_the_table():
    cards = "\n".join(f"4 Spell {letter}" for letter in "ABCDEFGHI") + "\n24x Land"
    held = "3 Land\n1 Spell A\n1 Spell B\n1 Spell C\n1 Spell D"
    said = reply("mulligan", list=cards, wishes="3 lands", held=held, taken="1")
    assert said["also"].startswith("Put under any 1 of Spell A / 3 more that are marked.")
    assert "Spell C / Spell D" in said["blocks"][0]["csv"]


def test_a_pasted_list_never_changes_a_players_own_rules():
    paste = {"kind": "paste_list", "before": NINETY_NINE}
    assert edited("mulligan", paste, list=HEARTHSTONE, hand="5")["fill"] == {}


def test_taps_cannot_take_more_than_the_deck_has_or_the_hand_holds():
    taps = [take("Llanowar Elves")] * 5 + [take("Land")] * 4 + [take("Nothing")]
    assert edited("mulligan", *taps)["fill"] == {"held": "4 Llanowar Elves\n3 Land"}
    back = {"kind": "return_card", "label": "Llanowar Elves"}
    assert edited("mulligan", *taps, back)["fill"] == {"held": "3 Llanowar Elves\n3 Land"}


def test_cards_that_share_a_name_are_told_apart_by_their_costs():
    fields = {"list": "name,count,cost\nOx,2,1\nOx,2,3\nElf,9,1", "wishes": "Elf", "hand": "2"}
    held = edited("mulligan", take("Ox (cost 3)"), take("Ox (cost 3)"), **fields)["fill"]
    rest = reply("mulligan", **fields, **held, tags="big:Ox")["hand"]["rest"]
    left = {stack["card"]["name"]: stack["copies"] for stack in rest}
    assert left == {"Elf": 9, "Ox (cost 1)": 2, "Ox (cost 3)": 0}


@pytest.mark.parametrize(
    "held", ["3 Gone\n2 Land", "2 Land\n-1 Other\nx\n" + "9" * 5000 + " Other"]
)
def test_a_hand_that_the_list_no_longer_bears_out_gets_no_advice(held):
    assert reply("mulligan", held=held)["sentence"] == "Tap 5 more cards."


@pytest.mark.parametrize(
    ("fields", "at_fault"),
    [
        ({"taken": "3"}, "taken"),
        ({"rule": "replace", "free": "1"}, "free"),
        ({"held": "1 Land", "hand": "61"}, "hand"),
        ({"held": "1 Land", "then": "54"}, "then"),
    ],
)
def test_an_impossible_opening_is_refused_at_its_field(fields, at_fault):
    assert reply("mulligan", **fields)["field"] == at_fault


def test_a_hand_is_tapped_judged_and_followed_by_the_next_on_a_phone(visit):
    tab = visit("book/calculators.html#mulligan", width=375, height=667, has_touch=True)
    form = tab.locator("form[data-name=mulligan]")
    status, hand = form.locator(".status"), form.locator(".held button")

    def hold(*names):
        for name in names:
            form.get_by_role("group", name="Your deck").get_by_role("button", name=name).tap()

    for name in ("list", "wishes", "then"):
        form.locator(f"[name={name}]").fill(STORY[name])
    expect(form.locator(".wishes-read")).to_contain_text("at least 3 land")
    cards = ["land", "land", "land", "4 A", "Opt", "Opt", "Domri"]
    hold(*cards[:-1], "4 B")
    hand.filter(has_text="B").tap()  # a slip
    hold("Domri")
    expect(status).to_have_text("Mulligan: 28.8%, against 21.4% if you keep.")
    for part in (status, form.locator(".next-hand")):
        expect(part).to_be_in_viewport(ratio=1)
    form.locator(".next-hand").tap()
    expect(status).to_have_text("Tap the 7 cards of your new hand.")
    hold(*cards)
    expect(form.locator(".held .advised")).to_have_count(3)
    tab.reload()
    expect(status).to_have_text("Keep: 21.4%, against 20.4% if you mulligan.")

    form.locator("[name=list]").fill(HEARTHSTONE)
    expect(form.locator(".game")).to_have_value("Hearthstone going first")
    expect(form.locator("[name=taken]")).to_have_value("0")
    form.locator(".undo").tap()
    expect(status).to_have_text("Keep: 21.4%, against 20.4% if you mulligan.")
    form.locator("[name=list]").fill(HEARTHSTONE)
    expect(form.locator(".game")).to_have_value("Hearthstone going first")
    form.locator("[name=wishes]").fill("Card A")
    form.locator("[name=then]").fill("0")
    form.locator(".game").select_option("Hearthstone going second")
    expect(status).to_contain_text(percent(1 - Fraction(comb(28, 8), comb(30, 8))))
    form.locator(".game").select_option("Magic")  # the reader's own choice stands
    form.locator("[name=list]").fill(HEARTHSTONE + "\n")
    expect(form.locator(".also")).to_contain_text("This looks like a Hearthstone list")
    expect(form.locator(".game")).to_have_value("Magic")

    form.locator("[name=list]").fill(
        "\n".join(f"1 Card {a}{b}" for a in "ABCDEFGHI" for b in "abcdefghijk")
    )
    expect(form.locator(".game")).to_have_value("Commander")
    form.locator(".find").press_sequentially("hk card\ncard\u2019 ic\n")
    expect(hand).to_have_text(["Card Hk", "Card Ic"])
    match = form.locator(".opening .slots button:visible").bounding_box()
    assert match["y"] + match["height"] < form.locator(".in-hand").bounding_box()["y"]
    assert status.bounding_box()["y"] < form.locator(".find").bounding_box()["y"]
