"""Read wishes as a player writes them, such as "2 to 4 lands and a Llanowar Elves".

A wish is a line. It holds needs, each an amount of some names: "2 to 4" of "lands".
"""

import re
from collections.abc import Iterator
from functools import cache
from textwrap import shorten
from typing import NamedTuple

import deckodds as do
from inpage.calculators.amounts import AMOUNT, Amount, in_digits, read_amount
from inpage.calculators.fields import FieldError, Form

Key = tuple[str, ...]  # any of these names or tags
Wish = dict[Key, Amount]

# The ways to write one need, in the order in which they are tried. A name may hold any of these.
_PHRASINGS = [
    re.compile(pattern, re.IGNORECASE | re.VERBOSE)
    for pattern in (
        rf"(?P<names>.+?) [ ]?:[ ]? (?P<amount>{AMOUNT})",  # Strike: 2
        r"(?P<names>.+)",  # Strike
        rf"(?P<amount>{AMOUNT}|no|an?) (?:[ ]?[x×])? [ ] (?P<names>.+)",  # 2x Strike, no Strike
        rf"(?P<names>.+?) [ ] [x×]? (?P<amount>{AMOUNT})",  # Strike x2
    )
]
_BETWEEN_NEEDS = re.compile(r"(,? and |, )", re.IGNORECASE)
_BETWEEN_NAMES = (r" \| ", r"\|", " or ", ",| or ")  # in the order in which they are tried
_LONGEST_PART = 600  # characters between semicolons
_LONGEST_IN_A_CASE = 90  # characters
_HINT = "Write a wish such as “Bash”, “2 Strike” or “2 to 4 land”"


class _Phrase(NamedTuple):
    """One way to split a need's text, which the deck may or may not bear out."""

    names: str
    amount: str


class _Need(NamedTuple):
    key: Key
    amount: str


def read_wishes(form: Form, deck: do.Deck) -> list[Wish]:
    """One wish for each line."""
    reader = _Reader(deck)
    with form.blaming("wishes"):
        wishes = [reader.wish(line) for line in _lines(form)]
    if not wishes:
        raise FieldError("wishes", _HINT)
    return wishes


def wishes_in_words(form: Form) -> str:
    """The wishes as they were typed, short enough for the foot of a chart."""
    lines = [f"“{line}”" for line in _lines(form)]
    return shorten(" or ".join(lines), _LONGEST_IN_A_CASE, placeholder="…")


def _lines(form: Form) -> list[str]:
    lines = [" ".join(line.split()) for line in form.text("wishes").splitlines()]
    return [line for line in lines if line.strip("; ")]


class _Reader:
    """Only the deck can tell a name from the words around it."""

    def __init__(self, deck: do.Deck) -> None:
        self.deck = deck
        self.decks_word = cache(self._decks_word)
        self.between_semicolons = _between_semicolons(deck)

    def wish(self, line: str) -> Wish:
        wish: Wish = {}
        for part in self.between_semicolons.findall(line):
            if len(part) > _LONGEST_PART:
                raise FieldError("wishes", f"That line is too long. {_HINT}")
            for key, amount in self._needs(part.strip()):
                if key in wish:
                    twice = f"One wish names “{key[0]}” twice: give it one number"
                    raise FieldError("wishes", twice)
                wish[key] = read_amount(amount)
        return wish

    def _needs(self, text: str) -> Iterator[_Need]:
        if not text:
            return
        pieces = _BETWEEN_NEEDS.split(text)  # words, a joint, words, a joint, …, words
        while pieces:
            need, pieces = self._first_need(pieces)
            yield need

    def _first_need(self, pieces: list[str]) -> tuple[_Need, list[str]]:
        """With the pieces after it. A name may hold an "and" or a comma, so the longest wins."""
        for end in range(len(pieces), 0, -2):
            need = self._need("".join(pieces[:end]))
            if need:
                return need, pieces[end + 1 :]
        raise self._refusal(pieces[0])

    def _need(self, text: str) -> _Need | None:
        for phrase in _phrases(text):
            for names in _ways_to_split(phrase.names):
                key = tuple(self.decks_word(name.strip()) for name in names)
                if all(key):
                    return _Need(key, phrase.amount)
        return None

    def _decks_word(self, word: str) -> str:
        """The word or its singular, if the deck has had such a card, and otherwise nothing."""
        for key in (word, word.removesuffix("s")):
            if self._objection((key,)) is None:
                return key
        return ""

    def _objection(self, key: Key) -> ValueError | None:
        """The library refuses a name that the deck never had, and suggests the nearest."""
        try:
            do.combo(self.deck, {key: 1}, draw=0)
        except ValueError as error:
            return error
        return None

    def _refusal(self, text: str) -> Exception:
        names = min((phrase.names for phrase in _phrases(text)), key=len, default=text)
        if names.lower() in ("land", "lands"):
            return FieldError("wishes", "No card is tagged “land” yet: tap your lands, above")
        key = tuple(name.strip() for name in re.split(r"\|| or ", names))
        return self._objection(key) or FieldError("wishes", _HINT)


def _between_semicolons(deck: do.Deck) -> re.Pattern[str]:
    """A pattern for each part of a line. A semicolon within a card's name or tag ends no part."""
    words = {word for card in deck.counts() for word in (card.name, *card.tags) if ";" in word}
    kept_whole = [re.escape(word) for word in sorted(words, key=len, reverse=True)]
    return re.compile(f"(?:{'|'.join([*kept_whole, '[^;]'])})+", re.IGNORECASE)


def _phrases(text: str) -> Iterator[_Phrase]:
    """As it stands first, since a name such as "Two-Headed Giant" may start with a number."""
    spellings = dict.fromkeys([text, in_digits(text)])
    for spelling in spellings:
        for phrasing in _PHRASINGS:
            found = phrasing.fullmatch(spelling)
            if found:
                amount = found.groupdict().get("amount", "1")
                yield _Phrase(found["names"], amount.lower())


def _ways_to_split(names: str) -> Iterator[list[str]]:
    yield [names]
    for joint in _BETWEEN_NAMES:
        yield re.split(joint, names)
