"""Turn the MyST that the chapters use into Markdown that plain Jupyter shows."""

import json
import re
from ast import literal_eval
from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import takewhile
from typing import Any
from urllib.parse import urljoin

from bs4 import BeautifulSoup

_DIRECTIVE = re.compile(r"(`{3,}|:{3,})\{([\w-]+)\}\s*(.*)")
_OPTION = re.compile(r":([\w-]+):\s*(.*)")
_ROLE = re.compile(r"\{([\w:-]+)\}`([^`]+)`")
_TARGET = re.compile(r"\([\w-]+\)=")
_PAGE_LINK = re.compile(r"\[([^\[\]]*)\]\((?:([\w./-]+)\.md)?(#[\w-]+)?\)")
_CODE = "\f"  # stands on both sides of a code cell in the converted text


class UnknownMarkup(Exception):
    """MyST that has no plain form here."""


class Converter:
    """Converts one page, cell by cell and in order, since a solution can span several cells.

    `evaluated` has each {eval} of the page with its text and HTML, and `numbers` each exercise's
    number. `address` is the page's on the web, if that is known.
    """

    def __init__(
        self,
        evaluated: list[list[str]],
        numbers: dict[str, str],
        solutions: bool,
        address: str = "",
    ) -> None:
        self._values: dict[str, deque[list[str]]] = defaultdict(deque)
        for expression, *shown in evaluated:
            self._values[expression].append(shown)
        self._numbers, self._solutions, self._address = numbers, solutions, address
        self._unplaced: list[list[Any]] = []
        self.boxes: dict[str, list[Any]] = {}  # the answer, digits and hints of each question
        self.showing = True  # False inside a solution that this edition leaves out

    def cells(self, text: str) -> list[tuple[str, str]]:
        """A Markdown cell as cells of either kind, with room to work and to check each answer."""
        parts = self._plain(text.splitlines(), top=True).split(_CODE)
        return [("code" if i % 2 else "markdown", part.strip()) for i, part in enumerate(parts)]

    def inline(self, text: str) -> str:
        """Text with its values filled in."""
        return _ROLE.sub(self._role, _PAGE_LINK.sub(self._page_link, text))

    def _page_link(self, match: re.Match[str]) -> str:
        return self._link(match[1], (f"{match[2]}.html" if match[2] else "") + (match[3] or ""))

    def _link(self, words: str, target: str) -> str:
        """A notebook travels alone, so with no address a link is only its words."""
        return f"[{words}]({urljoin(self._address, target)})" if self._address else words

    def _role(self, match: re.Match[str]) -> str:
        role, content = match.groups()
        if role == "term":
            return content.partition("<")[0].strip()
        if role != "eval" or not self._values[content]:
            raise UnknownMarkup(f"{match[0]} has no plain form")
        text, html = self._values[content].popleft()
        shown = BeautifulSoup(html, "html.parser")
        for box in shown.select(".ask"):
            hints = json.loads(str(box.get("data-mistakes", "{}")))
            self._unplaced.append([box["data-answer"], int(str(box["data-digits"])), hints])
        if shown.a and self._address:
            return self._link(shown.a.get_text(), str(shown.a["href"]))
        return re.sub(r"([*<$])", r"\\\1", literal_eval(text) if text[:1] in ("'", '"') else text)

    def _checks(self, name: str = "") -> str:
        """A cell for each answer box since the last."""
        name = name or f"quick {1 + sum(key.startswith('quick') for key in self.boxes)}"
        several, text = len(self._unplaced) > 1, ""
        for i, box in enumerate(self._unplaced):
            self.boxes[key := name + chr(ord("a") + i) * several] = box
            text += f'{_CODE}check("{key}", ...){_CODE}'
        self._unplaced = []
        return text

    def _plain(self, source: list[str], top: bool = False) -> str:
        lines, out = iter(source), []
        for line in lines:
            opening = _DIRECTIVE.fullmatch(line.strip())
            text = self._directive(opening, lines) if opening else self.inline(line)
            text += self._checks() if top else ""
            if self.showing and not _TARGET.fullmatch(line):
                out.append(text)
        return "\n".join(out)

    def _directive(self, opening: re.Match[str], lines: Iterator[str]) -> str:
        fence, name, title = opening.groups()
        inside = list(takewhile(lambda line: line.strip() != fence, lines))
        options = {m[1]: m[2] for m in takewhile(bool, map(_OPTION.match, inside)) if m}
        title, body = self.inline(title), self._plain(inside[len(options) :]).strip()
        match name:
            case "admonition":
                return "\n".join(f"> {line}" for line in [f"**{title}**", "", *body.splitlines()])
            case "dropdown":
                return f"\n<details><summary>{title}</summary>\n\n{body}\n\n</details>"
            case "exercise":
                number = self._numbers[options["label"]]
                working = f"{_CODE}# Your working{_CODE}" * (not self._solutions)
                return f"### Exercise {number}: {title}\n\n{body}\n{working}{self._checks(number)}"
            case "solution-start":
                self.showing = self._solutions
                return f"**Solution**\n\n{body}"
            case "solution-end":
                self.showing = True
                return ""
        raise UnknownMarkup(f"the directive {{{name}}} has no plain form")
