"""The fields of each calculator."""

from dataclasses import dataclass
from typing import Literal

from deckodds.book import deck_list, starter_deck
from inpage.calculators.experiments import EXPERIMENTS, Experiment


@dataclass(frozen=True)
class Field:
    """One input. Its name is part of shared links, so it must never change."""

    name: str
    label: str  # a hidden field has one only if a comparison should show it
    default: str = ""
    kind: Literal["number", "text", "lines", "deck", "box", "choice", "hidden"] = "number"
    fold: str = ""  # the title of the fold that it is in
    choices: tuple[tuple[str, str], ...] = ()  # each a value and its words
    signed: bool = False  # whether its buttons can step a number below 0
    blank: str = ""  # what a number means when it is left blank, which is one step below 0


def _deck(default: str) -> Field:
    return Field("list", "Deck list", default, kind="deck")


def _wishes(default: str) -> Field:
    return Field("wishes", "Wishes, one a line", default, kind="lines")


def _pile(name: str, label: str, default: str) -> Field:
    return Field(name, label, default, kind="lines", fold="The piles as lists")


def _tally(experiment: Experiment) -> list[Field]:
    """A link's totals, the list of pairs, and the changes to make to it."""
    return [Field(name, "", kind="hidden") for name in (*experiment.fields(), "kept", "edits")]


_DRAW = Field("draw", "Cards drawn", "5")
_ENERGY = Field("energy", "Energy", "3")
_TAGS = Field("tags", "Tags", kind="hidden")
_DISCARDS = "Discard pile"
_RULES = (("london", "London: a whole new hand"), ("replace", "Replace any cards"))
_STANCES = (("", "None"), ("wrath", "Wrath"), ("calm", "Calm"))
_CODE = "import deckodds as do\n\ndo.draws_until(\n    deck=10, wanted=4\n)"

FORMS = {
    "hits": [
        Field("deck", "Cards in the draw pile", "7"),
        Field("wanted", "Wanted cards among them", "4"),
        _DRAW,
        Field("need", "Wanted cards you need", "3"),
        Field("discard", "Cards in the discard pile", "0", fold=_DISCARDS),
        Field("wanted_in_discard", "Wanted cards in the discard pile", "0", fold=_DISCARDS),
    ],
    "combo": [
        _deck(deck_list(starter_deck("Ironclad"))),
        _TAGS,
        _wishes("Bash: 1; Strike: 1"),
        _DRAW,
    ],
    "playable": [
        _deck(deck_list(starter_deck("Silent"))),
        _DRAW,
        _ENERGY,
        Field("need", "Cards you hope to play", "4"),
        Field("confused", "Confused: each cost is rolled from 0 to 3", kind="box"),
        Field("forced", "A card on top that you must play, if any", kind="text"),
    ],
    "runs": [
        Field("colours", "Cards of each colour", "26, 26", kind="text"),
        Field("jokers", "Jokers", "1"),
        Field("length", "Streak length", "5"),
        Field("cards", "Coloured cards in a game", "60"),
        Field("colour", "Only colour number (first is 0)", blank="any"),
    ],
    "relic": [
        _deck("5 Strike\n4 Defend\n1 Bash\n1 Carnage\n1 Bludgeon"),
        _ENERGY,
        Field("draw", "Cards drawn without it", "5"),
    ],
    "lethal": [
        Field("hp", "Enemy's HP and block", "24"),
        _ENERGY,
        Field("strength", "Your Strength", "0", signed=True),
        Field("block", "Your block", "0"),
        Field("vulnerable", "The enemy is Vulnerable", kind="box"),
        Field("weak", "You are Weak", kind="box"),
        Field("no_draw", "You have No Draw", kind="box"),
        Field("stance", "Your stance", kind="choice", choices=_STANCES),
        Field("in_force", "Played cards that still count, such as Corruption", kind="text"),
        Field("played", "Cards played this turn", "0"),
        Field("top", "Cards known to be on top of the draw pile, topmost first", kind="text"),
        Field("buried", "Cards just shuffled in, and so not on top", kind="text"),
        Field("playing", "", kind="hidden"),  # the play that waits on a question
        Field("report", "", kind="hidden"),  # what the last play did
        Field("note", "", kind="hidden"),  # what the last play leaves to correct
        _pile("hand", "Hand", "1 Pommel Strike\n2 Strike\n2 Defend"),
        _pile("pile", "Draw pile", "2 Strike\n2 Defend\n1 Bash\n1 Twin Strike\n1 Carnage"),
        _pile("discard", "Discard pile", ""),
    ],
    "mulligan": [
        _deck("24x Land\n4 Llanowar Elves\n32x Other"),
        _TAGS,
        _wishes("2+ lands and a Llanowar Elves"),
        Field("then", "Draws after you keep", "0"),
        Field("rule", "Rule", "london", kind="choice", choices=_RULES),
        Field("hand", "Cards in an opening hand", "7"),
        Field("times", "Mulligans allowed", "2"),
        Field("free", "Free ones among them", "0"),
        Field("taken", "Mulligans taken", "0"),
        Field("held", "Your hand", kind="hidden"),
    ],
    "python": [Field("code", "Python code", _CODE, kind="lines")],
    **{name: _tally(experiment) for name, experiment in EXPERIMENTS.items()},
}


def defaults(name: str) -> dict[str, str]:
    return {field.name: field.default for field in FORMS[name]}
