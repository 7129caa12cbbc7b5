"""Reach the site's pages, for the steps that work on what Sphinx has written."""

from collections.abc import Callable
from pathlib import Path

from bs4 import BeautifulSoup
from sphinx.application import Sphinx


def path_to_root(page: str) -> str:
    """What leads from a page to the top of the site: "../" for "book/drawing"."""
    return "../" * page.count("/")


def read_page(site: str | Path, page: str) -> BeautifulSoup:
    """A page of a built site. The caller may change it, and the file stays as it is."""
    return BeautifulSoup(Path(site, f"{page}.html").read_text("utf-8"), "html.parser")


def after_writing(app: Sphinx, step: Callable[[Sphinx], None]) -> None:
    """Take a step once every page is written, unless the build has failed."""

    def finish(app: Sphinx, error: Exception | None) -> None:
        if error is None:
            step(app)

    # Later than the default, at which other extensions write their files, such as index.html.
    app.connect("build-finished", finish, priority=600)
