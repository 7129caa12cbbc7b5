"""The answer to whether a turn can kill, and how it is shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from deckodds._cards.card import Card
from deckodds._display.numbers import chance
from deckodds._display.tables import csv_table, html_table, table_forms, text_table


@dataclass(frozen=True, repr=False)
class Plan:
    """The answer from `lethal`. It shows as a table of first plays.

    `chance` is a floor under the chance of the kill with best play.
    `options` maps each card that you can play now to a floor if you play it first, best first.
    `first` is the plainest of the best, or `None` if no kill was found.
    `incomplete` names the cards in any pile that do more than the rules follow.
    `might_add` names those of them that are within reach of this turn, and any that a `Turn` has
    played.
    `cut_short` says that some lines of play were left unsearched.
    `cards` maps each name in `options` to the copy that it means, since copies can differ.

    >>> plan = do.spire.lethal(hp=12, hand="Zap\\nStrike", discard="Dualcast")
    >>> plan.exact, plan.incomplete, plan.might_add
    (False, ('Dualcast', 'Zap'), ('Zap',))
    """

    chance: Fraction
    first: str | None
    options: Mapping[str, Fraction]
    incomplete: tuple[str, ...]
    might_add: tuple[str, ...] = ()
    cut_short: bool = False
    cards: Mapping[str, Card] = field(default_factory=dict, compare=False)

    @property
    def exact(self) -> bool:
        """Whether `chance` is known to be the game's own."""
        return self._is_exact(self.chance)

    def __repr__(self) -> str:
        return text_table(self._cells(), self._summary())

    def _repr_html_(self) -> str:
        return html_table(self._cells(), self._summary())

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        rows = self._cells()
        if not self.exact:
            rows.append([self._warning(), ""])
        return table_forms(self._cells(), self._summary(), csv_table(rows))

    def _is_exact(self, floor: Fraction) -> bool:
        return floor == 1 or not (self.might_add or self.cut_short)

    def _in_words(self, floor: Fraction) -> str:
        return chance(floor) if self._is_exact(floor) else f"at least {chance(floor)}"

    def _cells(self) -> list[list[str]]:
        rows = [[name, self._in_words(floor)] for name, floor in self.options.items()]
        return [["Play first", "Lethal"], *rows]

    def _summary(self) -> str:
        if self.first:
            verdict = f"Play {self.first} first: {self._in_words(self.chance)}"
        else:
            verdict = "Not lethal" if self.exact else "No kill found, so at least 0%"
        return verdict if self.exact else f"{verdict}. {self._warning()}"

    def _warning(self) -> str:
        reasons = []
        if self.might_add:
            reasons.append(f"These might add to it: {', '.join(self.might_add)}")
        if self.cut_short:
            reasons.append("The search was cut short")
        return ". ".join(reasons)
