"""Deal hands with numpy, and play each one."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
import pandas as pd

from deckodds._cards.turn import CONFUSED_COSTS, Turn
from deckodds._guards.checks import Cost
from deckodds.simulate._batches import BATCH, Values, tally

_TO_ROLL = -1  # the price of a confused card until it is drawn


def count_playable(turn: Turn, hands: int, seed: int | None) -> pd.Series[int]:
    """Hands by the number of cards that they play."""
    batches = _cards_played(turn, hands, np.random.default_rng(seed))
    return tally(batches, hands, "Cards played", "Hands")


def _cards_played(turn: Turn, hands: int, rng: np.random.Generator) -> Iterator[Values]:
    """Shuffle, draw, and play the forced card and then the cheapest cards."""
    prices = [_price(cost, turn) for cost in turn.costs]
    # Sorted, so that a seed deals the same hands from equal decks.
    pile = np.sort(np.repeat(prices, list(turn.costs.values())))
    top = _price(turn.forced.cost if turn.forced else "unplayable", turn)
    batch = min(hands, BATCH // (len(pile) + 1))
    while True:
        drawn = rng.permuted(np.tile(pile, (batch, 1)), axis=1)[:, : turn.draw]
        hand = np.column_stack([np.full(batch, top), drawn]).astype(np.int64)
        rolled = hand == _TO_ROLL
        hand[rolled] = rng.choice(CONFUSED_COSTS, size=np.count_nonzero(rolled))
        top_is_played = hand[:, 0] <= turn.energy
        left = turn.energy - np.where(top_is_played, hand[:, 0], 0)
        spent = np.sort(hand[:, 1:]).cumsum(axis=1)
        yield top_is_played + (spent <= left[:, None]).sum(axis=1)


def _price(cost: Cost, turn: Turn) -> int:
    too_dear = turn.energy + 1
    if cost == "X":
        return 0
    if not isinstance(cost, int):
        return too_dear
    return _TO_ROLL if turn.confused else min(cost, too_dear)
