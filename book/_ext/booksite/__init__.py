"""The Sphinx extension that turns the book's pages into its site. `setup` is the map of it.

running/       kernels, values in sentences, and the files of figures and tables
calculators/   the directive and its forms
teaching/      notebooks, the course pack, worksheets, keys and homework
publishing/    libraries from npm, search, versioned scripts and offline use
paper/         the PDF, which is printed from the finished site
templates/     Jinja, for all HTML
"""

from sphinx.application import Sphinx

from booksite.calculators import directive
from booksite.publishing import (
    copies,
    editions,
    home_screen,
    licences,
    offline,
    python,
    search,
    vendor,
)
from booksite.running import files, kernels, values
from booksite.teaching import giveaways, homework, notebooks, slips, withholding, worksheets


def setup(app: Sphinx) -> dict[str, bool]:
    """The build's steps. Those that wait for the same event are taken in this order."""
    # Get ready.
    copies.setup(app)  # in a teacher's copy, forgive our links to what they took out
    homework.setup(app)  # the class homework, and hide_solutions
    vendor.setup(app)  # copy MathJax, Pyodide, Vega and CodeMirror into the site

    # Read each page, and run its code.
    kernels.setup(app)  # two pages at a time
    values.setup(app)  # the {eval} role
    directive.setup(app)  # the {calculator} directive

    # Write each page, and the files that it links to.
    for script in ("element.js", "teaching/arithmetic.js", "teaching/reading.js"):
        app.add_js_file(script, priority=100)  # ahead of the scripts that use it
    files.setup(app)  # figures and tables
    withholding.setup(app)  # keep homework's answers out of the site
    giveaways.setup(app)  # and refuse a page that works from them
    slips.setup(app)  # or one whose class homework is mistyped
    notebooks.setup(app)  # notebooks and course.zip
    python.setup(app)  # what runs Python in a page, and python.zip
    home_screen.setup(app)  # manifest.json and its icons
    licences.setup(app)  # licences.txt

    # Make more pages out of the written ones.
    search.setup(app)
    worksheets.setup(app)

    # Publish. These two read every page, so they come last.
    editions.setup(app)  # give the scripts versioned addresses
    offline.setup(app)  # offline.js, which lists what a device stores
    return {"parallel_read_safe": True}
