"""The search's shortcuts change no chance, by two searches that take none."""

import pytest

from deckodds.spire import Turn, _play
from deckodds.spire._search import Search
from spire import fights, plain, unaided
from spire.fights import close_calls


def compare(kind, seeds, search):
    """How many of the fights compared were neither sure nor hopeless."""
    in_doubt = 0
    for seed in seeds:
        fight = fights.random_fight(kind, seed)
        for hp, plan in close_calls(fight).items():
            searched = search(hp, **fight)
            assert plan.options == searched, (hp, fight)
            assert plan.chance == max(searched.values(), default=0) == searched.get(plan.first, 0)
            in_doubt += 0 < plan.chance < 1
    return in_doubt


@pytest.mark.parametrize("kind", fights.KINDS)
@pytest.mark.parametrize(
    "seeds", [range(20), pytest.param(range(20, 300), marks=pytest.mark.scheduled)], ids=str
)
def test_plain_cards_have_the_chances_of_a_search_that_shares_no_code(kind, seeds):
    assert compare(kind, seeds, plain.options) >= 3


@pytest.mark.parametrize(
    "seeds", [range(50), pytest.param(range(50, 1_000), marks=pytest.mark.scheduled)], ids=str
)
def test_any_cards_have_the_chances_of_a_search_with_no_shortcut(seeds):
    assert compare(fights.any_cards, seeds, unaided.options) >= 5


def test_a_search_that_met_the_end_of_its_budget_is_never_called_whole(monkeypatch):
    monkeypatch.setattr("deckodds.spire._search._FOR_EACH_MOVE", 100)
    ran_out = 0
    for seed in range(40):
        start = Turn(
            hp=15, **fights.as_keywords(**fights.random_fight(fights.any_cards, seed))
        )._state
        cards = [card for card in start.hand if not _play.obstacle(start, card)]
        for budget in range(10, 700, 10):
            search = Search(start)
            search._left = budget
            search.chances({card: _play.play(start, card) for card in cards})
            assert search.cuts or not search._ran_out, (seed, budget)
            ran_out += search._ran_out
    assert ran_out > 100
