"""The {calculator} directive, which writes a form with the answer to its defaults."""

import json
from html import escape

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from booksite.calculators.forms import FORMS, Field
from deckodds import spire
from deckodds.book import STARTERS, deck_list, starter_deck
from inpage.calculators.answers import answer

_TYPED = 'autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"'
_FILE = (
    '<div class="field wide file"><label for="relic-file">Choose or drop a .run or .autosave file'
    '</label><input type="file" id="relic-file"><p class="note" aria-live="polite"></p></div>'
)


def _options(choices: tuple[tuple[str, str], ...]) -> str:
    return "".join(f'<option value="{escape(value)}">{words}</option>' for value, words in choices)


def _field(form: str, field: Field) -> str:
    key, value = f"{form}-{field.name}", escape(field.default)
    if field.kind == "hidden":
        return f'<input type="hidden" id="{key}" name="{field.name}" value="{value}">'
    common = f'id="{key}" name="{field.name}" aria-describedby="{key}-error" {_TYPED}'
    rows = min(field.default.count("\n") + 2, 6)
    control = {
        "number": f'<div class="line"><input {common} inputmode="numeric" value="{value}"></div>',
        "text": f'<input {common} value="{value}">',
        "box": f'<input {common} type="checkbox">',
        "choice": f"<select {common}>{_options(field.choices)}</select>",
    }.get(field.kind, f'<textarea {common} rows="{rows}" wrap="off">{value}</textarea>')
    html = (
        f'<div class="field{"" if field.kind == "number" else " wide"}">'
        f'<label for="{key}">{field.label}</label>{control}</div>'
        f'<div class="error" id="{key}-error"></div>'
    )
    if form == "relic" and field.kind == "deck":
        return _FILE + _starters(form) + html + _card_box(form, "Add a card") + _deck_view(form)
    if (form, field.name) == ("lethal", "energy"):
        return f'{html}<div class="piles wide"></div>{_card_box(form, "Add a card to the pile")}'
    return _starters(form) + html + _deck_view(form) if field.kind == "deck" else html


def _card_box(form: str, label: str) -> str:
    names = "".join(f'<option value="{escape(name)}">' for name in spire.names())
    return (
        f'<div class="field wide add"><label for="{form}-add">{label}</label><div class="line">'
        f'<input id="{form}-add" list="{form}-names" {_TYPED}><button type="button">Add</button>'
        f'</div><p class="note" aria-live="polite"></p><datalist id="{form}-names">{names}'
        "</datalist></div>"
    )


def _starters(form: str) -> str:
    decks = tuple(
        (deck_list(starter_deck(name, bane=bane)), name + " with Ascender's Bane" * bane)
        for name in STARTERS
        for bane in (False, True)
    )
    return (
        f'<div class="field wide"><label for="{form}-starter">Start from a deck</label>'
        f'<div class="line"><select class="starter" id="{form}-starter" autocomplete="off">'
        f"{_options((('', 'Choose…'), *decks))}</select>"
        '<button type="button" class="undo" hidden>Undo</button></div></div>'
    )


def _deck_view(form: str) -> str:
    tag = (
        f'<div class="line"><label for="{form}-tag">Tap cards to tag them as</label>'
        f'<input class="tag" id="{form}-tag" value="land" {_TYPED}></div>'
    ) * any(field.name == "tags" for field in FORMS[form])
    return (
        '<div class="deck wide" hidden><ul class="doubts"></ul>'
        f'<details{" open" * bool(tag)}><summary></summary>{tag}<div class="cards"></div>'
        "</details></div>"
    )


def _fields(form: str) -> str:
    html = ""
    for fold in dict.fromkeys(field.folded for field in FORMS[form]):
        inside = "".join(_field(form, field) for field in FORMS[form] if field.folded == fold)
        inside = f'<div class="fields">{inside}</div>'
        html += f"<details><summary>{fold}</summary>{inside}</details>" if fold else inside
    return html


class Calculator(SphinxDirective):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        name, is_code = self.arguments[0], self.arguments[0] == "python"
        defaults = json.dumps({field.name: field.default for field in FORMS[name]})
        reply = (
            {"sentence": "Shift+Enter runs it."} if is_code else json.loads(answer(name, defaults))
        )
        default = json.dumps(reply).replace("<", "\\u003c")
        form = (
            f'<form class="calculator" data-name="{name}" data-state="done" novalidate>'
            '<div class="answer"><div tabindex="0">'
            f'<p class="status" role="status">{escape(reply["sentence"])}</p>'
            f'<p class="also">{escape(reply.get("also", ""))}</p></div>'
            '<button type="button" class="stop" hidden>Stop</button>'
            '<button type="button" class="retry" hidden>Try again</button></div>'
            f'{_fields(name)}<div class="buttons">'
            f'<button type="submit" disabled>{"Run" if is_code else "Calculate"}</button>'
            + '<button type="button" class="keep" disabled>Keep to compare</button>'
            * (not is_code)
            + '</div><p class="too-long" hidden>This is too long for a link, so copy the text.</p>'
            '<div class="compare"></div><div class="result"></div>'
            f'<script class="default" type="application/json">{default}</script></form>'
        )
        return [nodes.raw("", form, format="html")]


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("calculator", Calculator)
    return {"parallel_read_safe": True}
