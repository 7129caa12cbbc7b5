"""Read the command line, write or update the copy, and build its site."""

import argparse
import subprocess
import sys
from collections.abc import Sequence
from importlib.metadata import distribution
from pathlib import Path

from deckodds import __version__
from deckodds._guards.extras import needs

# Enough of the [book] extra to tell that it is installed, before anything is written.
_TOOLS = ("jupyter-book", "sphinx-exercise", "jupytext", "ruamel.yaml", "matplotlib", "tqdm")
_INTERRUPTED = 130  # as a shell reports Ctrl+C


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    options = _parser().parse_args(arguments)
    folder = options.folder.expanduser().absolute()
    try:
        _write(folder, update=options.update)
    except (OSError, ValueError, ModuleNotFoundError) as problem:
        print(f"deckodds: {problem}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("deckodds: stopped, and nothing is lost. Run the command again.", file=sys.stderr)
        return _INTERRUPTED
    return _build(folder)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="deckodds", description="Odds of the Draw")
    parser.add_argument("--version", action="version", version=f"deckodds {__version__}")
    commands = parser.add_subparsers(dest="command", required=True)
    about = "write an editable copy of the book to DIR, and build its site in DIR/_build/html"
    book = commands.add_parser("book", help=about, description=about)
    book.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder")
    book.add_argument(
        "--update",
        action="store_true",
        help="bring the copy in DIR up to date, and keep every page that you changed or added",
    )
    return parser


def _write(folder: Path, *, update: bool) -> None:
    with needs("book", "Building the book"):
        for tool in _TOOLS:
            distribution(tool)
        from deckodds._command import copies
    if update:
        copies.update(folder)
    else:
        copies.create(folder)


def _build(folder: Path) -> int:
    script = folder / "make.py"
    try:
        status = subprocess.run([sys.executable, script, "book"], check=False).returncode
    except KeyboardInterrupt:
        status = _INTERRUPTED
    print(f"The book's source is in {folder}. To build it again:")
    print(f'  python "{script}" book')
    print("Before you publish it: a public repository shows your homework's solutions.")
    return status
