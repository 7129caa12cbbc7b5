"""Addresses that readers saved from a release. Each site.json was recorded from its site."""

import pytest

from built import follow, read
from released.release import RELEASES, recorded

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
    assert [name for name in RECORDS[release]["files"] if not (site / name).is_file()] == []


@pytest.mark.parametrize("release", RELEASES)
def test_an_exercise_keeps_the_number_that_teachers_have_set(site, release):
    pages = [read(site / page) for page in RECORDS[release]["anchors"]]
    exercises = [exercise for page in pages for exercise in page.select("div.exercise")]
    numbers = {e["id"]: e.select_one(".caption-number").text.strip() for e in exercises}
    assert RECORDS[release]["exercises"].items() <= numbers.items()


@pytest.mark.parametrize(("link", "answer"), LINKS)
def test_a_released_calculator_link_gives_its_released_answer(link, answer):
    reply = follow(link)
    assert (reply.get("exact") or reply["value"]) == answer
