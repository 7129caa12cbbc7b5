"""A copy's record of each file as we wrote it, which shows what the teacher has changed since."""

import json
import re
from dataclasses import asdict, dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

from deckodds import __version__
from deckodds._command import settings
from deckodds._command.edition import PARTS, SETTINGS, Files, is_machinery
from deckodds.book import digest

RECORD = ".deckodds.json"
_FORMAT = 1
# Release 1.0.0 wrote no record, and any copy can lose its own, since the file is hidden.
_EARLIER_RECORDS = Path(__file__).with_name("records")


@dataclass(frozen=True)
class Record:
    version: str
    files: dict[str, str]  # each name's digest
    config: dict[str, Any]

    def to_json(self) -> bytes:
        return json.dumps({"format": _FORMAT, **asdict(self)}, indent=1).encode()


def record_of(ours: Files) -> Record:
    """The record of a new copy."""
    digests = {name: digest(ours[name]) for name in sorted(ours)}
    return Record(__version__, digests, settings.plain_settings(ours[SETTINGS]))


def record_in(folder: Path, ours: Files) -> Record:
    """The record of the copy in a folder. Any other folder raises `ValueError`."""
    if (folder / "lib" / "deckodds").is_dir():
        raise ValueError(f"{folder} is a clone, so nothing was changed. Update it with git")
    if (folder / RECORD).exists():
        return _read(folder / RECORD)
    known = [record_of(ours), *map(_read, sorted(_EARLIER_RECORDS.glob("*.json")))]
    nearest = max(known, key=lambda record: _share_of_machinery(folder, record))
    if _share_of_machinery(folder, nearest) < 0.5:
        raise ValueError(f"{folder} holds no copy of this book, so nothing was changed")
    return nearest


def _share_of_machinery(folder: Path, record: Record) -> float:
    """How much of a release's machinery is in the folder, just as that release wrote it."""
    names = [name for name in record.files if is_machinery(name)]
    present = [name for name in names if (folder / name).is_file()]
    intact = [n for n in present if digest((folder / n).read_bytes()) == record.files[n]]
    return len(intact) / len(names)


def _read(path: Path) -> Record:
    try:
        stored = json.loads(path.read_bytes())
    except (ValueError, RecursionError):
        stored = None
    if _is_later(stored):
        raise ValueError(f"{path} is from a later deckodds, so nothing was changed. Install that")
    if not _is_whole(stored):
        raise ValueError(
            f"{path} is damaged, so nothing was changed. Delete it and run the update again, "
            "which then tells from the copy's own files what release it is from"
        )
    return Record(stored["version"], stored["files"], stored["config"])


def _is_later(stored: object) -> bool:
    match stored:
        case {"format": int(number)} if number > _FORMAT:
            return True
        case {"version": str(version)}:
            return _version_numbers(version) > _version_numbers(__version__)
    return False


def _version_numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall("[0-9]{1,9}", version)]


def _is_whole(stored: object) -> bool:
    match stored:
        case {"format": 1, "version": str(), "files": dict(files), "config": {"sphinx": dict()}}:
            names_are_ours = SETTINGS in files and all(map(_is_in_a_copy, files))
            return names_are_ours and all(map(_is_digest, files.values()))
    return False


def _is_in_a_copy(name: str) -> bool:
    parts = PureWindowsPath(name).parts  # which parts a name at either kind of slash
    return bool(parts) and parts[0] in PARTS and ".." not in parts


def _is_digest(value: object) -> bool:
    return isinstance(value, str) and re.fullmatch("[0-9a-f]{16}", value) is not None
