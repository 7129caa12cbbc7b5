"""The book's source, as this release carries it."""

from pathlib import Path

Files = dict[str, bytes]  # by their names in a copy, such as "book/drawing.md"

SETTINGS = "_config.yml"
PARTS = (SETTINGS, "_toc.yml", "make.py", "LICENSE", "book")
_PACKAGE = Path(__file__).parents[1]


def our_files() -> Files:
    root = _PACKAGE / "_book_source"
    if not root.is_dir():  # an editable install is the checkout
        root = _PACKAGE.parents[1]
    files = {}
    for part in PARTS:
        for path in (root / part, *(root / part).rglob("*")):
            name = path.relative_to(root)
            if path.is_file() and not _is_litter(name):
                files[name.as_posix()] = path.read_bytes()
    return files


def _is_litter(name: Path) -> bool:
    return any(part.startswith(".") or part == "__pycache__" for part in name.parts)


def is_machinery(name: str) -> bool:
    """Whether a file must match the installed library, and so cannot stay as a teacher left it."""
    return name.startswith(("make.py", "book/_ext/", "book/_static/"))
