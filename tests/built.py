"""Read the built site, and ask its calculators, with no browser."""

import json
from functools import cache
from urllib.parse import parse_qsl, urlsplit

from bs4 import BeautifulSoup

from booksite.calculators.forms import defaults
from inpage.calculators.answers import answer


@cache
def read(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def reply(name, **fields):
    assert set(fields) <= set(defaults(name))
    return json.loads(answer(name, json.dumps(defaults(name) | fields)))


def edited(name, *edits, **fields):
    """The reply to the last of some taps on a calculator's form, with the `fill` of them all."""
    fill = {}
    for edit in edits:
        sent = defaults(name) | fields | fill | {"edit": json.dumps(edit)}
        said = json.loads(answer("edit", json.dumps(sent)))
        if "error" in said:
            return said
        fill |= said["fill"]
    return said | {"fill": fill}


def follow(link):
    """The reply of the calculator that a link fills in."""
    address = urlsplit(link)
    name, fields = address.fragment, parse_qsl(address.query, keep_blank_values=True)
    return reply(name, **{key.removeprefix(f"{name}."): value for key, value in fields})
