"""Small settings of the build that `_config.yml` cannot express."""

import os

from sphinx.application import Sphinx


def setup(app: Sphinx) -> None:
    os.environ["TQDM_DISABLE"] = "1"  # the kernels inherit it, so no progress bar lands on a page
    # The kernels also inherit these. A set's order, or a chosen backend, must not change a page.
    os.environ["PYTHONHASHSEED"] = "0"
    os.environ.pop("MPLBACKEND", None)
