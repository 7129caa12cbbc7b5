"""The installed library as a wheel. It is on no index, so course.zip and each copy carry it."""

import io
from base64 import urlsafe_b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

_PACKAGE = Path(__file__).parents[1]
_NOT_CODE = {"__pycache__", "_book_source"}  # as in the book's booksite/archives.py
_KIND = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
_PLAIN_FILE = 0o100644 << 16  # as a zip records "a file that anyone may read"


@cache
def wheel() -> tuple[str, bytes]:
    """The wheel's file name and its bytes: the library without the book's source, or any date.

    A wheel is a zip of the package and three small files, so this needs no build tool.
    """
    from importlib.metadata import distribution  # slow to load, and no page needs it

    installed = distribution("deckodds")
    stem = f"deckodds-{installed.version}"
    files = _package_files() | {
        f"{stem}.dist-info/METADATA": (installed.read_text("METADATA") or "").encode(),
        f"{stem}.dist-info/WHEEL": _KIND,
    }
    record = f"{stem}.dist-info/RECORD"
    files[record] = "".join([*map(_record_line, files, files.values()), f"{record},,\n"]).encode()
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            entry = ZipInfo(name)
            entry.external_attr = _PLAIN_FILE
            archive.writestr(entry, data, ZIP_DEFLATED)
    return f"{stem}-py3-none-any.whl", buffer.getvalue()


def _package_files() -> dict[str, bytes]:
    paths = {path.relative_to(_PACKAGE.parent): path for path in sorted(_PACKAGE.rglob("*"))}
    return {
        name.as_posix(): path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and _NOT_CODE.isdisjoint(name.parts)
    }


def _record_line(name: str, data: bytes) -> str:
    """A file's line in a wheel's RECORD, as the wheel format spells it."""
    digest = urlsafe_b64encode(sha256(data).digest()).decode().rstrip("=")
    return f"{name},sha256={digest},{len(data)}\n"
