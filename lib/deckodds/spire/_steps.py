"""The steps that a card takes, and the short sentences in which data/rules.toml writes them."""

import re
from dataclasses import astuple, dataclass
from functools import cache
from typing import Any

_STEP = re.compile(
    r"""
    (?: (?P<when> [a-z ]+? ) (?: [ ] (?P<limit> \d+ ) )? :[ ] )?   # if among first 3:
    (?P<verb> [a-z ]+? )                                           # exhaust
    (?: [ ] (?P<amount> -?\d+ ) )?                                 # 2
    (?: [ ]per[ ] (?P<per> [a-z ]+? ) )?                           # per count
    (?: [ ] (?P<pick> chosen | random | every ) [ ] (?P<among> [a-z -]+? ) )?  # every non-attack
    (?: [ ] \[ (?P<card> .+ ) \] )?                                # [Shiv]
    (?: [ ]x[ ] (?P<repeats> \d+ ) )?                              # x 3
    """,
    re.VERBOSE,
)


@dataclass(frozen=True, eq=False, slots=True)
class Step:
    """One thing that a card does. data/README.md lists the words that each field can hold."""

    verb: str
    amount: int = 1
    per: str = ""  # what the amount is multiplied by
    pick: str = ""  # how cards are picked for the verb
    among: str = ""  # the cards that can be picked
    card: str = ""  # the name of a card that is made
    when: str = ""
    limit: int = 0  # a number that `when` uses

    def __reduce__(self) -> tuple[object, ...]:
        """Steps are compared by identity, so a copy or a pickle must give the shared one."""
        return step, astuple(self)


_shared = cache(Step)


@cache
def step(*fields: Any, **named: Any) -> Step:
    """Equal steps are one object, however they are given, so positions are quick to compare."""
    return _shared(*astuple(Step(*fields, **named)))


def steps_in(text: str, own_name: str) -> tuple[Step, ...]:
    """The steps in such a text as "hit; if vulnerable: draw 1"."""
    steps: list[Step] = []
    for sentence in filter(None, text.split("; ")):
        match = _STEP.fullmatch(sentence.replace("[itself]", f"[{own_name}]"))
        if not match:
            raise ValueError(f"{sentence!r} is not a step that {own_name} can take")
        words = match.groupdict("")
        repeats = int(words.pop("repeats") or 1)
        amount = int(words.pop("amount") or 1)
        limit = int(words.pop("limit") or 0)
        steps += [step(amount=amount, limit=limit, **words)] * repeats
    return tuple(steps)
