"""Let the calculators work with no network, and be added to a home screen."""

import json
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from PIL import Image, ImageDraw
from sphinx.application import Sphinx

from booksite.publishing.python import CALCULATOR
from booksite.publishing.search import built
from deckodds.book import COLOUR

_PYODIDE = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm python_stdlib.zip pyodide-lock.json"
_ICONS = (192, 512)


def _link(app: Sphinx, page: str, template: str, context: dict[str, Any], _: object) -> None:
    if CALCULATOR in context.get("body", ""):
        root = "../" * page.count("/")
        context["metatags"] += (
            f'<link rel="manifest" href="{root}manifest.json">'
            f'<link rel="apple-touch-icon" href="{root}_static/icon-192.png">'
        )


def _icon() -> Image.Image:
    """The site's icon, two cards, with a margin for the shape that a phone cuts it to."""
    icon = Image.new("RGBA", (1024, 1024), "white")
    for colour, left, angle in (("orange", 250, 14), ("blue", 430, -10)):
        card = Image.new("RGBA", icon.size)
        ImageDraw.Draw(card).rounded_rectangle((left, 260, left + 350, 764), 60, COLOUR[colour])
        icon.alpha_composite(card.rotate(angle, center=(left + 175, 512)))
    return icon


def _write(app: Sphinx, error: Exception | None) -> None:
    if error is not None:
        return
    site = Path(app.outdir)
    pages = [
        p
        for p in sorted(app.env.found_docs)
        if CALCULATOR in (site / f"{p}.html").read_text("utf-8")
    ]
    if not pages:
        return
    icons = [{"src": f"_static/icon-{n}.png", "sizes": f"{n}x{n}"} for n in _ICONS]
    for size, icon in zip(_ICONS, icons, strict=True):
        _icon().resize((size, size)).save(site / icon["src"])
    manifest = {"name": app.config.project, "short_name": "Draw odds", "icons": icons}
    manifest |= {"start_url": f"{pages[0]}.html", "scope": "./", "display": "standalone"}
    (site / "manifest.json").write_text(json.dumps(manifest), "utf-8")

    files = {urljoin("_static/", app.config.pyodide_path + name) for name in _PYODIDE.split()}
    for pattern in (
        "calculators/*.js",
        "element.js",
        "vendor/vega*.js",
        "running/*.js",
        "running/*.zip",
        "vendor/*/*/fa-solid*.woff2",
    ):
        files |= {path.relative_to(site).as_posix() for path in site.glob(f"_static/{pattern}")}
    for page in pages:
        files.add(address := f"{page}.html")
        for tag in built(app, page).select("script[src], link:not([rel=next], [rel=prev])[href]"):
            files.add(urljoin(address, str(tag.get("src") or tag["href"])).partition("?")[0])
    files = {f for f in files if (site / f).is_file() or f.startswith(app.config.pyodide_path)}
    contents = (
        file.encode() if "://" in file else (site / file).read_bytes() for file in sorted(files)
    )
    version = sha256(b"".join(contents)).hexdigest()[:16]
    script = (site / "_static" / "publishing" / "offline.js").read_text("utf-8")
    heading = f'const VERSION = "{version}";\nconst FILES = {json.dumps(sorted(files))};\n'
    (site / "offline.js").write_text(heading + script, "utf-8")


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("html-page-context", _link)
    app.connect("build-finished", _write, priority=900)  # once every other file is there
    return {"parallel_read_safe": True}
