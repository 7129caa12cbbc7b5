"""The sizes past which a question is refused. The book's page of limits is built from this file."""

from typing import NamedTuple

from deckodds._guards.refusals import Name, brief, refusal


class Limit(NamedTuple):
    """The `most` that is allowed `of` something, and the `calls` that it applies to."""

    most: int
    of: str
    calls: str

    def check(self, size: int, subject: str, *values: object) -> None:
        """Refuse a `size` past the limit. `values` fill the braces in `subject`."""
        if size > self.most:
            asked = subject.format(*map(brief, values))
            raise ValueError(f"{asked} is past the limit of {self.most:,} {self.of}")

    def cap(self, name: Name, size: int, value: object = None) -> None:
        """Refuse an argument that is past the limit by itself. Its `value` may not be its size."""
        if size > self.most:
            problem = f"is past the limit of {self.most:,} {self.of}"
            raise refusal(name, size if value is None else value, problem)


PILE = Limit(10**18, "cards in a pile", "exactly, at_least, at_most, hits, Distribution")
DIGITS = Limit(
    10_000, "digits in the number of hands", "exactly, at_least, at_most, hits, combo, hands, deal"
)
WAIT = Limit(20_000, "cards to wait through", "draws_until")
DECK = Limit(100_000, "cards in a deck", "Deck")
TAGS = Limit(100, "tags on a card", "Card, Deck.tagged")
DECK_LIST = Limit(5_000_000, "characters or bytes in a deck list", "Deck.parse, Deck.read")
HANDS = Limit(1_000_000, "distinct hands", "hands, deal")
HAND = Limit(500, "cards in a hand to play from", "playable, best, simulate.playable")
ENERGY = Limit(1_000_000, "energy", "Card, playable, best, spire.lethal, simulate.playable")
OPENING = Limit(
    100, "cards in an opening hand and the draws after it", "mulligan, keep_or_mulligan"
)
MULLIGANS = Limit(100, "mulligans", "mulligan, keep_or_mulligan")
COLOURS = Limit(100, "colours", "every call that takes colours")
COLOURED = Limit(10_000, "coloured cards", "every call that takes colours")
ONE_PASS = Limit(1_000, "cards in one pass", "run_count, longest_run")
JOKERS = Limit(1_000, "jokers", "run_lengths, streak, simulate.run_lengths")
RUN = Limit(500, "cards in a run across jokers", "streak, and the distribution from run_lengths")
GAME = Limit(2_000, "cards in a game", "streak")
WORK = Limit(
    200_000_000,
    "steps of counting",
    "combo, mulligan, keep_or_mulligan, hands, deal, playable, run_lengths, streak, "
    "Distribution, table, +",
)
MEMORY = Limit(800_000_000, "bytes of exact chances", "Distribution, table, +, deal")
DEALT = Limit(10**10, "cards dealt in a simulation", "simulate.playable, simulate.run_lengths")
VALUE = Limit(10_000, "points of value, HP or Strength", "best, spire.lethal")
TABLES = Limit(10_000_000, "entries in tables of best totals", "best")
SAVE = Limit(5_000_000, "bytes in a saved run", "spire.read")
FIGHT = Limit(100, "cards in a fight", "spire.lethal")
POSITIONS = Limit(800_000, "positions to search, after which the chance is a floor", "spire.lethal")

# Every limit above, by its name, so that a new one cannot be left out of the manual.
LIMITS = {name: value for name, value in vars().items() if isinstance(value, Limit)}
