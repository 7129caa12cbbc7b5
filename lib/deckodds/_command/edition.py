"""The files of a copy, as this release has them: the book's source, and what publishes it."""

from pathlib import Path

from deckodds.book import wheel

Files = dict[str, bytes]  # by their names in a copy, such as "book/drawing.md"

SETTINGS = "_config.yml"
_SOURCE = (SETTINGS, "_toc.yml", "make.py", "LICENSE", "book")
_LIBRARY = "_library"
# What makes a copy a repository, by its name there and in the folder `repository`.
REPOSITORY = {
    "README.md": "README.md",
    "requirements.txt": "requirements.txt",
    ".gitignore": "gitignore",
    ".github/workflows/pages.yml": "pages.yml",
}
PARTS = (*_SOURCE, _LIBRARY, *(name.partition("/")[0] for name in REPOSITORY))
_PACKAGE = Path(__file__).parents[1]


def our_files() -> Files:
    root = _source_root()
    templates = Path(__file__).with_name("repository")
    repository = {name: (templates / file).read_bytes() for name, file in REPOSITORY.items()}
    return _source_files(root) | repository | _library_files(root)


def _source_root() -> Path:
    """A wheel carries the source, and an editable install is the checkout."""
    for root in (_PACKAGE / "_book_source", _PACKAGE.parents[1]):
        if (root / SETTINGS).is_file():
            return root
    raise FileNotFoundError(
        "this deckodds came with a copy of the book or with course.zip, and has no book in it, "
        "so nothing was changed. Install deckodds from the book's own repository"
    )


def _source_files(root: Path) -> Files:
    files = {}
    for part in _SOURCE:
        for path in (root / part, *(root / part).rglob("*")):
            name = path.relative_to(root)
            if path.is_file() and not _is_litter(name):
                files[name.as_posix()] = path.read_bytes()
    return files


def _is_litter(name: Path) -> bool:
    return any(part.startswith(".") or part == "__pycache__" for part in name.parts)


def _library_files(root: Path) -> Files:
    """The wheel's name changes with each release, so a teacher's requirements.txt never has it."""
    name, data = wheel()
    return {
        f"{_LIBRARY}/{name}": data,
        f"{_LIBRARY}/requirements.txt": f"-c pins.txt\n./{_LIBRARY}/{name}[book]\n".encode(),
        f"{_LIBRARY}/pins.txt": (root / "requirements.txt").read_bytes(),
    }


def is_machinery(name: str) -> bool:
    """Whether a file must match the installed library, and so cannot stay as a teacher left it."""
    return name.startswith(("make.py", "book/_ext/", "book/_static/", f"{_LIBRARY}/"))
