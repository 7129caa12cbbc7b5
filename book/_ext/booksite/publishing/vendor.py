"""Put MathJax, Pyodide and CodeMirror in the site, so that it asks nothing of another host.

The licence of everything that is copied into the site goes with it.
"""

import os
import re
import shutil
import subprocess
import sys
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path

from sphinx.application import Sphinx

VERSIONS = {"mathjax": "3.2.2", "pyodide": "314.0.8"}
# Where the pages find each package: in the site's _static folder, or else on its public CDN.
LOCAL = {"mathjax": "vendor/mathjax/es5/", "pyodide": "vendor/pyodide/"}
CDN = {
    "mathjax": f"https://cdn.jsdelivr.net/npm/mathjax@{VERSIONS['mathjax']}/es5/",
    "pyodide": f"https://cdn.jsdelivr.net/pyodide/v{VERSIONS['pyodide']}/full/",
}
# The editor's modules. An import map ties them together, so they need no bundler.
EDITOR = {
    "vega": "6.4.0/build/vega.min.js",
    "vega-lite": "6.5.0/build/vega-lite.min.js",
    "@codemirror/autocomplete": "6.20.4/dist/index.js",
    "@codemirror/commands": "6.11.2/dist/index.js",
    "@codemirror/lang-python": "6.2.1/dist/index.js",
    "@codemirror/language": "6.13.1/dist/index.js",
    "@codemirror/state": "6.7.6/dist/index.js",
    "@codemirror/streamparser": "6.0.0/dist/index.js",
    "@codemirror/view": "6.44.3/dist/index.js",
    "@lezer/common": "1.5.7/dist/index.js",
    "@lezer/highlight": "1.2.5/dist/index.js",
    "@lezer/lr": "1.4.14/dist/index.js",
    "@lezer/python": "1.1.21/dist/index.js",
    "@marijn/find-cluster-break": "1.0.4/src/index.js",
    "crelt": "1.0.7/index.js",
    "style-mod": "4.1.5/src/style-mod.js",
    "w3c-keyname": "2.2.8/index.js",
}
_UNUSED = shutil.ignore_patterns("*.map", "*.ts", "*.html", "*.md", "mml-*", "tex-*-*", "tex-svg*")
# The Python packages whose scripts and styles Sphinx copies.
_THEME = "sphinx myst-nb pydata-sphinx-theme sphinx-book-theme sphinx-copybutton sphinx-design"
_THEME += " sphinx-exercise sphinx-togglebutton pygments"


def npm_cache(book: Path) -> Path:
    """Where packages are kept between builds. Several books may share one place."""
    return Path(os.environ.get("DECKODDS_NPM_CACHE") or book / "_build" / "npm")


def npm_packages(versions: dict[str, str], cache: Path) -> Path:
    """A folder that holds these packages, installed below `cache` if need be. Raises `OSError`."""
    wanted = [f"{name}@{version}" for name, version in versions.items()]
    folder = cache / sha256(" ".join(wanted).encode()).hexdigest()[:12]
    if not (folder / "complete").exists():
        if (npm := shutil.which("npm")) is None:
            raise OSError("npm is not installed")
        folder.mkdir(parents=True, exist_ok=True)
        flags = ["--no-save", "--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund"]
        command = [npm, "install", "--prefix", str(folder), *flags, *wanted]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode:
            raise OSError(f"npm could not install {', '.join(wanted)}:\n{done.stderr.strip()}")
        (folder / "complete").touch()
    return folder / "node_modules"


def _vendor(app: Sphinx) -> None:
    target, licences = (
        Path(app.outdir, "_static", "vendor"),
        Path(app.outdir, "_static", "licences"),
    )
    shutil.rmtree(target, ignore_errors=True)
    licences.mkdir(parents=True, exist_ok=True)
    modules = {name: place.split("/", 1) for name, place in EDITOR.items()}
    try:
        versions = VERSIONS | {name: version for name, (version, _) in modules.items()}
        packages = npm_packages(versions, npm_cache(Path(app.srcdir)))
    except OSError as problem:
        print(  # past Sphinx's log, which a quiet build hides
            f"{problem}\nThe site will load the same versions of MathJax, Pyodide and CodeMirror "
            "from their public CDNs, so its readers need to be online.",
            file=sys.stderr,
        )
        places = CDN
        imports = {name: f"https://cdn.jsdelivr.net/npm/{name}@{EDITOR[name]}" for name in EDITOR}
    else:
        places, imports = LOCAL, {name: f"vendor/{_flat(name)}.js" for name in modules}
        for name in VERSIONS:
            shutil.copytree(packages / name, target / name, ignore=_UNUSED)
        for name, (_, script) in modules.items():
            shutil.copyfile(packages / name / script, target.parent / imports[name])
        for name in ("mathjax", *modules):  # Pyodide's package has none, so the book keeps a copy
            shutil.copyfile(packages / name / "LICENSE", licences / f"{_flat(name)}.txt")
    for name in _THEME.split():
        files = [f for f in distribution(name).files or () if re.search("-info/.*LICEN", str(f))]
        (licences / f"{name}.txt").write_bytes(b"\n".join(file.read_binary() for file in files))
    imports["pyodide"] = places["pyodide"] + "pyodide.mjs"
    app.config.mathjax_path = places["mathjax"] + "tex-chtml.js"
    app.config.pyodide_path, app.config.script_imports = places["pyodide"], imports


def _flat(package: str) -> str:
    return package.lstrip("@").replace("/", "-")


def _join_licences(app: Sphinx, error: Exception | None) -> None:
    if error is None:
        folder = Path(app.outdir, "_static", "licences")
        texts = {"Odds of the Draw": Path(app.srcdir, "LICENSE")}
        texts |= {path.stem: path for path in sorted(folder.glob("*.txt"))}
        parts = (
            f"{'=' * 72}\n{name}\n\n".encode() + path.read_bytes()
            for name, path in texts.items()
            if path.exists()
        )
        Path(app.outdir, "licences.txt").write_bytes(b"\xef\xbb\xbf" + b"\n".join(parts))
        shutil.rmtree(folder)


def _link_licences(
    app: Sphinx, page: str, template: str, context: dict[str, object], _: object
) -> None:
    context["theme_extra_footer"] = f'<a href="{"../" * page.count("/")}licences.txt">Licences</a>'


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_config_value("pyodide_path", "", "html")
    app.add_config_value("script_imports", {}, "html")
    app.connect("builder-inited", _vendor)
    app.connect("html-page-context", _link_licences)
    app.connect("build-finished", _join_licences)
    return {"parallel_read_safe": True}
