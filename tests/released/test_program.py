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


@pytest.mark.parametrize(("release", "call"), CALLS)
def test_a_released_call_gives_its_released_answer(release, call):
    assert answer(release, call) == corrected(RECORDS[release]["calls"][call], call)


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
