"""Find the cards of a cost, such as "1-drop", "1 or 2 drop" or "cost 3 or less"."""

import re

import deckodds as do
from deckodds.book import quantity
from inpage.calculators.fields import FieldError
from inpage.calculators.wishes.amounts import NO_END, Amount, in_digits, is_amount, read_numbers
from inpage.calculators.wishes.names import TAP_LANDS, Cards, Names, answers_to

_NUMBERS = r"(\d[\d ,/+–-]*?(?:(?:or|to) \w+)?)"
_PHRASINGS = [
    re.compile(pattern)
    for pattern in (
        rf"{_NUMBERS}[ -]?(?:drops?|costs?|cmc|mv)(?: cards?)?",
        rf"{_NUMBERS}[ -]?(?:mana|energy) cards?",  # "3 mana" alone may mean three lands
        r"(\d+)[ -]?(?:drop|cost|mana|energy|cmc|mv)( or [a-z]+)(?: cards?)?",
        r"(?:cards? (?:that |with |of )?)?(?:cost(?:s|ing)?|cmc|mv|mana (?:value|cost)):? ?(.+)",
    )
]
_BASIC_LANDS = {"plains", "island", "swamp", "mountain", "forest"}
_MOST_TAGS = 10  # to stand for one range of costs


def find_by_cost(names: Names, text: str) -> Cards | None:
    """A player's own tags come first, such as "1-drop", since many lists give no costs."""
    costs = _costs_in(text)
    if not costs:
        return None
    tags = _tags_for(names, costs)
    if tags:
        return Cards(tags, " or ".join(tags), " or ".join(tags))
    _check_costs_are_known(names, costs)
    trait = f"of cost {' or '.join(map(_in_words, costs))}"
    return names.those(trait, lambda card: _costs_one_of(card, costs))


def _costs_in(text: str) -> list[Amount]:
    for phrasing in _PHRASINGS:
        found = phrasing.fullmatch(in_digits(text.casefold()))
        numbers = re.sub(r"-(?=,| or)", "", "".join(found.groups())) if found else ""  # 1- or 2-
        if re.search(r"\d", numbers) and is_amount(numbers):
            return read_numbers(numbers)
    return []


def _tags_for(names: Names, costs: list[Amount]) -> tuple[str, ...]:
    """One tag for all the costs, or else a tag for each, or else none."""
    tags = dict.fromkeys(tag for card in names.copies for tag in card.tags)
    meanings = {tag: _costs_in(tag) for tag in tags}
    for groups in ([costs], [[cost] for cost in _one_by_one(costs)]):
        if all(group in meanings.values() for group in groups):
            return tuple(tag for tag, meaning in meanings.items() if meaning in groups)
    return ()


def _one_by_one(costs: list[Amount]) -> list[Amount]:
    if any(high - low >= _MOST_TAGS for low, high in costs):
        return costs
    return [Amount(cost, cost) for low, high in costs for cost in range(low, high + 1)]


def _check_costs_are_known(names: Names, costs: list[Amount]) -> None:
    """A card with no cost might be one of those wished for, and a land at cost 0 is not."""
    spells = [card for card in names.copies if not _is_land(card)]
    unknown = [card for card in spells if card.cost is None]
    tags = ", then ".join(f"“{_as_a_tag(cost)}”" for cost in _one_by_one(costs))
    advice = f"Type {tags} in the tag box above, and tap its cards"
    if len(unknown) == len(spells):
        raise FieldError("wishes", f"This list gives no costs. {advice}")
    if unknown:
        cards = quantity(sum(names.copies[card] for card in unknown), "card")
        problem = f"This list gives no cost for {cards}, such as {unknown[0].name}"
        raise FieldError("wishes", f"{problem}. {advice}, or tag those as “land” if they are")
    if any(card.name.lower() in _BASIC_LANDS and _costs_one_of(card, costs) for card in spells):
        raise FieldError("wishes", f"A land would count as costing 0. {TAP_LANDS}")


def _is_land(card: do.Card) -> bool:
    return answers_to(card, "land") or answers_to(card, "lands")


def _costs_one_of(card: do.Card, costs: list[Amount]) -> bool:
    if _is_land(card) or not isinstance(card.cost, int):
        return False
    return any(low <= card.cost <= high for low, high in costs)


def _as_a_tag(cost: Amount) -> str:
    return f"{cost.low}-drop" if cost.low == cost.high else f"cost {_in_words(cost)}"


def _in_words(cost: Amount) -> str:
    if cost.high == NO_END:
        return f"{cost.low} or more"
    return str(cost.low) if cost.low == cost.high else f"{cost.low} to {cost.high}"
