"""rules.toml covers every card whose row does not say it all, in words that the rules know."""

import tomllib
from collections import Counter
from importlib.resources import files

import pytest

from deckodds.spire import _effects
from deckodds.spire._rules import printed
from deckodds.spire._steps import steps_in
from spire import plain

DATA = tomllib.loads((files("deckodds.spire") / "data/rules.toml").read_text("utf-8"))
TREATED = Counter(
    [
        *DATA["exact"],
        *DATA["minimum"],
        *DATA["minimum_block"],
        *DATA["marks"]["as_numbers"],
        *DATA["marks"]["never"],
    ]
)


def test_every_name_is_a_card_and_is_treated_in_one_way():
    marked = {name for names in DATA["marks"].values() for name in names}
    assert {*TREATED, *marked} <= set(plain.CARDS)
    assert max(TREATED.values()) == 1


def test_no_card_is_taken_for_exact_by_being_left_out():
    incomplete = {
        name.removesuffix("+") for name, row in plain.CARDS.items() if not row["complete"]
    }
    assert incomplete - set(TREATED) == set()


def test_every_step_of_every_card_has_a_meaning():
    for card in map(printed, plain.CARDS):
        assert card.needs in {"", *_effects.NEEDS}
        for step in [*card.steps, *(step for steps in card.on.values() for step in steps)]:
            verbs = _effects.PICKS if step.pick else {"give up", *_effects.EFFECTS}
            assert step.verb in verbs, card.name
            assert step.per in {"", *_effects.MEASURES}, card.name
            assert step.among in {"", *_effects.AMONG}, card.name
            assert step.when in {"", "maybe", *_effects.CONDITIONS}, card.name
            assert step.card in {"", *plain.CARDS}, card.name


def test_a_sentence_that_is_no_step_names_its_card():
    with pytest.raises(ValueError, match="'draw 2 3' is not a step that Skim can take"):
        steps_in("draw 2 3", "Skim")
