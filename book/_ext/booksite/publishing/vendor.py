"""Put the libraries in package.json into the site, so that it asks nothing of another host.

Each goes in a folder that is named for its contents, so a browser never mixes two versions.
"""

import json
import sys
from pathlib import Path, PurePath
from urllib.parse import quote

from sphinx.application import Sphinx

from booksite.archives import folder_files, version_of, write_files
from booksite.publishing import npm

_MANIFEST = json.loads(Path(__file__).with_name("package.json").read_text("utf-8"))
_VERSIONS: dict[str, str] = _MANIFEST["dependencies"]

# These are ready for a browser as they come. Each has its main script, from the top of its package.
_READY = {
    "mathjax": "es5/tex-chtml.js",
    "pyodide": "pyodide.mjs",
    "vega": "build/vega.min.js",
    "vega-lite": "build/vega-lite.min.js",
}
# These two load more of their files as they run, so they are copied whole, bar the unused parts.
_WHOLE = ("mathjax", "pyodide")
_UNUSED = ("*.map", "*.ts", "*.html", "*.md", "mml-*", "tex-*-*", "tex-svg*")
# The rest make up the editor. esbuild writes one module for each, and chunks for what they share.
_BUNDLED = [name for name in _VERSIONS if name not in _READY]
_BUNDLE = "esbuild --bundle --splitting --format=esm --minify --outdir=bundle"

# Where a site that was built without npm finds each ready package.
CDN = {name: f"https://cdn.jsdelivr.net/npm/{name}@{_VERSIONS[name]}/" for name in _READY}
CDN["pyodide"] = f"https://cdn.jsdelivr.net/pyodide/v{_VERSIONS['pyodide']}/full/"


def install(book: Path) -> Path:
    """The folder where npm has put the libraries. Raises `OSError` if npm cannot."""
    entries = [f"{name}={name}" for name in _BUNDLED]
    scripts = {"build": " ".join([_BUNDLE, *entries])}
    return npm.installed(_MANIFEST | {"scripts": scripts}, npm.cache_of(book))


def _is_used(path: str) -> bool:
    return not any(PurePath(path).match(pattern) for pattern in _UNUSED)


def _ready_files(name: str, installed: Path) -> dict[str, bytes]:
    package = installed / "node_modules" / name
    if name in _WHOLE:
        return {path: data for path, data in folder_files(package).items() if _is_used(path)}
    return {_READY[name]: (package / _READY[name]).read_bytes()}


def _copy(name: str, files: dict[str, bytes], static: Path) -> str:
    """Write a library into the site, and return its folder's address from `static`."""
    folder = f"vendor/{name}-{version_of(files)}"
    write_files(static / folder, files)
    return folder


def _copy_all(installed: Path, static: Path) -> dict[str, str]:
    """Write every library into the site, and return each script's address from `static`."""
    editor = _copy("codemirror", folder_files(installed / "bundle"), static)
    addresses = {name: f"{editor}/{name}.js" for name in _BUNDLED}
    for name, script in _READY.items():
        folder = _copy(name, _ready_files(name, installed), static)
        addresses[name] = f"{folder}/{script}"
    return addresses


def _cdn_addresses() -> dict[str, str]:
    addresses = {name: CDN[name] + script for name, script in _READY.items()}
    for name in _BUNDLED:
        # CodeMirror fails if a part of it loads twice, so the import map must resolve the others.
        others = ",".join(other for other in _BUNDLED if other != name)
        addresses[name] = f"https://esm.sh/{name}@{quote(_VERSIONS[name])}?external={others}"
    return addresses


def _add_libraries(app: Sphinx) -> None:
    static = Path(app.outdir, "_static")
    try:
        installed = install(Path(app.srcdir))
    except OSError as problem:
        print(  # past Sphinx's log, which a quiet build hides
            f"{problem}\nThe site will load MathJax, Pyodide, Vega and CodeMirror "
            "from public CDNs, so its readers need to be online.",
            file=sys.stderr,
        )
        addresses = _cdn_addresses()
    else:
        addresses = _copy_all(installed, static)
        app.config.node_modules = str(installed / "node_modules")
    app.config.mathjax_path = addresses.pop("mathjax")
    app.config.script_imports = addresses


def setup(app: Sphinx) -> None:
    # What a module may import by name, and its address: on a CDN, or else from _static.
    app.add_config_value("script_imports", {}, "html")
    # Where npm put the packages. It is blank if the site uses CDNs.
    app.add_config_value("node_modules", "", "")
    app.connect("builder-inited", _add_libraries)
