"""Refuse or doubt what is left of a typed line, if it does not look like one card's name."""

import re
from typing import NamedTuple

from deckodds._lists.rows import Line
from deckodds._lists.titles import TITLE

SEVERAL_CARDS = "seems to hold several cards: give each its own line"
HOW_TO_COUNT = "write '4x Name' for four cards, or '1x \"Name\"' to keep a name as it stands"
_SHORTEST_CODE = 20
_CAPITALS_IN_A_CODE = 0.3  # the least share, with digits. A random code has over a half
_ADDRESS = r"(?i: \w:// | \b www\. | \w \. [a-z]{2,6} / \w )"  # with or without its https://
_NO_NAME = "has a number but no name: write '4 Strike'"
_NO_HEADER = "looks like a row of a table with no header: add one such as name,count,cost"
_STRAY_NUMBER = f"has a number that could be a count or part of the name: {HOW_TO_COUNT}"


class _Sign(NamedTuple):
    """Something in a name, and what to tell the player about it."""

    cause: str
    pattern: str

    def is_in(self, name: str) -> bool:
        return bool(re.search(self.pattern, name, re.VERBOSE))


_REFUSED_IN_ANY_NAME = (
    _Sign(_NO_NAME, r"^ [x×]? $"),
    _Sign(
        _NO_HEADER,
        r"""
        [,;] [ ]? \d+ (?: [ ]?[,;] | $)  # Zap,4,1
        (?<! \d,\d{3})                   # but not Power 9,000
        | \t
        """,
    ),
    _Sign(SEVERAL_CARDS, r"(?: \D[,;] | [,;][ ]) \d+ x? [ ] \w"),  # Zap, 3 Claw
    _Sign(
        f"has a second or misplaced count: {HOW_TO_COUNT}",
        r"(?: ^ | [ (]) (?: [x×][ ]?\d+ | \d+[x×]) \b",  # Zap x3, Zap (3x)
    ),
)
_REFUSED_WITH_NO_COUNT = (
    _Sign(_NO_HEADER, r"[;|] | , (?! [ ] | \d{3}\b)"),  # Zap,attack
    _Sign(_NO_NAME, r"^ \W*+ \d [\d\W]*+ $ | ^ \d+ [ ]? [xX] $"),  # (4), 4x
    _Sign(
        _STRAY_NUMBER,
        r"""
        ^ [-−(\[]? \d++                          # 4Zap, 1. Zap
        (?! (?: st | nd | rd | th | [A-Z]) \b)   # but not 7th Sea, or 2B
        """,
    ),
    _Sign(
        _STRAY_NUMBER,
        r"""
        [ :=(\[x] -? \d [\d.]*+                  # Zap 4, Zap=4
        (?: [ ]copies | [ ]cards)? [)\]]? $      # Zap (4 copies)
        """,
    ),
    _Sign(
        "is an address: give its contents",
        r"(?i: \. (?: csv | tsv | txt | dek | dec | ydk | json | xlsx) $ )",
    ),
    _Sign(
        TITLE,
        r"""(?i:
            : $                                  # Cuts:
            | ^ (?: name | format | author | date | title | commander | companion) [ ]? :
            | ^ name [ ]                         # Name Burn
            | \b deck (?: list)? \b              # Burn deck
            | ^ tokens $
            | ^ \[ .* \] $                       # [Burn]
            | ^ [-=*]{2}                         # == Burn ==
        )""",
    ),
)
_DOUBTED = (
    _Sign(
        f"is read as one name, but {SEVERAL_CARDS}, or put the name in quotes",
        r"\S [ ] \d{1,2} [ ] [^\W\d] | [;|]",  # Zap 4 Claw, or Zap; Claw
    ),
    _Sign("has an address in its name: remove it, or put the name in quotes", _ADDRESS),
)


def refuse_code_or_address(line: Line, text: str) -> None:
    """Raise if a line with no count only stands for a deck."""
    if re.search(_ADDRESS, text, re.VERBOSE):
        raise line.refusal("is an address: give its contents, or put '#' before it")
    if _is_a_code(text.rpartition(" ")[2]):
        raise line.refusal(
            "looks like a deck code, which does not name its cards: "
            "give the cards in its place, or put '1' before a card"
        )


def _is_a_code(word: str) -> bool:
    """As AAEBAf0EAbgIA7sCtASWBQA= is, and a long name, a number or a row of a table is not."""
    if len(word) < _SHORTEST_CODE or not word.isascii() or re.search(r"[,;\t]|^x?\d+$", word):
        return False
    return len(re.findall(r"[A-Z\d]", word)) >= _CAPITALS_IN_A_CODE * len(word)


def check_name(line: Line, name: str, *, bare: bool) -> None:
    """Raise or cast doubt at the first sign of trouble. A `bare` name came with no count."""
    refused = _REFUSED_IN_ANY_NAME + _REFUSED_WITH_NO_COUNT if bare else _REFUSED_IN_ANY_NAME
    for sign in refused:
        if sign.is_in(name):
            raise line.refusal(sign.cause)
    for sign in _DOUBTED:
        if sign.is_in(name):
            line.cast_doubt(sign.cause)
            return
