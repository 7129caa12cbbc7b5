"""Put the library's advice on an opening hand in a player's words."""

from collections import Counter, defaultdict

import deckodds as do
from deckodds.book import chance
from inpage.blocks import of_cell
from inpage.calculators.replies import Reply, table_block
from inpage.calculators.wishes import Wish

_NAMES_IN_VIEW = 3
_ONLY_THE_WISH = (
    "Each chance is that of meeting your wish, with best play. Nothing else in the hand counts,"
    " so when the two are close, keep a hand that you would like to play."
)


class HandAdvice:
    """The library names one best choice of cards, but a like card in the hand does as well."""

    def __init__(self, advice: do.Advice, held: list[do.Card], wishes: list[Wish]) -> None:
        self._advice = advice
        self.says_mulligan = advice.mulligan is not None and advice.mulligan > advice.keep
        self._given_up = advice.replace if self.says_mulligan else advice.under
        self._groups = _alike_to_wishes(held, wishes)

    def cards_to_choose_from(self) -> list[do.Card]:
        """Those of the hand that you might give up, if you follow the advice."""
        chosen = [group for group in self._groups if _cards_from(group, self._given_up)]
        return [card for group in chosen for card in group]

    def reply(self, place: str, last_note: str) -> Reply:
        """`place` names the game and the hand."""
        (shown,) = of_cell(self._advice)
        verdict = shown["caption"]
        notes = []
        if self._given_up:
            action = "Replace" if self.says_mulligan else "Put under"
            notes.append(f"{action} {self._in_words(self._given_up, briefly=True)}.")
        if not self._advice.keep and not self._advice.mulligan:
            notes.append("No choice can meet your wish.")
        notes += [f"{place}.", last_note]
        return {
            "sentence": f"{verdict}.",
            "value": verdict.partition(",")[0],
            "also": " ".join(notes).strip(),
            "compared": verdict,
            "blocks": [table_block(self._rows(), place), {"text": _ONLY_THE_WISH}],
        }

    def _rows(self) -> list[dict[str, str]]:
        under, replace = self._advice.under, self._advice.replace
        keep = f"Keep, and put under {self._in_words(under)}" if under else "Keep"
        rows = [{"Choice": keep, "Chance": chance(self._advice.keep)}]
        if self._advice.mulligan is not None:
            mulligan = f"Replace {self._in_words(replace)}" if replace else "Mulligan"
            rows.append({"Choice": mulligan, "Chance": chance(self._advice.mulligan)})
        return rows

    def _in_words(self, given_up: do.Deck, *, briefly: bool = False) -> str:
        """Such as "2 Forest + any 1 of Opt / Shock". A name may hold a comma or an "and"."""
        parts = []
        for group in self._groups:
            cards = _cards_from(group, given_up)
            names = Counter(card.name for card in group)
            if cards == len(group):
                parts += [f"{copies} {name}" for name, copies in names.items()]
            elif cards and len(names) == 1:
                parts.append(f"{cards} {group[0].name}")
            elif cards and briefly and len(names) > _NAMES_IN_VIEW:
                more = f"{len(names) - 1} more that are marked"
                parts.append(f"any {cards} of {group[0].name} / {more}")
            elif cards:
                parts.append(f"any {cards} of {' / '.join(names)}")
        return " + ".join(parts)


def _alike_to_wishes(held: list[do.Card], wishes: list[Wish]) -> list[list[do.Card]]:
    """The hand, in groups whose cards no wish can tell apart."""
    keys = [key for wish in wishes for key in wish]
    groups = defaultdict(list)
    for card in held:
        alone = do.Deck([card])
        groups[tuple(map(alone.count, keys))].append(card)
    return list(groups.values())


def _cards_from(group: list[do.Card], given_up: do.Deck) -> int:
    return sum(card in group for card in given_up)
