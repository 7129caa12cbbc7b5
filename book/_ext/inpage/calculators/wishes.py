"""Read wishes as a player writes them, such as "2 to 4 lands and a Llanowar Elves"."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Any

import deckodds as do
from inpage.calculators.fields import FieldError, Form, whole

Key = tuple[str, ...]
_AMOUNT = r"(?:at least |at most |no more than |up to |exactly )?"
_AMOUNT += r"-?\d[\d.]*(?: ?(?:-|–|to|or) ?\d[\d.]*| ?\+| or more| or fewer)?"
# The ways to write one need, in the order in which they are tried. A name may hold any of these.
_NEEDS = [
    rf"(?P<names>.+?) ?: ?(?P<amount>{_AMOUNT})",
    r"(?P<names>.+)",
    rf"(?P<amount>{_AMOUNT}|no|an?)(?: ?[x×])? (?P<names>.+)",
    rf"(?P<names>.+?) [x×]?(?P<amount>{_AMOUNT})",
]
_NUMBERS = ["zero", "one", "two", "three", "four", "five", "six", "seven"]
_HINT = "Write a wish such as “Bash”, “2 Strike” or “2 to 4 land”"


def wishes(form: Form, deck: do.Deck) -> list[dict[Key, Any]]:
    """One wish for each line."""
    reader = _Reader(deck)
    lines = [" ".join(line.split()) for line in form.text("wishes").splitlines()]
    with form.blaming("wishes"):
        found = [reader.wish(line) for line in lines if line.strip("; ")]
    if not found:
        raise FieldError("wishes", _HINT)
    return found


class _Reader:
    def __init__(self, deck: do.Deck) -> None:
        self.deck, self.known = deck, cache(self._known)

    def wish(self, line: str) -> dict[Key, Any]:
        wish: dict[Key, Any] = {}
        for part in filter(str.strip, line.split(";")):
            if len(part) > 600:
                raise FieldError("wishes", f"That line is too long. {_HINT}")
            for key, amount in self._needs(part.strip()):
                if key in wish:
                    raise FieldError(
                        "wishes", f"One wish names “{key[0]}” twice: give it one number"
                    )
                wish[key] = _amount(amount)
        return wish

    def _needs(self, text: str) -> Iterator[tuple[Key, str]]:
        """A name may hold an "and" or a comma too, so take the longest need that reads."""
        pieces = re.split(r"(?i)(,? and |, )", text)
        while pieces:
            for end in range(len(pieces), 0, -2):
                if need := self._need("".join(pieces[:end])):
                    yield need
                    pieces = pieces[end + 1 :]
                    break
            else:
                self._refuse(pieces[0])

    def _need(self, text: str) -> tuple[Key, str] | None:
        for names, amount in _readings(text):
            for key in ([names], *(re.split(mark, names) for mark in (r"\|", " or ", ",| or "))):
                if all(words := [self.known(word.strip()) for word in key]):
                    return tuple(words), amount
        return None

    def _known(self, word: str) -> str:
        """The word, or its singular, if the deck has had such a card."""
        for key in (word, word.removesuffix("s")):
            try:
                do.combo(self.deck, {key: 1}, draw=0)
            except ValueError:
                continue
            return key
        return ""

    def _refuse(self, text: str) -> None:
        """Ask for the name that is not known, so that the library suggests the nearest."""
        names = min((names for names, _ in _readings(text)), key=len, default=text)
        if names.lower() in ("land", "lands"):
            raise FieldError("wishes", "No card is tagged “land” yet: tap your lands, above")
        do.combo(self.deck, {tuple(map(str.strip, re.split(r"\|| or ", names))): 1}, draw=0)
        raise FieldError("wishes", _HINT)


def _readings(text: str) -> Iterator[tuple[str, str]]:
    """As it stands first, since a name such as "Two-Headed Giant" may start with a number."""
    first_two = re.sub(rf"(?i)\b({'|'.join(_NUMBERS)})(?= )", _digit, text, count=2)
    in_digits = re.sub(r"(?i)^between (\d+) and ", r"\1 to ", first_two)
    for spelling, pattern in product(dict.fromkeys([text, in_digits]), _NEEDS):
        if found := re.fullmatch(pattern, spelling, re.IGNORECASE):
            yield found["names"], found.groupdict().get("amount", "1").lower()


def _digit(word: re.Match[str]) -> str:
    return str(_NUMBERS.index(word[0].lower()))


def _amount(text: str) -> int | tuple[int, int]:
    text = {"no": "0", "a": "1", "an": "1"}.get(text, text)
    low, *high = [whole("wishes", n) for n in re.findall(r"^-?[\d.]+|[\d.]+", text)]
    if high and high[0] < low:
        raise FieldError("wishes", f"In “{text}”, put the smaller number first")
    if high or "exactly" in text:
        return low, [low, *high][-1]
    if re.search("most|fewer|than|up", text) or text == "0":
        return 0, low
    return low or (0, 10**9)
