"""Measure how often `lethal` is exact, on turns dealt from the decks in a folder of .run files.

The folder has a subfolder for each character, as the game's own `runs` does. Run this from the
repository's root, with `tests` on PYTHONPATH:

    python -m bench.real_turns FOLDER > book/reference/spire.json
"""

import json
import sys
from pathlib import Path
from random import Random
from statistics import median_low

import deckodds as do

TURNS_PER_DECK = 5
LOWEST_HP, HIGHEST_HP = 10, 60


def dealt_plan(run, rng):
    """The hand is drawn from a shuffled deck, and any number of the rest are already discarded."""
    cards = rng.sample(list(run.deck), len(run.deck))
    discarded_from = rng.randint(min(run.draw, len(cards)), len(cards))
    return do.spire.lethal(
        hp=rng.randint(LOWEST_HP, HIGHEST_HP),
        hand=do.Deck(cards[: run.draw]),
        pile=do.Deck(cards[run.draw : discarded_from]),
        discard=do.Deck(cards[discarded_from:]),
        energy=run.energy,
    )


def measure(folder):
    rng = Random(1)
    runs = [do.spire.read(path) for path in sorted(folder.glob("*.run"))]
    plans = [dealt_plan(run, rng) for run in runs for _ in range(TURNS_PER_DECK)]
    return {
        "character": folder.name.removeprefix("THE_").title(),
        "turns": len(plans),
        "exact": sum(plan.exact for plan in plans),
        "named": median_low([len(plan.might_add) for plan in plans if not plan.exact] or [0]),
    }


if __name__ == "__main__":
    rows = [measure(folder) for folder in sorted(Path(sys.argv[1]).iterdir()) if folder.is_dir()]
    method = {"turns_per_deck": TURNS_PER_DECK, "hp": [LOWEST_HP, HIGHEST_HP]}
    print(json.dumps(method | {"characters": rows}, indent=1))
