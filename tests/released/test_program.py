"""A program written against an earlier release gives the answers that it gave then."""

import pytest

from deckodds.book import COLOUR, LIMITS
from released.asking import answer, parameters, program_of
from released.corrections import corrected
from released.release import RELEASES, recorded

RECORDS = {release: recorded(release, "answers") for release in RELEASES}
CALLS = [
    pytest.param(release, call, id=f"{release}-{number}")
    for release in RELEASES
    for number, call in enumerate(program_of(release).CALLS)
]
NAMES = [(release, name) for release in RELEASES for name in RECORDS[release]["parameters"]]
# A released answer that was a fault, and the right one: `check` says of 0.7 what the site does.
MENDED = {
    'checked("1.1 a", answer)': (
        "Not yet. Try again.",
        "Close. Give at least 3 significant digits, or a fraction.",
    ),
}


@pytest.mark.parametrize(("release", "call"), CALLS)
def test_a_released_call_gives_its_released_answer(release, call):
    due = RECORDS[release]["calls"][call]
    for part, (fault, right) in MENDED.items():
        if part in call:
            due = due.replace(fault, right)
    assert answer(release, call) == corrected(due)


@pytest.mark.parametrize(("release", "name"), NAMES)
def test_a_released_call_keeps_its_parameters_and_adds_only_optional_ones(release, name):
    then, today = RECORDS[release]["parameters"][name], parameters(release, name)
    assert [parameter for parameter in today if parameter in then] == then
    for place, (added, kind, default) in enumerate(today):
        if [added, kind, default] not in then:
            assert default, added
            assert kind == "KEYWORD_ONLY" or place >= len(then), added


@pytest.mark.parametrize("release", RELEASES)
def test_a_downloaded_notebook_finds_its_colours(release):
    assert set(RECORDS[release]["colours"]) <= set(COLOUR)


def test_a_teachers_page_of_limits_finds_each_limit():
    assert set(RECORDS["7171c85"]["limits"]) <= set(LIMITS)
