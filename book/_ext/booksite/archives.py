"""Sets of files, as each name's bytes: read one, write it, zip it, or name its contents."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path
from types import ModuleType

from deckodds.book import digest

# The second is the copy of the book that a wheel carries. `wheel` leaves out the same.
_NOT_CODE = {"__pycache__", "_book_source"}
_PLAIN_FILE = 0o100644 << 16  # as a zip records "a file that anyone may read"


def folder_files(folder: Path) -> dict[str, bytes]:
    """Every file below a folder, by its path from there."""
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def package_files(package: ModuleType) -> dict[str, bytes]:
    """The very package that this build imported, laid out as it is installed."""
    return {
        f"{package.__name__}/{name}": data
        for name, data in folder_files(Path(package.__path__[0])).items()
        if _NOT_CODE.isdisjoint(name.split("/"))
    }


def zipped(files: Mapping[str, bytes]) -> bytes:
    """A zip with no dates in it, so that two builds write the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = _PLAIN_FILE
            archive.writestr(entry, files[name], zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def version_of(files: Mapping[str, bytes]) -> str:
    """A short name that changes whenever a file's name or its bytes do."""
    listing = sorted((name, digest(data)) for name, data in files.items())
    return digest(repr(listing).encode())
