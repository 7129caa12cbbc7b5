"""Write licences.txt, with the licence of everything that is copied into the site, and link it."""

import re
from codecs import BOM_UTF8
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

from booksite.markup import render
from booksite.pages import after_writing, path_to_root

# The Python packages whose scripts and styles Sphinx copies.
_THEME = (
    "myst-nb",
    "pydata-sphinx-theme",
    "pygments",
    "sphinx",
    "sphinx-book-theme",
    "sphinx-copybutton",
    "sphinx-design",
    "sphinx-exercise",
    "sphinx-togglebutton",
)
# The texts that no package brings: Pyodide's, and those of code that is built into Pyodide,
# MathJax, Vega or the theme.
_KEPT = Path(__file__).with_name("licence_texts")
_RULE = "=" * 72


def _of_python_package(name: str) -> bytes:
    files = distribution(name).files or ()
    return b"\n".join(file.read_binary() for file in files if re.search("-info/.*LICEN", str(file)))


def _of_npm_packages(modules: Path) -> dict[str, bytes]:
    """Of all that npm installed, since a library's script has its dependencies built in."""
    texts = {}
    for package in [*modules.glob("[!@.]*"), *modules.glob("@*/*")]:
        files = [path for path in sorted(package.glob("[Ll][Ii][Cc][Ee][Nn]*")) if path.is_file()]
        if files:
            name = package.relative_to(modules).as_posix()
            texts[name] = b"\n".join(path.read_bytes() for path in files)
        texts |= _of_npm_packages(package / "node_modules")
    return texts


def _write(app: Sphinx) -> None:
    texts = {path.stem: path.read_bytes() for path in _KEPT.glob("*.txt")}
    texts |= {name: _of_python_package(name) for name in _THEME}
    if app.config.node_modules:
        texts |= _of_npm_packages(Path(app.config.node_modules))
    listed = sorted(texts.items())
    own = Path(app.srcdir, "LICENSE")
    if own.exists():
        listed.insert(0, ("Odds of the Draw", own.read_bytes()))
    parts = [f"{_RULE}\n{name}\n\n".encode() + text for name, text in listed]
    Path(app.outdir, "licences.txt").write_bytes(BOM_UTF8 + b"\n".join(parts))


def _link(app: Sphinx, page: str, template: str, context: dict[str, Any], _: object) -> None:
    context["theme_extra_footer"] = render("publishing/footer.html", root=path_to_root(page))


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _link)
    after_writing(app, _write)
