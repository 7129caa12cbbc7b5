"""The chance of a long run somewhere in a game.

Within one stretch, streak-free deals are counted by the cluster method of Goulden and Jackson:
mark streaks with alternating signs, and leave every other card free. Between stretches, all that
matters is the run in progress.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate
from math import factorial, perm, prod
from operator import add

from deckodds._checks import colour_sizes, count, joker_count, watched
from deckodds._limits import GAME, RUN, WORK, steps
from deckodds._polynomial import Polynomial, multiply
from deckodds._stretches import Stretches
from deckodds._text import printable

Run = tuple[int, int]  # a run in progress: the size of its colour, and its length so far
_FRESH: Run = (0, 0)
Colour = tuple[int, int, int]  # its run before a stretch, its run at the end (0 if none), its size


def streak(
    colours: Sequence[int],
    /,
    *,
    length: int,
    cards: int,
    jokers: int = 1,
    colour: int | None = None,
) -> Fraction:
    """The chance that a game of `cards` coloured cards holds a run of `length` or more.

    The game starts from a fresh deck, and is reshuffled as for `run_lengths`.
    `colour` is an index into `colours`, and counts only that colour's runs.

    >>> round(float(streak((26, 26), length=5, cards=60)), 4)
    0.8325
    """
    everything, jokers = colour_sizes(colours), joker_count(jokers)
    sizes = watched(everything, colour)
    length, cards = count("length", length), count("cards", cards)
    GAME.check(cards, "cards={}", cards)
    if length == 0:
        return Fraction(1)
    if length > cards or not sizes or (jokers == 0 and length > 2 * max(sizes)):
        return Fraction(0)
    RUN.check(length, "length={}", length)
    game = _Game(Stretches(sum(everything), jokers, cards), sizes, length)
    WORK.check(game.work(), "a streak of length={} in cards={} from this deck", length, cards)
    runs = [_FRESH, *((size, so_far) for size in set(sizes) for so_far in range(1, length))]
    moves = {run: game.moves(run) for run in runs}
    # The value of _FRESH is the chance of no streak. That of a run is how much it changes this.
    values, scale = game.deck.follow({run: moves[run][_FRESH] for run in runs}, moves)
    return printable(1 - Fraction(values[_FRESH][cards], scale))


class _Game:
    """Streak-free stretches. A polynomial in x counts cards that must be of one colour."""

    def __init__(self, deck: Stretches, sizes: list[int], length: int) -> None:
        self.deck, self.sizes, self.length = deck, sizes, length
        self.stride = deck.reach // length + 1  # the power of a term is cards * stride + clusters
        self.repeats = dict.fromkeys(range(0, deck.reach + 1, length), 1)  # 1 / (1 - x**length)
        self.all_of = cache(deck.all_of)
        self.product, self.calm = cache(self._product), cache(self._calm)

    def work(self) -> int:
        """About how many steps the answer takes."""
        deck, kinds = self.deck, Counter(min(size, self.deck.reach) for size in set(self.sizes))
        edges = 1 + sum(min(self.length - 1, size) for size in kinds.elements())
        moves = edges**2 * deck.reach + 2 * self.length * sum(kinds.elements())
        if deck.jokers == 0:
            moves //= deck.reach
        most = max(kinds) // self.length + 1  # clusters in one colour
        terms = sum((most - clusters) * min(clusters + 2, self.length) for clusters in range(most))
        others = min(terms ** (len(self.sizes) - 1), self.stride * deck.reach)
        bits = max(kinds) * deck.cards.bit_length() // 2
        pairs = edges**2 * (1 + len(self.sizes) // 10)
        products = terms * others + deck.reach * (self.stride + 40)
        return steps(pairs * products, bits, bits) + deck.work(moves // 2, len(self.sizes) + 1)

    def moves(self, run: Run) -> dict[Run, dict[int, Fraction]]:
        """For each run that a stretch can end on, its chance with no streak, by stretch length."""
        size, before = run
        moves: dict[Run, dict[int, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
        mine = self.sizes.index(size) if before else None
        if not before or self._opening(before, size):
            moves[_FRESH].update(self.calm(self._colours(mine, before, None, 0)))
            for theirs, other in enumerate(self.sizes):
                for after in range(1, min(self.length - 1, other) + 1):
                    for cards, p in self.calm(self._colours(mine, before, theirs, after)).items():
                        moves[other, after][cards] += p
        for after in range(1, self.length) if before else ():
            # A stretch all of this colour adds to the run, where the count above starts a new one.
            miscounted = {0: 1, **self._opening(before, size)}
            for k, sign in [(-before, -1), *miscounted.items()]:
                if after + k in self.all_of(size):
                    moves[size, after][after + k] -= sign * self.all_of(size)[after + k]
        return moves

    def _colours(
        self, opens: int | None, before: int, closes: int | None, after: int
    ) -> tuple[Colour, ...]:
        """Sorted, so that colours of one size share their work."""
        colours = enumerate(self.sizes)
        return tuple(sorted((before * (i == opens), after * (i == closes), n) for i, n in colours))

    def _opening(self, before: int, size: int) -> Polynomial:
        """What a run of `before` changes: (x**length - x**(length - before)) / (1 - x**length)."""
        return multiply({self.length: 1, self.length - before: -1}, self.repeats, size)

    def _product(self, colours: tuple[Colour, ...]) -> Polynomial:
        """The signed ways to mark cards, times `_scale` over the orders of the clusters."""
        if len(colours) > 1:
            top = (self.deck.reach + 1) * self.stride - 1
            return multiply(self.product(colours[:-1]), self.product(colours[-1:]), top)
        before, after, size = colours[0]
        top = min(size, self.deck.reach)
        marked = self._opening(before, top) if before else {0: 1}
        if after:  # a closing run of exactly this length
            marked = multiply(marked, multiply({after: 1, after + 1: -1}, self.repeats, top), top)
        cluster = multiply({self.length: -1, self.length + 1: 1}, self.repeats, top)
        terms = {}
        for clusters in range(top // self.length + 1):
            weight = self._scale(size) // factorial(clusters)
            for k, sign in marked.items():
                terms[k * self.stride + clusters] = sign * perm(size, k) * weight
            marked = multiply(marked, cluster, top)
        return terms

    def _scale(self, size: int) -> int:
        return factorial(min(size, self.deck.reach) // self.length)

    def _calm(self, colours: tuple[Colour, ...]) -> dict[int, Fraction]:
        """The chance of no streak, with these runs at the two ends, by stretch length."""
        cards, reach = self.deck.cards, self.deck.reach
        rows = [[0] * (reach + 1) for _ in range(self.stride)]
        for power, ways in self.product(colours).items():
            k, clusters = divmod(power, self.stride)
            rows[clusters][k] = ways * factorial(clusters) * perm(cards - k, reach - k)
        deals = [0] * (reach + 1)
        for row in reversed(rows):  # each running total fills one more gap with free cards
            deals = list(accumulate(map(add, deals, row)))
        total = perm(cards, reach) * prod(map(self._scale, self.sizes))
        return {k: Fraction(deals[k], total) for k in range(1, reach + 1) if deals[k]}
