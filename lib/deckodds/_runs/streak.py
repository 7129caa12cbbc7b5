"""The chance of a long run somewhere in a game.

We count the games with no streak by inclusion and exclusion (Goulden and Jackson's cluster method).
Call the streak's length L. A *mark* is a row of L or more cards that are required to be one colour.
Take every way to lay marks on a game without overlap, leave all other cards free, and multiply the
marks' signs: a mark of k cards counts -1 if k is a multiple of L, +1 if k is one more, and else 0.
The signs over any run of L or more then cancel, so only the games with no streak are left.

A *stretch* is the cards between two reshuffles. It starts from a fresh deck, so all that it needs
to know of the past is whether a mark is *open*, begun but not ended. Since signs repeat every L
cards, an open mark is described by its colour, and by its cards so far modulo L.

So there are two steps. `marks.py` counts the ways to mark one stretch, given the pieces of mark at
its two ends. `Stretches.follow` chains stretches into a game, with the open mark as its state.
Colours of the same size behave alike, so a state names a size and not a colour.
"""

from bisect import bisect_right
from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial

from deckodds._display.numbers import printable
from deckodds._guards.checks import count
from deckodds._guards.colours import joker_count
from deckodds._guards.limits import GAME, RUN, WORK
from deckodds._guards.work import steps
from deckodds._runs.colours import checked_colours
from deckodds._runs.marks import Marks, Piece
from deckodds._runs.stretches import ByLength, Stretches, following_steps

State = Piece | None  # the mark that is open, if any

_PRODUCTS_FOR_A_CARD = 40  # in dealing a stretch, besides one for each number of marks
_COLOURS_IN_A_ROUND = 10  # each ten colours add the products of one more round of mixing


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

    >>> round(float(do.streak((26, 26), length=5, cards=60)), 4)
    0.8325
    """
    sizes, deck = checked_colours(colours, colour)
    jokers = joker_count(jokers)
    length = count("length", length)
    cards = count("cards", cards)
    GAME.cap("cards", cards)
    if length == 0:
        return Fraction(1)
    if length > cards or _is_too_long_for_any_game(length, sizes, jokers):
        return Fraction(0)
    RUN.cap("length", length)
    work = _streak_steps(sizes, deck, jokers, length, cards)
    WORK.check(work, "a streak of {} in a game of {} cards from this deck", length, cards)
    return printable(1 - _no_streak(Stretches(deck, jokers, cards), sizes, length))


def _is_too_long_for_any_game(length: int, sizes: list[int], jokers: int) -> bool:
    """With no joker, a run can cross only one reshuffle."""
    return not sizes or (jokers == 0 and length > 2 * max(sizes))


def _no_streak(deck: Stretches, sizes: list[int], length: int) -> Fraction:
    marks = Marks(deck, sizes, length)
    if deck.jokers == 0 and deck.horizon <= deck.cards:  # the game is a single stretch
        return Fraction(marks.between(None, None).get(deck.horizon, 0), deck.orders)

    every_state: list[State] = [None]
    for size in sorted(set(sizes)):
        every_state += [Piece(size, so_far) for so_far in range(length)]
    endings = [state for state in every_state if marks.fits(state)]
    followed = [state for state in every_state if not _is_implied(state, length)]
    numbers = {state: i for i, state in enumerate(followed)}
    moves = [_moves_from(state, marks, endings, numbers) for state in followed]
    # A game can end only with no mark open.
    ends: list[ByLength] = [row.get(numbers[None], {}) for row in moves]
    chances = deck.follow(ends, [list(row.items()) for row in moves])
    last = deque(chances, maxlen=1).pop()
    return Fraction(*last)


def _is_implied(state: State, length: int) -> bool:
    """Whether a state is left out, since the other states of its mark tell its chance.

    The signs for a mark's L states add up to 0, and so do their chances. To go to state 0 is
    therefore to go to each of the others, negated. That pays in a colour with L cards or more.
    """
    return state is not None and state.cards == 0 and length <= state.size


def _moves_from(
    state: State, marks: Marks, endings: list[State], numbers: dict[State, int]
) -> dict[int, Counter[int]]:
    """By the number of the next state, the signed ways for one stretch to lead there."""
    moves: dict[int, Counter[int]] = defaultdict(Counter)
    for to, sign, ways in _next_stretches(marks, state, endings):
        if to in numbers:
            _add_signed(moves[numbers[to]], sign, ways)
        elif to is not None:  # it is implied
            for so_far in range(1, marks.length):
                _add_signed(moves[numbers[Piece(to.size, so_far)]], -sign, ways)
    return moves


def _next_stretches(
    marks: Marks, state: State, endings: list[State]
) -> Iterator[tuple[State, int, ByLength]]:
    """Each kind of stretch that can follow a state: the state that it leaves, a sign, its ways."""
    openings: list[tuple[int, State]] = [(1, None)]
    if state is not None:
        size, so_far = state
        # The piece that ends an open mark brings it to one past a multiple of L, or to a multiple.
        openings = [
            (1, Piece(size, (1 - so_far) % marks.length)),
            (-1, Piece(size, -so_far % marks.length)),
        ]
        # Or else the whole stretch lies inside the mark, which stays open.
        for k, ways in marks.deck.all_of(size).items():
            yield Piece(size, (so_far + k) % marks.length), 1, {k: ways}
    for sign, opening in openings:
        if marks.fits(opening):
            for ending in endings:
                yield ending, sign, marks.between(opening, ending)


def _add_signed(total: Counter[int], sign: int, ways: ByLength) -> None:
    if sign > 0:
        total.update(ways)
    else:
        total.subtract(ways)


def _streak_steps(sizes: Sequence[int], deck: int, jokers: int, length: int, game: int) -> int:
    """The work of marking a stretch between each pair of pieces, and then of following the game."""
    reach = min(deck, game)
    usable = [min(size, reach) for size in set(sizes)]  # the cards that a stretch can hold
    products = _products_for_a_stretch(len(sizes), max(usable), reach, length)
    bits = max(usable) * deck.bit_length() // 2  # the ways to choose half of a colour, in order
    if jokers == 0 and game <= deck:  # the game is a single stretch
        return steps(products, bits, bits)

    pieces = 1 + sum(min(length - 1, cards) for cards in usable)  # no piece is one kind
    # A move joins two pieces, or lies inside one mark, and may have any length.
    moves = pieces**2 * reach + 2 * length * sum(usable)
    if jokers == 0:  # every stretch is then the whole deck
        moves //= reach
    marking = steps(products * pieces**2, bits, bits)
    # About half of the lengths are too short for their pieces. Free cards act as one more colour.
    return marking + following_steps(moves // 2, len(sizes) + 1, deck, jokers, game)


def _products_for_a_stretch(colours: int, largest: int, reach: int, length: int) -> int:
    """The products in mixing the colours' marks, and then in dealing the free cards round them."""
    marks = reach // length + 1  # the numbers of marks that a stretch can hold
    in_one = largest // length + 1  # and that one colour can
    # With m marks, a colour has a term for each further lap, and for each card past a whole lap.
    terms = sum((in_one - m) * min(m + 2, length) for m in range(in_one))
    other_terms = min(terms ** (colours - 1), marks * reach)
    products: int = terms * other_terms + reach * (marks + _PRODUCTS_FOR_A_CARD)
    return products * (1 + colours // _COLOURS_IN_A_ROUND)


def longest_game(colours: Sequence[int], length: int, jokers: int = 1) -> int:
    """The most cards in a game for which `streak` takes this question."""
    sizes, deck = checked_colours(colours)
    jokers = joker_count(jokers)
    length = count("length", length)
    if length == 0 or _is_too_long_for_any_game(length, sizes, jokers):
        return GAME.most
    if length > RUN.most:  # only a game that is too short to hold it
        return min(length - 1, GAME.most)
    work = partial(_streak_steps, sizes, deck, jokers, length)
    games_within_limit = bisect_right(range(length, GAME.most + 1), WORK.most, key=work)
    return length - 1 + games_within_limit
