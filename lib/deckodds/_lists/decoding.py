"""Turn a file's bytes into lines of text, and name the formats that are not deck lists."""

import re

from deckodds._limits import DECK
from deckodds._lists.items import Line

_SIGNATURES = {
    b"PK\x03\x04": "a workbook or other zip archive (.xlsx, .ods, .docx)",
    b"\xd0\xcf\x11\xe0": "a workbook or document (.xls, .doc)",
    b"%PDF-": "PDF",
}
_FORMATS = {
    r"""\A\s*+(?:\{\s*+["'}]|\[\s*+(?:["'{\[\]]|\d++\s*+(?:,|\]\s*\Z)))""": "JSON",
    r"\A\s*+<(?:\?xml|!doctype|(?:html|table|deck|cards|cockatrice_deck)\b)": "XML or HTML",
    r"\A\{\\rtf": "RTF",
    r"\Aydke://|^(?:#main|#extra|!side)\s++\d{4,}+\s*?$": "a .ydk file of card numbers",
}
_MARKS = {
    b"\xff\xfe\0\0": "utf-32",
    b"\0\0\xfe\xff": "utf-32",
    b"\xff\xfe": "utf-16",
    b"\xfe\xff": "utf-16",
    b"\xef\xbb\xbf": "utf-8",
}
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad]|\x1b\\[[0-9;]*m")
_DAMAGED = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")
_RULE = re.compile(r"""[-–—=_*~|:,;"\s]*+|\s*+```\w*+\s*+""")  # or an empty row, or a code fence


def _unsupported(name: str) -> ValueError:
    return ValueError(f"this is {name}, which is not supported: save the cards as text or CSV")


def decoded(data: bytes) -> str:
    """The text of a file. What cannot be decoded becomes U+FFFD, for `lines_of` to refuse."""
    for signature, name in _SIGNATURES.items():
        if data.startswith(signature):
            raise _unsupported(name)
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if b"\0" in data:  # UTF-16 without a mark, or else a stray NUL
        orders = [data.decode(order, "replace") for order in ("utf-16-le", "utf-16-be")]
        wide = max(orders, key=lambda text: (text.count("\n"), len(text.encode("ascii", "ignore"))))
        not_utf8 = _DAMAGED.search(re.sub(r"[\0\s]", "", data.decode("utf-8", "replace")))
        if data.count(0) * 4 > len(data) or (not_utf8 and re.search(r"[ \r\n]", wide)):
            return wide
    text = data.decode("utf-8", "replace")
    # Windows-1252 decodes nearly anything, so rule out damaged UTF-8 and other alphabets first.
    western = text.replace("\ufffd", "").isascii() and "\ufffd" * 4 not in text
    return data.decode("cp1252", "replace") if western else text


def lines_of(text: str) -> list[Line]:
    """The lines that say something, with their numbers."""
    rows = _INVISIBLE.sub("", text).splitlines()
    text = "\n".join(rows)
    for pattern, name in _FORMATS.items():
        if re.search(pattern, text, re.IGNORECASE | re.MULTILINE):
            raise _unsupported(name)
    if damage := _DAMAGED.search(text):
        index = text.count("\n", 0, damage.start())
        raise Line(index + 1, rows[index]).refusal(
            "holds a control character or an unknown encoding: save the cards as UTF-8 text"
        )
    lines: list[Line] = []
    for number, row in enumerate(rows, 1):
        if row and (row.count('"') % 2 or not _RULE.fullmatch(row)):
            lines.append(Line(number, row, bool(lines) and lines[-1].number < number - 1))
            # Comments and counts of 0 take time but add no cards, so allow one for each card.
            DECK.check(len(lines) // 2, "line {}: a list this long", number)
    return lines
