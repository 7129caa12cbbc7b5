"""course.zip: the notebooks, the library's wheel, and what it takes to start."""

import os
from pathlib import Path
from typing import NamedTuple

from sphinx.application import Sphinx

from booksite.archives import zipped
from deckodds.book import wheel

INSTALL = "python -m pip install -r requirements.txt"
START = "python -m jupyterlab"


class Addresses(NamedTuple):
    """Where the book is on the web. Either is blank if it is not known."""

    site: str
    repository: str

    def of_page(self, page: str) -> str:
        return f"{self.site}{page}.html" if self.site else ""


def _on_github(repository: str) -> Addresses:
    """Of a repository such as "owner/project". One that is named for its host is at the top."""
    owner, project = repository.split("/")
    host = f"{owner.lower()}.github.io"
    site = f"https://{host}/" if project.lower() == host else f"https://{host}/{project}/"
    return Addresses(site, f"https://github.com/{repository}")


def addresses(app: Sphinx) -> Addresses:
    """From the book's settings, or else from GitHub Actions."""
    repository = os.environ.get("GITHUB_REPOSITORY")
    usual = _on_github(repository) if repository else Addresses("", "")
    base = app.config.html_baseurl
    site = f"{base.rstrip('/')}/" if base else usual.site
    return Addresses(site, app.config.repository or usual.repository)


def how_to_start(known: Addresses) -> str:
    """In Markdown, for the top of each notebook and for the zip's README."""
    course = f"[course.zip]({known.site}course.zip)" if known.site else "course.zip from the site"
    text = (
        f"**To start:** download {course}, and unpack it. With Python 3.11 or later, "
        f"run these in its folder (on Windows, write `py` for `python`):\n\n"
        f"```text\n{INSTALL}\n{START}\n```\n\n"
        'If pip answers "externally managed", first run `python3 -m venv env` and '
        "`. env/bin/activate`. Then open a notebook, and choose Run All Cells."
    )
    if known.site:
        text += f" The book is [on the web]({known.site})."
    if known.repository:
        text += f" Its source is in [this repository]({known.repository})."
    return text


def write_course(app: Sphinx, notebooks: dict[str, bytes]) -> None:
    name, library = wheel()
    files = notebooks | {
        name: library,
        "requirements.txt": f"./{name}[analysis]\njupyterlab\n".encode(),
        "README.md": f"# {app.config.project}\n\n{how_to_start(addresses(app))}\n".encode(),
    }
    licence = Path(app.srcdir, "LICENSE")
    if licence.exists():
        files["LICENSE"] = licence.read_bytes()
    Path(app.outdir, "course.zip").write_bytes(zipped(files))
