"""Cut the exercises out of the built pages, so that no sheet can drift from them."""

from collections.abc import Mapping
from copy import copy
from fractions import Fraction
from typing import NamedTuple
from urllib.parse import urldefrag, urljoin, urlsplit

from bs4 import BeautifulSoup, Tag

from booksite.markup import render
from booksite.teaching import homework
from deckodds.book import chance, fraction, judge

_FOR_A_SCREEN = ".headerlink, .files, details.hide, .hand-in"
_CODE_AND_RAW_OUTPUT = ".cell_input, .cell_output > :is(.text_plain, .stream)"
_MOST_EXTRA_PLACES = 200  # a box reads no longer text


class Exercise(NamedTuple):
    """Its parts are in HTML."""

    label: str
    title: str
    question: str  # with a line to write on in place of each answer box
    answered: str  # the question, with each box's answer in its place
    answers: list[str]  # as text
    solution: str  # empty if these pages have none
    is_coding: bool
    is_homework: bool


class Book:
    """The pages' articles, with each address made to work from the folder of worksheets."""

    def __init__(self, articles: Mapping[str, Tag]) -> None:
        self.articles = {page: _for_a_sheet(page, article) for page, article in articles.items()}
        self._solutions = {
            _label_solved_by(solution): solution
            for article in self.articles.values()
            for solution in article.select("div.solution")
        }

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

    def page_of(self, place: Tag) -> str:
        own = place.find_parent("article")
        return next(page for page, article in self.articles.items() if article is own)

    def exercise(self, tag: Tag) -> Exercise:
        label, is_coding = str(tag["id"]), has_class(tag, "coding")
        question = tag.select("section")[0]
        solution = self._solutions.get(label)
        return Exercise(
            label=label,
            title=tag.select(".admonition-title")[0].get_text(),
            question=inside(_with_blanks(question)),
            answered=inside(_with_answers(question)),
            answers=[_answer_text(box) for box in question.select(".ask")],
            solution=inside(_for_a_key(solution, is_coding)) if solution else "",
            is_coding=is_coding,
            is_homework=has_class(tag, homework.CLASS),
        )

    def exercises_on(self, page: str) -> list[Exercise]:
        return [self.exercise(tag) for tag in self.articles[page].select("div.exercise")]


def parsed(html: str) -> BeautifulSoup:
    return BeautifulSoup(html, "html.parser")


def has_class(tag: Tag, name: str) -> bool:
    return name in tag.get_attribute_list("class")


def remove(part: Tag, selector: str) -> None:
    for tag in part.select(selector):
        tag.extract()


def inside(part: Tag) -> str:
    """The HTML inside a part, with no ids, and with none of the code that made its values."""
    bare = copy(part)
    for tag in bare.select("[id], .value"):
        tag.attrs = {}
    return bare.decode_contents()


def _for_a_sheet(page: str, whole: Tag) -> Tag:
    article = copy(whole)
    remove(article, _FOR_A_SCREEN)
    for attribute in ("href", "src"):
        for tag in article.select(f"[{attribute}]"):
            address = str(tag[attribute])
            if not urlsplit(address).scheme:
                tag[attribute] = "../" + urljoin(f"{page}.html", address)
    return article


def _label_solved_by(solution: Tag) -> str:
    """Its title links to its exercise. In the style with no link, it follows its exercise."""
    link = solution.select_one(":scope > .admonition-title a")
    if link:
        return urldefrag(str(link["href"])).fragment
    return str(solution.find_all_previous("div", class_="exercise")[0]["id"])


def _answer_text(box: Tag) -> str:
    """In the question's own form, or else with places enough for its box to accept it."""
    if box.has_attr("data-shown"):
        return str(box["data-shown"])
    value, digits = Fraction(str(box["data-answer"])), int(str(box["data-digits"]))
    form = chance if 0 < value < 1 else fraction
    usual = _usual_places(value)
    texts = (form(value, usual + extra) for extra in range(_MOST_EXTRA_PLACES))
    accepted = (text for text in texts if judge(text, value, digits, {})[0] == "right")
    return next(accepted, form(value, usual))


def _usual_places(value: Fraction) -> int:
    """A small chance gets the places that three digits take."""
    if not 0 < value < 1:
        exact = [places for places in (1, 2) if (value * 10**places).denominator == 1]
        return min(exact, default=3)
    places = 1
    while value * 10**places < 1:
        places += 1
    return places


def _with_blanks(question: Tag) -> Tag:
    question = copy(question)
    for box in question.select(".ask"):
        box.attrs = {"class": "blank"}
    return question


def _with_answers(question: Tag) -> Tag:
    question = copy(question)
    for box in question.select(".ask"):
        box.replace_with(parsed(render("teaching/answer.html", answer=_answer_text(box))))
    for fold in question.select("details"):
        fold["open"] = ""
    remove(question, ".blank")
    return question


def _for_a_key(solution: Tag, is_coding: bool) -> Tag:
    """Its words, tables and figures, and its code only if the exercise asks for code."""
    working = copy(solution.select("section")[0])
    if not is_coding:
        remove(working, _CODE_AND_RAW_OUTPUT)
    for fold in working.select("details"):
        fold["open"] = ""
    return working
