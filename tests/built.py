"""Read the built site, and ask its calculators, with no browser."""

import json
from functools import cache
from urllib.parse import parse_qsl, urlsplit

from bs4 import BeautifulSoup

from booksite.calculators.forms import FORMS
from inpage.calculators.answers import answer


@cache
def read(path):
    return BeautifulSoup(path.read_text("utf-8"), "html.parser")


def defaults(name):
    return {field.name: field.default for field in FORMS[name]}


def reply(name, **fields):
    assert set(fields) <= set(defaults(name))
    return json.loads(answer(name, json.dumps(defaults(name) | fields)))


def follow(link):
    """The reply of the calculator that a link fills in."""
    _, _, _, query, name = urlsplit(link)
    fields = parse_qsl(query, keep_blank_values=True)
    return reply(name, **{key.removeprefix(f"{name}."): value for key, value in fields})
