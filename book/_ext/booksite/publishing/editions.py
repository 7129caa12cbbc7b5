"""Give the book's scripts addresses that change whenever any of them does.

A browser keeps files for a while, so after an update it could run a new page with an old script.
So book/_static and python.zip are copied to a folder that is named for their contents, such as
_static-3fa4c2d90b17e865, and the pages load their scripts from there. Whatever a script then
reaches by a relative address is in the same folder. A page gets its own edition's file, or none.
"""

import re
import shutil
from pathlib import Path

from sphinx.application import Sphinx

from booksite.archives import folder_files, version_of, write_files
from booksite.pages import after_writing
from booksite.publishing.python import ARCHIVE

_FOLDERS = "_static-*"
_SCRIPT = re.compile(
    r"""                                # <script src="../_static/running/start.js?v=d614cc1c"
    (?P<start> <script\b [^>]* \s src=" (?:\.\./)* )
    _static (?:-\w+)? /                 # a page that an earlier build left has that one's edition
    (?P<name> [^"?]+ )
    [^"]*                               # Sphinx's own version, which a web host ignores
    """,
    re.VERBOSE,
)


def edition_folder(site: Path) -> Path:
    """The folder of scripts in a built site."""
    (folder,) = site.glob(_FOLDERS)
    return folder


def _own_files(app: Sphinx) -> dict[str, bytes]:
    files = folder_files(Path(app.srcdir, "book", "_static"))
    files[ARCHIVE] = Path(app.outdir, "_static", ARCHIVE).read_bytes()
    return {name: data for name, data in files.items() if not _is_hidden(name)}


def _is_hidden(name: str) -> bool:
    return any(part.startswith(".") for part in name.split("/"))


def publish(site: Path, files: dict[str, bytes]) -> None:
    """Write these files as the site's one edition, and have every page load its scripts there."""
    for earlier in list(site.glob(_FOLDERS)):
        shutil.rmtree(earlier)
    pages = [page for page in site.rglob("*.html") if not page.is_relative_to(site / "_static")]
    edition = f"_static-{version_of(files)}"
    write_files(site / edition, files)

    def moved(script: re.Match[str]) -> str:
        if script["name"] not in files:
            return script[0]
        # A page of release 1.1.0, which a browser may still hold, asks for it at the old address.
        (site / "_static" / script["name"]).unlink(missing_ok=True)
        return f"{script['start']}{edition}/{script['name']}"

    for page in pages:
        page.write_text(_SCRIPT.sub(moved, page.read_text("utf-8")), "utf-8")


def _write(app: Sphinx) -> None:
    publish(Path(app.outdir), _own_files(app))


def setup(app: Sphinx) -> None:
    after_writing(app, _write)
