"""Split a table's lines into cells, and a cell into its words."""

import csv
import re
from collections.abc import Iterator

from deckodds._lists.rows import Line

_UNCLOSED = "has a quote that never closes, or a cell too long to read"
_WORD = re.compile(
    r"""
    " (?!\s) (?P<quoted> (?: [^"] | "" )++ ) " (?= \s*+ (?: [;,|] | $) )  # "Jace, the Sculptor"
    | (?P<plain> [^;,|.\s] [^;,|]* )                                      # attack
    """,
    re.VERBOSE,
)


def records(lines: list[Line], separator: str) -> Iterator[tuple[Line, list[str]]]:
    """Each row's first line, and its cells. A quoted cell may run over several lines."""
    texts = [_with_whole_cells_quoted(line.text, separator) + "\n" for line in lines]
    texts.append("")  # only a quote that never closes takes this in
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True)
    while reader.line_num < len(lines):
        line = lines[reader.line_num]
        try:
            cells = next(reader)
        except csv.Error:
            raise line.refusal(_UNCLOSED) from None
        yield line, [cell.strip() for cell in cells]
        if reader.line_num > len(lines):
            raise line.refusal(_UNCLOSED)


def cells_of(line: Line, separator: str) -> list[str]:
    """The cells of one line, taken alone."""
    _, cells = next(records([line], separator))
    return cells


def words_in(cell: str) -> list[str]:
    """The tags or kinds in a cell. One in quotes is kept as it stands."""
    words = []
    for word in _WORD.finditer(cell):
        if word["quoted"]:
            words.append(word["quoted"].replace('""', '"'))
        else:
            words.append(word["plain"].strip().rstrip("."))
    return words


def in_quotes(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def _with_whole_cells_quoted(text: str, separator: str) -> str:
    """A name that only starts with a quotation keeps its quotes, which csv would drop."""
    partly_quoted = rf"""
        (?<! [^{separator}]) [ ]*+                  # at the start of a cell,
        ( " [^"{separator}]++ "                     # "Brims"
          [ ]*+ [^"\s{separator}] [^{separator}]*+  # Barone
        )
    """
    return re.sub(partly_quoted, lambda cell: in_quotes(cell[1]), text, flags=re.VERBOSE)
