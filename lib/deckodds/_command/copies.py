"""Write a teacher's copy of the book, and bring it up to date without losing their work."""

import re
from dataclasses import dataclass, replace
from datetime import date
from itertools import count
from pathlib import Path

from deckodds._command.edition import REPOSITORY, SETTINGS, Files, is_machinery, our_files
from deckodds._command.record import RECORD, Record, record_in, record_of
from deckodds._command.settings import merged_file
from deckodds._command.swap import swapped, undo_unfinished
from deckodds.book import digest

# The page of limits in release 1.0.0 used private names. These are their public equals.
_LIMITS_PAGE = "book/reference/limits.md"
_PUBLIC_LIMITS = {
    rb"from deckodds import _limits, _streak": b"from deckodds import book",
    rb"from deckodds\._stretches import Stretches\s": b"",
    rb"\[value for value in vars\(_limits\).*": b"book.LIMITS.values()",
    rb"(?s)def longest_game\(.*?key=too_long\)": b"longest_game = book.longest_game",
    rb"\b_limits\.([A-Z_]+)": rb'book.LIMITS["\1"]',
}
# The line that a teacher's own file must have, and what it is for.
_NEEDED_LINES = {
    "requirements.txt": ("-r _library/requirements.txt", "To build on another computer"),
    ".gitignore": ("/_build/", "To keep the keys to homework out of git"),
}


@dataclass(frozen=True)
class _Copy:
    """A copy as it stands. Files that neither edition knows are left out, and never touched."""

    folder: Path
    record: Record
    files: Files
    edited: set[str]
    deleted: set[str]


def create(folder: Path) -> None:
    """Write a new copy."""
    undo_unfinished(folder)
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        problem = f"{folder} is not an empty folder, so nothing was written"
        if (folder / SETTINGS).exists():
            problem += ". If it holds your copy of the book, add --update"
        raise FileExistsError(problem)
    ours = our_files()
    with swapped(folder, ours | {RECORD: record_of(ours).to_json()}, [], _new_aside_folder(folder)):
        pass


def update(folder: Path) -> None:
    """Update a copy, and print what was kept and what was set aside."""
    undo_unfinished(folder)
    ours = our_files()
    copy = _read(folder, ours)
    wanted = _wanted_files(copy, ours)
    old = {name for name, data in copy.files.items() if data != wanted.get(name)}
    new = {name: data for name, data in wanted.items() if data != copy.files.get(name)}
    aside = _new_aside_folder(folder)
    with swapped(folder, new, old, aside):  # so that no update ends without its report
        _report(copy, old, aside)
        _report_on_repository(copy, new)


def _read(folder: Path, ours: Files) -> _Copy:
    record = record_in(folder, ours)
    names = {*ours, *record.files, RECORD}
    files = {name: (folder / name).read_bytes() for name in names if (folder / name).is_file()}
    edited = {
        name
        for name, data in files.items()
        if name != RECORD and data != ours.get(name) and digest(data) != record.files.get(name)
    }
    return _Copy(folder, record, files, edited, deleted=record.files.keys() - files.keys())


def _wanted_files(copy: _Copy, ours: Files) -> Files:
    """The files that the copy is to hold."""
    wanted = dict(ours)
    for name in copy.deleted:
        if not is_machinery(name) and name != SETTINGS:
            wanted.pop(name, None)
    for name in copy.edited:
        if not is_machinery(name):
            wanted[name] = _teachers_file(copy, name, ours)
    record = record_of(ours)
    for name in _data_of_edited_pages(copy):
        wanted[name] = copy.files[name]
        record = replace(record, files=record.files | {name: copy.record.files[name]})
    return wanted | {RECORD: record.to_json()}


def _teachers_file(copy: _Copy, name: str, ours: Files) -> bytes:
    """A file that the teacher edited, with only the changes that it needs in order to build."""
    data = copy.files[name]
    if name == SETTINGS:
        try:
            return merged_file(copy.record.config, data, ours[SETTINGS])
        except ValueError as problem:
            path = copy.folder / name
            raise ValueError(f"{path} cannot be read, so nothing was changed: {problem}") from None
    if name == _LIMITS_PAGE:
        for private, public in _PUBLIC_LIMITS.items():
            data = re.sub(private, public, data)
    return data


def _data_of_edited_pages(copy: _Copy) -> list[str]:
    """A kept page keeps the data that it reads, as speed.md reads speed.json."""
    pages = [name for name in sorted(copy.edited) if name.endswith(".md")]
    names = [page.removesuffix(".md") + ".json" for page in pages]
    return [name for name in names if name in copy.files and name in copy.record.files]


def _new_aside_folder(folder: Path) -> Path:
    places = (folder / "_replaced" / f"{date.today()}-{number}" for number in count(1))
    return next(place for place in places if not place.exists())


def _report(copy: _Copy, replaced: set[str], aside: Path) -> None:
    for name in sorted(copy.edited):
        if is_machinery(name):
            print(f"Your changes to {name} are only in {aside / name}.", flush=True)
        else:
            print(f"Kept your changes to {name}.", flush=True)
    if replaced:
        print(f"The files that were replaced are in {aside}.", flush=True)


def _report_on_repository(copy: _Copy, new: Files) -> None:
    added = [name for name in REPOSITORY if name in new and name not in copy.files]
    if added:
        print(f"Added, for publishing the copy: {', '.join(added)}.", flush=True)
    for name, (line, purpose) in _NEEDED_LINES.items():
        if name in copy.edited and line.encode() not in copy.files[name].splitlines():
            print(f"{purpose}, your {name} needs this line: {line}", flush=True)
