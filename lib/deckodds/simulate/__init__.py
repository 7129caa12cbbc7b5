"""Deal the cards and count, as a second witness to the exact answers.

Simulations share no formula with the exact calls. They need the `[analysis]` extra.
The same `seed`, a whole number of 0 or more, gives the same counts.
"""

from __future__ import annotations

import typing

from deckodds._cards import turn as _turn
from deckodds._guards import checks as _checks
from deckodds._guards import colours as _colours
from deckodds._guards import extras as _extras
from deckodds._guards import limits as _limits
from deckodds._guards import refusals as _refusals

if typing.TYPE_CHECKING:
    from collections.abc import Sequence

    from pandas import Series

    from deckodds._cards.deck import Deck

__all__ = ["playable", "run_lengths"]


def playable(
    deck: Deck,
    /,
    *,
    draw: int = 5,
    energy: int = 3,
    confused: bool = False,
    forced: str | None = None,
    hands: int = 10_000,
    seed: int | None = None,
) -> Series[int]:
    """Deal `hands` hands, and count them by the most cards that each can play.

    The other arguments are those of the exact `playable`.

    >>> deck = do.Deck.from_costs([0, 1, 1, 2, 2, 3])
    >>> counts = do.simulate.playable(deck, draw=3, hands=500, seed=1)
    >>> list(counts.index), int(counts.sum())
    ([1, 2, 3], 500)
    """
    turn = _turn.checked_turn(deck, draw, energy, confused, forced)
    hands = _checks.count("hands", hands, "hands of cards")
    _limits.DEALT.check(hands * max(1, len(deck)), "hands={} from {} cards", hands, len(deck))
    seed = _checked_seed(seed)
    with _extras.needs("analysis", "A simulation"):
        from deckodds.simulate._hands import count_playable
    return count_playable(turn, hands, seed)


def run_lengths(
    colours: Sequence[int],
    /,
    *,
    jokers: int = 1,
    runs: int = 1_000_000,
    seed: int | None = None,
) -> Series[int]:
    """Play one unbroken game until `runs` runs have ended, and count them by length.

    The other arguments are those of the exact `run_lengths`.
    A long simulation shows its progress in a terminal or a notebook.

    >>> counts = do.simulate.run_lengths((1, 1), jokers=0, runs=500, seed=1)
    >>> list(counts.index), int(counts.sum())
    ([1, 2], 500)
    """
    sizes = _colours.colour_sizes(colours)
    jokers = _colours.joker_count(jokers)
    runs = _checks.count("runs", runs, "runs of cards")
    # Runs are longest, on average, when the cards of the other colours come singly.
    dealt = runs * sum(sizes) // (sum(sizes) - max(sizes))
    _limits.DEALT.check(dealt, "runs={} from colours={}", runs, sizes)
    seed = _checked_seed(seed)
    with _extras.needs("analysis", "A simulation"):
        from deckodds.simulate._runs import count_runs
    return count_runs(sizes, jokers, runs, dealt, seed)


def _checked_seed(seed: object) -> int | None:
    if seed is None:
        return None
    number = _checks.integer("seed", seed, "to shuffle the cards with")
    if number < 0:
        raise _refusals.refusal("seed", number, "is negative: shuffle with a seed of 0 or more")
    return number
