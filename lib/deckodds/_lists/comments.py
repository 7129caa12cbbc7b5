"""Notice a list that has its cards in its comments, where they are not read."""

import re

from deckodds._lists.counts import LONGEST_NAME, has_count
from deckodds._lists.headings import possible_heading
from deckodds._lists.rows import Line, Row
from deckodds._lists.sizes import size

_COMMENT = re.compile(r"\s*+ (?: \# | // ) [#/\s]*+ (?P<words> .+)", re.VERBOSE)
_NUMBER_IN_BRACKETS = re.compile(r"^[(\[]\d+[)\]] | [(\[]\d+[)\]]$")  # (1) Zap, or Zap (1)
_FEWEST_SKIPPED = 3
_SKIPPED_FOR_EACH_READ = 3
_FEWEST_BARE_NAMES = 6  # fewer comments than this, with no counts, are only notes
_SMALLEST_WHOLE_DECK = 30


def check_comments(lines: list[Line], rows: list[Row]) -> None:
    """Cast doubt if nearly all of a typed list's cards were skipped, and raise if all were."""
    cards = [row for row in rows if row.is_card]
    if size(cards) >= _SMALLEST_WHOLE_DECK:
        return
    comments = _comments(lines, cards)
    skipped = [line for line, words in comments if _is_like_a_card(words)]
    is_only_a_title = len(cards) == 1 and cards[0].bare
    if is_only_a_title and len(comments) >= _FEWEST_BARE_NAMES:
        skipped = [line for line, _ in comments]
    if len(skipped) < max(_FEWEST_SKIPPED, _SKIPPED_FOR_EACH_READ * len(cards)):
        return
    cause = (
        f"is the first of {len(skipped)} comments that look like cards, and are not read: "
        "write each as '1 Name', with no '#' or '//', or else remove them"
    )
    if not cards:
        raise skipped[0].refusal(cause)
    skipped[0].cast_doubt(cause)


def _comments(lines: list[Line], cards: list[Row]) -> list[tuple[Line, str]]:
    """Each comment that was not read as a card and is no heading, with its words."""
    read = {card.line.number for card in cards}
    comments = []
    for line in lines:
        comment = _COMMENT.match(line.text[:LONGEST_NAME].rstrip())
        if comment and line.number not in read and not possible_heading(line, line.text):
            comments.append((line, comment["words"]))
    return comments


def _is_like_a_card(words: str) -> bool:
    return has_count(words) or bool(_NUMBER_IN_BRACKETS.search(words))
