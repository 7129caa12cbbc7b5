"""Check the arguments that describe a turn, and make a position of them."""

from collections import Counter
from collections.abc import Iterable

from deckodds._cards.card import Card
from deckodds._cards.deck import Deck
from deckodds._guards import checks
from deckodds._guards.limits import FIGHT, VALUE
from deckodds._guards.refusals import refusal
from deckodds.spire._decks import deck_with_facts, facts_of
from deckodds.spire._rules import printed, rule_of, stays_in_force
from deckodds.spire._state import FULL_HAND, Cards, State, in_order, minus

_STANCES = "wrath", "calm"


def checked_piles(hand: object, pile: object, discard: object) -> tuple[Cards, Cards, Cards]:
    held = deck_with_facts("hand", hand)
    to_draw = deck_with_facts("pile", pile)
    discarded = deck_with_facts("discard", discard)
    if len(held) > FULL_HAND:
        problem = f"has {len(held)} cards, and a hand holds {FULL_HAND}"
        raise refusal("hand", _in_words(held), problem)
    size = len(held) + len(to_draw) + len(discarded)
    if len(to_draw) >= len(discarded):  # the larger pile takes the blame
        FIGHT.cap("pile", size, _in_words(to_draw))
    else:
        FIGHT.cap("discard", size, _in_words(discarded))
    return _rules_of(held), _rules_of(to_draw), _rules_of(discarded)


def checked_hp(hp: int) -> int:
    hp = checks.integer("hp", hp, "of HP for your cards to deal")
    VALUE.cap("hp", hp)
    if hp < 1:
        raise refusal("hp", hp, "leaves nothing for your cards to deal: give 1 or more")
    return hp


def checked_strength(strength: int) -> int:
    strength = checks.integer("strength", strength, "of Strength for your cards")
    VALUE.cap("strength", abs(strength), strength)
    return strength


def checked_total(name: str, total: int, of: str) -> int:
    total = checks.integer(name, total, of)
    VALUE.cap(name, total)
    if total < 0:
        raise refusal(name, total, f"is below 0, so it is no total {of}")
    return total


def checked_stance(stance: object) -> str | None:
    if stance is None:
        return None
    if isinstance(stance, str) and checks.folded(stance) in _STANCES:
        return checks.folded(stance)
    problem = "is not a stance in which to play cards: give None, 'wrath' or 'calm'"
    raise refusal("stance", stance, problem, ValueError if isinstance(stance, str) else TypeError)


def named_cards(argument: str, names: Iterable[str]) -> Cards:
    """In the order given. A lone name stands for a list of one."""
    names = [names] if isinstance(names, str) else names
    given = checks.first_items(argument, names, "names of cards", FIGHT.most)
    FIGHT.cap(argument, len(given), names)
    cards = (Card(checks.word(argument, name)) for name in given)
    return tuple(printed(facts_of(argument, card).name) for card in cards)


def cards_in_force(names: Iterable[str]) -> Cards:
    cards = named_cards("in_force", names)
    for card in cards:
        if not stays_in_force(card):
            problem = (
                "changes no later card this turn. Leave it out, and count any Strength it gave"
            )
            raise refusal("in_force", card.name, problem)
    return in_order(cards)


def cards_of_pile(argument: str, names: Iterable[str], pile: Cards) -> Cards:
    """The pile's own cards, which may have other costs than the printed ones."""
    found: Cards = ()
    for named in named_cards(argument, names):
        copies = [card for card in minus(pile, *found) if card.name == named.name]
        if not copies:
            raise refusal(argument, named.name, "is not among the cards in the draw pile")
        found += (copies[0],)
    return found


def forget_doubtful_places(state: State) -> None:
    """A name does not say which copy has that place, if the pile's copies differ."""
    copies = Counter(card.name for card in set(state.pile))
    for place, card in enumerate(state.top + state.buried):
        if copies[card.name] > 1:
            state.lose_order(below=place)
            return


def _rules_of(deck: Deck) -> Cards:
    return in_order(map(rule_of, deck))


def _in_words(deck: Deck) -> str:
    copies: Counter[str] = Counter()
    for card, count in deck.counts().items():
        copies[card.name] += count
    return ", ".join(f"{count} {name}" for name, count in copies.items())
