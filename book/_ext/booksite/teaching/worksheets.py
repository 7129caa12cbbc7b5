"""Write a worksheet and a key for each chapter and lesson, and a sheet to project for a lesson."""

from pathlib import Path

from sphinx.application import Sphinx

from booksite.markup import render
from booksite.pages import after_writing
from booksite.teaching.cuttings import Book, Exercise, Lesson, exercises_in, lessons_in


def _write_sheet(app: Sphinx, name: str, template: str, **values: object) -> None:
    mathjax = app.config.mathjax_path
    if "://" not in mathjax:
        mathjax = f"../_static/{mathjax}"
    path = Path(app.outdir, "worksheets", f"{name}.html")
    path.parent.mkdir(exist_ok=True)
    path.write_text(render(f"teaching/{template}.html", mathjax=mathjax, **values), "utf-8")


def _write_pair(
    app: Sphinx, name: str, title: str, exercises: list[Exercise], lesson: Lesson | None = None
) -> None:
    _write_sheet(app, name, "worksheet", title=title, exercises=exercises, lesson=lesson)
    key = f"{title} (key)"
    _write_sheet(app, f"{name}-key", "key", title=key, exercises=exercises, lesson=lesson)


def _write(app: Sphinx) -> None:
    book = Book(Path(app.outdir), sorted(app.env.found_docs))
    for page, article in book.articles.items():
        exercises = exercises_in(article)
        if exercises:
            _write_pair(app, Path(page).name, article.select("h1")[0].get_text(), exercises)
        for lesson in lessons_in(article, book):
            _write_pair(app, lesson.name, lesson.title, lesson.exercises, lesson)
            _write_sheet(
                app, f"{lesson.name}-sheet", "projected", title=lesson.title, lesson=lesson
            )


def setup(app: Sphinx) -> None:
    after_writing(app, _write)
