"""Turn a search into advice: the best play, and of equally good ones the plainest."""

from fractions import Fraction
from functools import cache

from deckodds.spire import _play
from deckodds.spire._plan import Plan
from deckodds.spire._reach import can_use, reach
from deckodds.spire._rules import Rule, cheapness
from deckodds.spire._search import Search
from deckodds.spire._state import Cards, State
from deckodds.spire._traits import is_idle, traits
from deckodds.spire._without_luck import WithoutLuck

_MOST_MOVES_COUNTED = 6  # a longer kill is no plainer than any other
_MOST_LINES_COUNTED = 200


def plan_for(state: State) -> Plan:
    playable = [card for card in state.hand if not _play.obstacle(state, card)]
    moves = {card: _play.play(state, card) for card in playable}
    search = Search(state)
    chances = search.chances(moves)
    best = max(chances.values(), default=0)
    might_add = _partly_followed(_within_reach(state))
    cut_short = bool(search.cuts) or (search.was_lost and not might_add)

    @cache
    def merit(card: Rule) -> tuple[object, ...]:
        is_sure = chances[card] == 1
        moves_to_kill = _moves_to_kill(search.without_luck, moves[card]) if is_sure else 0
        return -chances[card], moves_to_kill

    def rank(card: Rule) -> tuple[object, ...]:
        return *merit(card), *_plainness(card, state, moves[card])

    def best_copy(name: str) -> Rule:
        copies = [card for card in moves if card.name == name]
        return min(copies, key=lambda card: (merit(card), cheapness(card)))

    options: dict[str, Fraction] = {}
    for card in sorted(moves, key=rank):
        options.setdefault(card.name, Fraction(chances[card]))
    return Plan(
        chance=Fraction(best),
        first=next(iter(options)) if best else None,
        options=options,
        incomplete=_partly_followed(state.hand + state.pile + state.discard + state.in_force),
        might_add=might_add,
        cut_short=cut_short,
        cards={name: best_copy(name).card() for name in options},
    )


def best_pick(state: State) -> Rule:
    """Of equally good picks, the one that keeps the most damage, and then the most use, in hand."""
    moves = {card: _play.pick(state, card) for card in _play.candidates(state)}
    search = Search(state)
    chances = search.chances(moves)

    def rank(card: Rule) -> tuple[object, ...]:
        after = moves[card]
        useful = sum(not is_idle(held, block_matters=False) for held in after.hand + after.top)
        return chances[card], search.without_luck.most(after) - after.hp, useful

    return max(moves, key=rank)


def is_partly_followed(card: Rule, others: Cards) -> bool:
    if card.followed == "minimum_block":
        return any(traits(other).reads_block for other in others)
    return card.followed == "minimum"


def _partly_followed(cards: Cards) -> tuple[str, ...]:
    return tuple(sorted({card.name for card in cards if is_partly_followed(card, cards)}))


def _within_reach(state: State) -> Cards:
    """With what these cards make. A card that is too dear may have been getting cheaper."""
    within = reach(state)
    cards = [card for card in within.cards if can_use(card, state, within.energy) or card.damage]
    return (*cards, *(made for card in cards for made in traits(card).makes))


def _plainness(card: Rule, before: State, after: State) -> tuple[object, ...]:
    """A card that does something, costs you no HP, is fully followed, looks ahead, hits hard."""
    verbs = traits(card).verbs
    helps = bool(verbs & {"draw", "strength", "vulnerable", "energy"})
    idle = is_idle(card, block_matters=False)
    stalling = _stalling(card, before, after)
    return idle, stalling, "hurt" in verbs, card.followed != "exact", not helps, after.hp


def _stalling(card: Rule, before: State, after: State) -> int:
    """0 for a play that cannot be part of an idle loop, 1 for one that uses energy, and else 2.

    Two Finesses can draw each other for ever, with the kill as sure as before and no nearer.
    """
    if after.hp < before.hp or card.goes_to != "discard" or not reach(before).shuffles:
        return 0
    return 1 if after.energy < before.energy else 2


def _moves_to_kill(without_luck: WithoutLuck, state: State) -> int:
    """How many more plays and picks the shortest kill takes, of those that need no luck."""
    states = [state]
    for moves in range(_MOST_MOVES_COUNTED):
        if any(each.hp <= 0 for each in states):
            return moves
        onward = {s.key(): s for each in states for s in without_luck.moves(each)}
        states = sorted(onward.values(), key=lambda each: each.hp)[:_MOST_LINES_COUNTED]
    return _MOST_MOVES_COUNTED
