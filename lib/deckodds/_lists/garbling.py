"""Doubt the names that were saved in one encoding and read in another."""

import re

from deckodds._lists.rows import Row

# What Windows-1252 shows for the bytes that follow the first of a UTF-8 character.
_LATER_BYTE = "[" + bytes(range(0x80, 0xC0)).decode("cp1252", "ignore") + "]"
# The same, without those that real words have after an accent, as in "Café…»" or "nejtěžší".
_ODD_LATER_BYTE = rf"(?![\xa0…‘’“”«»–—™®·šžŠŽ]){_LATER_BYTE}"

_GARBLED = re.compile(
    rf"""
    # UTF-8, read as Windows-1252
      [ÂÃÄÅ] {_LATER_BYTE}                          # JÃ¶tun, for Jötun
    | â€                                            # Urzaâ€™s, for Urza’s
    | (?! ×) [Æ-ï] {_LATER_BYTE}? {_ODD_LATER_BYTE} # ç¨²å¦», for 稲妻
    | (?: [Î-Ù] {_LATER_BYTE} ){{2}}                # ÐžÐ», for Ол
    | ðŸ                                            # the start of an emoji
    | [a-z][ÂÃ] | Ã[a-z] | \b[A-Z]?Ã$               # MÃstico, whose second byte is invisible
    # UTF-8, read as Windows-1251 or Mac Roman
    | (?: [РС] (?! [А-яЁёІіЇїЄє’]) [^\0-\x7f] ){{2}}  # РњРѕР», for Мол
    | [A-Za-z] Г [^\0-\x7f]                         # JГ¶tun
    | √ [^\0-\x7f] | ‚Ä                             # J√∂tun
    # Another code page, read as Windows-1252
    | [¡-ÿ]{{4}} | \b [À-ÿ]{{3}} \b                 # Ìîëíèÿ and Øîê, for Молния and Шок
    | [ƒˆ˜‰¨] \S                                    # ƒVƒ‡ƒbƒN, for ショック
    | [A-Za-z] [£¯±³¹¼¿] [a-z]                      # B³yskawica, for Błyskawica
    | [A-Za-z] [†‡‹ŒŽŸÕ] [a-z]                      # SŽance, for Séance in Mac Roman
    # One byte to a letter, read as UTF-16
    | [\u3400-\u4dbf]                               # 㐠婡, whose first is very rare in Chinese
    # What is left of a letter that a program could not read, or could not save
    | \ufffd | \?{{3}}
    """,  # noqa: RUF001
    re.VERBOSE,
)


def doubt_garbled_names(rows: list[Row]) -> None:
    """Cast doubt on each card whose name or tags look garbled."""
    for row in rows:
        if not row.quoted and any(map(_GARBLED.search, (row.name, *row.tags))):
            row.line.cast_doubt("looks garbled: save the whole list again, as UTF-8 text")
