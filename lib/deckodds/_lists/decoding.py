"""Turn a file's bytes into lines of text, and name the formats that are not deck lists."""

import json
import re
from os import PathLike, fspath

from deckodds._guards.limits import DECK, DECK_LIST
from deckodds._guards.refusals import brief
from deckodds._lists.rows import Line

_OTHER_FORMATS = {
    "JSON": r"""
        \A \s*+
        (?: \{ \s*+ ["'}]                       # {"Zap": 4}
          | \[ \s*+ ["'{\[\]]                   # ["Zap"]
          | \[ \s*+ \d++ \s*+ (?: , | \]\s*\Z)  # [4, 1]
        )
    """,
    "XML or HTML": r"""
        \A \s*+ <
        (?: \?xml | !doctype                                       # <?xml version="1.0"?>
          | (?: html | table | deck | cards | cockatrice_deck) \b  # <Deck>
        )
    """,
    "RTF or PDF": r"\A \{\\rtf | \A %PDF-",
    "a .ydk file of card numbers": r"""
        \A ydke://
        | ^ (?: \#main | \#extra | !side) \s++ \d{4,}+ \s*? $  # "#main", and then "89631139"
    """,
}
_INVISIBLE = re.compile(
    r"""
    [\ufeff\u200b\u200e\u200f\u2060\xad]  # marks of byte order, direction and line breaking
    | \x1b \[ [0-9;]* m                   # a terminal's colours
    """,
    re.VERBOSE,
)
_DECORATION = re.compile(
    r"""
    [-–—=_*~|:,;"\s]*+     # a rule such as -----, or a table's empty row such as "",""
    | \s*+ ``` \w*+ \s*+   # a code fence, such as ```text
    """,
    re.VERBOSE,
)
_CONTROL_CHARACTER = re.compile(r"[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_SAVE = "save the cards as UTF-8 text or CSV, not as a workbook or document"


def file_text(path: str | PathLike[str]) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252."""
    from bs4 import UnicodeDammit  # here, since a browser's Python has only the standard library

    if not isinstance(path, str | PathLike):
        raise TypeError(f"path={brief(path)} is not the path of a file of cards")
    with open(path, "rb") as file:
        data = file.read(DECK_LIST.most + 1)  # the one byte more shows that the file goes on
    DECK_LIST.check(len(data), "the file {}", fspath(path))
    if not data:
        return ""  # which bs4 would log as a failure
    # As `user_encodings` these are tried after any byte order mark, which big-endian UTF-16 needs.
    # Latin-1 never fails, so nothing is left to a guess, and it gives control characters for the
    # bytes that Windows-1252 lacks.
    encodings = [json.detect_encoding(data), "cp1252", "latin-1"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""


def lines_of(text: str) -> list[Line]:
    """The lines that say something, with their numbers and without invisible marks."""
    texts = _INVISIBLE.sub("", text).splitlines()
    _refuse_other_formats("\n".join(texts))
    lines: list[Line] = []
    for number, line_text in enumerate(texts, 1):
        if _says_nothing(line_text):
            continue
        after_gap = bool(lines) and lines[-1].number < number - 1
        line = Line(number, line_text, after_gap)
        if _CONTROL_CHARACTER.search(line_text):
            raise line.refusal(f"holds a control character or unknown encoding: {_SAVE}")
        lines.append(line)
        # Comments and counts of 0 take time but add no cards, so allow one for each card.
        DECK.check(len(lines) // 2, "line {}: a list this long", number)
    return lines


def _refuse_other_formats(text: str) -> None:
    for name, pattern in _OTHER_FORMATS.items():
        if re.search(pattern, text, re.VERBOSE | re.IGNORECASE | re.MULTILINE):
            raise ValueError(f"this is {name}, which is not supported: {_SAVE}")


def _says_nothing(text: str) -> bool:
    if not text:
        return True
    may_close_a_cell = text.count('"') % 2 == 1
    return not may_close_a_cell and bool(_DECORATION.fullmatch(text))
