"""Put the libraries in package.json into the site, so that it asks nothing of another host.

Each goes in a folder that is named for its version, so a browser never mixes two versions.
"""

import json
import shutil
import sys
from pathlib import Path
from urllib.parse import quote

from sphinx.application import Sphinx

from booksite.archives import folder_files, version_of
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
_UNUSED = shutil.ignore_patterns("*.map", "*.ts", "*.html", "*.md", "mml-*", "tex-*-*", "tex-svg*")
# The rest make up the editor. esbuild writes one module for each, and chunks for what they share.
_BUNDLED = [name for name in _VERSIONS if name not in _READY]
_BUNDLE = "esbuild --bundle --splitting --format=esm --minify --outdir=bundle"

# Where a site that was built without npm finds each ready package.
CDN = {name: f"https://cdn.jsdelivr.net/npm/{name}@{_VERSIONS[name]}/" for name in _READY}
CDN["pyodide"] = f"https://cdn.jsdelivr.net/pyodide/v{_VERSIONS['pyodide']}/full/"


def _install(book: Path) -> Path:
    entries = [f"{name}={name}" for name in _BUNDLED]
    scripts = {"build": " ".join([_BUNDLE, *entries])}
    return npm.installed(_MANIFEST | {"scripts": scripts}, npm.cache_of(book))


def _copy_ready(name: str, installed: Path, static: Path) -> str:
    """Copy a package into the site, and return its main script's address from `static`."""
    package = installed / "node_modules" / name
    folder = f"vendor/{name}-{_VERSIONS[name]}"
    script = f"{folder}/{_READY[name]}"
    if name in _WHOLE:
        shutil.copytree(package, static / folder, ignore=_UNUSED, dirs_exist_ok=True)
    else:
        (static / script).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(package / _READY[name], static / script)
    return script


def _copy_bundle(installed: Path, static: Path) -> dict[str, str]:
    """Copy the editor into the site, and return each of its modules' addresses from `static`."""
    bundle = installed / "bundle"
    folder = f"vendor/codemirror-{version_of(folder_files(bundle))}"
    shutil.copytree(bundle, static / folder, dirs_exist_ok=True)
    return {name: f"{folder}/{name}.js" for name in _BUNDLED}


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
        installed = _install(Path(app.srcdir))
    except OSError as problem:
        print(  # past Sphinx's log, which a quiet build hides
            f"{problem}\nThe site will load MathJax, Pyodide, Vega and CodeMirror "
            "from public CDNs, so its readers need to be online.",
            file=sys.stderr,
        )
        addresses = _cdn_addresses()
    else:
        addresses = {name: _copy_ready(name, installed, static) for name in _READY}
        addresses |= _copy_bundle(installed, static)
        app.config.node_modules = str(installed / "node_modules")
    app.config.mathjax_path = addresses.pop("mathjax")
    app.config.script_imports = addresses


def setup(app: Sphinx) -> None:
    # What a module may import by name, and its address: on a CDN, or else from _static.
    app.add_config_value("script_imports", {}, "html")
    # Where npm put the packages. It is blank if the site uses CDNs.
    app.add_config_value("node_modules", "", "")
    app.connect("builder-inited", _add_libraries)
