"""A turn in the lethal form's fields, and what playing a card does to them.

While a play waits on a question, the fields stay as they were before it. The field `playing` holds
the card and the answers so far, as JSON, and the play is made again from those.
"""

import json
import re
from collections import Counter

import deckodds as do
from deckodds import spire
from inpage.calculators.fields import FieldError, Form
from inpage.calculators.piles import (
    Tapped,
    as_held,
    as_tapped,
    check_hand,
    is_order_lost,
    names_in,
    order_fields,
    read_piles,
)
from inpage.calculators.spire_lists import in_words, plain_list

_AFTER_A_KILL = (
    "The last play stopped at the kill. "
    "For another enemy, correct any number or pile that differs from your game."
)


def turn_in(form: Form) -> spire.Turn:
    piles = {field: reading.deck for field, reading in read_piles(form).items()}
    check_hand(piles["hand"])
    with form.blaming("pile"):
        return spire.Turn(
            hp=form.number("hp"),
            energy=form.number("energy"),
            strength=form.signed_number_or_zero("strength"),
            block=form.number_or_zero("block"),
            vulnerable=form.is_ticked("vulnerable"),
            weak=form.is_ticked("weak"),
            stance=_stance_in(form),
            can_draw=not form.is_ticked("no_draw"),
            hand=piles["hand"],
            pile=piles["pile"],
            discard=piles["discard"],
            played=form.number_or_zero("played"),
            top=names_in(form, "top"),
            buried=names_in(form, "buried"),
            order_lost=is_order_lost(form),
            in_force=names_in(form, "in_force"),
        )


def _stance_in(form: Form) -> str | None:
    if form.text("stance") not in ("", "wrath", "calm"):
        raise FieldError("stance", "Choose one from the list")
    return form.text("stance") or None


def _fields_of(turn: spire.Turn) -> dict[str, str]:
    return {
        "hp": str(turn.hp),
        "energy": str(turn.energy),
        "strength": str(turn.strength),
        "block": str(turn.block),
        "vulnerable": str(int(turn.vulnerable)),
        "weak": str(int(turn.weak)),
        "stance": turn.stance or "",
        "no_draw": str(int(not turn.can_draw)),
        "hand": plain_list(turn.hand),
        "pile": plain_list(turn.pile),
        "discard": plain_list(turn.discard),
        "played": str(turn.played),
        **order_fields(turn.top, turn.buried, lost=turn.order_lost),
        "in_force": ", ".join(turn.in_force),
    }


def asking_turn(form: Form) -> spire.Turn | None:
    """The turn whose question is open, if any. A play that the fields do not fit is ignored."""
    if not form.text("playing"):
        return None
    try:
        turn = _after(turn_in(form), cards_so_far(form))
    except (FieldError, ValueError, TypeError):
        return None
    return turn if turn.question else None


def check_between_plays(form: Form) -> None:
    if asking_turn(form):
        raise ValueError("Answer the question first, or take the play back")
    form.fields["playing"] = ""


def play_card(form: Form, *, card: Tapped) -> None:
    if not form.text("hp") or not form.number("hp"):
        raise ValueError("Give the enemy's HP before you play a card")
    _go_on(form, [do.Card(**card)])


def answer_question(form: Form, *, card: Tapped, question: str) -> None:
    """The second half of a double tap can come when its question has closed."""
    turn = asking_turn(form)
    if turn and turn.question == question:
        _go_on(form, [*cards_so_far(form), do.Card(**card)])


def take_back(form: Form) -> None:
    """Drop the play that waits on a question. Undo cannot, for a reader who came by a link."""
    form.fields |= {"playing": "", "report": ""}


def cards_so_far(form: Form) -> list[do.Card]:
    return [do.Card(**card) for card in json.loads(form.fields["playing"])]


def answers_so_far(form: Form) -> list[do.Card]:
    """To the open question alone, and not to an earlier one of the same play."""
    played, *answers = cards_so_far(form)
    turn = turn_in(form).play(played)
    given: list[do.Card] = []
    for answer in answers:
        asked, turn = turn.question, turn.answer(answer)
        given = [*given, answer] if turn.question == asked else []
    return given


def _after(turn: spire.Turn, cards: list[do.Card]) -> spire.Turn:
    """`cards` are the one played, and then the answers."""
    played, *answers = cards
    turn = turn.play(played)
    for answer in answers:
        turn = turn.answer(answer)
    return turn


def _go_on(form: Form, cards: list[do.Card]) -> None:
    before = turn_in(form)
    after = _after(before, cards)
    form.fields["report"] = _report(cards[0], before, after)
    if after.question:
        form.fields["playing"] = json.dumps(list(map(as_tapped, cards)), separators=(",", ":"))
        return
    note = _joined(form.text("note"), after.note)
    form.fields |= _fields_of(after) | {"playing": "", "note": note}
    if not after.hp:
        form.fields |= {"vulnerable": "0", "note": _AFTER_A_KILL}


def _joined(earlier: str, note: str) -> str:
    """A warning stays until it is dismissed, and no sentence comes twice."""
    kept = [sentence for sentence in re.split(r"(?<=\.) ", earlier) if sentence not in note]
    return " ".join([*kept, note]).strip()


def _report(played: do.Card, before: spire.Turn, after: spire.Turn) -> str:
    """With what the hand gained and lost, since a card that had to come is not asked about."""
    dealt = before.hp - after.hp
    damage = f" for {dealt:,} damage" if dealt and after.hp else ""
    sentences = [f"You played {played.name}{damage}."]
    kept, held = Counter(before.hand - as_held(played)), Counter(after.hand)
    for words, cards in (("Into your hand", held - kept), ("Out of your hand", kept - held)):
        if cards:
            sentences.append(f"{words}: {in_words(do.Deck.from_counts(cards))}.")
    return " ".join(sentences)
