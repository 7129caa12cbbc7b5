"""Read how many cards a wish asks for, such as "2+", "at most 1" or "two or three"."""

import re

from inpage.calculators.fields import FieldError, whole_number

Amount = int | tuple[int, int]  # at least so many, or a range, as the library takes them

# A part of a verbose pattern. It lets "-1" and "1.5" through, so that they are refused by name.
AMOUNT = r"""
    (?: at[ ]least[ ] | at[ ]most[ ] | no[ ]more[ ]than[ ] | up[ ]to[ ] | exactly[ ] )?
    -? \d[\d.]*
    (?:
        [ ]? (?:-|–|to|or) [ ]? \d[\d.]*    # 2-4, 2 to 4, 2 or 3
        | [ ]? \+                           # 2+
        | [ ]or[ ]more
        | [ ]or[ ]fewer
    )?
"""
_NUMBER_WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven"]
_NUMBER_WORD = re.compile(rf"\b({'|'.join(_NUMBER_WORDS)})(?= )", re.IGNORECASE)
_BETWEEN = re.compile(r"^between (\d+) and ", re.IGNORECASE)
_ARTICLES = {"no": "0", "a": "1", "an": "1"}
_NUMBERS = re.compile(r"^-?[\d.]+|[\d.]+")  # a dash after the start joins a range
_ANY_NUMBER = (0, 10**9)


def in_digits(text: str) -> str:
    """Such as "2 to 3 Strikes" for "between two and three Strikes"."""
    first_two = _NUMBER_WORD.sub(_digit, text, count=2)
    return _BETWEEN.sub(r"\1 to ", first_two)


def _digit(word: re.Match[str]) -> str:
    return str(_NUMBER_WORDS.index(word[0].lower()))


def read_amount(text: str) -> Amount:
    """From an article, or text that matches `AMOUNT`, in lower case."""
    text = _ARTICLES.get(text, text)
    numbers = [whole_number("wishes", digits) for digits in _NUMBERS.findall(text)]
    low, high = numbers[0], numbers[-1]
    if high < low:
        raise FieldError("wishes", f"In “{text}”, put the smaller number first")
    if len(numbers) > 1 or text.startswith("exactly"):
        return low, high
    if _is_a_ceiling(text):
        return 0, high
    if low == 0:  # "0 or more"
        return _ANY_NUMBER
    return low


def _is_a_ceiling(text: str) -> bool:
    """A bare 0 means none, where any other bare number means at least so many."""
    if text == "0":
        return True
    return text.startswith(("at most", "no more than", "up to")) or text.endswith("or fewer")
