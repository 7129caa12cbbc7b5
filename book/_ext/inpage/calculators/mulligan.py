"""The calculator for mulligans: the chance before the deal, and then advice on each hand."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

import deckodds as do
from deckodds.book import chance, quantity
from inpage.calculators.decks import deck_in_words, read_and_show_deck, read_tagged_deck
from inpage.calculators.fields import FieldError, Form
from inpage.calculators.games import chosen_game, misfit
from inpage.calculators.hand_advice import HandAdvice
from inpage.calculators.held import held_cards, show_hand, write_held
from inpage.calculators.replies import Reply, chance_reply, chances_by_number
from inpage.calculators.wishes import Wish, read_wishes, wishes_in_words

_ALSO_CHARTED = (1, 2, 3)  # numbers of mulligans


class _Rules(NamedTuple):
    rule: str
    hand: int
    then: int
    times: int
    free: int
    taken: int

    def has_mulligan_left(self) -> bool:
        return self.taken < self.allowed()

    def allowed(self) -> int:
        """London mulligans end when the whole hand would go under."""
        return min(self.times, self.free + self.hand) if self.rule == "london" else self.times


def mulligan(form: Form) -> Reply:
    deck = read_and_show_deck(form).deck
    held = held_cards(form, deck)
    show_hand(form, deck, held)
    game = chosen_game(form)
    form.view["game"] = game.title if game else ""
    rules = _read_rules(form)
    form.view["can_mulligan"] = rules.has_mulligan_left()
    wishes = read_wishes(form, deck)

    if not held and not rules.taken:
        reply = _before_the_deal(form, deck, wishes, rules)
    elif len(held) < rules.hand:
        reply = _asking_for_cards(form, deck, rules, len(held))
    else:
        advice = HandAdvice(_advice(form, deck, held, wishes, rules), held, wishes)
        show_hand(form, deck, held, advice.cards_to_choose_from())
        reply = advice.reply(_place(form, rules), _note_on_next(rules, advice.says_mulligan))
    notes = [misfit(form, deck), _ceiling_note(wishes, rules), reply["also"]]
    reply["also"] = " ".join(filter(None, notes))
    return reply


def next_hand(form: Form) -> None:
    """Take a mulligan. Under the replace rule, a full hand loses the cards that were advised."""
    deck = read_tagged_deck(form).deck
    rules = _read_rules(form)
    if not rules.has_mulligan_left():
        return
    held = Counter(held_cards(form, deck))
    if rules.rule == "london":
        held.clear()
    elif held.total() == rules.hand:
        advice = _advice(form, deck, list(held.elements()), read_wishes(form, deck), rules)
        held -= Counter(advice.replace)
    write_held(form, deck, list(held.elements()))
    form.fields["taken"] = str(rules.taken + 1)


def _read_rules(form: Form) -> _Rules:
    rules = _Rules(
        rule=form.text("rule"),
        hand=form.number("hand"),
        then=form.number("then"),
        times=form.number("times"),
        free=form.number_or_zero("free"),
        taken=form.number_or_zero("taken"),
    )
    if rules.taken > rules.allowed():
        words = f"That is more than the {quantity(rules.allowed(), 'mulligan')} allowed"
        raise FieldError("taken", words)
    return rules


def _chance(deck: do.Deck, wishes: list[Wish], rules: _Rules, times: int) -> Fraction:
    rule, hand, then, _, free, _ = rules
    return do.mulligan(deck, *wishes, hand=hand, then=then, times=times, rule=rule, free=free)


def _advice(
    form: Form, deck: do.Deck, held: list[do.Card], wishes: list[Wish], rules: _Rules
) -> do.Advice:
    rule, _, then, times, free, taken = rules
    with form.blaming("wishes"):
        return do.keep_or_mulligan(
            deck, do.Deck(held), *wishes, then=then, times=times, rule=rule, free=free, taken=taken
        )


def _place(form: Form, rules: _Rules) -> str:
    """Such as "Magic, after 1 mulligan"."""
    game = chosen_game(form)
    title = game.title if game else "Your own rules"
    if not rules.taken:
        return f"{title}, opening hand"
    return f"{title}, after {quantity(rules.taken, 'mulligan')}"


def _note_on_next(rules: _Rules, says_mulligan: bool) -> str:
    """What the verdict leaves unsaid of another London mulligan."""
    if rules.rule != "london" or rules.taken == rules.free + rules.hand:
        return ""
    if not rules.has_mulligan_left():
        return "To weigh another, raise “Mulligans allowed”."
    if says_mulligan and rules.taken >= rules.free:
        return "The card that you lose counts only if your wish needs it."
    return ""


def _ceiling_note(wishes: list[Wish], rules: _Rules) -> str:
    """By "2-4 lands" a player may mean the opening hand alone."""
    ranges = [amount for wish in wishes for amount in wish.values() if isinstance(amount, tuple)]
    ceilings = [most for _, most in ranges if most < rules.hand + rules.then]
    if not rules.then or not ceilings:
        return ""
    return "Your later draws count against the wish's upper limit."


def _asking_for_cards(form: Form, deck: do.Deck, rules: _Rules, held: int) -> Reply:
    """No chance is worked out, so that taps stay quick."""
    with form.blaming("wishes"):  # the library refuses a hand or draws that the deck cannot give
        _chance(do.Deck.from_counts({"card": len(deck)}), [{("card",): 1}], rules, 0)
    if held:
        sentence = f"Tap {quantity(rules.hand - held, 'more card')}."
    else:
        sentence = f"Tap the {quantity(rules.hand, 'card')} of your new hand."
    return {"sentence": sentence, "also": f"{_place(form, rules)}.", "blocks": []}


def _before_the_deal(form: Form, deck: do.Deck, wishes: list[Wish], rules: _Rules) -> Reply:
    with form.blaming("wishes"):
        chances = {times: _chance(deck, wishes, rules, times) for times in (rules.times, 0)}
    with suppress(ValueError):  # more mulligans may be past a limit that these are within
        for other in _ALSO_CHARTED:
            if other != rules.times:
                chances[other] = _chance(deck, wishes, rules, other)

    game = chosen_game(form)
    wish = f"your wish in {game.title}" if game else "your wish"
    free = f", {min(rules.free, rules.times)} free," if rules.free and rules.times else ""
    return chance_reply(
        f"meeting {wish} with up to {quantity(rules.times, 'mulligan')}{free}",
        chances[rules.times],
        chances_by_number(
            "Mulligans allowed",
            chances,
            rules.times,
            caption="The chance with best play.",
            case=f"{_in_words(rules)}. Wish: {wishes_in_words(form)}. {deck_in_words(deck)}",
        ),
        also=f"With no mulligan, it is {chance(chances[0])}.",
    )


def _in_words(rules: _Rules) -> str:
    free = f" with {rules.free} free" if rules.free else ""
    draws = quantity(rules.then, "draw")
    return f"{rules.rule.capitalize()} rule{free}, hand of {rules.hand}, then {draws}"
