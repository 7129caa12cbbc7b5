"""Turn the MyST that the chapters use into Markdown that plain Jupyter shows."""

import json
import re
from ast import literal_eval
from collections import defaultdict, deque
from collections.abc import Container, Iterator
from itertools import takewhile
from typing import NamedTuple
from urllib.parse import urljoin

from bs4 import BeautifulSoup

from booksite.markup import render
from booksite.teaching.homework import FOLDS, HAND_IN

_DIRECTIVE = re.compile(
    r"""                            # :::{admonition} Quick check
    (?P<fence> `{3,} | :{3,} )
    \{ (?P<name> [\w-]+ ) \} \s*
    (?P<title> .* )
    """,
    re.VERBOSE,
)
_PAGE_LINK = re.compile(
    r"""                            # [the summary](runs.md#summary)
    \[ (?P<words> [^\[\]]* ) \]
    \(
      (?: (?P<page> [\w./-]+ ) \.md )?
      (?P<anchor> \# [\w-]+ )?
    \)
    """,
    re.VERBOSE,
)
_OPTION = re.compile(r":([\w-]+):\s*(.*)")  # :label: two-strikes
_ROLE = re.compile(r"\{([\w:-]+)\}`([^`]+)`")  # {eval}`chance(p)`
_TARGET = re.compile(r"\([\w-]+\)=")  # (the-four-regions)=
_CODE = "\f"  # stands on both sides of a code cell in the converted text


class UnknownMarkup(Exception):
    """MyST that has no plain form here."""


class Box(NamedTuple):
    """An answer box, in the order that `deckodds.book.marker` reads."""

    answer: str
    digits: int
    hints: dict[str, str]


class _Value(NamedTuple):
    text: str
    html: str


def _code_cell(source: str) -> str:
    return f"{_CODE}{source}{_CODE}"


def _as_markdown(text: str) -> str:
    """A value's repr, with a string out of its quotes, and with no sign that starts markup."""
    if text.startswith(("'", '"')):
        text = literal_eval(text)
    return re.sub(r"([*<$])", r"\\\1", text)


def _options_and_body(lines: list[str]) -> tuple[dict[str, str], list[str]]:
    options: dict[str, str] = {}
    for i, line in enumerate(lines):
        option = _OPTION.match(line)
        if not option:
            return options, lines[i:]
        options[option[1]] = option[2]
    return options, []


class Converter:
    """Converts one page, cell by cell and in order, since a solution can span several cells.

    `evaluated` has each {eval} of the page with its text and HTML, and `numbers` each exercise's
    number. `address` is the page's on the web, if that is known. The exercises with the labels
    in `homework` get no solution, hint or check in either edition.
    """

    def __init__(
        self,
        evaluated: list[list[str]],
        numbers: dict[str, str],
        solutions: bool,
        address: str = "",
        homework: Container[str] = (),
    ) -> None:
        self._values: dict[str, deque[_Value]] = defaultdict(deque)
        for expression, text, html in evaluated:
            self._values[expression].append(_Value(text, html))
        self._numbers = numbers
        self._solutions = solutions
        self._address = address
        self._homework = homework
        self._in_homework = False  # while converting such an exercise's question
        self._unplaced: list[Box] = []  # the boxes that have no cell to check them yet
        self.boxes: dict[str, Box] = {}  # the others, by the name that their cell gives
        self.showing = True  # False inside a solution that this edition leaves out

    def cells(self, text: str) -> list[tuple[str, str]]:
        """A Markdown cell as cells of either kind, with room to work and to check each answer."""
        parts = self._plain(text.splitlines(), top=True).split(_CODE)
        return [("code" if i % 2 else "markdown", part.strip()) for i, part in enumerate(parts)]

    def inline(self, text: str) -> str:
        """Text with its values filled in."""
        return _ROLE.sub(self._role, _PAGE_LINK.sub(self._page_link, text))

    def _page_link(self, link: re.Match[str]) -> str:
        file = f"{link['page']}.html" if link["page"] else ""
        return self._link(link["words"], file + (link["anchor"] or ""))

    def _link(self, words: str, target: str) -> str:
        """A notebook travels alone, so with no address a link is only its words."""
        return f"[{words}]({urljoin(self._address, target)})" if self._address else words

    def _role(self, match: re.Match[str]) -> str:
        role, content = match.groups()
        if role == "term":
            return content.partition("<")[0].strip()
        if role != "eval" or not self._values[content]:
            raise UnknownMarkup(f"{match[0]} has no plain form")
        return self._value(self._values[content].popleft())

    def _value(self, value: _Value) -> str:
        shown = BeautifulSoup(value.html, "html.parser")
        for box in shown.select(".ask") if self.showing and not self._in_homework else []:
            hints = json.loads(str(box.get("data-mistakes", "{}")))
            self._unplaced.append(Box(str(box["data-answer"]), int(str(box["data-digits"])), hints))
        if shown.a and self._address:
            return self._link(shown.a.get_text(), str(shown.a["href"]))
        return _as_markdown(value.text)

    def _checks(self, question: str) -> str:
        """A cell for each answer box since the last. Several are lettered: 1.2a, 1.2b."""
        boxes, self._unplaced = self._unplaced, []
        names = [question]
        if len(boxes) != 1:
            names = [question + chr(ord("a") + i) for i in range(len(boxes))]
        self.boxes.update(zip(names, boxes, strict=True))
        return "".join(_code_cell(f'check("{name}", ...)') for name in names)

    def _next_quick_check(self) -> str:
        earlier = sum(name.startswith("quick") for name in self.boxes)
        return f"quick {earlier + 1}"

    def _plain(self, source: list[str], top: bool = False) -> str:
        """Convert these lines. Only at the `top`, outside any directive, can a cell be placed."""
        lines = iter(source)
        kept = []
        for line in lines:
            opening = _DIRECTIVE.fullmatch(line.strip())
            text = self._directive(opening, lines) if opening else self.inline(line)
            if top:
                text += self._checks(self._next_quick_check())
            if self.showing and not _TARGET.fullmatch(line):
                kept.append(text)
        return "\n".join(kept)

    def _directive(self, opening: re.Match[str], lines: Iterator[str]) -> str:
        """Convert a directive, and take its lines from `lines`."""
        inside = list(takewhile(lambda line: line.strip() != opening["fence"], lines))
        options, content = _options_and_body(inside)
        title = self.inline(opening["title"])
        match opening["name"]:
            case "admonition" | "dropdown":
                return self._aside(opening["name"], title, options.get("class", ""), content)
            case "exercise":
                return self._exercise(options.get("label", ""), title, content)
            case "solution":
                solution = self._start_solution(title.strip(), content)
                self.showing = True
                return solution
            case "solution-start":
                return self._start_solution(title.strip(), content)
            case "solution-end":
                self.showing = True
                return ""
        raise UnknownMarkup(f"the directive {{{opening['name']}}} has no plain form")

    def _aside(self, kind: str, title: str, classes: str, content: list[str]) -> str:
        body = self._plain(content).strip()
        if self._in_homework and not FOLDS.isdisjoint([kind, *classes.split()]):
            return ""
        if kind == "dropdown":
            return "\n" + render("teaching/dropdown.html", title=title, body=body)
        return "\n".join(f"> {line}" for line in [f"**{title}**", "", *body.splitlines()])

    def _is_solved_here(self, label: str) -> bool:
        return self._solutions and label not in self._homework

    def _start_solution(self, label: str, content: list[str]) -> str:
        self.showing = self._is_solved_here(label)
        body = self._plain(content).strip()  # even one that is left out uses up its values
        return f"**Solution**\n\n{body}" if self.showing else ""

    def _exercise(self, label: str, title: str, content: list[str]) -> str:
        if label not in self._numbers:
            raise UnknownMarkup(f"the exercise “{title}” needs a number, and a line :label: NAME")
        self._in_homework = label in self._homework
        body = self._plain(content).strip()
        if self._in_homework:
            body += f"\n\n{HAND_IN}"
        self._in_homework = False
        number = self._numbers[label]
        working = "" if self._is_solved_here(label) else _code_cell("# Your working")
        return f"### Exercise {number}: {title}\n\n{body}\n{working}{self._checks(number)}"
