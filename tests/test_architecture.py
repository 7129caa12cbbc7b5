"""Imports run one way, and the public names are the documented ones."""

import ast
import subprocess
import sys
from pathlib import Path

import deckodds as do

LIBRARY = Path(do.__file__).parent


def test_the_exact_core_loads_only_the_standard_library():
    code = (
        "import sys; before = set(sys.modules); import deckodds as do\n"
        "do.run_lengths((2, 2))._repr_html_(), do.Deck.parse('Zap')\n"
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert set(loaded) - sys.stdlib_module_names == {"deckodds"}


def test_the_simulation_takes_no_formula_from_the_core():
    nodes = ast.walk(ast.parse((LIBRARY / "_dealing.py").read_text("utf-8")))
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert {name for name in imported if "deckodds" in name} == {"deckodds._card", "deckodds._turn"}


def test_every_public_call_has_an_example_and_is_in_the_manual():
    manual = (Path(__file__).parents[1] / "book/reference/library.md").read_text("utf-8")
    for name in do.__all__:
        assert f":: deckodds.{name}\n" in manual
    calls = [getattr(module, name) for module in (do, do.simulate) for name in module.__all__]
    assert [call for call in calls if callable(call) and ">>>" not in call.__doc__] == []
