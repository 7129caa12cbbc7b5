"""The chance of a kill this turn: the question and its checks."""

from fractions import Fraction

from deckodds._cards.card import Card
from deckodds._cards.deck import Deck
from deckodds._guards import checks
from deckodds._guards.limits import FIGHT, POSITIONS, VALUE
from deckodds._guards.refusals import refusal
from deckodds._guards.work import Meter
from deckodds.spire._decks import deck_with_facts, facts_of
from deckodds.spire._plan import Plan
from deckodds.spire._search import FULL_HAND, Move, Search, Stats

_CHANGES_DAMAGE = "does it change what your cards deal?"


def lethal(
    *,
    hp: int,
    hand: Deck | str,
    pile: Deck | str = "",
    discard: Deck | str = "",
    energy: int = 3,
    strength: int = 0,
    vulnerable: bool = False,
    weak: bool = False,
) -> Plan:
    """The chance of dealing `hp` damage to one enemy this turn, with best play.

    `hand`, `pile` and `discard` are each a `Deck` or a deck list, and the pile's order is unknown.
    `strength` and `weak` are yours, and `vulnerable` is the enemy's. Add its block to `hp`.
    Cards may draw, and give Strength, Vulnerable and energy. An X cost counts as 0.
    A hand holds 10 cards, and the discard pile is shuffled back at most once.

    >>> do.spire.lethal(
    ...     hp=24,
    ...     hand="Pommel Strike\\n2 Strike\\n2 Defend",
    ...     pile="2 Strike\\n2 Defend\\nBash\\nTwin Strike\\nCarnage",
    ... )
       Play first       Lethal
    Pommel Strike  2/7 (28.6%)
           Strike  1/7 (14.3%)
           Defend           0%
    Play Pommel Strike first: 2/7 (28.6%)
    """
    piles = _checked_piles(hand, pile, discard)
    hp = _checked_hp(hp)
    stats = _checked_stats(energy, strength, vulnerable)
    weak = checks.flag("weak", weak, _CHANGES_DAMAGE)
    moves: dict[Card, Move] = {}
    for cards in piles:
        moves |= {card: _move(card) for card in cards.counts()}
    as_moves = [[moves[card] for card in cards] for cards in piles]
    size = sum(map(len, piles))
    meter = Meter(POSITIONS, "a turn that can draw so many of these {} cards", size)
    chances = Search(as_moves, weak, meter.charge).options(hp, stats)
    return _plan(piles[0], moves, chances)


def _plan(hand: Deck, moves: dict[Card, Move], chances: dict[Move, Fraction]) -> Plan:
    """The first plays by name, best first."""

    def rank(card: Card) -> tuple[Fraction, bool, int, int]:
        """Of two equally good plays, one that is fully known and does something goes first."""
        move = moves[card]
        return chances[move], _is_complete(card), move.draw + move.boosts, move.damage * move.hits

    playable = [card for card in hand if moves[card] in chances]
    options: dict[str, Fraction] = {}
    for card in sorted(playable, key=rank, reverse=True):
        options.setdefault(card.name, chances[moves[card]])
    best = max(options.values(), default=Fraction(0))
    first = next(iter(options)) if best else None
    incomplete = {card.name for card in moves if not _is_complete(card)}
    return Plan(best, first, options, tuple(sorted(incomplete)))


def _is_complete(card: Card) -> bool:
    return bool(facts_of("hand", card).complete)


def _checked_piles(hand: object, pile: object, discard: object) -> list[Deck]:
    held = deck_with_facts("hand", hand)
    to_draw = deck_with_facts("pile", pile)
    discarded = deck_with_facts("discard", discard)
    if len(held) > FULL_HAND:
        raise refusal("hand", hand, f"has {len(held)} cards, and a hand holds {FULL_HAND}")
    size = len(held) + len(to_draw) + len(discarded)
    if len(to_draw) >= len(discarded):  # the larger pile takes the blame
        FIGHT.cap("pile", size, pile)
    else:
        FIGHT.cap("discard", size, discard)
    return [held, to_draw, discarded]


def _checked_hp(hp: int) -> int:
    hp = checks.integer("hp", hp, "of HP for your cards to deal")
    VALUE.cap("hp", hp)
    if hp < 1:
        raise refusal("hp", hp, "leaves nothing for your cards to deal: give 1 or more")
    return hp


def _checked_stats(energy: int, strength: int, vulnerable: bool) -> Stats:
    energy = checks.energy(energy)
    strength = checks.integer("strength", strength, "of Strength for your cards")
    VALUE.cap("strength", abs(strength), strength)
    return energy, strength, checks.flag("vulnerable", vulnerable, _CHANGES_DAMAGE)


def _move(card: Card) -> Move:
    """All that a card does in the model, so that cards which act alike are equal."""
    if card.cost == "unplayable":
        return Move()
    facts = facts_of("hand", card)
    return Move(
        cost=card.cost if isinstance(card.cost, int) else 0,
        damage=facts.damage,
        hits=facts.hits,
        vulnerable=bool(facts.vulnerable),
        strength=facts.strength,
        energy=facts.energy,
        draw=facts.draw,
        stops_draw=bool(facts.stops_draw),
        returns=not facts.exhaust and facts.type != "power",
    )
