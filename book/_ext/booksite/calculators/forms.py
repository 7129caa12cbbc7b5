"""The fields of each calculator."""

from dataclasses import dataclass

from deckodds.book import deck_list, starter_deck
from inpage.calculators.tally import EXPERIMENTS


@dataclass(frozen=True)
class Field:
    """One input. Its name is part of shared links, so it must never change."""

    name: str
    label: str
    default: str = ""
    kind: str = "number"  # or "text", "lines", "deck", "box", "choice" or "hidden"
    folded: str = ""  # the name of the fold that it is in
    choices: tuple[tuple[str, str], ...] = ()


_DRAW = Field("draw", "Cards drawn", "5")
_TAGS = Field("tags", "Tags", kind="hidden")
_EFFECTS, _LISTS = "Strength, Vulnerable and Weak", "The piles as lists"
_PILE = "2 Strike\n2 Defend\n1 Bash\n1 Twin Strike\n1 Carnage"
_RULES = (("london", "London: a whole new hand"), ("replace", "Replace any cards"))
_CODE = "import deckodds as do\n\ndo.draws_until(\n    deck=10, wanted=4\n)"

FORMS = {
    "hits": [
        Field("deck", "Cards in the draw pile", "7"),
        Field("wanted", "Wanted cards among them", "4"),
        _DRAW,
        Field("need", "Wanted cards you need", "3"),
        Field("discard", "Cards in the discard pile", "0", folded="Discard pile"),
        Field("wanted_in_discard", "Wanted cards in the discard pile", "0", folded="Discard pile"),
    ],
    "combo": [
        Field("list", "Deck list", deck_list(starter_deck("Ironclad")), "deck"),
        _TAGS,
        Field("wishes", "Wishes, one a line", "Bash: 1; Strike: 1", "lines"),
        _DRAW,
    ],
    "playable": [
        Field("list", "Deck list", deck_list(starter_deck("Silent")), "deck"),
        _DRAW,
        Field("energy", "Energy", "3"),
        Field("need", "Cards you hope to play", "4"),
        Field("confused", "Confused: each cost is rolled from 0 to 3", kind="box"),
        Field("forced", "A card on top that you must play, if any", kind="text"),
    ],
    "runs": [
        Field("colours", "Cards of each colour", "26, 26", "text"),
        Field("jokers", "Jokers", "1"),
        Field("length", "Streak length", "5"),
        Field("cards", "Coloured cards in a game", "60"),
        Field("colour", "Only colour number (first is 0)"),
    ],
    "relic": [
        Field("list", "Deck list", "5 Strike\n4 Defend\n1 Bash\n1 Carnage\n1 Bludgeon", "deck"),
        Field("energy", "Energy", "3"),
        Field("draw", "Cards drawn without it", "5"),
    ],
    "lethal": [
        Field("hp", "Enemy's HP and block", "24"),
        Field("energy", "Energy", "3"),
        Field("strength", "Your Strength", "0", folded=_EFFECTS),
        Field("vulnerable", "The enemy is Vulnerable", kind="box", folded=_EFFECTS),
        Field("weak", "You are Weak", kind="box", folded=_EFFECTS),
        Field("hand", "Hand", "1 Pommel Strike\n2 Strike\n2 Defend", "lines", _LISTS),
        Field("pile", "Draw pile", _PILE, "lines", _LISTS),
        Field("discard", "Discard pile", "", "lines", _LISTS),
    ],
    "mulligan": [
        Field("list", "Deck list", "24x Land\n4 Llanowar Elves\n32x Other", "deck"),
        _TAGS,
        Field("wishes", "Wishes, one a line", "2+ lands and a Llanowar Elves", "lines"),
        Field("hand", "Cards in an opening hand", "7"),
        Field("then", "Draws after you keep", "0"),
        Field("times", "Mulligans allowed", "2"),
        Field("rule", "Rule", "london", "choice", choices=_RULES),
    ],
    "python": [Field("code", "Python code", _CODE, "lines")],
} | {
    name: [Field(f"n{k}", f"{tally.counted}: {result}") for k, (result, _) in tally.rows().items()]
    for name, tally in EXPERIMENTS.items()
}
