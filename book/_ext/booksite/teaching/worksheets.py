"""Write a worksheet and a key for each chapter and lesson, and a sheet to project for each lesson.

They are cut from the built pages, so they cannot drift from them. A lesson is a section with two
folds, named `lesson-1-experiment` and `lesson-1-steps`, say. Its exercises are those it links to.
"""

from copy import copy
from fractions import Fraction
from functools import cache
from html import escape
from pathlib import Path
from urllib.parse import urldefrag, urljoin

from bs4 import Tag
from sphinx.application import Sphinx

from booksite.publishing.search import built
from deckodds.book import chance, fraction, table
from inpage.calculators.tally import EXPERIMENTS


class _Site:
    """The built pages, with each address made to work from the folder of worksheets."""

    def __init__(self, app: Sphinx) -> None:
        self.app, self.page = app, cache(self._page)

    def _page(self, name: str) -> Tag:
        article = built(self.app, name).select("article")[0]
        for tag in article.select(".headerlink, .files, details.hide"):
            tag.extract()
        for attribute in ("href", "src"):
            for tag in article.select(f"[{attribute}]:not([{attribute}*='://'])"):
                tag[attribute] = "../" + urljoin(f"{name}.html", str(tag[attribute]))
        return article

    def linked(self, part: Tag) -> list[Tag]:
        """The places in the book that a part of it links to."""
        targets = (
            urldefrag(str(link["href"])) for link in part.select("a[href^='../'][href*='#']")
        )
        pages = ((url.removeprefix("../").removesuffix(".html"), anchor) for url, anchor in targets)
        found = (
            self.page(p).find(id=anchor) for p, anchor in pages if p in self.app.env.found_docs
        )
        return list({id(tag): tag for tag in found if isinstance(tag, Tag)}.values())

    def write(self, name: str, title: str, body: str, kind: str) -> None:
        static, mathjax = "../_static/", self.app.config.mathjax_path
        page = (
            '<!doctype html><html lang="en" data-theme="light"><meta charset="utf-8">'
            '<meta name="viewport" content="width=device-width, initial-scale=1">'
            f'<title>{escape(title)}</title><link rel="icon" href="{static}icon.svg">'
            f'<link rel="stylesheet" href="{static}teaching/sheets.css">'
            f'<script defer src="{static * ("://" not in mathjax)}{mathjax}"></script>'
            + f'<script defer src="{static}teaching/project.js"></script>' * (kind == "projected")
            + f'<body class="{kind}"><main><h1>{escape(title)}</h1>{body}</main></body></html>'
        )
        Path(self.app.outdir, "worksheets").mkdir(exist_ok=True)
        Path(self.app.outdir, "worksheets", f"{name}.html").write_text(page, "utf-8")

    def write_pair(
        self,
        name: str,
        title: str,
        exercises: list[Tag],
        start: str,
        key: str,
        notes: dict[str, str],
    ) -> None:
        """`start` and `key` go above the exercises, and a note above the one with its id."""
        questions = "".join(
            f'<section class="work">{notes.get(str(e["id"]), "")}{_question(e)}</section>'
            for e in exercises
        )
        blanks = '<p class="name"><span>Name</span><span>Date</span></p>'
        how = "<p>Give a fraction, or a decimal or percentage to three significant digits.</p>"
        self.write(name, title, blanks + start + how + questions, "paper")
        answers = "".join(f"<section>{_title(e)}{_solution(e)}</section>" for e in exercises)
        self.write(f"{name}-key", f"{title} (key)", key + answers, "paper")


def _inside(part: Tag, selector: str) -> str:
    """The HTML inside a part, with no ids, and with each answer box an empty line."""
    found = copy(part.select(selector)[0])
    for tag in found.select("[id], .ask, .value"):
        tag.attrs = {"class": "blank"} if "ask" in tag.get_attribute_list("class") else {}
    return found.decode_contents()


def _title(exercise: Tag) -> str:
    return f"<h2>{escape(exercise.select('.admonition-title')[0].get_text())}</h2>"


def _question(exercise: Tag) -> str:
    return _title(exercise) + _inside(exercise, "section")


def _solution(exercise: Tag) -> str:
    values = [Fraction(str(box["data-answer"])) for box in exercise.select(".ask")]
    answers = "; ".join(
        chance(v, 1 + (v < 0.1) + 2 * (v < 0.01)) if 0 < v < 1 else fraction(v, 3) for v in values
    )
    solution = exercise.find_next_sibling("div")
    has_one = solution and "solution" in solution.get_attribute_list("class")
    worked = _inside(solution, "section") if solution and has_one else ""
    return f"<p><strong>Answer: {answers}</strong></p>" * bool(values) + worked


def _step(question: str, answer: str) -> str:
    return f'<section class="step">{question}<div class="shown" hidden>{answer}</div></section>'


def _lesson(site: _Site, steps: Tag) -> None:
    name, lesson = str(steps["id"]).removesuffix("-steps"), steps.find_parents("section")[0]
    title, linked = lesson.select("h2, h3")[0].get_text(), site.linked(lesson)
    exercises = [tag for tag in linked if "exercise" in tag.get_attribute_list("class")]
    experiment = f"<h2>The experiment</h2>{_inside(lesson, f'#{name}-experiment .sd-card-body')}"
    key = ""
    for tally in [EXPERIMENTS[id_] for tag in linked if (id_ := str(tag["id"])) in EXPERIMENTS]:
        rows = [{tally.counted: result, "Chance": chance(p)} for result, p in tally.rows().values()]
        key += "<h2>The experiment</h2>" + table(rows, "The exact chances").html
    in_class = site.linked(lesson.select("table")[0])  # the plan's exercises, and not the homework
    notes = {}
    if homework := [e for e in exercises if e not in in_class]:
        reading = [t for t in linked[: linked.index(homework[0])] if t.name == "section"][-1]
        section = escape(reading.select("h2, h3")[0].get_text())
        notes[str(homework[0]["id"])] = f"<h2>Homework</h2><p>First read: <i>{section}</i></p>"
    site.write_pair(name, title, exercises, f"<section>{experiment}</section>", key, notes)

    sheet = []
    for question, answer in zip(steps.select("dt"), steps.select("dd"), strict=True):
        figures = [str(f) for part in site.linked(answer) for f in part.select("figure img")[:1]]
        asked = f"<h2>{question.decode_contents()}</h2>"
        sheet.append(_step(asked, f"<div>{answer.decode_contents()}</div>{''.join(figures)}"))
    sheet += [_step(_question(e), _solution(e)) for e in exercises if e in in_class]
    site.write(f"{name}-sheet", title, "".join(sheet), "projected")


def _write(app: Sphinx, error: Exception | None) -> None:
    site = _Site(app)
    for page in sorted(app.env.found_docs) if error is None else ():
        article = site.page(page)
        if exercises := article.select("div.exercise"):
            site.write_pair(
                Path(page).name, article.select("h1")[0].get_text(), exercises, "", "", {}
            )
        for steps in article.select("details[id^=lesson-][id$=-steps]"):
            _lesson(site, steps)


def setup(app: Sphinx) -> dict[str, bool]:
    app.connect("build-finished", _write)
    return {"parallel_read_safe": True}
