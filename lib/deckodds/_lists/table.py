"""Read a table: a header that names the columns, then one card to a row."""

import re
from collections.abc import Iterator

from deckodds._guards.checks import COST_WORDS, Cost, folded
from deckodds._guards.limits import ENERGY, TAGS
from deckodds._lists.cells import cells_of, in_quotes, records, words_in
from deckodds._lists.counts import has_count, whole_number
from deckodds._lists.header import FOREIGN, UNLABELLED, Header, columns_in, is_full_header
from deckodds._lists.headings import (
    SIDEBOARD,
    STRAY_SIDEBOARD,
    kinds_in,
    mentions_sideboard,
    possible_heading,
    sure_heading,
)
from deckodds._lists.printings import may_hold_a_printing, without_printing
from deckodds._lists.rows import Line, Role, Row
from deckodds._lists.zones import leave_out_other_zones

_BADLY_SPLIT = "is not split as the header is: use its separator, and quote any cell that holds one"
_TOTAL = re.compile(
    r"""
    (?: grand[ ] | sub-?)? (?: totals? | sum) (?: [ ]cards)? :?  # Subtotal, or Total cards:
    """,
    re.VERBOSE | re.IGNORECASE,
)
_SIDEBOARD_NAME = re.compile(rf"^ sb: | ^ (?: {SIDEBOARD}) $", re.VERBOSE | re.IGNORECASE)
_SEPARATOR_IN_A_LINE = re.compile(
    r"""
    [;\t]
    | , (?! [ ]\D | \d{3}[ ] )  # but not as in Krenko, Mob Boss or Borrowing 100,000 Arrows
    """,
    re.VERBOSE,
)
_SEPARATOR_IN_A_NAME = re.compile(r"[;\t]|,(?! |\d{3} )")  # here even "Zap, 4" may be a name
_MANA_COST = re.compile(
    r"""
    (?P<front> (?: \{ [\dA-Z/]{1,6} \} [ ]? )++ )  # {X}{2}{G/P}
    (?: //.* )?                                    # the back face
    """,
    re.VERBOSE,
)
_COSTS_IN_WORDS: dict[str, Cost] = {"": None, "?": None, "unknown": None} | COST_WORDS


class _Record:
    """One row of a table, with its cells under their columns."""

    def __init__(self, line: Line, cells: list[str], header: Header) -> None:
        self.line = line
        self.cells = cells
        self.header = header
        self.filled_cells = [cell for cell in cells if cell]
        self._by_column = dict(zip(header.columns, cells, strict=False))
        self.name = self.cell("name")
        self.count = self.cell("count").strip("xX× ")

    def cell(self, column: str) -> str:
        return self._by_column.get(column, "")


def is_reserved(name: str) -> bool:
    """Whether a name needs quotes, or else a total, a sideboard or a printing is seen in it."""
    return bool(_TOTAL.fullmatch(name) or _SIDEBOARD_NAME.search(name)) or may_hold_a_printing(name)


def table_rows(lines: list[Line], header: Header) -> list[Row]:
    """The cards and headings of a table."""
    if any(header.columns.count(column) > 1 for column in ("name", "count", "cost")):
        raise header.line.refusal("has two columns for the name, the count or the cost: rename one")
    start = lines.index(header.line)
    rows = list(_headings_above(header, lines[:start]))

    cards = []
    for line, cells in records(lines[start + 1 :], header.separator):
        if _is_one_name_with_a_comma(line, cells, header):
            cells = cells_of(line, "\t")
        row = _row(_Record(line, cells, header))
        if row:
            rows.append(row)
            if row.is_card:
                cards.append(cells)
    if "count" not in header.columns:
        _doubt_spare_numbers(header, cards)
    leave_out_other_zones(header, rows, cards)
    return rows


def _is_one_name_with_a_comma(line: Line, cells: list[str], header: Header) -> bool:
    """As Krenko, Mob Boss is, in a table that has only one column."""
    has_spare_cells = len(header.columns) == 1 and len(cells) > 1
    return has_spare_cells and not _SEPARATOR_IN_A_LINE.search(line.text)


def _headings_above(header: Header, lines: list[Line]) -> Iterator[Row]:
    """Above the header, a title is passed over, a sideboard counts and a card is refused."""
    for line in lines:
        record = _Record(line, cells_of(line, header.separator), header)
        if _could_be_a_card(record):
            raise line.refusal("could be a card, above the header: move it, or put '#' before it")
        heading = possible_heading(line, line.text)
        if heading and heading.role == "sideboard":
            yield heading


def _could_be_a_card(record: _Record) -> bool:
    if _is_comment_or_sep_line(record.line.text):
        return False
    header = record.header
    labelled = [column for column in header.columns if column != UNLABELLED]
    if len(labelled) == 1 and not header.line.after_gap:  # "Card" may be one of a list of names
        return True
    has_a_number = _holds_a_number(record.cell("count")) or _holds_a_number(record.cell("cost"))
    return has_count(record.cells[0]) or (has_a_number and bool(record.name))


def _is_comment_or_sep_line(text: str) -> bool:
    return text.lstrip().startswith(("#", "//", "sep=", '"sep='))


def _holds_a_number(cell: str) -> bool:
    return bool(re.search(r"^\d[\d.,]*$", cell, re.MULTILINE))


def _doubt_spare_numbers(header: Header, cards: list[list[str]]) -> None:
    """A column of numbers may hold the counts, under a label that is not known."""
    only_numbers: dict[int, bool] = {}
    for cells in cards:
        for i, cell in enumerate(cells):
            if cell:
                is_a_number = not cell.strip("0123456789.,x× ")
                only_numbers[i] = only_numbers.get(i, True) and is_a_number
    for i, column in enumerate(header.columns):
        if column in (FOREIGN, UNLABELLED) and only_numbers.get(i):
            fix = "if they count cards, call it 'count'"
            header.line.cast_doubt(f"has numbers in column {i + 1}: {fix}")
            return


def _row(record: _Record) -> Row | None:
    """What a record means, or `None` if it is to be passed over."""
    if not record.filled_cells or record.header.is_repeated_in(record.cells):
        return None
    if len(record.filled_cells) == 1:
        row = _heading_or_comment(record)
        if row:
            return row
    if _is_a_total(record):
        return Row(record.line, "total", whole_number(record.line, record.count))
    if _is_only_a_remark(record):
        return None
    return _card(record)


def _heading_or_comment(record: _Record) -> Row | None:
    """What a record with one filled cell is, if it is no card."""
    line = record.line
    [text] = record.filled_cells
    heading = None if has_count(text) else sure_heading(line, text)
    is_list_of_names = "count" not in record.header.columns and len(record.cells) == 1
    if heading and not (heading.role == "group" and is_list_of_names):
        return heading
    if _is_a_comment(text) and not mentions_sideboard(text):
        return heading or Row(line, "note")
    if heading:
        line.cast_doubt("is read as a card: if it is a heading, put '#' before it")
    return None


def _is_a_comment(text: str) -> bool:
    """As "# cuts" is, and "#1 Fan" is not."""
    return bool(re.match(r"#(?!\d)|//", text))


def _is_a_total(record: _Record) -> bool:
    label = record.name or record.filled_cells[0]
    return bool(_TOTAL.fullmatch(label)) and not _has_literal_name(record)


def _has_literal_name(record: _Record) -> bool:
    """Whether the name was put in quotes on purpose, and not by a program that quotes all text."""
    is_quoted = bool(record.name) and in_quotes(record.name) in record.line.text
    return is_quoted and '"' not in record.header.line.text


def _is_only_a_remark(record: _Record) -> bool:
    """Whether a whole row has nothing in the columns that make a card."""
    is_whole = len(record.cells) == len(record.header.columns)
    columns = ("name", "count", "cost", "tags", "board", "aside")
    return is_whole and not any(map(record.cell, columns))


def _card(record: _Record) -> Row:
    line = record.line
    in_columns = zip(record.header.columns, record.cells, strict=False)
    tag_cells = [cell for column, cell in in_columns if column == "tags"]
    tag_text = ",".join(tag_cells + _spilt_tags(record))
    cause = _fault_in(record, tag_text)
    if cause:
        raise line.refusal(cause)
    tags = words_in(tag_text)
    TAGS.check(len(tags), "line {}: the list of tags", line.number)
    quoted = _keeps_its_brackets(record)
    return Row(
        line,
        role=_role(record),
        copies=whole_number(line, record.count or "1"),
        name=record.name if quoted else without_printing(record.name),
        cost=_cost(line, record.cell("cost")),
        tags=tuple(tags),
        kinds=_kinds(record, tags),
        quoted=quoted,
    )


def _keeps_its_brackets(record: _Record) -> bool:
    """A program quotes any name with a comma, but does not space its header as `deck_list` does."""
    header = record.header
    needs_quotes = header.separator in record.name or '"' in record.name
    is_on_purpose = _has_literal_name(record) and (not needs_quotes or ", " in header.line.text)
    return is_on_purpose and may_hold_a_printing(record.name)


def _fault_in(record: _Record, tag_text: str) -> str | None:
    """Why a record cannot be read as a card, if it cannot."""
    columns = record.header.columns
    if not record.name:
        return "has no name: name the card, or remove the row"
    if _names_a_sideboard(record):
        return STRAY_SIDEBOARD
    if _has_another_separator(record):
        return _BADLY_SPLIT
    if not record.count:
        if "count" in columns:
            return "has no count: write one, or 0 to leave the card out"
        if is_full_header(columns_in(record.cells)):
            return "differs from the header: keep one header"
        if has_count(record.name):
            return "may have a count in its name: add a count column"
    if "\n" in record.name + tag_text:
        return "has a line break inside quotes: close the quote on the same line"
    return None


def _has_another_separator(record: _Record) -> bool:
    """Whether a whole row such as Zap;4;1 seems to lie in one cell."""
    lacks_cells = len(record.cells) == 1 and len(record.header.columns) > 1
    return lacks_cells and bool(_SEPARATOR_IN_A_NAME.search(record.name))


def _names_a_sideboard(record: _Record) -> bool:
    """With a count beside it, a name such as "Sideboard Tech" is a card's."""
    if _has_literal_name(record) and record.count:
        return False
    if _SIDEBOARD_NAME.search(record.name):
        return True
    return not record.count and mentions_sideboard(record.name)


def _spilt_tags(record: _Record) -> list[str]:
    """The cells past the last column, if they can only be more tags."""
    columns = record.header.columns
    last = max(i for i, column in enumerate(columns) if column != UNLABELLED)
    spilt = record.cells[last + 1 :] if len(record.cells) > len(columns) else []
    if (any(spilt) and not _are_tags_from(last, record)) or _may_have_a_split_name(record):
        raise record.line.refusal(_BADLY_SPLIT)
    return spilt


def _are_tags_from(last: int, record: _Record) -> bool:
    """Whether the last labelled column, and every cell after it, can only hold tags."""
    header = record.header
    if header.columns[last] != "tags" or header.separator == "\t":
        return False
    if any(map(_is_like_a_count_or_cost, record.cells[last:])):
        return False
    return header.separator == ";" or _has_a_number_after_names(header)


def _is_like_a_count_or_cost(cell: str) -> bool:
    return bool(re.fullmatch(r"[\d.]+|x|unplayable", cell, re.IGNORECASE))


def _may_have_a_split_name(record: _Record) -> bool:
    """Whether a name such as Krenko, Mob Boss seems to lie in two cells, for want of quotes."""
    header = record.header
    if header.separator != "," or ", " in header.line.text or _has_a_number_after_names(header):
        return False
    after = header.columns.index("name") + 1
    if after >= len(record.cells) or not record.cells[after]:
        return False
    return f"{record.name}, {record.cells[after]}" in record.line.text


def _has_a_number_after_names(header: Header) -> bool:
    """If so, a name that is split in two spoils that number, and is refused for it."""
    later = header.columns[header.columns.index("name") :]
    return "count" in later or "cost" in later


def _role(record: _Record) -> Role:
    aside = folded(record.cell("aside"))
    if aside in ("yes", "true"):
        return "aside"
    if aside not in ("no", "false", "0", ""):
        raise record.line.refusal("does not say if it is in the sideboard: write yes or no")
    return "card"


def _kinds(record: _Record, tags: list[str]) -> frozenset[str]:
    """Tags such as "Basic Land" name kinds too, unless the table has a column of kinds."""
    kinds = kinds_in(record.cell("board"), *record.cell("type line").split(",", TAGS.most))
    if "kinds" not in record.header.columns:
        return kinds | kinds_in(*tags)
    stated = words_in(record.cell("kinds"))
    TAGS.check(len(stated), "line {}: the list of kinds", record.line.number)
    return kinds.union(stated)


def _cost(line: Line, text: str) -> Cost:
    mana = _MANA_COST.fullmatch(text)
    if mana:
        text = str(_mana_value(mana["front"]))
    if folded(text) in _COSTS_IN_WORDS:
        return _COSTS_IN_WORDS[folded(text)]
    return whole_number(line, text, "cost", ENERGY)


def _mana_value(symbols: str) -> int:
    """The least mana that pays a cost: {X}{2}{U} is 3."""
    total = 0
    for digits, variable in re.findall(r"\{(\d*)([XYZ]?)", symbols):
        if digits:
            total += int(digits)
        elif not variable:
            total += 1
    return total
