"""Imports point one way, nothing reaches into another module, and the manual has every call."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import deckodds as do
from booksite.running.chapters import load
from project import PAGES, ROOT

LIBRARY = Path(do.__file__).parent
# A folder may import only from the lines below its own.
LAYERS = """
__main__
_command
book
spire
simulate
_draws _turns _runs
_cards
_chances
_lists
_display
_guards
""".strip().splitlines()
DEPTH = {folder: depth for depth, line in enumerate(LAYERS) for folder in line.split()}
PUBLIC = {"deckodds", "deckodds.book", "deckodds.spire"}


def module_of(path):
    return ".".join(path.relative_to(LIBRARY.parent).with_suffix("").parts).removesuffix(
        ".__init__"
    )


TREES = {module_of(path): ast.parse(path.read_text("utf-8")) for path in LIBRARY.rglob("*.py")}


def imports(tree):
    """The library's modules that some code imports, wherever in it the import stands."""
    found = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            assert not node.level
            whole = (f"{node.module}.{alias.name}" for alias in node.names)
            found |= {name if name in TREES else node.module for name in whole}
    return {name for name in found if name.partition(".")[0] == "deckodds"}


def borrowed(tree):
    """The underscore names that some code takes from elsewhere."""
    nodes = list(ast.walk(tree))
    own = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    own |= {n.attr for n in nodes if isinstance(n, ast.Attribute) and type(n.ctx) is ast.Store}
    own |= {ast.unparse(node.target) for node in nodes if isinstance(node, ast.AnnAssign)}
    read = {
        n.attr for n in nodes if isinstance(n, ast.Attribute) and ast.unparse(n.value) != "self"
    }
    read |= {
        alias.name
        for node in nodes
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
        if f"{node.module}.{alias.name}" not in TREES
    }
    return {name for name in read - own - {"_replace", "_fields"} if re.match("_[a-zA-Z]", name)}


@pytest.mark.parametrize("module", sorted(set(TREES) - {"deckodds"}))
def test_imports_point_down_the_layers(module):
    folder = module.split(".")[1]
    for target in imports(TREES[module]):
        if target == "deckodds":  # only the edges may use the public names
            assert folder in ("_command", "book")
        elif (other := target.split(".")[1]) != folder:
            assert DEPTH[other] > DEPTH[folder], target


def test_imports_make_no_circle():
    graph = {module: imports(tree) for module, tree in TREES.items()}
    assert set(TopologicalSorter(graph).static_order()) == set(TREES)


@pytest.mark.parametrize("module", sorted(TREES))
def test_no_module_reads_anothers_private_names(module):
    assert borrowed(TREES[module]) == set()


def test_the_book_uses_no_private_name():
    scripts = [ROOT / "make.py", *(ROOT / "book").rglob("*.py")]
    code = {str(path): path.read_text("utf-8") for path in scripts}
    for page in PAGES:
        cells = load(ROOT / "book", page).cells
        inline = re.findall(r"\{eval\}`([^`]+)`", "".join(cell.source for cell in cells))
        code[page] = "\n".join([c.source for c in cells if c.cell_type == "code"] + inline)
    for name, text in code.items():
        assert imports(ast.parse(text)) <= PUBLIC, name
        assert borrowed(ast.parse(text)) == set(), name


def test_the_checks_above_see_a_private_name():
    tree = ast.parse("from deckodds import _guards\nfrom deckodds.book import _x\ndeck._stacks")
    assert (imports(tree) - PUBLIC, borrowed(tree)) == ({"deckodds._guards"}, {"_x", "_stacks"})


def test_the_exact_calls_load_only_the_standard_library():
    code = (
        "import sys; before = set(sys.modules); import deckodds as do\n"
        "from deckodds.book import chance, table, starter_deck\n"
        "do.run_lengths((2, 2))._repr_html_(), do.Deck.parse('Zap')\n"
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert set(loaded) - sys.stdlib_module_names == {"deckodds"}


def test_the_simulation_takes_no_formula_from_the_exact_calls():
    used = set().union(*(imports(TREES[module]) for module in TREES if ".simulate" in module))
    assert {name.split(".")[1] for name in used} == {"simulate", "_cards", "_guards"}
    assert "deckodds._cards.hands" not in used


def test_every_public_call_has_an_example_and_is_in_the_manual():
    manual = "".join(page.read_text("utf-8") for page in (ROOT / "book/reference").glob("*.md"))
    for name in do.__all__:
        assert name == "spire" or f":: deckodds.{name}\n" in manual
    assert all(f":: deckodds.spire.{name}\n" in manual for name in do.spire.__all__)
    modules = (do, do.simulate, do.spire)
    calls = [getattr(module, name) for module in modules for name in module.__all__]
    assert [call for call in calls if callable(call) and ">>>" not in call.__doc__] == []
