"""Where the book is, and how `make book` builds it."""

import re
import subprocess
import sys
from pathlib import Path

from print_pdf import pages

ROOT = Path(__file__).parents[1]
PAGES = pages(ROOT)
CHAPTERS = [f"book/{n}" for n in ("drawing", "combos", "snecko", "snecko-decks", "runs", "streaks")]


def build(folder):
    """Build the book in a folder, with the very flags that the Makefile uses."""
    flags = re.search(r"jupyter-book build \. (.*)", (ROOT / "Makefile").read_text())[1].split()
    command = [Path(sys.executable).with_name("jupyter-book"), "build", folder, *flags]
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
