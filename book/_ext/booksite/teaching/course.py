"""course.zip: the notebooks, the library's wheel, and what it takes to start."""

import io
import os
from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from sphinx.application import Sphinx

from booksite.publishing.python import library_files, write_zip
from deckodds import __version__

INSTALL, START = "python -m pip install -r requirements.txt", "python -m jupyterlab"


class Addresses(NamedTuple):
    """Where the book is on the web. Either is blank if it is not known."""

    site: str
    repository: str


def addresses(app: Sphinx) -> Addresses:
    """From the book's settings, or else from GitHub Actions."""
    site, repository = app.config.html_baseurl, app.config.repository
    if name := os.environ.get("GITHUB_REPOSITORY"):
        owner, project = name.split("/")
        host = f"{owner.lower()}.github.io"
        site = site or f"https://{host}/{project * (project.lower() != host)}"
        repository = repository or f"https://github.com/{name}"
    return Addresses(site and site.rstrip("/") + "/", repository)


def how_to_start(known: Addresses) -> str:
    """In Markdown, for the top of each notebook and for the zip's README."""
    course = f"[course.zip]({known.site}course.zip)" if known.site else "course.zip from the site"
    return (
        f"**To start:** download {course}, and unpack it. With Python 3.11 or later, "
        f"run these in its folder (on Windows, write `py` for `python`):\n\n"
        f"```text\n{INSTALL}\n{START}\n```\n\n"
        'If pip answers "externally managed", first run `python3 -m venv env` and '
        "`. env/bin/activate`. Then open a notebook, and choose Run All Cells."
        + f" The book is [on the web]({known.site})." * bool(known.site)
        + f" Its source is in [this repository]({known.repository})." * bool(known.repository)
    )


def _wheel() -> bytes:
    """A wheel is a zip of the package and three small files, so this needs no build tool."""
    info = f"deckodds-{__version__}.dist-info"
    files = library_files() | {
        f"{info}/METADATA": (distribution("deckodds").read_text("METADATA") or "").encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    digests = {n: urlsafe_b64encode(sha256(data).digest()).decode() for n, data in files.items()}
    record = [f"{n},sha256={digests[n].rstrip('=')},{len(files[n])}\n" for n in sorted(files)]
    files[f"{info}/RECORD"] = f"{''.join(record)}{info}/RECORD,,\n".encode()
    write_zip(wheel := io.BytesIO(), files)
    return wheel.getvalue()


def write_course(app: Sphinx, notebooks: dict[str, bytes]) -> None:
    wheel = f"deckodds-{__version__}-py3-none-any.whl"
    files = notebooks | {
        wheel: _wheel(),
        "requirements.txt": f"./{wheel}[analysis]\njupyterlab\n".encode(),
        "README.md": f"# {app.config.project}\n\n{how_to_start(addresses(app))}\n".encode(),
    }
    if (licence := Path(app.srcdir, "LICENSE")).exists():
        files["LICENSE"] = licence.read_bytes()
    write_zip(Path(app.outdir, "course.zip"), files)
