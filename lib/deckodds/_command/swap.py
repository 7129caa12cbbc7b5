"""Replace a copy's files so that a change which stops at any step can be taken back.

The new files and a journal are first written to a folder of their own. From then on files are only
renamed, so none is ever half written, and the old ones are moved aside and never deleted.
"""

import json
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from deckodds._command.edition import Files
from deckodds.book import digest

_STAGE = ".deckodds-unfinished"
_JOURNAL = "journal.json"


@contextmanager
def swapped(folder: Path, new: Files, old: Iterable[str], aside: Path) -> Iterator[None]:
    """Move the `old` files to `aside`, and put in the `new`. It is final when the block ends."""
    stage, leaving = folder / _STAGE, sorted(old)
    journal = {
        "aside": aside.relative_to(folder).as_posix(),
        "old": leaving,
        "new": {name: digest(data) for name, data in new.items()},
    }
    try:
        for name, data in (new | {"draft": json.dumps(journal).encode()}).items():
            (stage / name).parent.mkdir(parents=True, exist_ok=True)
            (stage / name).write_bytes(data)
        (stage / "draft").replace(stage / _JOURNAL)
        for name in leaving:
            _move(name, folder, aside)
            _prune(folder, folder / name)
        for name in new:
            _move(name, stage, folder)
    except OSError as problem:
        advice = "Nothing is lost: mend that, and run the command again"
        raise OSError(f"{folder} could not be written: {problem}. {advice}") from problem
    yield
    _clear(stage)


def undo_unfinished(folder: Path) -> None:
    """Take back a swap that stopped. A file that the teacher has edited since stays as it is."""
    stage = folder / _STAGE
    if (stage / _JOURNAL).exists():
        journal = json.loads((stage / _JOURNAL).read_bytes())
        aside = folder / journal["aside"]
        for name, written in journal["new"].items():
            was_put_in = not (stage / name).exists() and (folder / name).is_file()
            if was_put_in and digest((folder / name).read_bytes()) == written:
                _move(name, folder, stage)
            _prune(folder, folder / name)
        for name in journal["old"]:
            if (aside / name).exists() and not (folder / name).exists():
                _move(name, aside, folder)
            _prune(folder, aside / name)
    if stage.exists():
        _clear(stage)


def _move(name: str, source: Path, target: Path) -> None:
    (target / name).parent.mkdir(parents=True, exist_ok=True)
    (source / name).replace(target / name)


def _prune(folder: Path, file: Path) -> None:
    """Remove the folders that a file has left empty."""
    for parent in file.relative_to(folder).parents[:-1]:
        with suppress(OSError):  # it holds something else, or is gone already
            (folder / parent).rmdir()


def _clear(stage: Path) -> None:
    (stage / _JOURNAL).unlink(missing_ok=True)  # first, since it is true only of a whole stage
    shutil.rmtree(stage)
