"""A book of one page, with this book's settings and machinery, which builds in seconds."""

import os
import shutil
import subprocess
import sys

from booksite.publishing import npm
from project import ROOT


class SmallBook:
    def __init__(self, folder):
        self.folder = folder
        self.site = folder / "_build" / "html"
        for name in ("book/_ext", "book/_static"):
            shutil.copytree(ROOT / name, folder / name)
        for name in ("_config.yml", "make.py"):
            shutil.copy(ROOT / name, folder / name)
        (folder / "_toc.yml").write_text("root: book/index\n")

    def write_page(self, *parts):
        header = (ROOT / "book" / "drawing.md").read_text("utf-8").partition("\n# ")[0]
        (self.folder / "book" / "index.md").write_text("\n\n".join([header, "# Page", *parts]))

    def make(self, *job, **variables):
        return self._python(self.folder / "make.py", *job, **variables)

    def build_in_place(self):
        """As `jupyter-book build` does, on top of the last build."""
        tool = "from jupyter_book.cli.main import main; main()"
        done = self._python("-c", tool, "build", self.folder, "-W")
        assert done.returncode == 0, done.stdout

    def _python(self, *arguments, **variables):
        return subprocess.run(
            [sys.executable, *arguments],
            env=os.environ | {"DECKODDS_NPM_CACHE": str(npm.cache_of(ROOT))} | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )


def cell(code):
    return f"```{{code-cell}} python\n{code}\n```"
