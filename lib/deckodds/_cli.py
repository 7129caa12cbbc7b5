"""The `deckodds` command, which gives a teacher a copy of the book to change."""

import argparse
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

from deckodds._extras import needs

_PARTS = ("_config.yml", "_toc.yml", "LICENSE", "book")
_TOOLS = ("jupyter_book", "sphinx_exercise", "matplotlib", "pandas", "scipy", "tqdm")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    parser = argparse.ArgumentParser(prog="deckodds", description="Odds of the Draw")
    about = "write an editable copy of the book to DIR, and build its site in DIR/_build/html"
    book = parser.add_subparsers(dest="command", required=True).add_parser(
        "book", help=about, description=about
    )
    book.add_argument("folder", metavar="DIR", type=Path, help="a new or empty folder")
    folder = parser.parse_args(arguments).folder.expanduser().absolute()
    try:
        _copy(folder)
    except (OSError, ModuleNotFoundError) as problem:
        print(f"deckodds: {problem}", file=sys.stderr)
        return 1
    build = ["build", str(folder), "-W", "-n", "--keep-going", "--all"]
    # Through this Python, so that it works when the environment is not on PATH.
    tool = [sys.executable, "-c", "from jupyter_book.cli.main import main; main()"]
    status = subprocess.run([*tool, *build], check=False).returncode
    print(f"The book's source is in {folder}. To build it again:")
    print(f'  jupyter-book build "{folder}"', *build[2:])
    return status


def _copy(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise FileExistsError(f"{folder} is not an empty folder, so nothing was written")
    with needs("book", "Building the book"):
        for tool in _TOOLS:
            import_module(tool)
    package = Path(__file__).parent
    source = package / "_book_source"
    if not source.is_dir():  # an editable install, which reads the checkout itself
        source = package.parents[1]
    folder.mkdir(parents=True, exist_ok=True)
    for part in _PARTS:
        if (source / part).is_dir():
            litter = shutil.ignore_patterns("__pycache__", ".*")
            shutil.copytree(
                source / part, folder / part, ignore=litter, copy_function=shutil.copyfile
            )
        else:
            shutil.copyfile(source / part, folder / part)
