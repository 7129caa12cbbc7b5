"""Read one need: an amount of some cards, such as "2 to 4" of "Forest or Island".

Only the deck can tell a name from the words around it, so each way to split the text is tried.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from inpage.calculators.fields import FieldError
from inpage.calculators.wishes.amounts import NONE, Amount, in_digits, is_amount, read_amount
from inpage.calculators.wishes.costs import find_by_cost
from inpage.calculators.wishes.names import Cards, Names

HINT = "Write a wish such as “Bash”, “2 Strike” or “2 to 4 land”"
MIXED = (
    "“Or” beside “and” or a comma can be read in two ways. "
    "Add brackets, as in “3 lands and (a 1-drop or a 2-drop)”"
)

_IDLE_WORDS = re.compile(
    r"^(i )?(need|want|have|draw) |^either |^both (?!.*s$)"
    r"| in (my |the )?(opening )?hand[.!?]*$|[.!?]+$",
    re.IGNORECASE,
)
_AFTER_AN_AMOUNT = re.compile(r" |(?<=[\d+])(?=[^\W\d])")
_BEFORE_AN_AMOUNT = re.compile(r" |(?<![<>=!])(?=[<>=≤≥])")
_OF = re.compile(r"(cop(y|ies) )?of (either |these:? )?", re.IGNORECASE)
_BETWEEN_NAMES = re.compile(r"( ?\| ?| and/or |,? n?or |,? and | ?/ ?|, ?)", re.IGNORECASE)
_TURN = re.compile(r"\bturns?\b|\bt\d", re.IGNORECASE)
_COUNT_DRAWS = "Leave out the turn, and give the cards drawn by then in the field below"
_LONGEST_AMOUNT = 50  # characters
_MOST_JOINTS = 6  # within one name

Finder = Callable[[str], Cards | None]


class Need(NamedTuple):
    choices: tuple[Cards, ...]  # a card of any of these counts
    amount: Amount

    def key(self) -> tuple[str, ...]:
        return tuple(word for cards in self.choices for word in cards.key)

    def label(self) -> str:
        is_one = self.amount in (Amount(1), Amount(1, 1), Amount(0, 1), NONE)
        return " or ".join(cards.one if is_one else cards.many for cards in self.choices)

    def is_a_sum(self) -> bool:
        """Whether it matters that the choices are counted together, and not each alone."""
        return len(self.choices) > 1 and self.amount not in (Amount(1), NONE)

    def in_words(self) -> str:
        together = " (counted together)" if self.is_a_sum() else ""
        return f"{self.amount.in_words()} {self.label()}{together}"


Needs = tuple[Need, ...]  # a wish, which asks for all of them


class _Phrase(NamedTuple):
    """One way to split a need's text, which the deck may or may not bear out."""

    names: str
    amount: str
    also_or: tuple[str, ...] = ()  # joints that mean "or" here, and elsewhere "and"


class NeedReader:
    def __init__(self, names: Names) -> None:
        self.names = names
        self.by_name = cache(self.names.find)
        self.by_name_or_cost = cache(self._by_name_or_cost)

    def needs(self, text: str) -> list[Need]:
        """One need, or for "0 or 7 lands" a choice of two. Empty, if the text is not a need."""
        needs = _first_borne_out(text, self.by_name)
        if needs:
            return needs
        needs = _first_borne_out(text, self.by_name_or_cost)
        if needs and needs[0].is_a_sum() and re.search(r"[a-z], .* or ", text):
            raise FieldError("wishes", MIXED)  # 3 lands, 1-drop or 2-drop
        return needs

    def refusal(self, starts: list[str]) -> Exception:
        """Why none of these is a need. Each is a longer start of the same text."""
        if not starts:
            return FieldError("wishes", f"A card is missing at the end. {HINT}")
        text = next((start for start in starts if not is_amount(start)), "")
        if not text:
            return FieldError("wishes", f"“{starts[-1]}” of which card? {HINT}")
        names = min((phrase.names for phrase in _phrases(text)), key=len, default=text)
        stray = "" if self.names.is_misspelt(names) else self._stray_words(text)
        if stray:
            return FieldError("wishes", stray)
        return self.names.refusal(names) or FieldError("wishes", HINT)

    def _stray_words(self, text: str) -> str:
        """What is wrong, if the text starts or ends with a need."""
        splits = list(_splits(text, re.compile(" ")))
        for start, rest in reversed(splits):
            if not is_amount(start) and self.needs(start):
                fix = _COUNT_DRAWS if _TURN.search(rest) else "Join cards with “and” or “or”"
                return f"“{rest}” cannot be read after “{start}”. {fix}"
        for start, rest in splits:
            if self.needs(rest):
                return f"“{start}” cannot be read before “{rest}”. {HINT}"
        return ""

    def _by_name_or_cost(self, text: str) -> Cards | None:
        """In a deck with the tag "drop", "2 drops" is no cost."""
        cards = self.by_name(text)
        if cards or any(_choices(phrase, self.by_name) for phrase in _phrases(text)):
            return cards
        return find_by_cost(self.names, text)


def _first_borne_out(text: str, find: Finder) -> list[Need]:
    for phrase in _phrases(text):
        choices = _choices(phrase, find)
        if choices:
            return [Need(choices, amount) for amount in read_amount(phrase.amount)]
    return []


def _phrases(text: str) -> Iterator[_Phrase]:
    """The longest names first, since one such as "Three Visits" may start like an amount."""
    for spelling in dict.fromkeys([text, _IDLE_WORDS.sub("", text)]):
        names, _, amount = map(str.strip, spelling.rpartition(":"))
        if names and is_amount(amount):
            yield _Phrase(names, amount, (",",))  # Strike, Bash: 2
        yield _Phrase(spelling, "1")
        yield from _with_amount_first(spelling)
        for names, amount in reversed(list(_splits(spelling, _BEFORE_AN_AMOUNT))):
            if _is_short_amount(amount) and re.search(r"\d", in_digits(amount)):
                yield _Phrase(names, amount)  # Strike x2, lands < 5


def _with_amount_first(text: str) -> Iterator[_Phrase]:
    for amount, names in _splits(text, _AFTER_AN_AMOUNT):
        if not _is_short_amount(amount):
            continue
        wants_none = amount.lower() in ("no", "0", "zero", "without", "w/o")
        yield _Phrase(names, amount, (",",) if wants_none else ())  # no Bash, Strike
        of = _OF.match(names)
        if of:
            is_a_list = not of[1] and " or " not in names  # one of Bash, Strike and Defend
            yield _Phrase(names[of.end() :], amount, (",", "and", ", and") if is_a_list else ())
        for start, end in _splits(names, _BEFORE_AN_AMOUNT):
            if re.fullmatch(r"[a-z ]+", end) and _is_short_amount(f"{amount} {end}"):
                yield _Phrase(start, f"{amount} {end}")  # 4 lands or less


def _splits(text: str, gap: re.Pattern[str]) -> Iterator[tuple[str, str]]:
    for found in gap.finditer(text):
        yield text[: found.start()].strip(), text[found.end() :]


def _is_short_amount(text: str) -> bool:
    return len(text) <= _LONGEST_AMOUNT and is_amount(text)


def _choices(phrase: _Phrase, find: Finder) -> tuple[Cards, ...]:
    """The cards of each name, if all are found. A name may hold a joint, so the longest wins."""
    pieces = _BETWEEN_NAMES.split(phrase.names)  # words, a joint, words, …, words
    found, joints = [], []
    while pieces:
        for end in range(min(len(pieces), 2 * _MOST_JOINTS + 1), 0, -2):
            cards = find("".join(pieces[:end]).strip())
            if cards:
                break
        else:
            return ()
        found.append(cards)
        joints += [joint.strip().lower() for joint in pieces[end : end + 1]]
        pieces = pieces[end + 1 :]
    return tuple(found) if _all_mean_or(joints, phrase.also_or) else ()


def _all_mean_or(joints: list[str], also_or: tuple[str, ...]) -> bool:
    if "," in joints and joints[-1].endswith("or"):  # A, B or C
        also_or = (",", ", or", ", nor")
    return set(joints) <= {"or", "nor", "and/or", "|", "/", *also_or}
