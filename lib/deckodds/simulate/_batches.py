"""Add up a simulation a batch at a time, so that memory stays flat."""

from __future__ import annotations

import os
import sys
from collections import Counter
from collections.abc import Iterator

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from tqdm import tqdm

BATCH = 2_000_000  # cards

Values = NDArray[np.int64]


def tally(batches: Iterator[Values], total: int, label: str, unit: str) -> pd.Series[int]:
    """How often each value comes among the first `total`."""
    counts: Counter[int] = Counter()
    quiet = not _shows_progress()
    with tqdm(total=total, desc=unit, unit_scale=True, delay=1, leave=False, disable=quiet) as bar:
        left = total
        while left:
            batch = next(batches)[:left]
            found = np.bincount(batch)
            counts.update({int(k): int(found[k]) for k in np.flatnonzero(found)})
            left -= len(batch)
            bar.update(len(batch))
    index = pd.Index(sorted(counts), name=label, dtype="int64")
    return pd.Series([counts[k] for k in index], index=index, name=unit, dtype="int64")


def _shows_progress() -> bool:
    if os.environ.get("TQDM_DISABLE"):
        return False
    in_a_notebook = "ipykernel" in sys.modules
    return in_a_notebook or (sys.stderr is not None and sys.stderr.isatty())
