"""What the calculators say. This runs in Pyodide, and every number comes from deckodds."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import partial

import deckodds as do
from deckodds.book import chance, fraction, number
from inpage.blocks import chart_and_table
from inpage.calculators.fields import FieldError, Form, plural, whole
from inpage.calculators.replies import Reply, chance_of
from inpage.calculators.spire_answers import SPIRE
from inpage.calculators.tally import TALLIES
from inpage.calculators.wishes import wishes


def answer(name: str, fields: str) -> str:
    """One calculator's reply to its form. Both are JSON."""
    form = Form(json.loads(fields))
    try:
        reply = CALCULATORS[name](form)
    except FieldError as error:
        field, words = error.args
        words = words[0].upper() + words[1:] + "." * (words[-1] not in ".?")
        reply = {"field": field, "error": words}
    return json.dumps(reply | form.view)


def hits(form: Form) -> Reply:
    given, need = form.numbers("deck", "wanted", "draw"), form.number("need")
    given |= {key: form.number(key, blank=0) for key in ("discard", "wanted_in_discard")}
    if given["draw"] > given["deck"]:
        form.view["open"] = "discard"
        if not given["discard"] and given["wanted"] <= given["deck"]:
            pile = f"The draw pile has only {plural(given['deck'])}"
            raise FieldError("draw", f"{pile}. Draw fewer, or fill in the discard pile")
    with form.blaming("draw"):
        hand = do.hits(**given)
    event = f"drawing at least {plural(need, 'wanted card')}"
    also = f"The average number drawn is {fraction(hand.mean())}."
    return chance_of(event, hand.at_least(need), chart_and_table(hand, need), also)


def combo(form: Form) -> Reply:
    deck = form.deck()
    wanted, draw = wishes(form, deck), form.number("draw")
    with form.blaming("wishes"):
        chances = {draw: do.combo(deck, *wanted, draw=draw)}
    with suppress(ValueError):  # a neighbouring draw may be past a limit that this one is within
        for other in range(max(draw - 7, 1), min(draw + 5, len(deck)) + 1):
            if other != draw:
                chances[other] = do.combo(deck, *wanted, draw=other)
    wish = "your wish" if len(wanted) == 1 else f"at least one of your {len(wanted)} wishes"
    event = f"meeting {wish} with {plural(draw)} from {len(deck)}"
    blocks = by_number("Cards drawn", chances, draw, "The chance for each size of draw.")
    return chance_of(event, chances[draw], blocks)


def by_number(label: str, chances: dict[int, Fraction], yours: int, caption: str) -> list[Reply]:
    ordered = sorted(chances.items())
    bars = [[str(k), float(p), k == yours] for k, p in ordered]
    return [
        {"bars": bars, "label": label, "caption": f"{caption} Yours is blue."},
        {"table": [[label, "Chance"], *([str(k), chance(p)] for k, p in ordered)]},
    ]


def playable(form: Form) -> Reply:
    deck, draw, need = form.deck(), form.number("draw"), form.number("need")
    if any(card.cost is None for card in deck):
        with suppress(ValueError):  # unless every card is Slay the Spire's, the costs are asked for
            deck = do.spire.deck(deck)
            form.show(deck, [*form.view["deck"]["doubts"], "The costs are Slay the Spire's."])
    confused = form.text("confused") == "1"
    turn = form.numbers("energy")
    turn["forced"] = form.text("forced") or None
    # Seven Confused cards are Snecko Eye already, and five are not.
    plain = draw - 2 if confused and draw >= 7 else draw
    more = min(plain + 2, len(deck))
    with form.blaming("list"):
        played = do.playable(deck, draw=draw, confused=confused, **turn)
        without = do.playable(deck, draw=plain, **turn)
        snecko = do.playable(deck, draw=more, confused=True, **turn)
    table = [
        ["Your deck", "Without Snecko Eye", "With Snecko Eye"],
        ["Hand", f"{plain}, as printed", f"{more}, Confused"],
        ["Average played", number(without.mean(), 2), number(snecko.mean(), 2)],
        [f"At least {need}", chance(without.at_least(need)), chance(snecko.at_least(need))],
    ]
    also = f"On average, {table[2][1]} without Snecko Eye and {table[2][2]} with it."
    blocks = [{"table": table}, *chart_and_table(played, need)]
    return chance_of(f"playing at least {plural(need)}", played.at_least(need), blocks, also)


def runs(form: Form) -> Reply:
    colours = [whole("colours", n) for n in re.split(r"[\s,;+]+", form.text("colours")) if n]
    if sum(map(bool, colours)) < 2:
        raise FieldError("colours", "Give the cards of two or more colours, such as “26, 26”")
    jokers, length, cards = map(form.number, ("jokers", "length", "cards"))
    colour = form.number("colour") if form.text("colour") else None
    with form.blaming("length"):
        in_game = do.streak(colours, length=length, cards=cards, jokers=jokers, colour=colour)
        lengths = do.run_lengths(colours, jokers=jokers, colour=colour)
        whose = "" if colour is None else f" in colour number {colour}"
        also = f"Of all runs{whose}, {chance(lengths.at_least(length))} are that long."
        event = f"a run of {length} or more{whose} during a game of {plural(cards)}"
        return chance_of(event, in_game, chart_and_table(lengths, length), also)


def mulligan(form: Form) -> Reply:
    deck = form.deck()
    wanted, times, rule = wishes(form, deck), form.number("times"), form.text("rule")
    ask = partial(do.mulligan, deck, *wanted, rule=rule, **form.numbers("hand", "then"))
    with form.blaming("wishes"):
        chances = {k: ask(times=k) for k in (times, 0)}
    with suppress(ValueError):
        for other in {*range(1, 4)} - {times}:
            chances[other] = ask(times=other)
    blocks = by_number("Mulligans allowed", chances, times, "The chance with best play.")
    event = f"meeting your wish with up to {plural(times, 'mulligan')}"
    return chance_of(event, chances[times], blocks, f"With none, it is {chance(chances[0])}.")


CALCULATORS: dict[str, Callable[[Form], Reply]] = (
    {calculator.__name__: calculator for calculator in (hits, combo, playable, runs, mulligan)}
    | SPIRE
    | TALLIES
)
