"""Warn where a teacher meant an exercise as homework, but mistyped the line that says so.

MyST takes most such slips in silence, and the solution would then be published.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.logging import getLogger
from sphinx_exercise.nodes import is_exercise_node

from booksite.teaching import homework

_HEAD = re.compile(
    r"""
    \{ (?P<name> exercise | solution ) (?: -start )? \} (?P<argument> .* ) \n
    (?P<options> (?: [ ]* (?: :\w .* | class: .* )? \n )* )  # with blank lines and lost colons
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LABEL = re.compile(r":label: *(\S+)")
_NEARLY_HOMEWORK = re.compile(
    r"""
    ^ [ ]* (?: :? class \W .*? | : ) \b home? \W? w  # :class: home work, or :homework:
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_ADVICE = (
    "the exercise “{}” is not homework yet, so its solution would be published. "
    "Straight below its :label: line, give it one line such as “:class: homework” "
    "or “:class: coding homework”."
)


def meant_as_homework(source: str) -> Iterator[str]:
    """The label of each exercise on a page that has the class, or something like it."""
    for head in _HEAD.finditer(source):
        if _NEARLY_HOMEWORK.search(head["options"]):
            is_solution = head["name"] == "solution"
            yield from head["argument"].split() if is_solution else _LABEL.findall(head["options"])


def _warn(app: Sphinx, doctree: nodes.document, page: str) -> None:
    published = {node["label"] for node in doctree.findall(is_exercise_node)} - homework.labels(app)
    if published:
        source = Path(app.env.doc2path(page)).read_text("utf-8")
        for label in sorted(published.intersection(meant_as_homework(source))):
            getLogger(__name__).warning(_ADVICE.format(label), location=page)


def setup(app: Sphinx) -> None:
    app.connect("doctree-resolved", _warn)
