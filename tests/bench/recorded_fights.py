"""Time `lethal` on the recorded fights, and count how often it has the game's own chance."""

from statistics import median
from time import perf_counter

from spire.fights import lethal
from spire.recorded import FIGHTS

MEDIAN_TARGET = 0.1
WORST_TARGET = 3  # the aim is 2 s, and one run of one fight is a noisy measure


def time_fights():
    seconds, dealt = [], []
    for recorded in FIGHTS:
        start = perf_counter()
        plan = lethal(**recorded.fight)
        seconds.append(perf_counter() - start)
        if recorded.kind == "dealt":
            dealt.append((plan, recorded.chance))
    return {
        "fights": len(seconds),
        "median": float(f"{median(seconds):.2g}"),
        "worst": float(f"{max(seconds):.2g}"),
        "dealt": len(dealt),
        "too_high": sum(plan.chance > chance for plan, chance in dealt),
        "equal": sum(plan.chance == chance for plan, chance in dealt),
        "exact": sum(plan.exact for plan, _ in dealt),
        "certain": sum(chance == 1 for _, chance in dealt),
        "certain_found": sum(plan.chance == 1 for plan, _ in dealt),
    }


def meets_targets(row):
    return row["median"] < MEDIAN_TARGET and row["worst"] < WORST_TARGET
