"""Cut the lessons out of the built pages.

A lesson is a section with the folds `lesson-1-experiment` and `lesson-1-steps`, say, and perhaps
`lesson-1-homework`. Its exercises are those that it links to, and those outside its plan, the
first table, are for home. In a fold, a `key` block is for the key alone. On the worksheet, a
`room` block leaves room to write, and a `pack` block has a box for each card of a pack.
"""

from copy import copy
from typing import NamedTuple

from bs4 import Tag

from booksite.markup import render
from booksite.teaching.cuttings import Book, Exercise, has_class, inside, parsed, remove
from deckodds.book import chance, table
from inpage.calculators.experiments import EXPERIMENTS


class Step(NamedTuple):
    """A question to put to the class, in HTML."""

    question: str
    answer: str
    figures: list[str]


class Tasks(NamedTuple):
    """A fold's questions in HTML, for the worksheet and for the key."""

    question: str
    answered: str


class Reading(NamedTuple):
    section: str  # its title
    chapter: str


class Lesson(NamedTuple):
    name: str
    title: str
    tally: str  # its address, if there is one
    experiment: Tasks
    steps: list[Step]
    in_class: list[Exercise]
    reading: Reading | None  # before the exercises for home
    at_home: list[Exercise]
    project: Tasks | None  # for home, and no exercise of the book


def _exact_table(name: str) -> str:
    tally = EXPERIMENTS[name]
    rows = [{tally.counted: result, "Chance": chance(p)} for result, p in tally.rows().values()]
    return table(rows, "The exact chances").html


def _for_the_worksheet(body: Tag) -> str:
    body = copy(body)
    remove(body, "div.key")
    for pack in body.select("div.pack"):
        pack.replace_with(parsed(render("teaching/pack.html", caption=pack.get_text().strip())))
    return inside(body)


def _for_the_key(body: Tag, tallies: list[str]) -> str:
    """With no room to write, and with the exact chances in place of a table of counts."""
    body = copy(body)
    remove(body, "div.pack, div.room")
    exact = {EXPERIMENTS[name].counted: _exact_table(name) for name in tallies}
    for empty in body.select("table:has(p:empty)"):
        empty.replace_with(parsed(exact.get(empty.select("th")[0].get_text(), "")))
    return inside(body)


def _tasks(fold: Tag, tallies: list[str]) -> Tasks:
    body = fold.select(".sd-card-body")[0]
    return Tasks(_for_the_worksheet(body), _for_the_key(body, tallies))


def _step(book: Book, question: Tag, answer: Tag) -> Step:
    """It shows the figures that its answer links to, or else the first of each linked section."""
    linked = book.linked_from(answer)
    places = [place for place in linked if place.name == "figure"] or linked
    figures = [place.select_one("figure img") for place in places]
    return Step(inside(question), inside(answer), [str(figure) for figure in figures if figure])


def _title(part: Tag) -> str:
    return part.select("h1, h2, h3")[0].get_text()


def _reading_before(book: Book, exercise: Tag, linked: list[Tag]) -> Reading | None:
    """The last section that a lesson links to before this exercise."""
    for place in reversed(linked[: linked.index(exercise)]):
        if place.name == "section":
            return Reading(_title(place), _title(place.find_parents("article")[0]))
    return None


def _lesson(book: Book, steps: Tag) -> Lesson:
    name = str(steps["id"]).removesuffix("-steps")
    section = steps.find_parents("section")[0]
    linked = book.linked_from(section)
    planned = book.linked_from(section.select("table")[0])
    exercises = [place for place in linked if has_class(place, "exercise")]
    at_home = [exercise for exercise in exercises if exercise not in planned]
    pages = {str(place["id"]): book.page_of(place) for place in linked}
    tallies = [anchor for anchor in pages if anchor in EXPERIMENTS]
    project = section.select_one(f"#{name}-homework")
    pairs = zip(steps.select("dt"), steps.select("dd"), strict=True)
    return Lesson(
        name=name,
        title=_title(section),
        tally=f"../{pages[tallies[0]]}.html#{tallies[0]}" if tallies else "",
        experiment=_tasks(section.select(f"#{name}-experiment")[0], tallies),
        steps=[_step(book, question, answer) for question, answer in pairs],
        in_class=[book.exercise(tag) for tag in exercises if tag in planned],
        reading=_reading_before(book, at_home[0], linked) if at_home else None,
        at_home=[book.exercise(tag) for tag in at_home],
        project=_tasks(project, tallies) if project else None,
    )


def lessons_on(page: str, book: Book) -> list[Lesson]:
    folds = book.articles[page].select("details[id^=lesson-][id$=-steps]")
    return [_lesson(book, steps) for steps in folds]
