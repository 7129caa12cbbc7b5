"""The starter decks and the posts' figures are found by name, or the names are given."""

import pytest

from deckodds.book import post, starter_deck


def test_a_starter_deck_is_found_in_any_letter_case():
    deck = starter_deck(" ironclad")
    assert {card.name: n for card, n in deck.counts().items()} == {
        "Strike": 5,
        "Defend": 4,
        "Bash": 1,
    }


def test_ascenders_bane_does_not_stay_in_the_next_deck():
    assert [len(starter_deck("Silent", bane=bane)) for bane in (True, False)] == [13, 12]


@pytest.mark.parametrize(
    ("call", "choices"),
    [(starter_deck, "Ironclad, Silent, Defect, Watcher"), (post, "overlap, snecko, runs, sources")],
)
@pytest.mark.parametrize(("name", "error"), [("Hermit", ValueError), (["runs"], TypeError)])
def test_an_unknown_name_is_refused_with_the_known_ones(call, choices, name, error):
    with pytest.raises(error, match=f"Choose from: {choices}$"):
        call(name)
