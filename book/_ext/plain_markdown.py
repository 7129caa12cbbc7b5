"""Turn the MyST that the chapters use into Markdown that plain Jupyter shows."""

import re
from ast import literal_eval
from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import takewhile

_DIRECTIVE = re.compile(r"(`{3,}|:{3,})\{([\w-]+)\}\s*(.*)")
_OPTION = re.compile(r":([\w-]+):\s*(.*)")
_ROLE = re.compile(r"\{([\w:-]+)\}`([^`]+)`")
_TARGET = re.compile(r"\([\w-]+\)=")
_PAGE_LINK = re.compile(r"\[([^\[\]]*)\]\((?:[\w./-]+\.md)?(?:#[\w-]+)?\)")
_BREAK = "\f"  # marks the end of an exercise, where a student gets a cell to work in


class UnknownMarkup(Exception):
    """MyST that has no plain form here."""


class Converter:
    """Converts one page, cell by cell and in order, since a solution can span several cells."""

    def __init__(
        self, evaluated: list[list[str]], numbers: dict[str, str], solutions: bool
    ) -> None:
        self._values: dict[str, deque[str]] = defaultdict(deque)
        for expression, text in evaluated:
            self._values[expression].append(literal_eval(text) if text[:1] in ("'", '"') else text)
        self._numbers, self._solutions = numbers, solutions
        self.showing = True  # False inside a solution that this edition leaves out

    def blocks(self, text: str) -> list[str]:
        """The plain text of a Markdown cell, split after each exercise for the student edition."""
        return self._plain(text.splitlines()).split(_BREAK)

    def inline(self, text: str) -> str:
        """Text with its values filled in. A notebook travels alone, so page links become words."""
        return _ROLE.sub(self._role, _PAGE_LINK.sub(r"\1", text))

    def _role(self, match: re.Match[str]) -> str:
        role, content = match.groups()
        if role == "eval" and self._values[content]:
            return re.sub(r"([*<$])", r"\\\1", self._values[content].popleft())
        if role == "term":
            return content.partition("<")[0].strip()
        raise UnknownMarkup(f"{match[0]} has no plain form")

    def _plain(self, source: list[str]) -> str:
        lines, out = iter(source), []
        for line in lines:
            opening = _DIRECTIVE.fullmatch(line.strip())
            text = self._directive(opening, lines) if opening else self.inline(line)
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
                heading = f"### Exercise {self._numbers[options['label']]}: {title}"
                return f"{heading}\n\n{body}\n" + ("" if self._solutions else _BREAK)
            case "solution-start":
                self.showing = self._solutions
                return f"**Solution**\n\n{body}"
            case "solution-end":
                self.showing = True
                return ""
        raise UnknownMarkup(f"the directive {{{name}}} has no plain form")
