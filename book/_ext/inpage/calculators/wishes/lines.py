"""Read a line of needs, joined by "and" and "or", as wishes of which a hand must meet one.

From the loosest to the tightest, the joints are a semicolon, ", or", and then "and" or "or".
Those two are equals, so a line that mixes them needs brackets. A comma stands for "and".
"""

import re
from functools import reduce
from itertools import product

import deckodds as do
from inpage.calculators.fields import FieldError
from inpage.calculators.wishes.amounts import NO_END, NONE
from inpage.calculators.wishes.names import Names
from inpage.calculators.wishes.needs import HINT, MIXED, Need, NeedReader, Needs

_JOINT = re.compile(
    r"""
      (?P<otherwise> ,[ ]or[ ] )
    | (?P<or> [ ]or[ ] | [ ]and/or[ ] | [ ]?\|[ ]? )
    | (?P<and> ,?[ ](?:and|plus|including)[ ] | [ ]?&[ ]?
        | ,?[ ](?:with|w/)[ ](?!cost|cmc|mv|mana[ ])  # "with cost 2" speaks of the same card
        | ,?[ ](?=without[ ]|w/o[ ])
        | ,?[ ]but[ ](?=(?:no|not|without|at|only|less|fewer)[ ])
        | [ ]\+[ ]? | \+(?=[^ +,.!?)]) )  # but the "+" of "Bash+ and" belongs to its name
    | (?P<end> [ ]?\)[.!?]* | [ ,]*$ )
    | (?P<comma> [ ]?,(?!\d{3})[ ]? )
    """,
    re.IGNORECASE | re.VERBOSE,
)
_LONGEST_PART = 600  # characters between semicolons
_MOST_WISHES = 200  # from one line
_DEEPEST = 10  # brackets within brackets


class LineReader:
    def __init__(self, names: Names) -> None:
        self.reader = NeedReader(names)
        self.between_semicolons = _between_semicolons(names.deck)

    def wishes(self, line: str) -> list[Needs]:
        parts = [part.strip() for part in self.between_semicolons.findall(line)]
        return reduce(_both, [self._part(part) for part in parts if part])

    def _part(self, text: str) -> list[Needs]:
        if len(text) > _LONGEST_PART:
            raise FieldError("wishes", f"That line is too long. {HINT}")
        wishes, is_closed, _ = self._group(text, depth=0)
        if is_closed:
            raise FieldError("wishes", "A “)” has no “(” before it")
        return wishes

    def _group(self, text: str, depth: int) -> tuple[list[Needs], bool, str]:
        """The wishes up to a closing bracket or the end, whether it was a bracket, and the rest."""
        clauses: list[list[tuple[list[Needs], str]]] = [[]]  # terms, each with the joint after it
        while True:
            term, rest = self._first_term(text, depth)
            joint = _JOINT.match(rest)
            if not joint:
                raise FieldError("wishes", f"Put “and” or “or” before “{rest.strip()}”")
            following = rest[joint.end() :].strip()
            _check_reach_of_without(text, term, joint, following)
            clauses[-1].append((term, str(joint.lastgroup)))
            if joint.lastgroup == "end":
                return _joined(clauses), ")" in joint[0], rest[joint.end() :]
            if joint.lastgroup == "otherwise":
                clauses.append([])
            text = following

    def _first_term(self, text: str, depth: int) -> tuple[list[Needs], str]:
        """A need or a group in brackets, and the rest. The longest wins, as in "Fire and Ice"."""
        ends = [word.end() for word in re.finditer("[^, ]", text) if _JOINT.match(text, word.end())]
        for end in reversed(ends):
            needs = self.reader.needs(text[:end].strip())
            if needs:
                return [(need,) for need in needs], text[end:]
        if text.startswith("(") and depth < _DEEPEST:
            wishes, is_closed, rest = self._group(text[1:].strip(), depth + 1)
            if not is_closed:
                raise FieldError("wishes", "A “(” has no “)” after it")
            return wishes, rest
        raise self.reader.refusal([text[:end].strip() for end in ends])


def _check_reach_of_without(text: str, term: list[Needs], joint: re.Match[str], rest: str) -> None:
    is_without = text.lower().startswith(("without ", "w/o ")) and term[0][0].amount == NONE
    if is_without and joint[0].strip(", ") in ("and", "&") and not re.match(r"\d|no |with", rest):
        raise FieldError("wishes", "“Without A and B” is unclear: write “no” before each card")


def _joined(clauses: list[list[tuple[list[Needs], str]]]) -> list[Needs]:
    wishes = []
    for clause in clauses:
        terms = [term for term, _ in clause]
        joints = {joint for _, joint in clause[:-1]}
        if ("or" in joints and len(joints) > 1) or ("comma" in joints and len(clauses) > 1):
            raise FieldError("wishes", MIXED)
        if "or" in joints:
            wishes += [wish for term in terms for wish in term]
        else:
            wishes += reduce(_both, terms)
    return wishes


def _both(these: list[Needs], those: list[Needs]) -> list[Needs]:
    if len(these) * len(those) > _MOST_WISHES:
        raise FieldError("wishes", f"That line makes over {_MOST_WISHES} wishes: use fewer “or”s")
    if len(these) == len(those) == 1:
        _check_no_card_is_asked_for_twice(these[0], those[0])
    wishes = [_merged(first + second) for first, second in product(these, those)]
    possible = [wish for wish in wishes if all(need.amount.is_possible() for need in wish)]
    if not possible:
        label = next(need.label() for need in wishes[0] if not need.amount.is_possible())
        raise FieldError("wishes", f"One wish names “{label}” twice, and no hand can meet both")
    return possible


def _check_no_card_is_asked_for_twice(these: Needs, those: Needs) -> None:
    """A player may mean two by "Strike and Strike". A floor and a ceiling make one range."""
    wanted = {need.key() for need in these if need.amount.high == NO_END}
    for need in those:
        if need.amount.high == NO_END and need.key() in wanted:
            raise FieldError("wishes", f"One wish names “{need.label()}” twice: give it one number")


def _merged(needs: Needs) -> Needs:
    by_key: dict[tuple[str, ...], Need] = {}
    for need in needs:
        earlier = by_key.get(need.key(), need)
        by_key[need.key()] = Need(earlier.choices, earlier.amount.overlap(need.amount))
    return tuple(by_key.values())


def _between_semicolons(deck: do.Deck) -> re.Pattern[str]:
    """A pattern for each part of a line. A semicolon within a card's name or tag ends no part."""
    words = {word for card in deck.counts() for word in (card.name, *card.tags) if ";" in word}
    kept_whole = [re.escape(word) for word in sorted(words, key=len, reverse=True)]
    return re.compile(f"(?:{'|'.join([*kept_whole, '[^;]'])})+", re.IGNORECASE)
