"""Whether to keep the hand in front of you."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import chain

from deckodds._cards.card import Card
from deckodds._cards.deck import Deck, checked_deck
from deckodds._display.numbers import printable
from deckodds._draws.advice import Advice
from deckodds._draws.best_play import Choice
from deckodds._draws.held import checked_held
from deckodds._draws.opening import MULLIGANS_OF_CARDS, Opening, checked_opening, checked_play
from deckodds._draws.wishes import Wish, cards_by_group
from deckodds._guards import checks
from deckodds._guards.refusals import refusal


def keep_or_mulligan(
    deck: Deck,
    held: Deck | str,
    /,
    *wishes: Wish,
    then: int = 0,
    times: int = 1,
    rule: str = "london",
    free: int = 0,
    taken: int = 0,
) -> Advice:
    """The chance of meeting a wish if you keep this hand, and if you mulligan.

    `held` is the whole hand just drawn from `deck`, before any card goes under.
    It is a `Deck` or a deck list, and its cards need only their names.
    `taken` is the mulligans already taken, out of `times`.
    The other arguments and the limits are those of `mulligan`.

    >>> deck = do.Deck.parse("24 land\\n4 A\\n4 B\\n28 other")
    >>> wish = {"land": 3, "A": 1, "B": 1}
    >>> do.keep_or_mulligan(deck, "3 land\\nA\\n3 other", wish, then=3, times=2)
      Choice              Chance
        Keep  2501/11713 (21.4%)
    Mulligan               28.8%
    Mulligan: 28.8%, against 21.4% if you keep
    """
    held = checked_held(checked_deck(deck), held)
    opening = checked_opening(len(deck), len(held), then, times, rule, free)
    taken = _checked_taken(taken, opening)
    play = checked_play(deck, wishes, opening)
    cards = cards_by_group(held, play.groups)
    hand = tuple(map(len, cards))

    under, *later = opening.unders()[taken:]
    keep, put_under = _best(play.ways_to_keep(hand, under), cards)
    if opening.is_london:
        mulligan = printable(play.london(later)) if later else None
        return Advice(keep, put_under, mulligan, Deck([]))
    if not later or len(held) in (0, len(deck)):  # then there is no card to swap
        return Advice(keep, put_under, None, Deck([]))
    mulligan, replace = _best(play.ways_to_replace(hand, len(later) - 1), cards)
    return Advice(keep, put_under, mulligan, replace)


def _checked_taken(taken: int, opening: Opening) -> int:
    taken = checks.count("taken", taken, MULLIGANS_OF_CARDS)
    if taken > opening.times:
        problem = f"is more mulligans than the {opening.times} allowed for this hand of cards"
        raise refusal("taken", taken, problem)
    return taken


def _best(choices: Iterable[Choice], cards: list[list[Card]]) -> tuple[Fraction, Deck]:
    """The best chance, and the cards to give up for it. The last group is of unwished cards."""

    def merit(choice: Choice) -> tuple[Fraction, int, int]:
        return choice.chance, -sum(choice.given_up), choice.given_up[-1]

    best = max(choices, key=merit)
    given_up = (group[:n] for group, n in zip(cards, best.given_up, strict=True))
    return printable(best.chance), Deck(chain.from_iterable(given_up))
