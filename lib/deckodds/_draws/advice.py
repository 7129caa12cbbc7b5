"""The answer to whether a hand should be kept, and how it is shown."""

from dataclasses import dataclass
from fractions import Fraction

from deckodds._cards.deck import Deck
from deckodds._display.numbers import chance, percent
from deckodds._display.tables import csv_table, html_table, table_forms, text_table


@dataclass(frozen=True, repr=False)
class Advice:
    """The answer from `keep_or_mulligan`. It shows as a verdict, with both chances.

    `keep` is the chance if you keep, and put the cards in `under` under the deck.
    `mulligan` is the chance if you mulligan and then play as well as possible, or `None` if no
    mulligan is left.
    Under the replace rule, `replace` is the best cards to set aside if you do, and is at least
    one card. Otherwise it is an empty deck.

    Where choices tie, the fewest cards are given up, and first those that no wish names.

    >>> deck = do.Deck.from_counts({"A": 2, "other": 28})
    >>> advice = do.keep_or_mulligan(deck, "3 other", {"A": 1}, then=1, rule="replace")
    >>> advice.keep, advice.mulligan, len(advice.replace)
    (Fraction(2, 27), Fraction(859, 3159), 3)
    """

    keep: Fraction
    under: Deck
    mulligan: Fraction | None
    replace: Deck

    def __repr__(self) -> str:
        return text_table(self._cells(), self._verdict())

    def _repr_html_(self) -> str:
        return html_table(self._cells(), self._verdict())

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        return table_forms(self._cells(), self._verdict(), csv_table(self._cells()))

    def _cells(self) -> list[list[str]]:
        keep = f"Keep, and put {_listed(self.under)} under" if self.under else "Keep"
        rows = [["Choice", "Chance"], [keep, chance(self.keep)]]
        if self.mulligan is not None:
            mulligan = f"Replace {_listed(self.replace)}" if self.replace else "Mulligan"
            rows.append([mulligan, chance(self.mulligan)])
        return rows

    def _verdict(self) -> str:
        keep = percent(self.keep)
        if self.mulligan is None:
            return f"Keep: {keep}, with no mulligan left"
        if self.mulligan == self.keep:
            return f"Keep: {keep}, and a mulligan does no better"
        mulligan = percent(self.mulligan)
        worse = percent(min(self.keep, self.mulligan))
        if mulligan == keep:
            worse = "a little less"
        if self.keep > self.mulligan:
            return f"Keep: {keep}, against {worse} if you mulligan"
        return f"Mulligan: {mulligan}, against {worse} if you keep"


def _listed(cards: Deck) -> str:
    """Joined by "and", since a name may hold a comma."""
    return " and ".join(f"{copies} {card.name}" for card, copies in cards.counts().items())
