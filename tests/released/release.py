"""The releases: what was recorded from each, and its files from the repository's history."""

import io
import json
import subprocess
import tarfile
from pathlib import Path

import pytest

from project import ROOT

RELEASES = ["38936d4", "7171c85"]


def recorded(release, name):
    return json.loads(Path(__file__).with_name(release).joinpath(f"{name}.json").read_bytes())


def unpack(release, folder, *parts):
    """Write these parts of a release below `folder`. A shallow clone skips the test."""
    done = subprocess.run(["git", "archive", release, *parts], cwd=ROOT, capture_output=True)
    if done.returncode:
        pytest.skip(f"this checkout does not hold the history of release {release}")
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
        archive.extractall(folder, filter="data")
    return folder
