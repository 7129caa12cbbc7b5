"""Count the signed ways to mark one stretch of cards. `streak.py` says what a mark is."""

from collections import Counter, defaultdict
from functools import cache, lru_cache
from itertools import accumulate, product
from math import comb, perm
from operator import add
from typing import NamedTuple

from deckodds._runs.polynomial import Polynomial, multiply
from deckodds._runs.stretches import ByLength, Stretches

_KEPT = 1_000  # sets of colours whose marks are kept for later stretches


class Piece(NamedTuple):
    """The part of a mark that lies at one end of a stretch."""

    size: int  # of its colour
    cards: int  # modulo the streak's length


class _Colour(NamedTuple):
    """One colour in a stretch."""

    pieces: tuple[int, ...]  # the cards in each, modulo the streak's length
    size: int


# Item m maps k to the signed ways to make m whole marks, in order, and to choose the k cards
# that fill them and the pieces.
Marked = list[Polynomial]


class Marks:
    """The marks for streaks of `length`, in colours of these `sizes`."""

    def __init__(self, deck: Stretches, sizes: list[int], length: int) -> None:
        self.deck = deck
        self.sizes = sizes
        self.length = length
        self._cached_deals = cache(self._deals)
        self._cached_marks = lru_cache(_KEPT)(self._marks)
        self._plain = [_Colour((), size) for size in sizes]
        # The ways to deal the free cards, when k are marked.
        self._free = [perm(deck.cards - k, deck.reach - k) for k in range(deck.reach + 1)]

    def fits(self, piece: Piece | None) -> bool:
        """Whether a stretch has the cards for such a piece."""
        if piece is None:
            return True
        fewest = piece.cards or self.length
        return fewest <= min(piece.size, self.deck.reach)

    def between(self, opening: Piece | None, ending: Piece | None) -> ByLength:
        """The ways to mark a stretch between two pieces.

        The opening carries on a mark of one given colour. The ending may be any colour of its size.
        """
        colours = self._plain
        if opening:
            colours = _with_piece(colours, self.sizes.index(opening.size), opening)
        # The colours are sorted, so that a stretch and its mirror image share their work.
        if ending is None:
            return self._cached_deals(tuple(sorted(colours)))
        found: Counter[int] = Counter()
        for i, size in enumerate(self.sizes):
            if size == ending.size:
                found.update(self._cached_deals(tuple(sorted(_with_piece(colours, i, ending)))))
        return found

    def _deals(self, colours: tuple[_Colour, ...]) -> ByLength:
        """Spread the free cards over the gaps around the marks. A running total fills one gap."""
        deck = self.deck
        deals = [0] * (deck.reach + 1)
        for by_cards in reversed(self._cached_marks(colours)):
            row = [0] * len(deals)
            for k, ways in by_cards.items():
                row[k] = ways * self._free[k]
            deals = list(accumulate(map(add, deals, row)))
        # With no joker, a stretch is the whole deck or else what the game has left.
        whole_or_last = (deck.reach, (deck.horizon - 1) % deck.cards + 1)
        lengths = range(1, len(deals)) if deck.jokers else whole_or_last
        return {k: deals[k] for k in lengths if deals[k]}

    def _marks(self, colours: tuple[_Colour, ...]) -> Marked:
        if len(colours) == 1:
            return self._marks_in_one(colours[0])
        return self._marks_of_both(
            self._cached_marks(colours[:-1]), self._cached_marks(colours[-1:])
        )

    def _marks_in_one(self, colour: _Colour) -> Marked:
        top = min(colour.size, self.deck.reach)

        def every_lap_from(cards: int) -> Polynomial:
            return dict.fromkeys(range(cards, top + 1, self.length), 1)

        # A whole mark counts -1 at each multiple of the length, and +1 at one card more.
        mark = multiply(every_lap_from(self.length), {0: -1, 1: 1}, top)
        signs = {0: 1}
        for cards in colour.pieces:
            signs = multiply(signs, every_lap_from(cards or self.length), top)
        marked = []
        while signs:
            marked.append({k: sign * perm(colour.size, k) for k, sign in signs.items()})
            signs = multiply(signs, mark, top)
        return marked

    def _marks_of_both(self, these: Marked, those: Marked) -> Marked:
        """Put two sets of colours in one stretch, with their marks in any order."""
        reach = self.deck.reach
        most_marks = reach // self.length
        both: Marked = [defaultdict(int) for _ in range(len(these) + len(those) - 1)]
        for (i, first), (j, second) in product(enumerate(these), enumerate(those)):
            if i + j > most_marks:
                continue
            into = both[i + j]
            orders = comb(i + j, i)
            for b, ways in second.items():
                ways *= orders
                for a, others in first.items():
                    if a + b <= reach:
                        into[a + b] += ways * others
        return both[: most_marks + 1]


def _with_piece(colours: list[_Colour], i: int, piece: Piece) -> list[_Colour]:
    """The same colours, with a piece of mark in colour `i`."""
    changed = list(colours)
    changed[i] = _Colour(tuple(sorted((*colours[i].pieces, piece.cards))), piece.size)
    return changed
