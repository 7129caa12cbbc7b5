"""The most damage that a hand is sure to deal, whatever it draws."""

from collections.abc import Callable, Hashable, Iterator
from typing import NamedTuple

from deckodds.spire._plain_hands import PlainHands, draws, is_all_plain, numbers_of
from deckodds.spire._play import Wait, candidates, drawable, obstacle, pick, play, waits_for
from deckodds.spire._rules import Rule, printed
from deckodds.spire._state import Cards, State
from deckodds.spire._traits import Span, changes_stance, is_idle, traits, widest_span

_MOST_BOOSTS = 7  # to try in every order, for the sake of a bound


class Hand(NamedTuple):
    """What matters of a hand, if nothing is drawn."""

    cards: Cards
    plays: Cards  # those worth trying
    ignores_draws: bool  # more cards could do it no harm
    reads_block: bool
    draws: bool
    goes_on: bool  # it can do something more, though it draws nothing


class WithoutLuck:
    """Plays out hands with the piles taken away, so that many positions share one answer.

    A draw is ignored where more cards could do no harm. Any other luck ends the line of play.
    """

    def __init__(self, start: State, spend: Callable[..., bool]) -> None:
        fight = start.cards()
        self._plain = PlainHands(start, spend)
        self._has_hazard = any(traits(card).hazard for card in fight)
        self._has_returning = any(card.returns_on for card in fight)
        self._counts_plays = any(traits(card).counts_plays for card in fight)
        self._spend = spend
        self._unseen = (printed("Wound"),)  # so that a draw has something to wait for
        self._hands: dict[Hashable, Hand] = {}
        self._most: dict[Hashable, int] = {}

    def most(self, state: State) -> int:
        """The damage still to come."""
        if state.pending:
            return self._best_line(state)
        plain = self._as_plain_hand(state)
        if plain is not None:
            return self._plain.most(plain, numbers_of(state))
        hand = self._hand(state)
        if not hand.plays:
            return 0
        key = (
            hand.cards,
            state.energy,
            state.strength,
            state.vulnerable,
            state.stance,
            state.can_draw and not hand.ignores_draws,
            hand.reads_block and state.block,
            self._counts_plays and state.played,
            state.in_force,
        )
        most = self._most.get(key)
        if most is None:
            most = self._most[key] = self._best_line(state)
        return most

    def says_it_all(self, state: State) -> bool:
        """Whether no line of play can deal more than `most`."""
        plain = self._as_plain_hand(state)
        if plain is not None:
            return not (state.can_draw and draws(plain))
        hand = self._hand(state)
        return not (hand.goes_on or (hand.draws and state.can_draw))

    def judge_of_draws(self, state: State) -> Callable[[Cards], int | None]:
        """For a position that waits to draw, a quick chance for some draws: 1, 0, or else None."""
        is_whole_draw = state.pending[0].amount == drawable(state)[1]
        if self._has_hazard or state.in_force or not (is_whole_draw and state.ends_with_draw()):
            return lambda _: None
        plain, numbers, hp = self._plain, numbers_of(state), state.hp
        held = plain.hand(state.hand)
        can_draw = state.can_still_draw()

        def judge(drawn: Cards) -> int | None:
            hand = held + plain.hand(drawn)
            if plain.most(hand, numbers) >= hp:
                return 1
            return 0 if is_all_plain(hand) and not (can_draw and draws(hand)) else None

        return judge

    def falls_short_with_whole_pile(self, state: State) -> bool:
        """For a position that waits to draw: whether it falls short with the pile in hand."""
        cards = self._plain.hand(state.hand + state.pile)
        if self._has_hazard or state.in_force or not is_all_plain(cards):
            return False
        if self._plain.boosts_in(cards) > _MOST_BOOSTS:
            return False
        return self._plain.most(cards, numbers_of(state)) < state.hp

    def moves(self, state: State) -> Iterator[State]:
        """The positions that you can choose to move to."""
        if not state.pending:
            hand = self._hand(state)
            bare = self._bare(state, hand)
            yield from (play(bare, card) for card in hand.plays if not obstacle(bare, card))
        elif waits_for(state) is Wait.CHOICE:
            yield from (pick(state, card) for card in dict.fromkeys(candidates(state)))

    def _as_plain_hand(self, state: State) -> int | None:
        if self._has_hazard or state.in_force:
            return None
        hand = self._plain.hand(state.hand)
        return hand if is_all_plain(hand) else None

    def _best_line(self, state: State) -> int:
        most = 0
        for after in self.moves(state):
            if not self._spend():
                break
            most = max(most, state.hp - after.hp + self.most(after))
        return most

    def _bare(self, state: State, hand: Hand) -> State:
        bare = state.copy()
        bare.hand, bare.pile = hand.cards, self._unseen
        bare.discard = bare.top = bare.buried = ()
        bare.can_draw = state.can_draw and not hand.ignores_draws
        return bare

    def _hand(self, state: State) -> Hand:
        key = state.hand, state.in_force
        hand = self._hands.get(key)
        if hand is None:
            self._spend()
            hand = self._hands[key] = self._summary(*key)
        return hand

    def _summary(self, cards: Cards, in_force: Cards) -> Hand:
        local = [card for card in cards + in_force if not self._needs_piles(card)]
        kinds = [traits(card) for card in local]
        reads_block = any(kind.reads_block for kind in kinds)
        span = widest_span(local, reads_block)
        ignores_draws = span <= Span.HAND and not self._has_hazard
        plays = tuple(card for card in cards if card in local and card.cost != "unplayable")
        alone = span is Span.NUMBERS and not self._counts_plays
        if alone:
            plays = tuple(card for card in plays if _adds_damage(card, reads_block))
        return Hand(
            cards=plays if alone else cards,
            plays=tuple(dict.fromkeys(plays)),
            ignores_draws=ignores_draws,
            reads_block=reads_block,
            draws=any(kind.draws for kind in kinds),
            goes_on=len(local) < len(cards + in_force) or any(kind.lucky for kind in kinds),
        )

    def _needs_piles(self, card: Rule) -> bool:
        if self._has_returning and changes_stance(card):
            return True
        return traits(card).span is Span.PILES or _only_sifts(card)


def _only_sifts(card: Rule) -> bool:
    """As Acrobatics does. With no draw it seldom helps, and its choices are slow to try."""
    verbs = traits(card).verbs
    return (
        "draw" in verbs and len(verbs) > 1 and verbs <= {"draw", "discard", "exhaust", "put back"}
    )


def _adds_damage(card: Rule, block_matters: bool) -> bool:
    only_draws = not block_matters and traits(card).verbs <= {"block", "draw", "no draw"}
    return not (only_draws or is_idle(card, block_matters))
