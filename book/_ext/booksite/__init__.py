"""The Sphinx extension that turns the book's pages into its site."""

from sphinx.application import Sphinx

from booksite.calculators import directive
from booksite.publishing import copies, offline, python, search, vendor
from booksite.running import files, kernels, values
from booksite.teaching import notebooks, worksheets


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_js_file("element.js", priority=100)  # ahead of every other script
    for part in (kernels, copies, directive, files, notebooks, offline, python, search):
        part.setup(app)
    for part in (values, vendor, worksheets):
        part.setup(app)
    return {"parallel_read_safe": True}
