"""The games whose mulligans the calculator knows, and whether a deck list fits the chosen one.

No field names the game. It follows from the fields of its rules, so a link cannot contradict it.
"""

import re
from collections.abc import Container
from typing import NamedTuple

import deckodds as do
from inpage.calculators.fields import Form
from inpage.calculators.tags import tapped_names


class Game(NamedTuple):
    name: str
    rule: str
    hand: int
    times: int
    free: int
    sizes: Container[int]  # of its decks
    telltale: Container[int] = ()  # the sizes of list that point to it
    seat: str = ""  # if the hand depends on it

    @property
    def title(self) -> str:
        return f"{self.name} {self.seat}".strip()

    def fields(self) -> dict[str, str]:
        """The form's fields as this game starts."""
        numbers = {"hand": self.hand, "times": self.times, "free": self.free, "taken": 0}
        return {"rule": self.rule} | {name: str(n) for name, n in numbers.items()}


# Magic allows more mulligans than these, but few players go below five cards.
MAGIC = Game(
    "Magic",
    "london",
    hand=7,
    times=2,
    free=0,
    sizes=(*range(40, 46), *range(60, 98)),
    telltale=(60,),
)
COMMANDER = Game(
    "Commander", "london", hand=7, times=3, free=1, sizes=(98, 99), telltale=(98, 99, 100)
)
GOING_FIRST = Game(
    "Hearthstone", "replace", hand=3, times=1, free=0, sizes=(20, 30, 40), seat="going first"
)
GOING_SECOND = GOING_FIRST._replace(hand=4, seat="going second")
GAMES = (MAGIC, COMMANDER, GOING_FIRST, GOING_SECOND)

_WITH_ITS_COMMANDER = 100
_FEWEST_LANDS = 0.28  # as a share of a deck, below which some may be untagged
_HEARTHSTONE_LINE = re.compile(r"^\s*(# *)?[12]x +\(\d+\) ", re.MULTILINE)  # "# 2x (1) Frostbolt"


def chosen_game(form: Form) -> Game | None:
    """The game with the form's rules. Under the London rule, you choose when to stop."""
    rules = form.text("rule"), form.number("hand"), form.number_or_zero("free")
    for game in GAMES:
        if rules == (game.rule, game.hand, game.free):
            is_allowed = game.rule == "london" or form.number("times") <= game.times
            return game if is_allowed else None
    return None


def games_of_list(form: Form, deck: do.Deck) -> tuple[Game, ...]:
    """The games that a list is plainly meant for."""
    has_costs = all(card.cost is not None for card in deck.counts())
    if has_costs and _HEARTHSTONE_LINE.search(form.text("list")):
        return GOING_FIRST, GOING_SECOND
    if _is_pokemon(deck):
        return ()
    return tuple(game for game in GAMES if len(deck) in game.telltale)


def misfit(form: Form, deck: do.Deck) -> str:
    """A warning if the list does not look like the chosen game's."""
    if _is_pokemon(deck):
        return "Pokémon's forced redraw is not covered, so this is not that game's chance."
    game = chosen_game(form)
    if game is None:
        return ""
    likely = games_of_list(form, deck)
    if likely and game not in likely:
        return f"This looks like a {likely[0].name} list, so check the game."
    if game is COMMANDER and len(deck) == _WITH_ITS_COMMANDER:
        return "All 100 cards are shuffled in, so take your commander off the list."
    if len(deck) not in game.sizes:
        return f"{game.name} seldom has a deck of {len(deck):,}, so check the list and the game."
    lands = deck.count("land")
    has_tapped_lands = any(name in deck for name in tapped_names(form, deck).get("land", []))
    if has_tapped_lands and lands < _FEWEST_LANDS * len(deck):
        return f"Only {lands} of the {len(deck)} cards are tagged as lands."
    return ""


def _is_pokemon(deck: do.Deck) -> bool:
    return "pokémon" in deck or "pokemon" in deck
