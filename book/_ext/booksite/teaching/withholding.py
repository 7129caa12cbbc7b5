"""Take homework's solutions, answers and hints out of a page before the page is written.

The search, the public sheets and the PDF are made from the written pages, so they never see them.
"""

import shutil
from base64 import b64encode
from collections.abc import Iterable
from mimetypes import guess_type
from pathlib import Path
from typing import Any, cast

from bs4 import BeautifulSoup, Tag
from bs4.dammit import EntitySubstitution
from bs4.formatter import HTMLFormatter
from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx_exercise.nodes import is_exercise_node, solution_node

from booksite.markup import render
from booksite.teaching import homework

WHOLE_PAGES: dict[str, str] = {}  # the body of each page that has homework, with nothing taken out
_PRIVATE = "withheld"  # the class of each part of a page that only the keys may show


class _InTheirOrder(HTMLFormatter):
    """Later steps know a tag by its first attribute, and Beautiful Soup would sort them."""

    def attributes(self, tag: Tag) -> Iterable[tuple[str, Any]]:
        return tag.attrs.items()


def _empty_the_site(app: Sphinx, config: Config) -> None:
    """Sphinx never deletes a file, and one from the last build may solve what is homework today."""
    site = Path(app.outdir)
    if site.parts[-2:] != ("_build", "html"):  # any other folder may hold files that are not ours
        return
    for path in [*site.glob("[!.]*"), *site.parent.glob("keys")]:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()


def _copy_no_source(app: Sphinx, env: BuildEnvironment) -> None:
    """Sphinx copies a page's source for its download button, and the theme for a launch button."""
    if homework.labels(app):
        app.config.html_copy_source = False
        app.config.html_theme_options["launch_buttons"] = {}


def _is_a_fold(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Element) and not homework.FOLDS.isdisjoint(node["classes"])


def _embed(app: Sphinx, image: nodes.image) -> None:
    """Put a picture in its own address, so that Sphinx copies no file of it into the site."""
    file = Path(app.srcdir, image["uri"])
    if file.is_file():
        data = b64encode(file.read_bytes()).decode()
        image["uri"] = f"data:{guess_type(file)[0]};base64,{data}"
        image["candidates"] = {"?": image["uri"]}


def _take_in_footnotes(part: nodes.Element, doctree: nodes.document) -> None:
    """From the foot of the page, so that they go wherever the part does."""
    cited = {mark.get("refid") for mark in part.findall(nodes.footnote_reference)}
    for note in list(doctree.findall(nodes.footnote)):
        if cited.intersection(note["ids"]):
            note.parent.remove(note)
            cast(nodes.Element, part[-1]).append(note)


def _make_private(app: Sphinx, part: nodes.Element) -> None:
    """Mark a part, and cut its ties to what Sphinx writes elsewhere."""
    part["classes"].append(_PRIVATE)
    for image in part.findall(nodes.image):
        _embed(app, image)
    for link in part.findall(addnodes.download_reference):  # Sphinx has copied these already
        if "filename" in link:
            Path(app.outdir, "_downloads", link["filename"]).unlink(missing_ok=True)
    for figure in part.findall(nodes.figure):  # objects.inv would list its caption
        for name in figure["names"]:
            app.env.domaindata["std"]["labels"].pop(name, None)


def _mark(app: Sphinx, doctree: nodes.document, page: str) -> None:
    labels = homework.labels(app)
    for exercise in list(doctree.findall(is_exercise_node)):
        if exercise["label"] in labels:
            exercise["classes"].append(homework.CLASS)
            for hint in list(exercise.children[-1].findall(_is_a_fold)):
                _take_in_footnotes(hint, doctree)
                _make_private(app, hint)
    for solution in list(doctree.findall(solution_node)):
        _take_in_footnotes(solution, doctree)
        if solution["target_label"] in labels:
            _make_private(app, solution)


def _without_answers(body: str) -> str:
    html = BeautifulSoup(body, "html.parser")
    for part in html.select(f".{_PRIVATE}"):
        part.extract()
    for exercise in html.select(f".exercise.{homework.CLASS}"):
        for box in exercise.select(".value:has(.ask)"):  # its code holds the answer too
            box.replace_with(html.new_tag("span", attrs={"class": "blank"}))
        note = render("teaching/hand-in.html", words=homework.HAND_IN)
        exercise.append(BeautifulSoup(note, "html.parser"))
    return html.decode(formatter=_InTheirOrder(EntitySubstitution.substitute_xml))


def _has_homework(doctree: nodes.document) -> bool:
    parts = doctree.findall(nodes.Element)
    return any(homework.CLASS in part["classes"] or _PRIVATE in part["classes"] for part in parts)


def _withhold(
    app: Sphinx, page: str, template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    if doctree and _has_homework(doctree):
        WHOLE_PAGES[page] = context["body"]
        context["body"] = _without_answers(context["body"])


def setup(app: Sphinx) -> None:
    app.connect("config-inited", _empty_the_site)
    app.connect("env-updated", _copy_no_source)
    app.connect("doctree-resolved", _mark)
    app.connect("html-page-context", _withhold)
