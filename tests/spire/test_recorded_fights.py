"""The promise of `lethal`, against the game's own chances."""

from functools import cache

import pytest

from spire.fights import lethal
from spire.recorded import FIGHTS


@cache
def answered(kind):
    return [(each, lethal(**each.fight)) for each in FIGHTS if each.kind == kind]


@pytest.mark.parametrize("kind", ["dealt", "made", "text"])
def test_no_chance_is_too_high_and_each_that_is_called_exact_is_equal(kind):
    assert len(answered(kind)) > 30
    for recorded, plan in answered(kind):
        assert plan.chance <= recorded.chance, recorded
        assert plan.chance == recorded.chance or not plan.exact, recorded


def test_three_in_four_dealt_fights_are_equal():
    equal = [plan.chance == recorded.chance for recorded, plan in answered("dealt")]
    assert 4 * sum(equal) >= 3 * len(equal)


def test_seven_in_eight_certain_kills_are_found():
    found = [plan.chance == 1 for recorded, plan in answered("dealt") if recorded.chance == 1]
    assert 8 * sum(found) >= 7 * len(found) > 0


def test_shivs_discards_and_stances_have_the_chances_that_the_cards_say():
    for recorded, plan in answered("text"):
        assert plan.chance == recorded.chance, recorded


@pytest.mark.scheduled
def test_no_large_turn_is_refused():
    assert [plan.cut_short for _, plan in answered("large")] == [True] * 9
