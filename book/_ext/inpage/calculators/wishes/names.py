"""Find a name or a tag in the deck, however a phone and a hurry have spelt it."""

import re
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import cache
from itertools import islice
from typing import NamedTuple
from unicodedata import combining, normalize

import deckodds as do
from inpage.calculators.fields import FieldError
from inpage.calculators.wishes.amounts import in_digits

TAP_LANDS = "No card is tagged “land” yet: with “land” in the tag box above, tap your lands"

_MOST_NAMES = 2_000  # to search for a misspelling, since each comparison is slow
_PLURALS = [("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man")]
_IDLE_WORDS = re.compile(r"^(cop(y|ies)|pieces?) of | (cards?|spells?)$", re.IGNORECASE)
_PUNCTUATION = re.compile(r"""['’‘"“”,.?#\[\]]|(?<=\w)!""")
_DASHES = re.compile(r"(?<=[^\W\d]) ?([-–]|/+) ?")
_NEGATED = re.compile(r"non[- ]?(.+)", re.IGNORECASE)


class Cards(NamedTuple):
    """The cards that answer to any word of a key, and what to call them."""

    key: tuple[str, ...]
    one: str
    many: str


class Names:
    def __init__(self, deck: do.Deck, deck_list: str) -> None:
        self.deck = deck
        self.listed = _loose(deck_list)  # which also names the cards that have no copies
        self.copies = deck.counts()
        self.words: dict[str, list[str]] = {}  # the deck's own spellings of each loose one
        for word in dict.fromkeys(word for card in self.copies for word in _words_of(card)):
            self.words.setdefault(_loose(word), []).append(word)
        self.objection = cache(self._objection)

    def find(self, text: str) -> Cards | None:
        word = self._word(text) or self._word(_IDLE_WORDS.sub("", text))
        if word:
            return Cards((word,), word, word)
        negated = _NEGATED.fullmatch(_IDLE_WORDS.sub("", text))
        word = self._word(negated[1]) if negated else ""
        if word:
            return self.those(f"other than {word}", lambda card: not answers_to(card, word))
        return None

    def those(self, trait: str, is_wanted: Callable[[do.Card], bool]) -> Cards:
        """Cards that share no tag are asked for by their names, so the deck stays as it is."""
        wanted = [card for card in self.copies if is_wanted(card)]
        if not wanted:
            raise FieldError("wishes", f"The deck has no card {trait}")
        key = tuple(dict.fromkeys(card.name for card in wanted))
        copies = sum(self.copies[card] for card in wanted)
        if self.deck.count(key) != copies:
            problem = f"A card {trait} shares its name with another card or a tag: rename one"
            raise FieldError("wishes", problem)
        words = f"{trait} ({copies} in the deck)"
        return Cards(key, f"card {words}", f"cards {words}")

    def is_misspelt(self, text: str) -> bool:
        """Whether the text is nearly a name, which it does not simply hold among other words."""
        typed = _loose(text)
        near = get_close_matches(typed, list(islice(self.words, _MOST_NAMES)), n=1, cutoff=0.8)
        return bool(near) and near[0] not in typed

    def refusal(self, text: str) -> Exception | None:
        if re.fullmatch(r"(non ?)?lands?( cards?)?", _loose(text)):
            return FieldError("wishes", TAP_LANDS)
        return self.objection(text)

    def _word(self, text: str) -> str:
        """The deck's spelling of the text, or nothing. What is typed exactly comes first."""
        for typed in (text, text.removesuffix("s"), in_digits(text)):
            known = self.words.get(_loose(typed), [])
            is_worth_asking = known or _loose(typed) in self.listed  # an objection is slow
            if is_worth_asking and self.objection(typed) is None:
                return next((word for word in known if word.lower() == typed.lower()), typed)
        if text.endswith((",", ".", "/")):  # "Bash," does not go with the number after it
            return ""
        for typed in _singular_and_plural(_loose(text)):
            known = self.words.get(typed, [])
            if typed and len({word.lower() for word in known}) == 1:
                return known[0]
        return ""

    def _objection(self, word: str) -> ValueError | None:
        """Only the library knows of a card with no copies. It suggests the nearest name, too."""
        try:
            do.combo(self.deck, {word: 1}, draw=0)
        except ValueError as error:
            return error
        return None


def answers_to(card: do.Card, word: str) -> bool:
    return word.casefold() in map(str.casefold, _words_of(card))


def _words_of(card: do.Card) -> tuple[str, ...]:
    return (card.name, *card.tags, *card.kinds)


def _loose(text: str) -> str:
    """Without accents or punctuation. A "+" stays, and so does a "!" or "-" that may mean "not"."""
    letters = "".join(char for char in normalize("NFKD", text.casefold()) if not combining(char))
    return " ".join(_DASHES.sub(" ", _PUNCTUATION.sub("", letters)).split())


def _singular_and_plural(text: str) -> Iterator[str]:
    yield text
    for many, one in _PLURALS:
        if text.endswith(many):
            yield text.removesuffix(many) + one
        if text.endswith(one):
            yield text.removesuffix(one) + many
