"""Read a table: a header that names the columns, then one card to a row."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress

from deckodds._guards.checks import COST_WORDS, Cost, folded
from deckodds._guards.limits import ENERGY, TAGS
from deckodds._lists.rows import MENTION, SIDEBOARD, Line, Row, heading, kinds_in, whole
from deckodds._lists.typed import counted, sure_heading

_COLUMNS = {
    "name": "name, names, card, cards, card name, cardname",
    "count": "count, counts, qty, quantity, copies, amount, card count, number of copies",
    "cost": "cost, costs, energy, energy cost",
    "tags": "tags, tag, type, types, card type",
    "board": "board, section, category",
    "aside": "sideboard, sideboarded",
    "types": "type line, typeline, categories",
    "kinds": "kinds",
}
_ROLES = {word: role for role, words in _COLUMNS.items() for word in words.split(", ")}
_SPLIT = "is not split as the header is: use its separator, and quote any cell that holds one"


_TOTAL = re.compile(r"(?i)(?:grand |sub-?)?(?:totals?|sum)(?: cards)?:?")
_WORD = re.compile(r""""(?!\s)((?:[^"]|"")++)"(?=\s*+(?:[;,|]|$))|([^;,|.\s][^;,|]*)""")


def in_quotes(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def words_in(cell: str) -> list[str]:
    return [q.replace('""', '"') or plain.strip().rstrip(".") for q, plain in _WORD.findall(cell)]


def is_reserved(name: str) -> bool:
    return bool(_TOTAL.fullmatch(name) or re.search(rf"(?i)^sb:|^(?:{SIDEBOARD})$", name))


def find_header(lines: list[Line]) -> tuple[Line, str, list[str]] | None:
    """The first line that names the cards and a second column, or else the cards alone."""
    headers = [
        (line, separator, roles)
        for line in lines[:50]
        if len(line.text) < 20_000 and not counted(line.text)
        for separator in sorted(",;\t", key=line.text.count, reverse=True)
        if "name" in (roles := _roles(next(_records([line], separator))[1]))
        if _is_header(roles) or not re.match(r"# |//|Name \w", line.text)  # a comment, or About
    ]
    return max(headers, key=lambda header: _is_header(header[2]), default=None)


def _roles(cells: list[str]) -> list[str]:
    """What each column holds: "other" if it is not ours, and "" if it has no heading."""
    words = (folded(cell[:80]).replace("_", " ").split(" (")[0].strip(".:*") for cell in cells)
    return [_ROLES.get(re.sub("^# (?:of )?", "", word), word and "other") for word in words]


def _is_header(roles: list[str]) -> bool:
    return "name" in roles and not {"count", "cost", "tags"}.isdisjoint(roles)


def _records(lines: list[Line], separator: str) -> Iterator[tuple[Line, list[str]]]:
    """Each row's first line, and its cells. A name such as `"Brims" Barone` keeps its quotes."""
    partly = rf'(?<![^{separator}]) *+("[^"{separator}]++" *+[^"\s{separator}][^{separator}]*+)'
    texts = (re.sub(partly, lambda m: '"' + m[1].replace('"', '""') + '"', x.text) for x in lines)
    ended = [text + "\n" for text in texts] + [""]  # only an open quote takes in the last
    reader, start = csv.reader(ended, delimiter=separator, skipinitialspace=True), 0
    with suppress(csv.Error):
        while start < len(lines) and reader.line_num <= len(lines):
            yield lines[start], [cell.strip() for cell in next(reader)]
            start = reader.line_num if reader.line_num <= len(lines) else start
    if start < len(lines):
        raise lines[start].refusal("has a quote that never closes, or a cell too long to read")


def table_rows(lines: list[Line], top: Line, separator: str, roles: list[str]) -> Iterator[Row]:
    """The cards and headings of a table."""
    if any(roles.count(role) > 1 for role in ("name", "count", "cost")):
        raise top.refusal("has two columns for the name, the count or the cost: rename one")
    start, alone = lines.index(top), sum(map(bool, roles)) == 1 and not top.after_gap
    for line in lines[:start]:
        cells, found = next(_records([line], separator))[1], heading(line, line.text)
        row = dict(zip(roles, cells, strict=False))
        numbers = re.search(r"(?m)^\d[\d.,]*$", f"{row.get('count')}\n{row.get('cost')}")
        like_card = alone or counted(cells[0]) or (numbers and row.get("name"))
        if like_card and not re.match(r'\s*(?:#|//|"?sep=)', line.text):
            raise line.refusal("could be a card, above the header: move it, or put '#' before it")
        if found and found.role == "sideboard":
            yield found
    numeric: dict[int, bool] = {}  # whether a column holds numbers alone
    for line, cells in _records(lines[start + 1 :], separator):
        if len(roles) == 1 < len(cells) and not re.search(r"[;\t]|,(?! \D|\d{3} )", line.text):
            cells = next(_records([line], "\t"))[1]  # with one column, a comma is part of the name
        if any(cells) and (found := _row(line, cells, top, separator, roles)):
            for i in (i for i, cell in enumerate(cells) if cell and found.name):
                numeric[i] = numeric.get(i, True) and not cells[i].strip("0123456789.,x× ")
            yield found
    spare = [i for i, role in enumerate(roles) if role in ("", "other") and numeric.get(i)]
    if spare and "count" not in roles:
        top.doubt = f"has numbers in column {spare[0] + 1}: if they count cards, call it 'count'"


def _row(line: Line, cells: list[str], top: Line, separator: str, roles: list[str]) -> Row | None:
    row, filled = dict(zip(roles, cells, strict=False)), [cell for cell in cells if cell]
    name, count = row.get("name", ""), row.get("count", "").strip("xX× ")
    if folded(name) in _ROLES and _roles(cells[: len(roles)]) == roles:
        return None
    if len(filled) == 1:
        found = not counted(filled[0]) and sure_heading(line, filled[0])
        if found and (found.role != "group" or "count" in roles or len(cells) > 1):
            return found
        if re.match(r"#(?!\d)|//", filled[0]) and not re.search(SIDEBOARD, filled[0].lower()):
            return found or Row(line, "note")
        line.doubt = "is read as a card: if it is a heading, put '#' before it" if found else ""
    literal = bool(name) and in_quotes(name) in line.text and '"' not in top.text
    if _TOTAL.fullmatch(name or filled[0]) and not literal:
        return Row(line, "total", whole(line, count))
    if len(cells) == len(roles) and not any(row.get(r) for r in {*_COLUMNS} - {"types", "kinds"}):
        return None  # only a note, in a column that is not ours
    tags = [cell for role, cell in zip(roles, cells, strict=False) if role == "tags"]
    text = ",".join(tags + _spilt_tags(line, cells, top, separator, roles))
    sideboard = rf"(?i)^sb:|^(?:{SIDEBOARD})$" if count else rf"(?i)^sb:|{SIDEBOARD}"
    for wrong, cause in [
        (not name, "has no name: name the card, or remove the row"),
        (re.search(sideboard, name) and not literal, MENTION),
        (len(cells) == 1 < len(roles) and re.search(r"[;\t]|,(?! |\d{3} )", name), _SPLIT),
        ("count" in roles and not count, "has no count: write one, or 0 to leave the card out"),
        (not count and _is_header(_roles(cells)), "differs from the header: keep one header"),
        (not count and counted(name), "may have a count in its name: add a count column"),
        ("\n" in name + text, "has a line break inside quotes: close the quote on the same line"),
    ]:
        if wrong:
            raise line.refusal(cause)
    words = words_in(text)
    TAGS.check(len(words), "line {}: the list of tags", line.number)
    aside, board = folded(row.get("aside", "")), heading(line, row.get("board", ""))
    if aside not in ("yes", "true", "no", "false", "0", ""):
        raise line.refusal("does not say if it is in the sideboard: write yes or no")
    out = aside in ("yes", "true") or (board and board.role in ("sideboard", "commander"))
    kinds = kinds_in(row.get("board", ""), *row.get("types", "").split(",", TAGS.most))
    kinds |= frozenset(words_in(row.get("kinds", ""))) if "kinds" in roles else kinds_in(*words)
    copies, cost = whole(line, count or "1"), _cost(line, row.get("cost", ""))
    return Row(line, "aside" if out else "card", copies, name, cost, tuple(words), kinds)


def _spilt_tags(line: Line, cells: list[str], top: Line, sep: str, roles: list[str]) -> list[str]:
    """The cells past the last column, if they can only be more tags."""
    at, last = roles.index("name"), max(i for i, role in enumerate(roles) if role)
    pinned = {"count", "cost"} & {*roles[at:]}  # a name split in two would spoil a number
    split = any(cells[at + 1 : at + 2]) and f"{cells[at]}, {cells[at + 1]}" in line.text
    numeric = any(re.fullmatch(r"(?i)[\d.]+|x|unplayable", cell) for cell in cells[last:])
    sure = roles[last] == "tags" and sep != "\t" and not numeric and (pinned or sep == ";")
    spilt = cells[last + 1 :] if len(cells) > len(roles) else []
    if (any(spilt) and not sure) or (split and not pinned and sep == "," and ", " not in top.text):
        raise line.refusal(_SPLIT)
    return spilt


def _cost(line: Line, text: str) -> Cost:
    """A number, a word, or the least mana that pays for a card's front face: {X}{2}{U} is 3."""
    if re.fullmatch(r"(?:\{[\dA-Z/]{1,6}\} ?)++(?://.*)?", text):
        symbols = re.findall(r"\{(\d*)([XYZ]?)", text.split("//")[0])
        text = str(sum(int(digits or not x) for digits, x in symbols))
    words: dict[str, Cost] = {"": None, "?": None, "unknown": None} | COST_WORDS
    return words[folded(text)] if folded(text) in words else whole(line, text, "cost", ENERGY)
