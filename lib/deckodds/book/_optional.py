"""Parts of a table or chart that need a package which the reader may not have."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

_Part = TypeVar("_Part")


@dataclass(frozen=True)
class Absent:
    """Stands for a part that could not be made without this package."""

    package: str

    def __str__(self) -> str:
        return f"needs {self.package}"


def optional(make: Callable[[], _Part]) -> _Part | Absent:
    """A table's cell or a chart's mark, from scipy or a simulation.

    Where those do not run, as in a page, the table or chart keeps the rest and says what is absent.

    >>> def simulated():
    ...     import a_missing_package
    >>> book.table([{"Exact": 1, "Dealt": book.optional(simulated)}], "Hands")
    Exact
        1
    Hands. Left out: “Dealt”, which needs a_missing_package. The notebook has it.
    """
    try:
        return make()
    except ModuleNotFoundError as missing:
        return Absent(str(missing.name).partition(".")[0])
