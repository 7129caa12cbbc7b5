"""In a teacher's copy, let our pages link to a section that their own version of a page lacks.

An update keeps their pages and renews ours. A link that then misses is no fault of theirs, so it
must not fail their build. A bad link on a page that they changed still does.
"""

import json
import logging
from pathlib import Path

from docutils.nodes import Node
from sphinx.application import Sphinx
from sphinx.errors import ConfigError
from sphinx.util.logging import get_node_location

from deckodds.book import digest


def _unedited_files(record: Path) -> tuple[str, ...]:
    try:
        digests = json.loads(record.read_bytes())["files"].items()
    except (ValueError, TypeError, KeyError, AttributeError):
        advice = "Delete it, and run: deckodds book --update"
        raise ConfigError(f'{record} is damaged. {advice} "{record.parent}"') from None
    written = {record.parent / name: known for name, known in digests}
    present = [path for path in written if path.is_file()]
    return tuple(str(path) for path in present if digest(path.read_bytes()) == written[path])


def _is_about_a_link(warning: logging.LogRecord) -> bool:
    kind, subtype = getattr(warning, "type", ""), getattr(warning, "subtype", "")
    return kind == "ref" or (kind, subtype) == ("myst", "xref_missing")


def _place(warning: logging.LogRecord) -> str:
    place = getattr(warning, "location", None)
    return str(get_node_location(place) if isinstance(place, Node) else place)


def _forgive_our_links(app: Sphinx) -> None:
    record = Path(app.srcdir, ".deckodds.json")
    if not record.exists():
        return
    ours = _unedited_files(record)

    def counts(warning: logging.LogRecord) -> bool:
        return not (_is_about_a_link(warning) and _place(warning).startswith(ours))

    for handler in logging.getLogger("sphinx").handlers:
        handler.filters.insert(0, counts)  # ahead of the filter that counts warnings


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("builder-inited", _forgive_our_links)
    return {"parallel_read_safe": True}
