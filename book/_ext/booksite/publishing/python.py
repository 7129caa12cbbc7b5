"""Bring Python to the pages that use it: those with a calculator, and chapters with inputs."""

import json
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx

import deckodds
import inpage
from booksite.archives import package_files, zipped
from booksite.markup import render
from booksite.pages import after_writing, path_to_root

ARCHIVE = "running/python.zip"  # in _static, beside the worker that unpacks it

# How each of these starts, in a page's HTML.
_CALCULATOR = '<form class="calculator"'
_ANSWER = '<div class="answer"'
_INPUTS = '<div class="cell tag_parameters'


def has_calculator(html: str) -> bool:
    return _CALCULATOR in html


def calculator_pages(app: Sphinx) -> list[str]:
    """The pages that were written with a calculator on them."""
    return [
        page
        for page in sorted(app.env.found_docs)
        if has_calculator(Path(app.outdir, f"{page}.html").read_text("utf-8"))
    ]


def _import_map(app: Sphinx, page: str) -> str:
    static = f"{path_to_root(page) or './'}_static/"
    imports = {
        name: address if "://" in address else static + address
        for name, address in app.config.script_imports.items()
    }
    return json.dumps({"imports": imports})


def _add_scripts(app: Sphinx, page: str, template: str, context: dict[str, Any], _: object) -> None:
    body = context.get("body", "")
    unready = render("publishing/unready.html")  # start.js takes it away
    if has_calculator(body):
        context["body"] = body.replace(_ANSWER, unready + _ANSWER)
        app.add_css_file("calculators/calculator.css")
        app.add_css_file("calculators/mulligan.css")
        app.add_css_file("calculators/tally.css")
    elif _INPUTS in body:
        context["body"] = body.replace(_INPUTS, unready + _INPUTS, 1)
        app.add_css_file("running/live.css")
    else:
        return
    app.add_js_file(None, body=_import_map(app, page), type="importmap", priority=0)
    app.add_js_file("running/start.js")
    app.add_css_file("running/output.css")


def _pack(app: Sphinx) -> None:
    files = package_files(deckodds) | package_files(inpage)
    Path(app.outdir, "_static", ARCHIVE).write_bytes(zipped(files))


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", _add_scripts)
    after_writing(app, _pack)
