"""Cut exercises and lessons out of the built pages, so that no sheet can drift from them.

A lesson is a section with two folds, named `lesson-1-experiment` and `lesson-1-steps`, say.
Its exercises are those that it links to. Those outside its plan, the first table, are homework.
"""

from copy import copy
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urldefrag, urljoin

from bs4 import Tag

from booksite.pages import read_page
from deckodds.book import chance, fraction, table
from inpage.calculators.experiments import EXPERIMENTS


class Exercise(NamedTuple):
    label: str
    title: str
    question: str  # as HTML
    answers: list[str]
    solution: str  # as HTML


class Step(NamedTuple):
    """A question to put to the class, in HTML."""

    question: str
    answer: str
    figures: list[str]


class Lesson(NamedTuple):
    name: str
    title: str
    experiment: str  # as HTML
    exact_tables: list[str]  # as HTML: what the experiment's tallies should come near
    steps: list[Step]
    exercises: list[Exercise]
    homework: list[Exercise]  # some of `exercises`
    reading: str  # the title of the section to read before the homework


class Book:
    """The built pages, with each address made to work from the folder of worksheets."""

    def __init__(self, site: Path, pages: list[str]) -> None:
        self.articles = {page: _article(site, page) for page in pages}

    def linked_from(self, part: Tag) -> list[Tag]:
        """The places in the book that a part of it links to, in order and once each."""
        places: dict[str, Tag] = {}
        for link in part.select("a[href^='../'][href*='#']"):
            address, anchor = urldefrag(str(link["href"]))
            article = self.articles.get(address.removeprefix("../").removesuffix(".html"))
            place = article.find(id=anchor) if article else None
            if isinstance(place, Tag):
                places[str(link["href"])] = place
        return list(places.values())


def _article(site: Path, page: str) -> Tag:
    article = read_page(site, page).select("article")[0]
    for tag in article.select(".headerlink, .files, details.hide"):
        tag.extract()
    for attribute in ("href", "src"):
        for tag in article.select(f"[{attribute}]:not([{attribute}*='://'])"):
            tag[attribute] = "../" + urljoin(f"{page}.html", str(tag[attribute]))
    return article


def _has_class(tag: Tag, name: str) -> bool:
    return name in tag.get_attribute_list("class")


def _inside(part: Tag, selector: str) -> str:
    """The HTML inside a part, with no ids, and with each answer box an empty line."""
    found = copy(part.select(selector)[0])
    for tag in found.select("[id], .ask, .value"):
        tag.attrs = {"class": "blank"} if _has_class(tag, "ask") else {}
    return found.decode_contents()


def _answer_text(value: Fraction) -> str:
    """A small chance gets more places, so that it shows the three digits that a sheet asks for."""
    if not 0 < value < 1:
        return fraction(value, 3)
    if value < 0.01:
        return chance(value, 4)
    if value < 0.1:
        return chance(value, 2)
    return chance(value, 1)


def _solution_of(exercise: Tag) -> str:
    after = exercise.find_next_sibling("div")
    return _inside(after, "section") if after and _has_class(after, "solution") else ""


def _exercise(tag: Tag) -> Exercise:
    return Exercise(
        label=str(tag["id"]),
        title=tag.select(".admonition-title")[0].get_text(),
        question=_inside(tag, "section"),
        answers=[_answer_text(Fraction(str(box["data-answer"]))) for box in tag.select(".ask")],
        solution=_solution_of(tag),
    )


def exercises_in(article: Tag) -> list[Exercise]:
    return [_exercise(tag) for tag in article.select("div.exercise")]


def _exact_table(name: str) -> str:
    tally = EXPERIMENTS[name]
    rows = [{tally.counted: result, "Chance": chance(p)} for result, p in tally.rows().values()]
    return table(rows, "The exact chances").html


def _step(book: Book, question: Tag, answer: Tag) -> Step:
    """It shows the first figure of each section that its answer links to."""
    figures = [part.select_one("figure img") for part in book.linked_from(answer)]
    return Step(
        question=question.decode_contents(),
        answer=answer.decode_contents(),
        figures=[str(figure) for figure in figures if figure],
    )


def _title(section: Tag) -> str:
    return section.select("h2, h3")[0].get_text()


def _reading_before(exercise: Tag, linked: list[Tag]) -> str:
    """The title of the last section that a lesson links to before this exercise."""
    sections = [place for place in linked[: linked.index(exercise)] if place.name == "section"]
    return _title(sections[-1])


def _lesson(book: Book, steps: Tag) -> Lesson:
    name = str(steps["id"]).removesuffix("-steps")
    section = steps.find_parents("section")[0]
    linked = book.linked_from(section)
    planned = book.linked_from(section.select("table")[0])
    exercises = [place for place in linked if _has_class(place, "exercise")]
    homework = [exercise for exercise in exercises if exercise not in planned]
    labels = [str(place["id"]) for place in linked]
    pairs = zip(steps.select("dt"), steps.select("dd"), strict=True)
    return Lesson(
        name=name,
        title=_title(section),
        experiment=_inside(section, f"#{name}-experiment .sd-card-body"),
        exact_tables=[_exact_table(label) for label in labels if label in EXPERIMENTS],
        steps=[_step(book, question, answer) for question, answer in pairs],
        exercises=[_exercise(tag) for tag in exercises],
        homework=[_exercise(tag) for tag in homework],
        reading=_reading_before(homework[0], linked) if homework else "",
    )


def lessons_in(article: Tag, book: Book) -> list[Lesson]:
    return [_lesson(book, steps) for steps in article.select("details[id^=lesson-][id$=-steps]")]
