"""Read a typed or exported list. A line is a comment, a total, a heading, or a card:

[bullet] ["SB:"] [count] name [a dialect's marks] [count, if none came first]
"""

import re
from collections.abc import Iterator

from deckodds._guards.limits import ENERGY
from deckodds._lists import counts, dialects
from deckodds._lists.headings import (
    NEVER_DRAWN,
    SIDEBOARD,
    STRAY_SIDEBOARD,
    kinds_in,
    mentions_sideboard,
    possible_heading,
    sure_heading,
)
from deckodds._lists.names import HOW_TO_COUNT, SEVERAL_CARDS, check_name, refuse_code_or_address
from deckodds._lists.rows import Line, Row

Marks = list[re.Pattern[str]]

_BULLET = re.compile(
    r"""
    ^ (?: [-*+–—][ ] | [•·◦▪‣●][ ]? )  # - 4 Zap
    (?: \[ [ xX] \] [ ] )?             # - [x] 4 Zap
    """,
    re.VERBOSE,
)
_TOTAL = re.compile(
    r"""
    total (?: [ ]cards)? :? [ ] \(? (\d+) (?: [ ]cards)? \)?  # Total: 60
    | (\d+) [ ] (?: cards[ ]?)? (?: total | cards)            # 60 cards
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NEVER_DRAWN = re.compile(
    rf"[#/ ]++ (?: {NEVER_DRAWN}) [\W\d]* $",  # as in "// Leader (1)"
    re.VERBOSE | re.IGNORECASE,
)
_LABEL_OUTSIDE_THE_DECK = re.compile(
    rf"""
    (?: commander | cmdr | companion | {SIDEBOARD}) (?: \{{ | $)  # Commander{{top}}
    | .* \{{noDeck                                                # Cuts{{noDeck}}
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SIDEBOARD_PREFIX = re.compile(r"sb:\s*+(?=[^(])", re.IGNORECASE)  # but "SB: (15)" is a heading
_TAB_AFTER_COUNT = re.compile(r"^(\d++[x×]?) ?\t\s*")  # 4x, a tab, and then Zap
_TAB_BEFORE_COUNT = re.compile(r"\t+(?=[x×])")  # Zap, a tab, and then x4
_QUOTED = re.compile(r'" ?([^"\s][^"]*)"')  # "Mega Man X4"
_PRINTING = re.compile(r"\([A-Z\d]{3,5}\) \d")  # (M10) 146


def typed_rows(lines: list[Line]) -> Iterator[Row]:
    """What each line means, in the dialects that the list shows signs of."""
    texts, marks = _texts_and_marks(lines)
    previous = ""
    for line, text in zip(lines, texts, strict=True):
        if not _is_preamble(text.lower(), previous.lower()):
            yield _row(line, text, marks, is_first=line is lines[0])
        previous = text


def _texts_and_marks(lines: list[Line]) -> tuple[list[str], Marks]:
    """Each line as its dialects rewrite it, and the marks that they put on names."""
    page = "".join(re.sub(r"[^\S\t]", " ", line.text).strip() + "\n" for line in lines)
    marks: Marks = []
    for dialect in dialects.DIALECTS:
        if re.search(dialect.sign, page, dialects.FLAGS):
            marks += [re.compile(mark, dialects.FLAGS) for mark in dialect.marks]
            for pattern, plain in dialect.rewrites:
                page = re.sub(pattern, plain, page, flags=dialects.FLAGS)
    return [_plain_text(text) for text in page.splitlines()], marks


def _plain_text(text: str) -> str:
    """Without a bullet, doubled spaces, or a spreadsheet's empty cells."""
    return _BULLET.sub("", re.sub(" +", " ", text).rstrip(",;\t "))


def _is_preamble(text: str, previous: str) -> bool:
    """Whether a line was rewritten to nothing, is Arena's About block, or is Excel's "sep=;"."""
    if text in ("", "about"):
        return True
    if previous == "about":
        return text.startswith(("name ", "name:"))
    return bool(re.fullmatch("sep=.?", text))


def _row(line: Line, text: str, marks: Marks, *, is_first: bool) -> Row:
    if text.startswith(("#", "//")):
        return _comment(line, text, is_first=is_first)
    total = _TOTAL.fullmatch(text)
    if total:
        return Row(line, "total", counts.copies_in(line, total))
    prefix = _SIDEBOARD_PREFIX.match(text)
    if prefix:
        return _card(Row(line, "aside"), text[prefix.end() :], marks)
    return sure_heading(line, text) or _card(Row(line, "card"), text, marks)


def _comment(line: Line, text: str, *, is_first: bool) -> Row:
    """A comment, or the heading that it holds. A size in "// Lands (24)" is not checked."""
    heading = possible_heading(line, text)
    hints_at_a_sideboard = not heading and not is_first and mentions_sideboard(text)
    if hints_at_a_sideboard or _NEVER_DRAWN.match(text):
        line.cast_doubt("may head cards that are never drawn: if so, write 'Sideboard' instead")
    if not heading:
        return Row(line, "note")
    if heading.role == "group":
        return Row(line, "note", kinds=heading.kinds)
    return heading


def _card(row: Row, text: str, marks: Marks) -> Row:
    """The row, with the count and the name that are in the text."""
    line = row.line
    name = _TAB_AFTER_COUNT.sub(r"\1 ", text)
    count = counts.leading_count(name)
    if count:
        name = name[count.end() :]
        row.copies = counts.copies_in(line, count)
        if _could_start_a_name(count[0], text):
            raise line.refusal(f"may have a year, or an X for 'times', in its name: {HOW_TO_COUNT}")
    elif not counts.has_count(name):
        refuse_code_or_address(line, name.partition(" #")[0])
    if len(name) > counts.LONGEST_NAME:
        limit = f"the limit of {counts.LONGEST_NAME} characters"
        raise line.refusal(f"is past {limit}: give each card a line")

    quoted = _QUOTED.fullmatch(name)
    if quoted:
        if not count:  # a spreadsheet has quoted the whole line, count and all
            return _card(row, quoted[1], marks)
        row.name = quoted[1].strip()
        row.quoted = True
        return row

    if _has_several_printings(name):
        raise line.refusal(SEVERAL_CARDS)
    name = _without_marks(row, name, marks)
    if not count:
        name = _without_trailing_count(row, name)
    check_name(line, name, bare=row.bare)
    row.name = name.strip()
    return row


def _could_start_a_name(count: str, text: str) -> bool:
    """Whether the line is like "1996 World Champion" or "4 X Marks the Spot"."""
    is_a_year = re.fullmatch(r"(?:19|20)(?!00)\d\d ", count)
    return bool(is_a_year or re.match(r"\d+ X ", text))


def _has_several_printings(text: str) -> bool:
    return len(_PRINTING.findall(text)) > 1


def _without_trailing_count(row: Row, text: str) -> str:
    """The name before any count. The row takes that count, or else is one bare card."""
    text = _TAB_BEFORE_COUNT.sub(" ", text)
    count = counts.trailing_count(text)
    if not count:
        row.copies = 1
        row.bare = True
        return text
    row.copies = counts.copies_in(row.line, count)
    return text[: count.start()].rstrip(" :,-–—")


def _without_marks(row: Row, text: str, marks: Marks) -> str:
    """The name without its marks. The row takes what they say of its cost, kinds and section."""
    name = text
    said: dict[str, str] = {}
    for mark in marks:
        found = mark.search(name)
        if found:
            name = mark.sub("", name)
            said = found.groupdict("") | said  # the first mark to say a thing is believed
    if "cost" in said:
        row.cost = counts.whole_number(row.line, said["cost"], "cost", ENERGY)

    labels = said.get("labels", "").split(",")
    row.kinds = kinds_in(*labels)
    if _LABEL_OUTSIDE_THE_DECK.match(labels[0]):
        row.role = "aside"
    elif any(map(_LABEL_OUTSIDE_THE_DECK.match, labels[1:])):
        row.line.cast_doubt("is kept, by its first category: put 'SB:' before it to leave it out")
    elif row.role == "card" and _may_be_meant_for_the_sideboard(text):
        raise row.line.refusal(STRAY_SIDEBOARD)
    return name.strip()


def _may_be_meant_for_the_sideboard(text: str) -> bool:
    """As "Negate (sideboard)" and "SB Negate" may be."""
    return mentions_sideboard(text) or bool(re.match(r"sb\b", text, re.IGNORECASE))
