"""The page redoes just the steps that a reader's inputs reach, and a link holds no code."""

import pytest

import in_page
from inpage.cells.links import code_for, query_for
from inpage.cells.reach import needed, reached
from inpage.cells.run import run_case

INPUTS = 'DECK = 7  # cards\nLIST = """\n4 Молния\n"""\nNEED = 3'


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        (["a = DECK", "b = 2", "a + b", "b"], [1, 3]),
        (["a = DECK", "a = 2", "a"], [1]),
        (["a = DECK", "if NEED:\n    a = 2", "a"], [1, 2, 3]),
        (["a = []", "a.append(DECK)", "len(a)"], [2, 3]),
        (["a = {}", "a[1] = DECK", "a"], [2, 3]),
        (["a = 0", "a += DECK", "a"], [2, 3]),
        (["def f():\n    return a", "a = DECK", "f()"], [2, 3]),
        (["a = DECK", "def f(a):\n    return a", "f(1)", "[a for a in (1, 2)]"], [1]),
        (["a = DECK", "[a for a in range(a)]"], [1, 2]),
    ],
)
def test_a_step_is_reached_if_its_result_can_differ(steps, expected):
    assert reached([INPUTS, *steps], 0, {"DECK"}) == expected


def test_a_step_needs_only_the_steps_that_make_its_names():
    steps = ["a = 1", "slow = 2", "b = [a]", "b.append(3)", "a = 4", "b"]
    assert needed(steps, [5]) == [0, 2, 3, 5]


@pytest.mark.parametrize(
    "value",
    [11, -0.5, None, "X", 'a """ b\n\\n', "4 Nazgûl\n20 Island", [0, "X"] * 30, {"land": (2, 4)}],
)
@pytest.mark.parametrize("name", ["DECK", "LIST", "NEED"])
def test_a_plain_value_survives_a_link(name, value):
    books, linked = {}, {}
    exec(INPUTS, {}, books)
    code = code_for(query_for({name: value}), INPUTS)
    exec(code, {}, linked)
    assert linked == books | {name: value}
    assert "# cards" in code


@pytest.mark.parametrize(
    "text", ["print(1)", "1; print(1)", "7\nprint(1)", "f'{1}'", "9**9**9", "NEED", "1e999", ""]
)
def test_a_link_with_more_than_a_plain_value_is_refused(text):
    with pytest.raises(ValueError, match="DECK cannot be read, as it is not a plain value"):
        code_for({"DECK": text}, INPUTS)


def test_a_link_cannot_set_what_is_not_an_input():
    _, reply = in_page.do_job({"query": {"HAND": "5"}, "code": INPUTS})
    assert reply == {"refusal": "HAND is not one of this chapter's inputs: DECK, LIST, NEED."}


def test_a_value_that_is_not_plain_gets_no_link():
    assert query_for({"DECK": range(3)}) is None
    assert query_for({"DECK": 10**5000}) is None


def test_an_input_too_long_to_print_gets_the_librarys_refusal():
    codes = ["DECK = 7", "do.hits(deck=DECK, wanted=4, draw=5)"]
    steps = [{"id": code, "kind": "cell", "code": code} for code in codes]
    reply = run_case(steps, 0, "DECK = 10**5000", lambda news: None)
    assert "past the limit" in reply["refusal"]
