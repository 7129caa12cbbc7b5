"""Know a card's printing, which is no part of its name, and doubt other things in brackets."""

import re

from deckodds._lists.rows import Row

SET = r"""
    (?! \d+X?[)\]] | X\d+[)\]] )  # (4X) and [X4] are counts
    [A-Z\d]{2,6}                  # M10
"""
COLLECTOR_NUMBER = r"""
    [ ] (?! [xX]\d | \d+[xX]\b )  # x4 and 4x are counts
    [A-Za-z\d]{0,6} -? \d \S*     # 146, M10-146, 12a
"""
# A hyphen or a space will not do between the two: (OP01-016) and (LV 2) tell cards apart.
_SET_AND_NUMBER = r"""
    (?! (?i: cmc | cost | mana | lvl | level | tier | rank | act | atk | def | dmg | qty) \b )
    (?! \d+ \b )
    (?: [A-Z\d]{3,6} | [a-z\d]{3} | plst | Set\d{1,4} )  # M19
    (?: : | [ ]?\# )
    (?: \* | [A-Za-z\d]{0,6} -? \d [\w★†*]{0,6} )        # 156, LCI-394, 14★, or * for any
"""
_FINISH = r"""
    (?i: (?: non-? | etched[ ] )? foil | (?: foil[ ])? etched | borderless | showcase
       | (?: alternate | extended | full) [ ] art
    )
"""
PRINTING = rf"""
    [ ] (?: \[ {_SET_AND_NUMBER} \]                                         # [M19:156]
          | \( (?= [A-Za-z]*\d | [A-Z]+[ ]?\#) {_SET_AND_NUMBER} \)         # (Set1 #8), not (HIT:2)
          | [(\[] (?: {_FINISH} | \*) [)\]]                                 # [foil], or (*) for any
        )
"""
_PLAIN = re.compile(rf"{PRINTING} | [ ] \( {SET} \) {COLLECTOR_NUMBER}", re.VERBOSE)
_OPENING = r"(\[{<\uff08【"
_CLOSING = r")\]}>\uff09】"
_DIGIT_IN_BRACKETS = re.compile(
    rf"[{_OPENING}] [^{_OPENING}{_CLOSING}\d]*+ \d [^{_OPENING}{_CLOSING}]*+ [{_CLOSING}]",
    re.VERBOSE,
)
_BARE_SET_AND_NUMBER = re.compile(r" [A-Z]{1,3}\d{1,2}[a-z]? \d{1,3}$")  # Zap M19 156
_ZONE_IN_BRACKETS = re.compile(
    r"[ ] [(\[] (?: commander | cmdr | companion | leader | sb | side | maybe) [)\]]",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBER_IN_THE_NAME = "is read with a number in brackets as part of its name"
_OR_QUOTE = "or write '1x \"Name\"' to keep the name as it stands"


def without_printing(name: str) -> str:
    """A table's name, less any end of it that can only be a printing."""
    if "(" not in name and "[" not in name:  # the usual case, which every key of a wish meets
        return name
    shorter = _PLAIN.sub("", name)
    return shorter.strip() if name.startswith(shorter) else name


def may_hold_a_printing(name: str) -> bool:
    """Whether a table's name would be cut or doubted."""
    return without_printing(name) != name or bool(_DIGIT_IN_BRACKETS.search(name))


def doubt_brackets(deck: list[Row], is_typed: bool) -> None:
    """Cast doubt on each card whose brackets may say something other than its name."""
    for card in deck:
        cause = _doubt_in_a_list(card) if is_typed else _doubt_in_a_table(card)
        if cause and not card.quoted and not card.line.doubt:
            card.line.cast_doubt(cause)


def _doubt_in_a_list(card: Row) -> str | None:
    text = " ".join(card.line.text.split())
    if _ZONE_IN_BRACKETS.search(text):
        return "is read as in the deck: put 'SB:' before it to leave it out, or remove its mark"
    if card.name not in text:  # so something was cut from the middle of it
        return f"goes on after its printing: remove the rest, {_OR_QUOTE}"
    if _DIGIT_IN_BRACKETS.search(card.name):
        return f"{_NUMBER_IN_THE_NAME}: remove that part, {_OR_QUOTE}"
    if _BARE_SET_AND_NUMBER.search(card.name):
        return f"may end in a set and a number: remove them, {_OR_QUOTE}"
    return None


def _doubt_in_a_table(card: Row) -> str | None:
    if _DIGIT_IN_BRACKETS.search(card.name):
        return f"{_NUMBER_IN_THE_NAME}: remove that part, or just the brackets to keep the number"
    return None
