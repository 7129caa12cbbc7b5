"""The most value that a hand can pay for: the question and its checks."""

from collections import Counter
from collections.abc import Mapping

from deckodds._cards.deck import Deck, remembered_cards
from deckodds._cards.turn import CONFUSED_COSTS, Turn, checked_turn
from deckodds._chances.distribution import Distribution, distribution_of
from deckodds._guards import checks
from deckodds._guards.checks import folded
from deckodds._guards.limits import VALUE
from deckodds._guards.refusals import Item, refusal, suggestion
from deckodds._turns.knapsack import Kind, faces, hands_by_total


def best(
    deck: Deck,
    values: Mapping[str, int],
    /,
    *,
    draw: int = 5,
    energy: int = 3,
    confused: bool = False,
) -> Distribution:
    """The greatest total value, such as damage, that a hand of `draw` cards can pay for.

    `values` maps names to whole numbers of 0 or more, and other cards are worth 0.
    A name that the deck never had is refused.
    Costs work as in `playable`, and no card changes what another is worth.

    >>> deck = do.Deck.parse("name,count,cost\\nStrike,5,1\\nDefend,4,1\\nBash,1,2")
    >>> do.best(deck, {"Strike": 6, "Bash": 8}).mean()
    Fraction(31, 2)
    >>> do.best(deck, {"Strike": 6, "Bash": 8}, draw=7, confused=True).mean()  # Snecko Eye
    Fraction(1065853, 61440)
    """
    turn = checked_turn(deck, draw, energy, confused, None)
    kinds = _kinds(deck, _checked_values(deck, values), turn)
    return distribution_of("Best total", hands_by_total(kinds, turn))


def _checked_values(deck: Deck, values: Mapping[str, int]) -> dict[str, int]:
    """The values by folded name."""
    if not hasattr(values, "items"):
        problem = "is not a mapping from cards' names to their values, such as {'Strike': 6}"
        raise refusal("values", values, problem, TypeError)
    names = {folded(card.name): card.name for card in remembered_cards(deck)}
    worth: dict[str, int] = {}
    for name, given in values.items():
        if not isinstance(name, str):
            raise refusal("values", name, "is not the name of a card", TypeError)
        key = folded(name)
        if key not in names:
            hint = suggestion(name, names.values())
            raise refusal("values", name, f"is not the name of a card in the deck{hint}")
        item = Item("values", name)
        value = checks.count(item, given, "points for a card")
        VALUE.cap(item, value)
        if worth.get(key, value) != value:
            raise refusal(item, value, "is a second value for the same card")
        worth[key] = value
    return worth


def _kinds(deck: Deck, worth: Mapping[str, int], turn: Turn) -> Counter[Kind]:
    """The copies of each kind of card that could add to a total."""
    kinds: Counter[Kind] = Counter()
    for card, copies in deck.counts().items():
        value = worth.get(folded(card.name), 0)
        if value == 0:
            continue
        if card.cost == "X":
            kinds[Kind(value, (0,) * faces(turn))] += copies
        elif isinstance(card.cost, int):
            prices = tuple(CONFUSED_COSTS) if turn.confused else (card.cost,)
            kinds[Kind(value, prices)] += copies
    return kinds
