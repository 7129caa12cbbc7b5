"""Put the library's advice on an opening hand in a player's words."""

from collections import defaultdict
from typing import NamedTuple

import deckodds as do
from inpage.blocks import of_cell
from inpage.calculators.replies import Reply
from inpage.calculators.wishes import Wish

_ONLY_THE_WISH = (
    "Each chance is that of meeting your wish, with best play. Nothing else in the hand counts,"
    " so when the two are close, keep a hand that you would like to play."
)


class Part(NamedTuple):
    """So many cards to give up, from `among` some that the wishes cannot tell apart."""

    cards: int
    among: list[do.Card]  # every copy in the hand

    def in_words(self) -> str:
        names = list(dict.fromkeys(card.name for card in self.among))
        if len(names) == 1:
            return f"{self.cards} {names[0]}"
        if self.cards == len(self.among):
            counts = do.Deck(self.among).counts()
            return " and ".join(f"{n} {card.name}" for card, n in counts.items())
        return f"any {self.cards} of {' / '.join(names)}"


def says_mulligan(advice: do.Advice) -> bool:
    return advice.mulligan is not None and advice.mulligan > advice.keep


def cards_to_give_up(advice: do.Advice, held: list[do.Card], wishes: list[Wish]) -> list[Part]:
    """The library names one best choice, but a like card in the hand does just as well."""
    given_up = advice.replace if says_mulligan(advice) else advice.under
    keys = [key for wish in wishes for key in wish]
    alike = defaultdict(list)
    for card in held:
        alone = do.Deck([card])
        alike[tuple(map(alone.count, keys))].append(card)
    parts = [Part(sum(map(given_up.count, set(cards))), cards) for cards in alike.values()]
    return [part for part in parts if part.cards]


def advice_reply(
    advice: do.Advice, giving_up: list[Part], place: str, *, costs_a_card: bool
) -> Reply:
    """`place` names the game and the hand, and `costs_a_card` is true of the next mulligan."""
    (table,) = of_cell(advice)
    verdict = table["caption"]
    notes = [f"{place}."]
    if giving_up:
        action = "Replace" if says_mulligan(advice) else "Put under"
        notes.insert(0, f"{action} {', and '.join(part.in_words() for part in giving_up)}.")
    if says_mulligan(advice) and costs_a_card:
        notes.append("The card that you lose counts only if your wish needs it.")
    if not advice.keep and not advice.mulligan:
        notes.append("Neither choice can meet your wish.")
    return {
        "sentence": f"{verdict}.",
        "value": verdict.partition(",")[0],
        "also": " ".join(notes),
        "blocks": [table | {"caption": place}, {"text": _ONLY_THE_WISH}],
    }
