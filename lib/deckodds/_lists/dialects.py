"""What each program adds to the plain line "4 Name", where no general rule reads it."""

import re
from typing import NamedTuple

from deckodds._lists.printings import COLLECTOR_NUMBER, PRINTING, SET

FLAGS = re.VERBOSE | re.MULTILINE  # for every pattern here


class Dialect(NamedTuple):
    """One program's way of writing a list."""

    sign: str = ""  # shows that a list is in the dialect. With none, any list may be
    rewrites: tuple[tuple[str, str], ...] = ()  # made in the whole list, before any line is read
    marks: tuple[str, ...] = ()  # cut from a name. The groups `cost` and `labels` are kept


_LOWER_CASE_SET = r"""
    (?! \d+x?\) | x\d+\) )                              # (4x) and (x4) are counts
    (?: [a-z\d]{3,5} (?= \)[ ] (?: [A-Z\d]{2,6}-)? \d)  # (neo) 7, (plst) CNS-91, but not (red)
      | [a-z]+ \d [a-z]*                                # (c1)
    )
"""
_LABELS = r"[ ] \[ (?P<labels> [^][]*) \]"  # [Ramp,Land]
_COLOUR_TAG = r"[ ] \^ [^^]* \^"  # ^Have,#37d67a^
_CODE = r"^ [A-Za-z\d+/]{15,}+ =* $"  # AAEBAf0EAbgIA7sCtASWBQA=

_CARDS_IN_COMMENTS = Dialect(  # Hearthstone and Marvel Snap
    sign=rf"""
        ^ \#[ ]+ (?: \d+x[ ]+)? \(\d+\) .*+ \n  # "# 2x (1) Arcane Missiles" or "# (1) Ant Man",
        (?: \#.*+\n){{0,5}} {_CODE}             # and the deck's code soon after
        | \A (?: \#.*+\n)++ \Z                  # or nothing but comments
    """,
    rewrites=(
        # A card that is indented further is in another card's sideboard, and stays a comment.
        (r"^ \#[ ]{0,2} (?= \d+x[ ]+ \(\d+\)[ ])", ""),
        (r"^ \#[ ]{0,2} (?= \(\d+\)[ ])", "1x "),
        (r"^ \#.*", ""),
        (_CODE, ""),
    ),
    marks=(r"^ \( (?P<cost> \d+) \) [ ]",),
)
_POKEMON_HEADING = r"^ Pok[eé]mon: [ ]* \d+ $"
_POKEMON_TCG_LIVE = Dialect(
    sign=rf"""
        {_POKEMON_HEADING}
        | ^ \d++ [ ] .* [ ]                                 # 4 Nest Ball SVI 181,
          (?! [IVX]+[ ]) (?: [A-Z]{{3}} | PR-[A-Z]+)        # but not 1 Rocky III 2
          [ ] \d{{1,3}} $
    """,
    # A heading's number may count lines or cards, so it is dropped.
    rewrites=((_POKEMON_HEADING, "# Pokémon"), (r"^ (Trainer|Energy): [ ]* \d+ $", r"# \1")),
    marks=(
        r"""
        [ ] (?: [A-Z][A-Z\d]{1,3} | PR-[A-Z]+   # SVI, PR-SV
              | Energy (?<= Energy[ ]Energy)    # the set in "Fire Energy Energy 2"
            )
        [ ] [A-Z]*\d+ (?: [ ]PH)? $             # 181, GG12 PH
        """,
    ),
)
_FORGE = Dialect(
    sign=r"""
        (?i: ^ \[ (?: metadata | main) \] $ )
        | ^ \d .* \| [A-Z\d]{3} (?: \|\d+)? $   # 3 Lightning Bolt|M10|2
    """,
    rewrites=(
        (r"(?i: ^ \[metadata\] $ | ^ [a-z ]+ = .* )", ""),  # Name=Burn
        (r"(?i: ^ \[ (?: avatar | planes | schemes) \] $ )", "Sideboard"),
    ),
    marks=(r"\+? \| [A-Z\d_]{2,8} (?: \|.*)? $",),  # +|M10|2
)
_XMAGE = Dialect(
    sign=r"^ \d+ [ ]+ \[ \w+ :",  # 4 [M10:146] Lightning Bolt
    rewrites=((r"^ (?: NAME | AUTHOR | LAYOUT[ ]\w+) : .*", ""),),
)
_DECKSTATS = Dialect(
    marks=(
        r"^ \[ [A-Z\d]{2,6} (?: [:#] [^\]\s]+)? \] [ ]",  # [M10#146], or XMage's [M10:146]
        r"[ ] \# .* [ ] ! (?P<labels> Commander) \b .*",  # "# partner !Commander"
        r"[ ] \# ! (?P<labels> Commander) (?! [ ]?\w)",  # but not the tag "#!Commander Synergy"
    ),
)
_MOXFIELD = Dialect(
    marks=(
        r"[ ] \* (?P<labels> CMDR) \*",
        r"[ ] \* [A-Z] \*",  # *F*
        r"[ ] \# (?!\d) .*",  # a tag or a comment
    ),
)
_PRINTINGS = Dialect(  # in any program
    marks=(
        PRINTING,
        rf"(?: [ ] <[^<>]*>)? [ ] \[ {SET} \] | [ ] \(F\)",  # <showcase> [M10] (F)
    ),
)
_CATEGORY_ABOVE_ITS_CARDS = r"""
    ^ (?! Side | Maybe | Commander | Companion)
    ( [^\d\n] .{0,40} )                         # "Ramp",
    (?= \n \d .{0,200} [ ] \[ \1 [],{] )        # above "1x Sol Ring (c21) [Ramp]"
"""
_ARCHIDEKT = Dialect(
    sign=r"""
        \{ (?: top | noDeck) \}                 # [Commander{top}]
        | . [,\[] (?: Lands? | Creatures? | Commander | Sideboard | Maybeboard) [],]  # [Land]
    """,
    rewrites=((_CATEGORY_ABOVE_ITS_CARDS, "Deck"),),
    marks=(_COLOUR_TAG, rf"(?: [ ] \( [a-z\d]{{3,5}} \) )? {_LABELS} $"),  # (sld) [Ramp]
)
_ARENA = Dialect(
    marks=(
        rf"""
        [ ] \( (?: {SET} | {_LOWER_CASE_SET}) \)   # (M10)
        (?: {COLLECTOR_NUMBER})?                   # 146
        (?: {_LABELS})? (?: {_COLOUR_TAG})?
        """,
    ),
)

# Rewrites are made, and marks are cut, in this order.
DIALECTS = (
    _CARDS_IN_COMMENTS,
    _POKEMON_TCG_LIVE,
    _FORGE,
    _XMAGE,
    _DECKSTATS,
    _MOXFIELD,
    _PRINTINGS,
    _ARCHIDEKT,
    _ARENA,
)
