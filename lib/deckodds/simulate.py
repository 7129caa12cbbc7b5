"""Deal the cards and count, as a second witness to the exact answers.

Simulations share no formula with the exact calls. They need the `[analysis]` extra.
The same `seed`, a whole number of 0 or more, gives the same counts.
"""

from __future__ import annotations

import typing

from deckodds import _checks, _extras, _limits, _text, _turn

if typing.TYPE_CHECKING:
    from collections.abc import Sequence

    from pandas import Series

    from deckodds._deck import Deck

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

    >>> from deckodds import Deck
    >>> counts = playable(Deck.from_costs([0, 1, 1, 2, 2, 3]), draw=3, hands=500, seed=1)
    >>> list(counts.index), int(counts.sum())
    ([1, 2, 3], 500)
    """
    turn = _turn.checked_turn(deck, draw, energy, confused, forced)
    hands = _checks.count("hands", hands, "hands of cards")
    _limits.DEALT.check(hands * max(1, len(deck)), "hands={} from {} cards", hands, len(deck))
    with _extras.needs("analysis", "A simulation"):
        from deckodds._dealing import count_playable
    return count_playable(turn, hands, _seed(seed))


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

    >>> counts = run_lengths((1, 1), jokers=0, runs=500, seed=1)
    >>> list(counts.index), int(counts.sum())
    ([1, 2], 500)
    """
    sizes, jokers = _checks.colour_sizes(colours), _checks.joker_count(jokers)
    runs = _checks.count("runs", runs, "runs of cards")
    # Runs are longest, on average, when the cards of the other colours come singly.
    dealt = runs * sum(sizes) // (sum(sizes) - max(sizes))
    _limits.DEALT.check(dealt, "runs={} from colours={}", runs, sizes)
    with _extras.needs("analysis", "A simulation"):
        from deckodds._dealing import count_runs
    return count_runs(sizes, jokers, runs, dealt, _seed(seed))


def _seed(seed: object) -> int | None:
    if seed is None:
        return None
    number = _checks.integer("seed", seed, "to shuffle the cards with")
    if number < 0:
        raise ValueError(
            f"seed={_text.brief(number)} is negative: shuffle with a seed of 0 or more"
        )
    return number
