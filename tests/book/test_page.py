"""What a page shows of a reader's own cards."""

import csv
from fractions import Fraction

import pytest

import deckodds as do
from deckodds.book import ask, chance, deck_list, fraction, number, table


def test_a_deck_survives_the_trip_through_a_calculator_link():
    deck = do.Deck.from_counts({do.Card('Kongming, "Sleeping Dragon"', 4, ["a", "b"]): 2, "Zap": 1})
    assert do.Deck.parse(deck_list(deck)) == deck


def test_a_tables_file_has_unrounded_numbers_and_keeps_a_name_as_text():
    names = ["+2 Mace", "=1+1", "<b>Zap</b>, again"]
    shown = table(
        [{"Card": n, "Chance": chance(Fraction(1, 3)), "Gain": number(-0.125, 1)} for n in names],
        "",
    )
    _, *rows = csv.reader(shown.csv.splitlines())
    assert [row[0] for row in rows] == ["'+2 Mace", "'=1+1", "<b>Zap</b>, again"]
    assert rows[0][1:] == ["0.333333333333333", "-0.125"]
    assert "<b>" not in shown.html


def test_a_table_with_no_row_is_refused_in_words():
    with pytest.raises(ValueError, match="leaves the table 'x' with no row"):
        table([], "x")


@pytest.mark.parametrize(
    ("rows", "error", "words"),
    [
        ([{}], ValueError, "has no cells"),
        ([{"Cards": 1}, {"Chance": 1}], ValueError, "has no 'Cards'"),
        ([[1, 2]], TypeError, "is not a mapping"),
        ({"Cards": [1, 2]}, TypeError, "is not a mapping"),
    ],
)
def test_a_row_without_the_headers_is_refused_in_words(rows, error, words):
    with pytest.raises(error, match=words):
        table(rows, "x")


def test_a_float_is_never_shown_as_an_exact_fraction():
    assert (chance(0.5), fraction(1.5), fraction(2.0)) == ("50.0%", "1.50", "2")
    assert (chance(Fraction(1, 2)), fraction(Fraction(3, 2))) == ("1/2 (50.0%)", "3/2 (1.50)")


def test_a_box_carries_its_answer_in_the_questions_form_only_if_it_accepts_that():
    gain = Fraction(682, 10_001)
    assert 'data-shown="0.0682 cards"' in ask(gain, shown=f"{number(gain, 4)} cards").html
    for wrong in ("6.82 cards", "0.07", "some cards"):
        with pytest.raises(ValueError, match=f"shown='{wrong}' is not 0.0681932 to digits=3"):
            ask(gain, shown=wrong)
    with pytest.raises(TypeError, match=r"shown=0\.0682 is not text"):
        ask(gain, shown=0.0682)
