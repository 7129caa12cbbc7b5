"""In a teacher's copy, let our pages link to a section that their own version of a page lacks.

An update keeps their pages and renews ours. A link that then misses is no fault of theirs, so it
must not fail their build. A bad link on a page that they changed still does.
"""

import json
import logging
from hashlib import sha256
from pathlib import Path

from docutils.nodes import Node
from sphinx.application import Sphinx
from sphinx.util.logging import get_node_location


def _forgive_our_links(app: Sphinx) -> None:
    record = Path(app.srcdir, ".deckodds.json")
    if not record.exists():
        return
    files = json.loads(record.read_text("utf-8"))["files"]
    pages = {Path(app.srcdir, name): digest for name, digest in files.items()}
    ours = tuple(
        str(page)
        for page, digest in pages.items()
        if page.is_file()
        and sha256(page.read_bytes().replace(b"\r\n", b"\n")).hexdigest().startswith(digest)
    )

    def is_theirs(warning: logging.LogRecord) -> bool:
        about = getattr(warning, "type", ""), getattr(warning, "subtype", "")
        place = getattr(warning, "location", None)
        place = get_node_location(place) if isinstance(place, Node) else place
        is_link = about == ("myst", "xref_missing") or about[0] == "ref"
        return not (is_link and str(place).startswith(ours))

    for handler in logging.getLogger("sphinx").handlers:
        handler.filters.insert(0, is_theirs)  # ahead of the filter that counts warnings


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("builder-inited", _forgive_our_links)
    return {"parallel_read_safe": True}
