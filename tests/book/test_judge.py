"""A student's answer gets a fair verdict, from `judge` and from a notebook's `check`."""

import json
from base64 import b64encode
from contextlib import suppress
from fractions import Fraction

from hypothesis import given
from hypothesis import strategies as st

from deckodds.book import judge, marker
from typed_answers import HINTS, TYPED, roundings


def checked(capsys, answer, given):
    marker(b64encode(json.dumps({"1.1": [answer, 3, HINTS]}).encode()).decode())("1.1", given)
    return capsys.readouterr().out.strip()


def test_each_typed_answer_gets_its_verdict():
    said = [(typed, due, judge(typed, Fraction(answer), 3, HINTS)) for typed, answer, due in TYPED]
    assert [(typed, verdict) for typed, due, verdict in said if due not in verdict] == []


def test_check_says_of_text_and_of_a_decimal_what_the_site_says(capsys):
    for typed, answer, _ in TYPED:
        _, words = judge(typed, Fraction(answer), 3, HINTS)
        assert checked(capsys, answer, typed) == words
        with suppress(ValueError):
            if str(float(typed)) == typed:
                assert checked(capsys, answer, float(typed)) == words


def test_check_takes_what_python_makes_of_an_answer(capsys):
    long = Fraction(2501, 10000) + Fraction(1, 3**500)
    for answer in (2501 / 10000, 0.250, Fraction(2501, 10000), long):
        assert checked(capsys, "2501/10000", answer) == "Right."
    assert checked(capsys, "3", (0.1 + 0.2) * 10) == "Right."
    assert checked(capsys, "5/14", 0.36).startswith("Close.")
    assert "in place of the dots" in checked(capsys, "5/14", ...)


@given(st.fractions(-50, 20_000, max_denominator=10**6) | st.fractions(0, 1), st.integers(1, 5))
def test_a_rightly_rounded_answer_is_not_wrong_however_near_a_mistake_lies(answer, digits):
    hints = {str(answer * Fraction(101, 100)): "A slip."}
    for typed, is_enough in roundings(answer, digits):
        state, _ = judge(typed, answer, digits, hints)
        assert state == "right" or (state == "close" and not is_enough), typed
