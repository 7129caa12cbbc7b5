"""The {calculator} directive, which writes a form with the answer to its defaults."""

import json

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from booksite.calculators.forms import FORMS, Field, defaults
from booksite.markup import html_node
from deckodds import spire
from deckodds.book import STARTERS, deck_list, starter_deck
from inpage.calculators.answers import answer
from inpage.calculators.experiments import EXPERIMENTS
from inpage.calculators.games import GAMES
from inpage.calculators.replies import Reply

_OWN_TEMPLATES = ("relic", "lethal", "mulligan", "python")  # each extends form.html


class Calculator(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        return [form_node(self.arguments[0])]


def form_node(name: str) -> nodes.raw:
    template = name if name in _OWN_TEMPLATES else "form"
    if name in EXPERIMENTS:
        template = "tally"
    return html_node(
        f"calculators/{template}.html",
        name=name,
        experiments=EXPERIMENTS,
        games=GAMES,
        folds=_fields_by_fold(name),
        has_tags="tags" in defaults(name),
        reply=_first_reply(name),
        starters=_land_decks() if name == "mulligan" else _starter_lists(),
        card_names=spire.names(),
    )


def _fields_by_fold(name: str) -> dict[str, list[Field]]:
    folds: dict[str, list[Field]] = {}
    for field in FORMS[name]:
        folds.setdefault(field.fold, []).append(field)
    return folds


def _first_reply(name: str) -> Reply:
    if name == "python":  # its code runs only when the reader says so
        return {"sentence": "Shift+Enter runs it."}
    reply: Reply = json.loads(answer(name, json.dumps(defaults(name))))
    return reply


def _starter_lists() -> dict[str, str]:
    lists = {}
    for character in STARTERS:
        lists[character] = deck_list(starter_deck(character))
        lists[f"{character} with Ascender's Bane"] = deck_list(starter_deck(character, bane=True))
    return lists


def _land_decks() -> dict[str, str]:
    """Each has the cards that the form's first wish names."""
    lists = {}
    for cards, lands, elves in ((40, 17, 2), (60, 24, 4), (99, 37, 1)):
        lines = f"{lands}x Land\n{elves} Llanowar Elves\n{cards - lands - elves}x Other"
        lists[f"{cards} cards with {lands} lands"] = lines
    return lists


def setup(app: Sphinx) -> None:
    app.add_directive("calculator", Calculator)
