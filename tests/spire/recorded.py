"""The fights in fights.json, each with a chance of a kill that this library had no part in.

- dealt: an Ironclad turn from a deck in MaT1g3R/Slay-the-Spire-data (Apache-2.0). Its chance is
  that of best play in gamerpuppy/sts_lightspeed (MIT), an open engine of the game.
- made: a turn made up so that a careless model gives too much. Its chance is from that engine.
- text: a small case for another character. Its chance is model-labelled from the cards' texts.
- large: a real turn that is too large to search. Its chance is unknown.
"""

import json
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple


class Recorded(NamedTuple):
    kind: str
    chance: Fraction | None
    fight: dict  # the arguments of `fights.lethal`


def read(row):
    fight = {key: row[key] for key in row if key not in ("kind", "chance", "why")}
    chance = row.get("chance")
    return Recorded(row["kind"], chance and Fraction(chance), fight)


FIGHTS = list(map(read, json.loads(Path(__file__).with_name("fights.json").read_text("utf-8"))))
