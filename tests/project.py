"""Where the book is, what it holds, and how `make book` builds it."""

import subprocess
import sys
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[1]
_TOC = yaml.safe_load((ROOT / "_toc.yml").read_text("utf-8"))
PAGES = [_TOC["root"], *(page["file"] for part in _TOC["parts"] for page in part["chapters"])]
CHAPTERS = [p["file"] for part in _TOC["parts"] if "numbered" in part for p in part["chapters"]]
_ON_EVERY_CHANGE = ("book/drawing", "book/runs")


def mostly_scheduled(pages):
    """These pages as a slow test's cases, of which only two chapters run on every change."""
    return [
        pytest.param(page, marks=[] if page in _ON_EVERY_CHANGE else pytest.mark.scheduled)
        for page in pages
    ]


def make(folder, *job):
    command = [sys.executable, folder / "make.py", *job]
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
