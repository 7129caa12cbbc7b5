"""The chance of a kill this turn: the question, its checks and its answer."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from deckodds._cards.card import Card
from deckodds._cards.deck import Deck
from deckodds._display.numbers import chance
from deckodds._display.tables import csv_table, html_table, table_forms, text_table
from deckodds._guards import checks
from deckodds._guards.limits import ENERGY, FIGHT, VALUE
from deckodds._guards.refusals import refusal
from deckodds._guards.work import lethal_meter
from deckodds.spire._decks import facts_of, filled
from deckodds.spire._search import FULL_HAND, Move, Search, Stats


@dataclass(frozen=True, repr=False)
class Plan:
    """The answer from `lethal`. It shows as a table of first plays.

    `chance` is the chance of the kill with best play.
    `options` maps each card that you can play now to the chance if you play it first, best first.
    `first` is the best of them, or `None` if there is no chance.
    `incomplete` names the cards that do more than the model knows, and play as their numbers alone.

    >>> plan = do.spire.lethal(hp=12, hand="Anger\\nStrike\\nBludgeon", energy=1)
    >>> plan.chance, list(plan.options), plan.incomplete
    (Fraction(1, 1), ['Strike', 'Anger'], ('Anger',))
    """

    chance: Fraction
    first: str | None
    options: Mapping[str, Fraction]
    incomplete: tuple[str, ...]

    def __repr__(self) -> str:
        return text_table(self._cells(), self._summary())

    def _repr_html_(self) -> str:
        return html_table(self._cells(), self._summary())

    def _repr_mimebundle_(self, **_: object) -> dict[str, object]:
        note = [[self._warning(), ""]] if self.incomplete else []
        return table_forms(self._cells(), self._summary(), csv_table([*self._cells(), *note]))

    def _cells(self) -> list[list[str]]:
        return [["Play first", "Lethal"], *([name, chance(p)] for name, p in self.options.items())]

    def _summary(self) -> str:
        verdict = f"Play {self.first} first: {chance(self.chance)}" if self.first else "Not lethal"
        return f"{verdict}. {self._warning()}" if self.incomplete else verdict

    def _warning(self) -> str:
        names = ", ".join(self.incomplete)
        return f"Not fully modelled, so played as their listed numbers alone: {names}"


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
    hp, stats = _checked_numbers(hp, energy, strength, vulnerable, weak)
    moves = {card: _move(card) for cards in piles for card in cards.counts()}
    played = [[moves[card] for card in cards] for cards in piles]
    chances = Search(played, bool(weak), lethal_meter(sum(map(len, piles)))).options(hp, stats)

    def rank(card: Card) -> tuple[Fraction, int, int, int]:
        """Of two equally good plays, one that is fully known and does something goes first."""
        move, complete = moves[card], facts_of("hand", card).complete
        return chances[move], complete, move.draw + move.boosts, move.damage * move.hits

    options: dict[str, Fraction] = {}
    for card in sorted((c for c in piles[0] if moves[c] in chances), key=rank, reverse=True):
        options.setdefault(card.name, chances[moves[card]])
    best = max(options.values(), default=Fraction(0))
    incomplete = {card.name for card in moves if not facts_of("hand", card).complete}
    return Plan(best, next(iter(options)) if best else None, options, tuple(sorted(incomplete)))


def _checked_piles(hand: object, pile: object, discard: object) -> list[Deck]:
    piles = [filled("hand", hand), filled("pile", pile), filled("discard", discard)]
    if len(piles[0]) > FULL_HAND:
        raise refusal("hand", hand, f"has {len(piles[0])} cards, and a hand holds {FULL_HAND}")
    name, given = ("pile", pile) if len(piles[1]) >= len(piles[2]) else ("discard", discard)
    FIGHT.cap(name, sum(map(len, piles)), given)
    return piles


def _checked_numbers(
    hp: int, energy: int, strength: int, vulnerable: bool, weak: bool
) -> tuple[int, Stats]:
    VALUE.cap("hp", hp := checks.integer("hp", hp, "of HP for your cards to deal"))
    if hp < 1:
        raise refusal("hp", hp, "leaves nothing for your cards to deal: give 1 or more")
    ENERGY.cap("energy", energy := checks.count("energy", energy, "energy to play cards with"))
    strength = checks.integer("strength", strength, "of Strength for your cards")
    VALUE.cap("strength", abs(strength), strength)
    for name, flag in ("vulnerable", vulnerable), ("weak", weak):
        if not checks.is_bool(flag):
            problem = "must be True or False: does it change what your cards deal?"
            raise refusal(name, flag, problem, TypeError)
    return hp, (energy, strength, bool(vulnerable))


def _move(card: Card) -> Move:
    """All that a card does in the model, so that cards which act alike are equal."""
    facts = facts_of("hand", card)
    if card.cost == "unplayable":
        return Move()
    cost = card.cost if isinstance(card.cost, int) else 0
    gifts = bool(facts.vulnerable), facts.strength, facts.energy
    returns = not facts.exhaust and facts.type != "power"
    return Move(cost, facts.damage, facts.hits, *gifts, facts.draw, bool(facts.stops_draw), returns)
