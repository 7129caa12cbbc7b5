"""Questions that were slow in an earlier release, timed beside it. Each runs in a new process."""

import json
import os
import subprocess
import sys

from project import ROOT

PROGRAM = """
import json, random, time, deckodds as do

def combos(wishes, names, size):
    rng, cards = random.Random(1), [f"card {{i}}" for i in range(names)]
    copies = {{card: size // names + (i < size % names) for i, card in enumerate(cards)}}
    wanted = [dict.fromkeys(rng.sample(cards, 3), 1) for _ in range(wishes)]
    return do.Deck.from_counts(copies), *wanted

times = []
while sum(times) < 3:  # seconds, so that a quick call outlasts a burst of noise
    start = time.process_time()
    try:
        answer = str({call})
    except ValueError:
        answer = None
    times.append(time.process_time() - start)
print(json.dumps([answer, sorted(times)[len(times) // 2]]))
"""
# The call, and how many times faster it should be. With no target, it need only be answered.
SLOW = {
    "Streak of 8 in 190 cards, 100 a colour, no joker": (
        "do.streak((100, 100), length=8, cards=190, jokers=0)",
        50,
    ),
    "60 three-card wishes over 28 names, 5 from 40": ("do.combo(*combos(60, 28, 40), draw=5)", 15),
    "Streak of 5 in 200 cards, colours of 16, 14, 12 and 10": (
        "do.streak((16, 14, 12, 10), length=5, cards=200)",
        1,
    ),
    "Streak of 8 in 312 cards, 156 a colour, no joker": (
        "do.streak((156, 156), length=8, cards=312, jokers=0)",
        None,
    ),
    "100 three-card wishes over 40 names, 5 from 60": (
        "do.combo(*combos(100, 40, 60), draw=5)",
        None,
    ),
}


def ask(checkout, call):
    """The answer, or None for a refusal, and the seconds that it took."""
    command = [sys.executable, "-c", PROGRAM.format(call=call)]
    env = os.environ | {"PYTHONPATH": str(checkout / "lib")}
    return json.loads(subprocess.check_output(command, env=env))


def run_beside(release, work):
    call, target = SLOW[work]
    (then, theirs), (now, ours) = ask(release, call), ask(ROOT, call)
    if now is None or then not in (None, now):
        sys.exit(f"The two releases disagree on {work}")
    theirs = then and float(f"{theirs:.3g}")
    return {"work": work, "target": target, "ours": float(f"{ours:.3g}"), "theirs": theirs}
