"""What lists and tables have in common: a line of text, and the row that it is read as."""

from dataclasses import dataclass
from typing import Literal

from deckodds._guards.checks import Cost
from deckodds._guards.refusals import brief

Role = Literal[
    "card",
    "aside",  # a card whose own line leaves it out of the deck, as "SB: 3 Negate" does
    "deck",  # this and the next two are headings that start a section
    "sideboard",
    "commander",
    "group",  # a heading within a section, such as "Lands"
    "total",
    "note",  # a comment. One such as "// Lands" has kinds, as a group does
]


class PossibleTitle(UserWarning):
    """A line is read as a card, but stands where a title or a heading would."""


@dataclass
class Line:
    number: int
    text: str
    after_gap: bool = False  # whether an empty line stands between it and the line before
    doubt: UserWarning | None = None  # what else the line could mean, and the fix

    def cast_doubt(self, cause: str, kind: type[UserWarning] = UserWarning) -> None:
        """A line has one doubt at most, so this takes the place of any other."""
        self.doubt = kind(self._message(cause))

    def refusal(self, cause: str) -> ValueError:
        return ValueError(self._message(cause))

    def _message(self, cause: str) -> str:
        return f"line {self.number}: {brief(self.text.strip())} {cause}"


@dataclass
class Row:
    line: Line
    role: Role
    copies: int = 0  # or the size that a heading or a total states
    name: str = ""
    cost: Cost = None
    tags: tuple[str, ...] = ()
    kinds: frozenset[str] = frozenset()
    bare: bool = False  # whether the name came with no count
    quoted: bool = False  # whether the name came as in 4x "Name", to be kept as it stands

    @property
    def is_card(self) -> bool:
        return self.role in ("card", "aside")

    @property
    def heads_a_group(self) -> bool:
        """Whether it is like "Lands", "Basics:" or "// Lands", none of which starts a section."""
        return self.role == "group" or (self.role == "note" and bool(self.kinds))
