"""Deck lists and notebooks that users kept from release 7171c85 open as they did then.

What their browsers kept is opened in tests/site/test_stored_work.py.
"""

import pytest

from released import stored
from released.corrections import corrected
from released.release import recorded, unpack

LISTS = recorded("7171c85", "lists")["cards"]
COURSE = recorded("7171c85", "course")
QUICK = ("drawing", "lethal")
NOTEBOOKS = [
    pytest.param(name, marks=[] if any(part in name for part in QUICK) else pytest.mark.scheduled)
    for name in COURSE["names"]
    if name in COURSE
]


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    return unpack("7171c85", tmp_path_factory.mktemp("release"), stored.LISTS)


@pytest.mark.parametrize("name", LISTS)
def test_a_deck_list_gives_the_cards_that_it_gave(checkout, name):
    assert stored.cards_in(checkout / name) == LISTS[name]


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_downloaded_notebook_shows_what_it_showed_and_marks_its_answers(name):
    cells, outputs = zip(*COURSE[name], strict=True)
    assert outputs.count("Right.\n") >= 5
    assert stored.outputs_of(cells) == list(map(corrected, outputs))
