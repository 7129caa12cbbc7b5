"""Say which exercises are homework, and which of a page's cells belong to their solutions.

An exercise is homework if it or its solution has the class `homework`, or with `hide_solutions`.
"""

import re
from collections.abc import Container, Mapping
from pathlib import Path
from typing import Any

import yaml
from sphinx.application import Sphinx
from sphinx.config import Config

CLASS = "homework"
HAND_IN = "This is homework, so it is not marked here. Hand in your answer, with your working."
FOLDS = {"dropdown", "sd-dropdown", "toggle"}  # as classes. A fold in an exercise is a hint
GATE = re.compile(r"\{solution-(?:start\} *(?P<label>\S+)|end\})")  # either end of a solution
_DIRECTIVE = re.compile(
    r"""                                # ```{exercise} Two Defends
    \{ (?P<name> exercise | solution ) (?: -start )? \} (?P<argument> .* ) \n
    (?P<options> (?: [ ]* :\w .* \n )* )
    """,
    re.VERBOSE,
)
_OPTION = re.compile(r":(\w+):(.*)")


def labels(app: Sphinx) -> set[str]:
    """The label of each homework exercise, once the build has read every page."""
    registry = getattr(app.env, "sphinx_exercise_registry", {})
    parts = [entry["node"] for entry in registry.values()]
    return {
        part.get("target_label", part["label"])
        for part in parts
        if app.config.all_homework or CLASS in part["classes"]
    }


def labels_in_source(root: Path) -> set[str]:
    """The same, for a job that runs no build."""
    settings = yaml.safe_load((root / "_config.yml").read_bytes())["sphinx"]["config"]
    found = set()
    for page in (root / "book").rglob("*.md"):
        for directive in _DIRECTIVE.finditer(page.read_text("utf-8")):
            options = dict(_OPTION.findall(directive["options"]))
            is_solution = directive["name"] == "solution"
            label = directive["argument"] if is_solution else options.get("label", "")
            if settings.get("hide_solutions") or CLASS in options.get("class", "").lower():
                found.add(label.strip())
    return found


def solving_cells(notebook: Mapping[str, Any], exercises: Container[str]) -> set[int]:
    """The code cells that lie in the solutions of these exercises, by their indexes."""
    found, solving = set(), None
    for index, cell in enumerate(notebook["cells"]):
        if cell["cell_type"] != "code":
            for gate in GATE.finditer("".join(cell["source"])):
                solving = gate["label"]
        elif solving in exercises:
            found.add(index)
    return found


def _take_over_hide_solutions(app: Sphinx, config: Config) -> None:
    """sphinx-exercise would drop only a solution's start, and the keys need all of it."""
    config.all_homework = config.hide_solutions
    config.hide_solutions = False


def setup(app: Sphinx) -> None:
    app.add_config_value("all_homework", False, "html")
    app.connect("config-inited", _take_over_hide_solutions)
