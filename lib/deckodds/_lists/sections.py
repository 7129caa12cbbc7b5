"""Follow a list's headings, to find the cards that are in the deck and the kinds of each."""

from dataclasses import dataclass, field

from deckodds._guards.limits import DECK
from deckodds._lists.rows import Role, Row
from deckodds._lists.sizes import MOST_COMMANDERS


def main_deck(rows: list[Row]) -> list[Row]:
    """The cards outside the sideboard and the command zone, with the kinds of their headings."""
    reader = _Reader()
    for row in rows:
        reader.read(row)
    if not reader.in_deck:
        where = " outside its sideboard and commanders" if reader.in_list else ""
        raise ValueError(f"the list has no cards{where}: write lines such as '4 Strike'")
    return reader.deck


@dataclass
class _Reader:
    """What is known at one point on the way down a list."""

    deck: list[Row] = field(default_factory=list)
    section: Role = "deck"
    heading: Row | None = None  # the one that reaches this far
    since_heading: int = 0  # this and the next two count cards
    in_deck: int = 0
    in_list: int = 0

    def read(self, row: Row) -> None:
        if self._ends_command_zone(row):
            self.section = "deck"
        if row.role == "total":
            self._check_total(row)

        if row.is_card:
            self._add_card(row)
        elif row.heads_a_group:
            self._start_heading(row)
        elif row.role not in ("note", "total"):
            self.section = row.role
            self._start_heading(row)
        elif self._may_be_another_heading(row):
            self.heading = None

    def _start_heading(self, heading: Row) -> None:
        self.heading = heading
        self.since_heading = 0

    def _add_card(self, card: Row) -> None:
        if self._is_past_heading(card):
            self.heading = None
        if self.heading:
            card.kinds |= self.heading.kinds
        self.since_heading += card.copies
        self.in_list += card.copies
        if self.section == "commander" and self.since_heading > MOST_COMMANDERS:
            raise card.line.refusal("is too many commanders: write 'Deck' above the deck's cards")
        if self.section == "deck" and card.role == "card":
            self.deck.append(card)
            self.in_deck += card.copies
            DECK.check(self.in_deck, "line {}: the deck", card.line.number)

    def _check_total(self, total: Row) -> None:
        if total.copies not in (self.since_heading, self.in_deck, self.in_list):
            cause = f"is not the total of the {self.in_list} cards above: remove the line"
            raise total.line.refusal(cause)

    def _ends_command_zone(self, row: Row) -> bool:
        has_a_commander = self.section == "commander" and self.since_heading > 0
        return has_a_commander and (row.line.after_gap or row.heads_a_group)

    def _is_past_heading(self, card: Row) -> bool:
        """A heading reaches as far as its size, or else to an empty line."""
        if self.heading and self.heading.copies:
            return self.since_heading >= self.heading.copies
        return self.since_heading > 0 and card.line.after_gap

    def _may_be_another_heading(self, comment: Row) -> bool:
        """As "// Ramp" may be, after an empty line or where the headings are comments."""
        if not self.heading or not self.since_heading:
            return False
        return comment.line.after_gap or self.heading.role == "note"
