"""Time the races, large questions and chapters. It fails on a disagreement or a missed target."""

import argparse
import json
import os
import platform
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from bench import in_browser, mulligan_races, races, recorded_fights, spire_races
from bench.slow import SLOW, run_beside
from released.release import unpack

RACES = races.RACES + spire_races.RACES + mulligan_races.RACES
LARGE = races.LARGE | mulligan_races.LARGE
# The shell forks, so that the peak memory is not inherited from this process.
ALONE = """
import resource, sys, time, deckodds as do
start = time.perf_counter()
str({call})
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(time.perf_counter() - start, peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024))
"""
BLOCK = 25  # calls by one side before the other has its turn


def timed(side, given):
    start = perf_counter()
    answer = side(*given)
    return perf_counter() - start, answer


def run_race(race):
    def check(given, ours, theirs):
        if not race.agree(given, ours, theirs):
            sys.exit(f"The two sides disagree on {race.work}: {given}")

    first, *rest = race.inputs
    check(first, race.ours(*first), race.theirs(*first))
    ours, theirs = [], []
    step = BLOCK if len(rest) > BLOCK else 1
    for start in range(0, len(rest), step):
        ours += [timed(race.ours, given) for given in rest[start : start + step]]
        theirs += [timed(race.theirs, given) for given in rest[start : start + step]]
    for given, (_, mine), (_, other) in zip(rest, ours, theirs, strict=True):
        check(given, mine, other)
    seconds = [
        median(t for t, _ in side) * by for side, by in zip((ours, theirs), race.scale, strict=True)
    ]
    row = {"work": race.work, "peer": race.peer, "target": race.target, "calls": len(rest)}
    return row | {"ours": float(f"{seconds[0]:.3g}"), "theirs": float(f"{seconds[1]:.3g}")}


def run_alone(work, call):
    command = ["sh", "-c", '"$@"; exit', "sh", sys.executable, "-c", ALONE.format(call=call)]
    seconds, megabytes = map(float, subprocess.check_output(command).split())
    return {"work": work, "seconds": round(seconds, 3), "megabytes": round(megabytes)}


def machine():
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = [line.partition(": ")[2] for line in lines if line.startswith("model name")]
    packages = ", ".join(f"{name} {version(name)}" for name in ("numpy", "scipy", "icepool"))
    processor = names[0] if names else platform.machine()
    return f"{processor}, {os.cpu_count()} cores, Python {platform.python_version()}, {packages}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--record", type=Path, help="write the figures to this JSON file")
    record = parser.parse_args().record
    figures, missed = {"machine": machine(), "races": [], "large": [], "chapters": []}, []
    print(figures["machine"])

    def report(work, words, met):
        print(f"{work:54}{words}{'' if met else '  MISSED'}", flush=True)
        if not met:
            missed.append(work)

    for row in map(run_race, RACES):
        ratio = row["theirs"] / row["ours"]
        words = f"{row['ours']:9.3g} s, {ratio:,.1f} times as fast as {row['peer']}"
        words += f" (target {row['target']:,})" if row["target"] else ""
        figures["races"].append(row)
        report(row["work"], words, ratio >= (row["target"] or 0))
    row = figures["lethal"] = recorded_fights.time_fights()
    words = f"{row['median']:9.3g} s at the median, and {row['worst']} s at worst"
    report(f"Lethal, on {row['fights']} recorded fights", words, recorded_fights.meets_targets(row))
    with TemporaryDirectory() as folder:
        release = unpack("38936d4", Path(folder), "lib")
        for row in (run_beside(release, work) for work in SLOW):
            ratio = row["theirs"] and row["theirs"] / row["ours"]
            words = f"{ratio:,.1f} times as fast as 1.0.0" if ratio else "refused by 1.0.0"
            met = not row["target"] or ratio >= row["target"]
            report(row["work"], f"{row['ours']:9.3g} s, {words}", met)
    for work, call in LARGE.items():
        row = run_alone(work, call)
        seconds = 60 if "length=500" in call else 10  # that one is here for its memory
        met = row["seconds"] < seconds and row["megabytes"] < (300 if "simulate" in call else 1_000)
        figures["large"].append(row)
        report(work, f"{row['seconds']:9.3f} s, {row['megabytes']} MB", met)
    figures["loading"], figures["chapters"] = in_browser.time_chapters()
    for row in figures["chapters"]:
        words = f"{row['opening']:9.3f} s to its opening answer, {row['whole']:.3f} s in all"
        print(f"{row['chapter']:54}{words}")
    if record:
        record.write_text(json.dumps(figures, indent=1, ensure_ascii=False) + "\n", "utf-8")
    sys.exit(f"Targets missed: {'; '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
