"""The games whose mulligans the calculator knows, and whether a deck list fits the chosen one.

No field names the game. It follows from the fields of its rules, so a link cannot contradict it.
"""

import re
from typing import NamedTuple

import deckodds as do
from inpage.calculators.fields import Form


class Game(NamedTuple):
    title: str
    rule: str
    hand: int
    times: int
    free: int
    sizes: range  # of its decks

    def fields(self) -> dict[str, str]:
        """The form's fields as this game starts."""
        numbers = {"hand": self.hand, "times": self.times, "free": self.free, "taken": 0}
        return {"rule": self.rule, "held": ""} | {name: str(n) for name, n in numbers.items()}


# Magic allows more mulligans than these, but few players go below five cards.
MAGIC = Game("Magic", "london", hand=7, times=2, free=0, sizes=range(40, 98))
COMMANDER = Game("Commander", "london", hand=7, times=3, free=1, sizes=range(98, 100))
GOING_FIRST = Game("Hearthstone going first", "replace", 3, times=1, free=0, sizes=range(20, 41))
GOING_SECOND = GOING_FIRST._replace(title="Hearthstone going second", hand=4)
GAMES = (MAGIC, COMMANDER, GOING_FIRST, GOING_SECOND)

_WITH_ITS_COMMANDER = 100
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
    """The games that a list is plainly meant for. A half-typed one points to none."""
    if _HEARTHSTONE_LINE.search(form.text("list")):
        return GOING_FIRST, GOING_SECOND
    if len(deck) in COMMANDER.sizes or len(deck) == _WITH_ITS_COMMANDER:
        return (COMMANDER,)
    if len(deck) == 60 and not _is_pokemon(deck):
        return (MAGIC,)
    return ()


def show_game(form: Form, deck: do.Deck) -> None:
    """The page moves to the `listed` game when the player has just given such a list."""
    game = chosen_game(form)
    likely = games_of_list(form, deck)
    listed = game if game in likely else next(iter(likely), None)
    form.view["game"] = {
        "chosen": game.title if game else "",
        "listed": listed.title if listed else "",
    }


def misfit(form: Form, deck: do.Deck) -> str:
    """A warning if the list does not look like the chosen game's."""
    if _is_pokemon(deck):
        return "Pokémon's forced redraw is not covered, so this is not that game's chance."
    game = chosen_game(form)
    if game is None:
        return ""
    likely = games_of_list(form, deck)
    if likely and game not in likely:
        return f"This looks like a {likely[0].title.split()[0]} list, so check the game."
    if game is COMMANDER and len(deck) == _WITH_ITS_COMMANDER:
        return "All 100 cards are shuffled in, so take your commander off the list."
    if len(deck) not in game.sizes:
        return f"A deck of {len(deck):,} is unusual in {game.title.split()[0]}, so check the game."
    return ""


def _is_pokemon(deck: do.Deck) -> bool:
    return "pokémon" in deck or "pokemon" in deck
