"""Run the pages' kernels quietly and repeatably, and on Linux two at a time."""

import sys
from pathlib import Path

from myst_nb.core.execute.inline import ModifiedNotebookClient
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment

from booksite.running.chapters import make_repeatable, over_socket_files

_create_manager = ModifiedNotebookClient.create_kernel_manager


def _read_in_halves(app: Sphinx, env: BuildEnvironment, pages: list[str]) -> None:
    """Sphinx gives each process one half of the list, so deal the long pages out between them."""
    pages.sort(key=lambda page: Path(env.doc2path(page)).stat().st_size, reverse=True)
    pages[:] = pages[::2] + pages[1::2]
    # This one does not declare that it is safe, but it acts only once every page has been read.
    app.extensions["sphinx_multitoc_numbering"].parallel_read_safe = True
    app.parallel = 2


def _write_in_one(app: Sphinx, env: BuildEnvironment) -> None:
    app.parallel = 0


def setup(app: Sphinx) -> None:
    make_repeatable()
    if sys.platform == "linux":  # Sphinx forks, which is not safe elsewhere
        ModifiedNotebookClient.create_kernel_manager = lambda client: over_socket_files(
            _create_manager(client)
        )
        app.connect("env-before-read-docs", _read_in_halves)
        app.connect("env-updated", _write_in_one)
