"""Know a heading by its words, and the kinds of card that a heading or a label names."""

import re

from deckodds._guards.checks import folded
from deckodds._lists.counts import has_count
from deckodds._lists.rows import Line, Role, Row

SIDEBOARD = r"""
    side [ _-]? (?: board | deck | bord | baord) s?  # Side deck, or a slip of the keys
    | maybe [ _-]? boards?
"""
NEVER_DRAWN = r"""
    leaders? (?: [ ]and[ ]base)? | base | hero | identity | tokens? | extra | cuts  # in most games
"""
STRAY_SIDEBOARD = "mentions a sideboard: write 'Sideboard' alone, above its cards"
_LONGEST = 80  # characters in a heading or a label

# These kinds make a heading with a mere "s". The others need a "#", a colon or a size.
_USUAL_KINDS = r"""
    creature | land | spell | instant | artifact | enchantment | planeswalker | battle
    | other[ ]spell | sorcery | sorcerie | attack | skill | power | curse
"""
_KINDS = rf"""
    {_USUAL_KINDS}
    | pokémon | pokemon | trainer | energy | monster | trap | minion | weapon | event | program
    | unit
"""
_KEYS = {"sorcerie": ["sorcery"], "other spell": ["spell"], "pokémon": ["pokémon", "pokemon"]}
_KIND = re.compile(_KINDS, re.VERBOSE)
_GROUP = re.compile(  # "lands", or "legendary artifact creature"
    rf"(?: (?: {_KINDS} | basic | legendary | snow | kindred | tribal | world) s? (?: [ ] | $) )+",
    re.VERBOSE,
)
_HEADINGS: dict[Role, re.Pattern[str]] = {
    "deck": re.compile(
        r"""
        (?: my[ ])? deck (?: [ ]?list)?      # my deck list
        | main (?: [ ]?deck | [ ]?board)?    # mainboard
        """,
        re.VERBOSE,
    ),
    "sideboard": re.compile(
        rf"""
        (?: my[ ])? (?: {SIDEBOARD})         # my sideboard
        | side | sb | maybe | considering | extra[ ]deck | réserve
        """,
        re.VERBOSE,
    ),
    "commander": re.compile(r"commanders?|companions?"),
    "group": _GROUP,
}
_MARKS = re.compile(r'^!|[-–—=_*~#/|:;,"()\[\]<>\s]+')  # as in "!side" or "** Lands (24) **"
_WORDS_AND_SIZE = re.compile(
    r"""
    (?: (?P<before> \d+) [ ] (?: cards?[ ])? )?  # 15 card sideboard
    (?P<words> \D+?)
    (?: [ ] (?P<after> \d+) )? (?: [ ]cards)?    # sideboard 15 cards
    """,
    re.VERBOSE,
)
_COLON_OR_SIZE = re.compile(r":|[(\[]\d")  # "Lands:" or "Lands (24)"
_LIKE_A_CARD = re.compile(
    r"""
    (?: \d+\t)? [a-z]* [^s\W]  # one word that is no plural: Attack
    | [a-z ]+ [ ] \d+          # Spell 2
    """,
    re.VERBOSE | re.IGNORECASE,
)
_USUAL_GROUP = re.compile(  # "Lands", or "== Lands - 24 cards =="
    rf"[\W\d_]* (?: {_USUAL_KINDS}) s? [\W\d_]* (?: cards\W*)?", re.VERBOSE | re.IGNORECASE
)
_END_OF_FRONT_TYPES = re.compile(" - |[–—{]|//")  # before a subtype, a flag or a back face


def kinds_in(*labels: str) -> frozenset[str]:
    """The kinds in "Lands" or "Artifact Creature — Golem". "Land destruction" names none."""
    kinds: set[str] = set()
    for label in labels:
        types = _END_OF_FRONT_TYPES.split(folded(label[:_LONGEST]))[0].strip()
        if _GROUP.fullmatch(types):
            for kind in _KIND.findall(types):
                kinds.update(_KEYS.get(kind, [kind]))
    return frozenset(kinds)


def possible_heading(line: Line, text: str) -> Row | None:
    """The heading that the text could be, whatever marks surround it and wherever its size is."""
    if len(text) >= _LONGEST:
        return None
    parts = _WORDS_AND_SIZE.fullmatch(_MARKS.sub(" ", folded(text)).strip())
    if not parts:
        return None
    for role, pattern in _HEADINGS.items():
        if pattern.fullmatch(parts["words"]):
            size = int(parts["before"] or parts["after"] or 0)
            return Row(line, role, size, kinds=kinds_in(parts["words"]))
    return None


def sure_heading(line: Line, text: str) -> Row | None:
    """A heading, unless its word is a card here, as in "24 Lands", "Attack" or "Spell 2"."""
    heading = possible_heading(line, text)
    if heading is None:
        return None
    if has_count(text):
        return heading if mentions_sideboard(text) else None
    if heading.role == "group" and not _is_written_as_a_group(text):
        return None
    return heading


def mentions_sideboard(text: str) -> bool:
    return bool(re.search(SIDEBOARD, text, re.VERBOSE | re.IGNORECASE))


def _is_written_as_a_group(text: str) -> bool:
    if _COLON_OR_SIZE.search(text):
        return True
    return bool(_USUAL_GROUP.fullmatch(text)) and not _LIKE_A_CARD.fullmatch(text)
