"""The releases: what was recorded from each, and its files from the repository's history."""

import io
import json
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from project import ROOT

RELEASES = ["38936d4", "7171c85"]  # the commits of 1.0.0 and 1.1.0


def _file(release, name):
    return Path(__file__).with_name(release) / f"{name}.json"


def recorded(release, name):
    return json.loads(_file(release, name).read_bytes())


def write(release, name, record):
    """Save a record, with one line for each entry."""
    parts = []
    for title, part in record.items():
        if isinstance(part, dict):
            entries = [f"{json.dumps(key)}: {json.dumps(value)}" for key, value in part.items()]
            parts.append(f' "{title}": {{\n  ' + ",\n  ".join(entries) + "\n }")
        else:
            parts.append(f' "{title}": [\n  ' + ",\n  ".join(map(json.dumps, part)) + "\n ]")
    path = _file(release, name)
    path.parent.mkdir(exist_ok=True)
    path.write_text("{\n" + ",\n".join(parts) + "\n}\n", "utf-8")


def unpack(release, folder, *parts):
    """Write these parts of a release below `folder`. A shallow clone skips the test."""
    done = subprocess.run(["git", "archive", release, *parts], cwd=ROOT, capture_output=True)
    if done.returncode:
        pytest.skip(f"this checkout does not hold the history of release {release}")
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
        archive.extractall(folder, filter="data")
    return folder


def copy_of(release, folder):
    """The copy that a release's `deckodds book` wrote, before it built the site."""
    parts = ["_config.yml", "_toc.yml", "LICENSE", "book"]
    if release == "38936d4":  # its copy was these files, and no more
        return unpack(release, folder, *parts)
    with TemporaryDirectory() as temporary:
        source = unpack(release, Path(temporary), *parts, "make.py", "requirements.txt", "lib")
        module = "book._copies" if release == "7171c85" else "_command.copies"
        code = f"import sys, deckodds.{module} as c; c.create(c.Path(sys.argv[1]))"
        subprocess.run([sys.executable, "-c", code, folder], cwd=source / "lib", check=True)
    return folder
