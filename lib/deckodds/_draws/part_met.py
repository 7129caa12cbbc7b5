"""Follow what is left of each wish, as the cards are dealt one group at a time."""

from collections import defaultdict

from deckodds._draws.wishes import Needs
from deckodds._guards.limits import WORK
from deckodds._guards.work import Meter

MET = 0  # the number of the wish that has no needs left
FAILED = -1
_NEARLY_FULL = 6  # with fewer places than this left, a hand drops the wishes that cannot fit
ONLY_FAILED = frozenset([FAILED])
# Wishes are kept to the end, so their memory is measured apart, at a step for about 3 bytes.
_WISH_STEPS = 130  # a wish, its number, and their places in the tables
_NEED_STEPS = 6  # a need that it shares with the wish that it came from
_CHANGED_STEPS = 40  # a need of its own


class PartMet(dict[Needs | None, int]):
    """A number for each part-met wish, so that the hands that share it advance it only once."""

    def __init__(self, overlap: int) -> None:
        self[()] = MET
        self[None] = FAILED
        self.needs: dict[int, Needs] = {}
        # For so many more cards, the wishes that cannot be met.
        self.hopeless = {room: {FAILED} for room in range(_NEARLY_FULL)}
        self._overlap = overlap  # the most keys that one card matches
        self._with_key: dict[int, list[int]] = defaultdict(list)
        self._meter = Meter(WORK, "keeping track of what is left of these wishes")

    def __missing__(self, wish: Needs) -> int:
        changed = min(len(wish), self._overlap)
        self._meter.charge(_WISH_STEPS + _NEED_STEPS * len(wish) + _CHANGED_STEPS * changed)
        number = len(self)
        self[wish] = number
        self.needs[number] = wish
        fewest_by_key = {}
        for key, fewest, _ in wish:
            self._with_key[key].append(number)
            fewest_by_key[key] = fewest
        matches = sum(fewest_by_key.values())
        for room, wishes in self.hopeless.items():
            if matches > room * self._overlap:
                wishes.add(number)
        return number

    def with_any(self, keys: frozenset[int]) -> set[int]:
        """The wishes that have a need for any of these keys."""
        return set().union(*(self._with_key[key] for key in keys))

    def after(
        self, wishes: frozenset[int], keys: frozenset[int], k: int, finished: set[int]
    ) -> dict[int, int]:
        """What each wish becomes after `k` cards that match `keys`. No more match `finished`."""
        return {wish: self[_needs_left(self.needs[wish], keys, k, finished)] for wish in wishes}


def _needs_left(needs: Needs, keys: frozenset[int], k: int, finished: set[int]) -> Needs | None:
    """The needs that are still in doubt, or None if the wish has failed."""
    left = []
    for need in needs:
        key, fewest, most = need
        if key not in keys:
            left.append(need)
        elif most is not None and k > most:
            return None
        elif key in finished:
            if k < fewest:
                return None
        elif most is not None:
            left.append((key, max(0, fewest - k), most - k))
        elif k < fewest:
            left.append((key, fewest - k, None))
    return tuple(left)
