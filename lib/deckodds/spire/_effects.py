"""What each word in a card's steps means. A new kind of effect is one more entry here."""

from collections.abc import Callable
from typing import NamedTuple

from deckodds.spire._rules import Rule, printed, upgraded
from deckodds.spire._state import FULL_HAND, Cards, State, minus, plus
from deckodds.spire._steps import Step, step

PUT_AWAY = step("put away")  # the last step of a card, unless it is being played a second time
GIVE_UP_ON_ORDER = step("give up", when="if ordered")
_CALM_ENERGY = step("energy", 2, when="later")


def amount_of(state: State, step: Step) -> int:
    return step.amount * MEASURES[step.per](state) if step.per else step.amount


def set_off(state: State, steps: tuple[Step, ...]) -> None:
    """Queue the steps that an event causes. They come next, unless they are marked "later"."""
    for each in reversed(steps):
        if each.when != "later":
            state.pending = (each, *state.pending)
    state.pending += tuple(each for each in steps if each.when == "later")


def _tell_cards_in_force(state: State, event: str) -> None:
    for card in state.in_force:
        set_off(state, card.on.get(event, ()))


def _in_play(state: State) -> Rule:
    assert state.playing is not None  # only a card's own steps ask
    return state.playing


# Numbers


def _one_hit(state: State, bonus: int) -> int:
    card = _in_play(state)
    damage = card.damage + bonus + state.strength
    if state.in_force and card.name.startswith("Shiv"):
        damage += sum(power.shiv_bonus for power in state.in_force)
    quarters = 3 if state.weak else 4
    halves = 3 if state.vulnerable else 2
    times = 2 if state.stance == "wrath" else 1
    return max(damage * quarters * halves * times // 8, 0)


def _hit(state: State, step: Step) -> None:
    state.hp -= _one_hit(state, 0) * amount_of(state, step)


def _boosted_hit(state: State, step: Step) -> None:
    state.hp -= _one_hit(state, amount_of(state, step))


def _block(state: State, step: Step) -> None:
    if not (state.in_force and state.granted("no block")):
        state.block += amount_of(state, step)


def _strength(state: State, step: Step) -> None:
    state.strength += amount_of(state, step)


def _energy(state: State, step: Step) -> None:
    state.energy = max(state.energy + amount_of(state, step), 0)


def _vulnerable(state: State, _: Step) -> None:
    state.vulnerable = True


def _no_draw(state: State, _: Step) -> None:
    state.can_draw = False


def _keep(state: State, step: Step) -> None:
    state.in_force = plus(state.in_force, *[printed(_in_play(state).name)] * step.amount)


def _change_stance(state: State, stance: str | None) -> None:
    if stance == state.stance:
        return
    if stance == "wrath":
        _tell_cards_in_force(state, "any_wrath")
    if state.stance == "calm":
        set_off(state, (_CALM_ENERGY,))
    state.stance = stance
    state.pending += (step("recall", pick="every", among="returns on stance"),)


def _scry(state: State, _: Step) -> None:
    """You may always leave the pile as it is, so only the cards that come back are followed."""
    state.pending += (step("recall", pick="every", among="returns on scry"),)


# Changes to the cards themselves


def _after_hurt(card: Rule) -> Rule:
    if card.cost_per_hurt and isinstance(card.cost, int):
        return card.costing(max(card.cost + card.cost_per_hurt, 0))
    return card


def _hurt(state: State, _: Step) -> None:
    if any(card.cost_per_hurt for card in state.hand + state.pile + state.discard):
        state.change_every_card(_after_hurt)


def _grow(state: State, step: Step) -> None:
    """A second play changes the first card too, and that has been put away."""
    card = _in_play(state)
    state.playing = card.dealing(max(card.damage + step.amount, 0))
    if PUT_AWAY not in state.pending and card in state.discard:
        state.discard = plus(minus(state.discard, card), state.playing)


# Moving cards


def _to_hand(state: State, card: Rule, copies: int = 1) -> None:
    """Cards that do not fit go to the discard pile."""
    fit = min(copies, FULL_HAND - len(state.hand))
    state.hand = plus(state.hand, *[card] * fit)
    state.discard = plus(state.discard, *[card] * (copies - fit))


def _to_top(state: State, card: Rule) -> None:
    state.pile = plus(state.pile, card)
    state.top = (card, *state.top)


def _into_pile(state: State, card: Rule) -> None:
    """The game puts it anywhere but on top."""
    if len(state.top) > 1 or (state.top and state.buried):
        state.lose_order(below=1)  # it may land among cards whose places we know
        state.pending = (GIVE_UP_ON_ORDER, *state.pending)
    elif state.pile and not state.top:
        state.buried = plus(state.buried, card)
    state.pile = plus(state.pile, card)


def _exhausted(state: State, card: Rule) -> None:
    _tell_cards_in_force(state, "any_exhausted")
    set_off(state, card.on.get("exhausted", ()))


def _made(state: State, step: Step) -> Rule:
    """A card that copies itself copies its cost too."""
    if state.playing and state.playing.name == step.card:
        return state.playing
    return printed(step.card)


def _add(state: State, step: Step) -> None:
    _to_hand(state, _made(state, step), amount_of(state, step))


def _add_discard(state: State, step: Step) -> None:
    state.discard = plus(state.discard, _made(state, step))


def _put_away(state: State, _: Step) -> None:
    card = _in_play(state)
    if card.goes_to == "exhaust" or (card.type == "skill" and state.granted("free skills")):
        _exhausted(state, card)
    elif card.goes_to == "discard":
        state.discard = plus(state.discard, card)
    elif card.goes_to == "pile":
        _into_pile(state, card)


def shuffle_in(state: State, cards: Cards) -> None:
    state.pile = plus(state.pile, *cards)
    state.top = state.buried = ()
    state.order_lost = False


def _shuffle_in_hand(state: State, _: Step) -> None:
    shuffle_in(state, state.hand)
    state.hand = ()


def _shuffle_in_discards(state: State, _: Step) -> None:
    shuffle_in(state, state.discard)
    state.discard = ()


def _draw(state: State, cards: int) -> None:
    """Drawing is left to luck, so all that happens here is to fix how many cards are due."""
    cards = min(cards, FULL_HAND - len(state.hand))
    if state.can_draw and cards > 0:
        state.pending = (step("take", cards), *state.pending)


EFFECTS: dict[str, Callable[[State, Step], None]] = {
    "hit": _hit,
    "boosted hit": _boosted_hit,
    "block": _block,
    "strength": _strength,
    "energy": _energy,
    "vulnerable": _vulnerable,
    "no draw": _no_draw,
    "keep": _keep,
    "enter wrath": lambda state, _: _change_stance(state, "wrath"),
    "enter calm": lambda state, _: _change_stance(state, "calm"),
    "exit stance": lambda state, _: _change_stance(state, None),
    "scry": _scry,
    "hurt": _hurt,
    "grow": _grow,
    "upgrade everything": lambda state, _: state.change_every_card(upgraded),
    "add": _add,
    "add discard": _add_discard,
    "bury": lambda state, step: _into_pile(state, _made(state, step)),
    "put away": _put_away,
    "shuffle in hand": _shuffle_in_hand,
    "shuffle in discards": _shuffle_in_discards,
    "draw": lambda state, step: _draw(state, amount_of(state, step)),
    "fill hand": lambda state, step: _draw(state, step.amount - len(state.hand)),
}


# Verbs that act on a card that is picked. It has already been taken from its pile.


def _discard(state: State, card: Rule, _: Step) -> None:
    state.discard = plus(state.discard, card)
    set_off(state, card.on.get("discarded", ()))


class Pick(NamedTuple):
    source: str  # the field of State that the card comes from
    action: str  # in the words of a question
    do: Callable[[State, Rule, Step], None]


PICKS = {
    "discard": Pick("hand", "discard", _discard),
    "exhaust": Pick("hand", "exhaust", lambda state, card, _: _exhausted(state, card)),
    "upgrade": Pick("hand", "upgrade", lambda state, card, _: _to_hand(state, upgraded(card))),
    "copy": Pick("hand", "copy", lambda state, card, step: _to_hand(state, card, 1 + step.amount)),
    "put back": Pick("hand", "put on top", lambda state, card, _: _to_top(state, card)),
    "retrieve": Pick("discard", "put on top", lambda state, card, _: _to_top(state, card)),
    "recall": Pick("discard", "take", lambda state, card, _: _to_hand(state, card)),
    "seek": Pick("pile", "take", lambda state, card, _: _to_hand(state, card)),
}

AMONG: dict[str, Callable[[Rule], bool]] = {
    "card": lambda _: True,
    "attack": lambda card: card.type == "attack",
    "skill": lambda card: card.type == "skill",
    "non-attack": lambda card: card.type != "attack",
    "attack or power": lambda card: card.type in ("attack", "power"),
    "upgradable": lambda card: upgraded(card) is not card,
    "returns on stance": lambda card: card.returns_on == "stance",
    "returns on scry": lambda card: card.returns_on == "scry",
}


def _strikes(state: State) -> int:
    """The card in play counts itself. When it is played again, it has been put away."""
    cards = state.hand + state.pile + state.discard
    return sum("Strike" in card.name for card in cards) + (PUT_AWAY in state.pending)


def _attacks_in_hand(state: State) -> int:
    return sum(card.type == "attack" for card in state.hand)


MEASURES: dict[str, Callable[[State], int]] = {
    "count": lambda state: state.count,
    "block": lambda state: state.block,
    "energy": lambda state: state.energy,
    "strength": lambda state: state.strength,
    "skill": lambda state: sum(card.type == "skill" for card in state.hand),
    "card to draw": lambda state: len(state.pile),
    "strike": _strikes,
}

CONDITIONS: dict[str, Callable[[State, Step], bool]] = {
    "later": lambda *_: True,
    "if vulnerable": lambda state, _: state.vulnerable,
    "if in wrath": lambda state, _: state.stance == "wrath",
    "if in calm": lambda state, _: state.stance == "calm",
    "if no attacks": lambda state, _: not _attacks_in_hand(state),
    "if discards": lambda state, _: bool(state.discard),
    "if ordered": lambda state, _: bool(state.top or state.buried),
    "if among first": lambda state, step: state.played <= step.limit,
}


class Need(NamedTuple):
    """A condition for playing a card, which is still in the hand."""

    words: str
    is_met: Callable[[State], bool]


NEEDS = {
    "only attacks": Need(
        "every card in your hand is an attack",
        lambda state: _attacks_in_hand(state) == len(state.hand),
    ),
    "no other attack": Need(
        "it is the only attack in your hand", lambda state: _attacks_in_hand(state) == 1
    ),
    "empty pile": Need("your draw pile is empty", lambda state: not state.pile),
    "attack to draw": Need(
        "your draw pile holds an attack", lambda state: any(map(AMONG["attack"], state.pile))
    ),
    "skill to draw": Need(
        "your draw pile holds a skill", lambda state: any(map(AMONG["skill"], state.pile))
    ),
}
