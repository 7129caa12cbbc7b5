"""The answer to whether a turn can kill, and how it is shown."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from deckodds._display.numbers import chance
from deckodds._display.tables import csv_table, html_table, table_forms, text_table


@dataclass(frozen=True, repr=False)
class Plan:
    """The answer from `lethal`. It shows as a table of first plays.

    `chance` is the chance of the kill with best play.
    `options` maps each card that you can play now to the chance if you play it first, best first.
    `first` is the best of them, or `None` if there is no chance.
    `incomplete` names the cards that do more than the model knows, and play as their numbers alone.

    >>> plan = do.spire.lethal(hp=12, hand="Anger\\nStrike\\nBludgeon", energy=1)
    >>> plan.chance, list(plan.options), plan.incomplete
    (Fraction(1, 1), ['Strike', 'Anger'], ('Anger',))
    """

    chance: Fraction
    first: str | None
    options: Mapping[str, Fraction]
    incomplete: tuple[str, ...]

    def __repr__(self) -> str:
        return text_table(self._cells(), self._summary())

    def _repr_html_(self) -> str:
        return html_table(self._cells(), self._summary())

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        rows = self._cells()
        if self.incomplete:
            rows.append([self._warning(), ""])
        return table_forms(self._cells(), self._summary(), csv_table(rows))

    def _cells(self) -> list[list[str]]:
        rows = [[name, chance(p)] for name, p in self.options.items()]
        return [["Play first", "Lethal"], *rows]

    def _summary(self) -> str:
        verdict = f"Play {self.first} first: {chance(self.chance)}" if self.first else "Not lethal"
        return f"{verdict}. {self._warning()}" if self.incomplete else verdict

    def _warning(self) -> str:
        names = ", ".join(self.incomplete)
        return f"Not fully modelled, so played as their listed numbers alone: {names}"
