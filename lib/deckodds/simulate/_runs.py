"""Deal one long game with numpy, and find its runs."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from deckodds.simulate._batches import BATCH, Values, tally

_DECKS = 20_000  # dealt side by side; more would spill out of the processor's cache


def count_runs(
    sizes: tuple[int, ...], jokers: int, runs: int, cards: int, seed: int | None
) -> pd.Series[int]:
    """Runs by their length. They should take about so many `cards`."""
    batches = _run_lengths(sizes, jokers, cards, np.random.default_rng(seed))
    return tally(batches, runs, "Run length", "Runs")


def _run_lengths(
    sizes: tuple[int, ...], jokers: int, needed: int, rng: np.random.Generator
) -> Iterator[Values]:
    """The runs of one long game. A run that is open at the end of a batch goes on in the next."""
    in_a_batch = min(BATCH, 2 * needed)
    # The jokers cut a deck into jokers + 1 stretches, and only the first is dealt.
    decks = min(_DECKS, in_a_batch * (jokers + 1) // (sum(sizes) + jokers) + 1)
    open_colour = 0
    open_run = 0
    while True:
        cards = _colours_dealt(sizes, jokers, decks, rng)
        changes = np.ones(len(cards) + 1, dtype=np.bool_)
        np.not_equal(cards[1:], cards[:-1], out=changes[1:-1])
        lengths = np.diff(np.flatnonzero(changes))
        if cards[0] == open_colour:
            lengths[0] += open_run
        elif open_run:
            yield np.array([open_run])
        open_colour = cards[-1]
        open_run = lengths[-1]
        yield lengths[:-1]


def _colours_dealt(
    sizes: tuple[int, ...], jokers: int, decks: int, rng: np.random.Generator
) -> NDArray[np.uint8]:
    """The colours dealt from so many fresh decks, one after another, each up to its first joker.

    The decks are dealt side by side, one card from each at a time.
    """
    cards = sum(sizes)
    live = [decks]  # the decks still going at each depth; a joker on top would only reshuffle
    while len(live) < cards and live[-1]:
        joker_next = jokers / (cards + jokers - len(live))
        live.append(live[-1] - rng.binomial(live[-1], joker_next))
    ending = np.diff(live[::-1], prepend=0)  # the decks that end at each depth, deepest first
    lengths = np.repeat(np.arange(len(live), 0, -1), ending)
    order = rng.permutation(decks)  # the longest deals come first above, but not in the game
    starts = np.empty(decks, dtype=np.intp)
    starts[order] = np.cumsum(lengths.take(order))
    starts -= lengths

    dealt = np.empty(lengths.sum(), dtype=np.uint8)
    # Picture each deck sorted by colour. These are the places where one colour gives way.
    edges = np.repeat(np.cumsum(sizes[:-1]).astype(np.uint16)[:, None], decks, axis=1)
    for depth, going in enumerate(live):
        picked = rng.integers(cards - depth, size=going, dtype=np.uint16)
        before = picked < edges[:, :going]
        edges[:, :going] -= before
        colours = before.view(np.uint8).sum(axis=0, dtype=np.uint8)
        dealt[depth:][starts[:going]] = colours
    return dealt
