"""Let the calculators be added to a phone's home screen, with an icon."""

import json
from pathlib import Path
from typing import Any

from PIL import Image, ImageDraw
from sphinx.application import Sphinx

from booksite.markup import render
from booksite.pages import after_writing, path_to_root
from booksite.publishing.python import calculator_pages, has_calculator
from deckodds.book import COLOUR

_ICON_SIZES = (192, 512)


def _icon() -> Image.Image:
    """The site's icon, two cards, with a margin for the shape that a phone cuts it to."""
    icon = Image.new("RGBA", (1024, 1024), "white")
    for colour, left, angle in (("orange", 250, 14), ("blue", 430, -10)):
        card = Image.new("RGBA", icon.size)
        ImageDraw.Draw(card).rounded_rectangle((left, 260, left + 350, 764), 60, COLOUR[colour])
        icon.alpha_composite(card.rotate(angle, center=(left + 175, 512)))
    return icon


def _write(app: Sphinx) -> None:
    pages = calculator_pages(app)
    if not pages:
        return
    icons = []
    for size in _ICON_SIZES:
        address = f"_static/icon-{size}.png"
        _icon().resize((size, size)).save(Path(app.outdir, address))
        icons.append({"src": address, "sizes": f"{size}x{size}"})
    manifest = {
        "name": app.config.project,
        "short_name": "Draw odds",
        "icons": icons,
        "start_url": f"{pages[0]}.html",
        "scope": "./",
        "display": "standalone",
    }
    Path(app.outdir, "manifest.json").write_text(json.dumps(manifest), "utf-8")


def _link(app: Sphinx, page: str, template: str, context: dict[str, Any], _: object) -> None:
    if has_calculator(context.get("body", "")):
        context["metatags"] += render("publishing/home-screen.html", root=path_to_root(page))


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _link)
    after_writing(app, _write)
