"""In a teacher's copy, forgive the links that miss through no fault of theirs.

An update keeps their pages and renews ours, so a page of ours may link to a section that theirs
lacks. And any page may link to one of ours that they dropped, since setting homework changes a
page but not its links. Any other bad link on a page that they changed fails the build.
"""

import json
import logging
import re
from functools import cache
from pathlib import Path

from docutils.nodes import Node
from sphinx.application import Sphinx
from sphinx.errors import ConfigError
from sphinx.util.logging import get_node_location

from deckodds.book import digest

# A warning quotes a label or a page. A page may come with its folder, suffix and section.
_TARGET = re.compile(r"'(?:[^' ]*/)?([\w-]+)(?:\.md)?(?:#[^' ]*)?'")
_LABEL = re.compile(r"^ (?: \( | [ ]* :? (?: label | name ): [ ] ) ([\w-]+)", re.VERBOSE | re.M)


def _our_files(record: Path) -> dict[Path, str]:
    """With the digest that each had when it was written."""
    try:
        digests = json.loads(record.read_bytes())["files"].items()
    except (ValueError, TypeError, KeyError, AttributeError):
        advice = "Delete it, and run: deckodds book --update"
        raise ConfigError(f'{record} is damaged. {advice} "{record.parent}"') from None
    return {record.parent / name: known for name, known in digests}


def _unedited(written: dict[Path, str]) -> tuple[str, ...]:
    present = [path for path in written if path.is_file()]
    return tuple(str(path) for path in present if digest(path.read_bytes()) == written[path])


def _dropped_targets(app: Sphinx, written: dict[Path, str]) -> set[str]:
    """Our pages that the book no longer lists, and the labels in those still on disk."""
    targets = set()
    for path in written:
        page = path.relative_to(app.srcdir).with_suffix("").as_posix()
        if path.suffix == ".md" and page not in app.env.found_docs:
            source = path.read_text("utf-8") if path.is_file() else ""
            targets |= {path.stem, *_LABEL.findall(source)}
    return {target.lower() for target in targets}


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
    written = _our_files(record)
    ours = _unedited(written)
    dropped = cache(lambda: _dropped_targets(app, written))  # once the build has found its pages

    def counts(warning: logging.LogRecord) -> bool:
        if not _is_about_a_link(warning):
            return True
        targets = _TARGET.findall(warning.getMessage().lower())
        return not _place(warning).startswith(ours) and dropped().isdisjoint(targets)

    for handler in logging.getLogger("sphinx").handlers:
        handler.filters.insert(0, counts)  # ahead of the filter that counts warnings


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", _forgive_our_links)
