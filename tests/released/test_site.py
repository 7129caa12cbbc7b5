"""Addresses that readers saved from a release. Each site.json was recorded from its site."""

import zipfile
from fractions import Fraction
from pathlib import Path

import pytest

import deckodds as do
from built import edited, follow, read, reply
from released.release import RELEASES, recorded, unpack

RECORDS = {release: recorded(release, "site") for release in RELEASES}
PAGES = [(release, page) for release in RELEASES for page in RECORDS[release]["anchors"]]
LINKS = [
    pytest.param(link, answer, id=f"{release}-{number}")
    for release in RELEASES
    for number, (link, answer) in enumerate(RECORDS[release]["links"].items())
]


@pytest.mark.parametrize(("release", "page"), PAGES)
def test_a_released_address_leads_to_its_place(site, release, page):
    today = {tag["id"] for tag in read(site / page).select("[id]")}
    assert set(RECORDS[release]["anchors"][page].split()) - today == set()


@pytest.mark.parametrize("release", RELEASES)
def test_a_released_download_is_still_there(site, release):
    # The manual gives today's times only, so it has no table against an earlier release.
    withdrawn = {"figures/reference/speed/times-beside-the-first-release.csv"}
    names = set(RECORDS[release]["files"]) - withdrawn
    assert [name for name in names if not (site / name).is_file()] == []


@pytest.mark.parametrize("release", RELEASES)
def test_an_exercise_keeps_the_number_that_teachers_have_set(site, release):
    pages = [read(site / page) for page in RECORDS[release]["anchors"]]
    exercises = [exercise for page in pages for exercise in page.select("div.exercise")]
    numbers = {e["id"]: e.select_one(".caption-number").text.strip() for e in exercises}
    assert RECORDS[release]["exercises"].items() <= numbers.items()


@pytest.mark.parametrize(("link", "answer"), LINKS)
def test_a_released_calculator_link_gives_its_released_answer(link, answer):
    said = follow(link)
    assert (said.get("exact") or said["value"]) == answer


def test_a_wish_that_names_a_card_with_its_printing_still_finds_it():
    cards = "4 Forest [M19:277]\n2 Island\n4 Opt"
    assert reply("combo", list=cards, wishes="Forest [M19:277]", draw="1")["exact"] == "2/5"
    deck = do.Deck.parse(cards)
    assert do.combo(deck, {"Forest [M19:277]": 1}, draw=1) == Fraction(2, 5)
    assert (deck - "Forest [M19:277]").count("Forest [M19:277]") == 3


def test_a_wish_for_two_printings_of_a_card_is_not_met_by_one():
    deck = do.Deck.parse("2 Forest [M19:277]\n2 Forest [M20:1]\n6 Opt")
    with pytest.raises(ValueError, match="is the same card as"):
        do.combo(deck, {"Forest [M19:277]": 1, "Forest [M20:1]": 1}, draw=2)


def test_a_tag_that_was_stored_for_a_name_with_its_printing_still_finds_the_card():
    fields = {
        "list": "4 Forest [M19:277]\n2 Island\n4 Opt",
        "tags": "land:Forest [M19:277]|Island",
        "wishes": "land",
        "draw": "1",
    }
    assert reply("combo", **fields)["exact"] == "3/5"
    untag = {"kind": "toggle_tag", "tag": "land", "name": "Forest"}
    assert edited("combo", untag, **fields)["fill"] == {"tags": "land:Island"}


def test_a_released_page_that_a_browser_still_holds_gets_none_of_todays_scripts(site, tmp_path):
    """Its scripts' addresses had no edition in them."""
    static = unpack("7171c85", tmp_path, "book/_static") / "book/_static"
    addresses = {script.relative_to(static) for script in static.rglob("*.js")}
    assert Path("store.js") in addresses
    assert [address for address in addresses if (site / "_static" / address).exists()] == []


def test_the_course_pack_keeps_its_notebooks_names(site):
    with zipfile.ZipFile(site / "course.zip") as course:
        assert set(recorded("7171c85", "course")["names"]) <= set(course.namelist())
