"""Write a worksheet and a key for each chapter and lesson, and a sheet to project for a lesson.

The site's keys are cut from its own pages, which hold no answer to homework. Where that leaves a
gap, the whole key goes to _build/keys, with a copy of every file that it loads.
"""

import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from sphinx.application import Sphinx

from booksite.markup import render
from booksite.pages import after_writing, read_page
from booksite.teaching.course import addresses
from booksite.teaching.cuttings import Book, Exercise, parsed
from booksite.teaching.lessons import Lesson, lessons_on
from booksite.teaching.withholding import WHOLE_PAGES


@dataclass(frozen=True)
class Handout:
    name: str
    title: str
    exercises: list[Exercise]
    lesson: Lesson | None = None


def _handouts(book: Book) -> Iterator[Handout]:
    for page, article in book.articles.items():
        exercises = book.exercises_on(page)
        if exercises:
            yield Handout(Path(page).name, article.select("h1")[0].get_text(), exercises)
        for lesson in lessons_on(page, book):
            yield Handout(lesson.name, lesson.title, lesson.in_class + lesson.at_home, lesson)


def _sheet(app: Sphinx, template: str, handout: Handout) -> str:
    mathjax = app.config.mathjax_path
    if "://" not in mathjax:
        mathjax = f"../_static/{mathjax}"
    values = {"mathjax": mathjax, "book": app.config.project, "web": addresses(app)}
    return render(f"teaching/{template}.html", **values, **vars(handout))


def _write_public(app: Sphinx, handout: Handout) -> None:
    folder = Path(app.outdir, "worksheets")
    folder.mkdir(exist_ok=True)
    endings = {"worksheet": "", "key": "-key"}
    if handout.lesson:
        endings["projected"] = "-sheet"
    for template, ending in endings.items():
        path = folder / f"{handout.name}{ending}.html"
        path.write_text(_sheet(app, template, handout), "utf-8")


def _write_private(app: Sphinx, handout: Handout) -> None:
    """The folder needs nothing outside it, so it opens from disk wherever it is put."""
    site = Path(app.outdir)
    folder = site.with_name("keys")
    key = parsed(_sheet(app, "key", handout))
    for tag in key.select("[src^='../'], link[href^='../']"):
        attribute = "href" if tag.name == "link" else "src"
        tag[attribute] = str(tag[attribute]).removeprefix("../")
        file = Path(unquote(str(tag[attribute])))
        if tag.name == "script":  # MathJax loads its fonts and more from beside itself
            shutil.copytree(site / file.parent, folder / file.parent, dirs_exist_ok=True)
        else:
            (folder / file.parent).mkdir(parents=True, exist_ok=True)
            shutil.copy(site / file, folder / file)
    (folder / f"{handout.name}-key.html").write_text(str(key), "utf-8")


def _write(app: Sphinx) -> None:
    pages = sorted(app.env.found_docs)
    published = {page: read_page(app.outdir, page).select("article")[0] for page in pages}
    for handout in _handouts(Book(published)):
        _write_public(app, handout)
    if not WHOLE_PAGES:
        return
    whole = {
        page: parsed(f"<article>{body}</article>").select("article")[0]
        for page, body in WHOLE_PAGES.items()
    }
    for handout in _handouts(Book(published | whole)):
        if any(exercise.is_homework for exercise in handout.exercises):
            _write_private(app, handout)


def setup(app: Sphinx) -> None:
    after_writing(app, _write)
