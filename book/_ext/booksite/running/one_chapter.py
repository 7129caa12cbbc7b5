"""Run one chapter, and write its figures and tables. `make.py figures` starts this."""

import sys
from pathlib import Path

from booksite.running.chapters import execute, load
from booksite.running.files import write_files
from booksite.teaching.homework import labels_in_source


def main(root: str, chapter: str, *inputs: str) -> None:
    book = Path(root, "book")
    folder = Path(root, "_build", "html", "figures", Path(chapter).stem)
    try:
        notebook = execute(load(book, chapter, inputs), book)
        written = write_files(notebook, folder, labels_in_source(Path(root)))
    except (OSError, ValueError) as problem:
        sys.exit(f"make.py: {problem}")
    except KeyboardInterrupt:
        sys.exit(130)
    print(f"{len(written)} files are in {folder}")


if __name__ == "__main__":
    main(*sys.argv[1:])
