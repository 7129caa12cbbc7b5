"""Have npm install what a package.json asks for, and keep the result between builds."""

import json
import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from booksite.archives import version_of

_INSTALL = ["install", "--include=dev", "--ignore-scripts", "--no-package-lock", "--no-audit"]


def cache_of(book: Path) -> Path:
    """Where packages are kept between builds. Several books may share one place."""
    return Path(os.environ.get("DECKODDS_NPM_CACHE") or book / "_build" / "npm").resolve()


def installed(manifest: Mapping[str, object], cache: Path) -> Path:
    """A folder where this package.json is installed, and its "build" script has run.

    Raises `OSError` if npm is needed, and is missing or fails.
    """
    text = json.dumps(manifest).encode()
    folder = cache / version_of({"package.json": text})
    if folder.is_dir():
        return folder
    cache.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=cache) as scratch:  # so that no build finds half an install
        trial = Path(scratch, "package")
        trial.mkdir()
        (trial / "package.json").write_bytes(text)
        _run(_INSTALL, trial)
        _run(["run", "build", "--if-present"], trial)
        if not folder.is_dir():  # another build may have got there first
            trial.rename(folder)
    return folder


def _run(arguments: list[str], folder: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        raise OSError("npm is not installed")
    done = subprocess.run(
        [npm, *arguments], cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise OSError(f"npm {arguments[0]} failed:\n{done.stderr.strip()}")
