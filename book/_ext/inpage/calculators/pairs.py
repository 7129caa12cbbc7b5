"""A tally's list of pairs, and each change to it. The device keeps it as text between replies."""

import json
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from deckodds.book import quantity
from inpage.calculators.experiments import Experiment, Series
from inpage.calculators.fields import FieldError, whole_number

_MOST = 10_000  # deals with one result, in one entry
_UNDOS = 30
_LINK = 0  # stands for a pair's number, in the entry that a link brings
_HABIT = 3  # so many pairs with the same number of deals show what was set


class Pair(NamedTuple):
    """What was typed for one pair, by field. A slip stays in the list, but is not counted."""

    number: int
    typed: dict[str, str]

    @property
    def name(self) -> str:
        return "the link's counts" if self.number == _LINK else f"pair {self.number}"


class Step(NamedTuple):
    """A change that can be undone: its words, the list before it, and any text that it added."""

    words: str
    before: list[Pair]
    typed: dict[str, str]


class PairList:
    """`note` says what the last change did, and `retype` is text to put back in the boxes."""

    def __init__(self, kept: str) -> None:
        self.pairs: list[Pair] = []
        self.steps: list[Step] = []
        self.note = ""
        self.retype: dict[str, str] = {}
        with suppress(ValueError, TypeError):  # nothing was kept, or it is damaged
            pairs, steps = json.loads(kept)
            self.pairs = _pairs(pairs)
            self.steps = [Step(words, _pairs(before), typed) for words, before, typed in steps]

    def to_keep(self) -> str:
        return json.dumps([self.pairs, self.steps[-_UNDOS:]], separators=(",", ":"))

    def apply(self, edit: Mapping[str, Any]) -> None:
        self.retype = {}
        match edit:
            case {"add": typed}:
                self._add(_filled(typed))
            case {"remove": number}:
                self._remove(number)
            case {"clear": _} if self.pairs:
                self._change("starting a new class", [])
                self.note = "The list is empty. Undo brings the last class back."
            case {"undo": _} if self.steps:
                words, self.pairs, self.retype = self.steps.pop()
                self.note = f"Undid {words}."

    def open_link(self, totals: Mapping[str, str]) -> None:
        """A link shows its own counts, and the list that it replaces is one Undo away."""
        linked = Pair(_LINK, _filled(totals))
        if not linked.typed or self.pairs == [linked]:
            return
        self.note = "These counts came from a link."
        if self.pairs:
            self.note += " Undo brings your own list back."
        self._change("opening the link", [linked])

    def _add(self, typed: dict[str, str]) -> None:
        if not typed:
            self.note = "Type this pair's counts first."
            return
        pair = Pair(max((pair.number for pair in self.pairs), default=0) + 1, typed)
        self._change(f"adding {pair.name}", [*self.pairs, pair], typed)
        self.note = f"Added {pair.name}."

    def _remove(self, number: int) -> None:
        for pair in self.pairs:
            if pair.number == number:
                self._change(f"removing {pair.name}", [p for p in self.pairs if p is not pair])
                self.note = f"Removed {pair.name}."

    def _change(self, words: str, pairs: list[Pair], typed: dict[str, str] | None = None) -> None:
        self.steps.append(Step(words, self.pairs, typed or {}))
        self.pairs = pairs


def _pairs(kept: list[Any]) -> list[Pair]:
    return [Pair(int(number), dict(typed)) for number, typed in kept]


def _filled(typed: Mapping[str, str]) -> dict[str, str]:
    return {field: text.strip() for field, text in typed.items() if text.strip()}


def counts_of(pair: Pair, experiment: Experiment, series: Series) -> dict[int, int]:
    """The pair's deals by result. An empty box is 0, and a slip raises `FieldError`."""
    counts = {}
    for value in experiment.values:
        field = series.field(value)
        counts[value] = whole_number(field, pair.typed.get(field, "0"))
        if counts[value] > _MOST:
            raise FieldError(field, f"A box takes up to {_MOST:,} deals")
    return counts


def slip_in(pair: Pair, experiment: Experiment) -> FieldError | None:
    try:
        for series in experiment.series:
            counts_of(pair, experiment, series)
    except FieldError as slip:
        return slip
    return None


def doubts(pairs: list[Pair], experiment: Experiment, series: Series) -> dict[int, str]:
    """By number, the pairs with more or fewer deals than most, as after 44 is typed for 4."""
    deals = {pair.number: sum(counts_of(pair, experiment, series).values()) for pair in pairs}
    deals = {number: n for number, n in deals.items() if n and number != _LINK}
    for usual, pairs_with_it in Counter(deals.values()).most_common(1):
        if pairs_with_it >= _HABIT and 2 * pairs_with_it > len(deals):
            return {
                number: f"It has {quantity(n, series.noun)}, and most pairs have {usual:,}."
                for number, n in deals.items()
                if n != usual
            }
    return {}
