"""Which of a page's steps a change of inputs reaches, and which others those need."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache

from inpage.cells import names


@dataclass(frozen=True)
class _Use:
    """What one statement reads and writes, and what the functions that it defines will read."""

    reads: frozenset[str]
    writes: frozenset[str]
    later: frozenset[str] = frozenset()


@lru_cache(maxsize=2_000)
def _uses(code: str) -> list[_Use]:
    try:
        found = names.statements(code)
    except (SyntaxError, ValueError):  # running it will say what is wrong
        return []
    return [
        _Use(
            frozenset(names.read(statement)),
            frozenset(names.written(statement)),
            frozenset(names.read_when_called(statement)),
        )
        for statement in found
    ]


def _uses_through_functions(codes: Sequence[str]) -> list[list[_Use]]:
    """Each step's statements. One that reads a function also reads what that function reads."""
    read_by: dict[str, frozenset[str]] = {}
    steps = []
    for code in codes:
        uses = []
        for use in _uses(code):
            reads, unseen = set(use.reads), list(use.reads)
            while unseen:
                more = read_by.get(unseen.pop(), frozenset()) - reads
                reads |= more
                unseen += more
            uses.append(_Use(frozenset(reads), use.writes))
            read_by.update(dict.fromkeys(use.writes, use.later))
        steps.append(uses)
    return steps


def reached(codes: Sequence[str], inputs: int, changed: Collection[str]) -> list[int]:
    """The steps after the one at `inputs` whose results can differ when these names change."""
    differing, found = set(changed), []
    steps = _uses_through_functions(codes)
    for index in range(inputs + 1, len(steps)):
        for use in steps[index]:
            if use.reads.isdisjoint(differing):
                differing -= use.writes
            else:
                differing |= use.writes
                found.append(index)
    return sorted(set(found))


def needed(codes: Sequence[str], wanted: Collection[int]) -> list[int]:
    """The wanted steps, and each earlier one that makes a name which they use, in order."""
    open_names: set[str] = set()
    found = []
    for index, uses in reversed(list(enumerate(_uses_through_functions(codes)))):
        if index in wanted or any(use.writes & open_names for use in uses):
            found.append(index)
            for use in reversed(uses):
                open_names = (open_names - use.writes) | use.reads
    return found[::-1]
