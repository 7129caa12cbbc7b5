"""A user's program, written against release 38936d4. It must print the same in every later one.

38936d4/answers.json is what it printed there. Never record it again from later code.
"""

# The calls are text, which ruff cannot see into.
# ruff: noqa: F401
import copy
import dataclasses
import pickle
from collections import Counter
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory

import matplotlib.pyplot as plt

import deckodds as do
from deckodds import Card, Deck, Distribution, book

STRIKE, BASH = Card("Strike", 1, ["attack"]), Card("Bash", 2, ("attack", "starter"))
DECK = Deck.from_counts({STRIKE: 5, Card("Defend", 1, "skill"): 4, BASH: 1})
ODD = Deck.from_costs([0, 1, 1, 2, "X", 3, "unplayable", 1, 5])
HAND, RUNS = do.hits(deck=7, wanted=4, draw=5), do.run_lengths((26, 26))
LISTS = {
    "typed": "# mine\n4x Strike\nDéfense x3\n1 Urza’s Saga (MH2) 259 *F*\n\nSideboard\n2 Negate\n",
    "short": "1 Æther",
    "table": 'Card;Qty;Energy;Tags\r\nCafé;5;1;attack|basic\r\n"Élan; Vital";1,0;X;\r\n',
    "quotes": 'name\tcount\n"Brims" Barone, Midway Mobster\t1\n "Ach! Hans, Run!" \t2\n',
}
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def read(name, encoding):
    with TemporaryDirectory() as folder:
        Path(folder, "deck").write_bytes(LISTS[name].encode(encoding))
        return Deck.read(Path(folder, "deck"))


def summary(d):
    chances = [(d.exactly(k), d.at_least(k), d.at_most(k)) for k in (-1, 1, 3)]
    return chances, d.mean(), d.variance(), round(d.std(), 9), d.median(), d.mode()


def drawn():
    """What a notebook's figure puts on its axes."""
    with plt.rc_context():
        book.use_style()
        ax = book.figure(1, 2, height=2, sharey=True)[0]
        book.cards(ax, "AB", [book.COLOUR["wanted"], book.COLOUR["pale"]], x=1, y=2)
        book.label(ax, 0, 0, "line", book.COLOUR["Snecko Eye"], 4, 4)
        book.percent_ticks(ax.yaxis)
    return [t.get_text() for t in ax.texts], len(ax.patches), ax.yaxis.get_major_formatter()(0.25)


CALLS = """
do.exactly(3, 2, 1, 1), do.at_least(1, 2, 5, 9), do.at_most(2, 3, 2, 0)
do.hits(deck=3, wanted=1, draw=5.0, discard=12, wanted_in_discard=3)
do.hits(deck=10_000, wanted=5_000, draw=1_000)
do.draws_until(deck=9, wanted=3, need=2), do.draws_until(deck=52, wanted=4).mean()
do.combo(DECK, {"bash": 1, "Strike": 2}, {"skill": [3, 4]}, {"attack": (0, 0)}, draw=5)
do.playable(DECK), do.playable(ODD, draw=7, energy=4, confused=True, forced="cost 5")
do.first_run([3, 2, 2]), do.run_count((4, 3)), do.longest_run((5, 3, 0), colour=1)
do.run_lengths((3, 2), jokers=0), do.run_lengths((3, 2, 2), jokers=2, colour=0)
do.streak((26, 26), length=5, cards=60), do.streak((4, 2, 3), length=3, cards=30, jokers=2)
do.streak((5, 3), length=6, cards=21, jokers=0, colour=0), do.streak((1, 1), length=0, cards=0)
do.simulate.playable(ODD, draw=4, confused=True, forced="Cost X", hands=999, seed=3).to_dict()
do.simulate.run_lengths((6, 4), jokers=2, runs=9_999, seed=3).to_csv(lineterminator=";")
summary(HAND), summary(RUNS), summary(Distribution({-1: 0.1, 3: Fraction(1, 3), 4: 0}))
list(HAND.items()), [k for k, _ in do.run_lengths((2, 2)).items()][-2:], HAND._repr_html_()
HAND.table().to_csv(lineterminator=";"), HAND.table().astype(float).round(9).to_dict()
list(RUNS.table().index), [round(float(bar.get_height()), 9) for bar in HAND.plot().patches]
HAND == Distribution({2: 2, 3: 4, 4: 1}), len({HAND, RUNS, copy.deepcopy(HAND)}), HAND == RUNS
isinstance(RUNS, Distribution), pickle.loads(pickle.dumps([RUNS, DECK])) == [RUNS, DECK]
BASH, BASH.name, BASH.cost, BASH.tags, Card(name="a", cost="x", tags="b"), Card("Zap")
BASH == Card("BASH", 2, ["Starter", "attack"]), dataclasses.replace(BASH, cost=0), len({BASH, BASH})
list(Deck([STRIKE, BASH, Card("STRIKE", 1, "attack")]) + BASH + Deck([STRIKE])), len(DECK)
ODD, list(ODD), DECK - "bash" - STRIKE - Deck([STRIKE]), Deck.from_counts({"A": 2, "B": 0})
BASH in DECK, Card("Bash") in DECK, 1 in DECK, DECK == Deck(reversed(list(DECK))), bool(Deck([]))
Counter(card.name for card in Deck.parse(LISTS["typed"]))
do.hits(deck=7, wanted=4, draw=8)
do.hits(deck="7", wanted=4, draw=5)
do.combo(DECK, {"Zap": 1}, draw=5)
do.playable(Deck.parse("5 Zap"))
DECK - "Zap"
DECK + 1
Deck.parse("Zap 4")
RUNS.exactly(501)
book.chance(Fraction(5, 7)), book.chance(Fraction(1, 3), 2), book.fraction(Fraction(53, 27), 3)
book.percent(0.5), book.percent(Fraction(1, 3), 3), book.number(1234.5), book.number(1, 2, sign=1)
book.table([{"Cards": 1, "Chance": "<1%"}, {"Cards": "2", "Chance": "5/7 (71.4%)"}], "Caption")
book.ask(Fraction(5, 7), digits=4)._repr_html_()
book.calculator("Try", "playable", list=DECK, confused=True, colours=(2, 3))._repr_html_()
book.compare({2: 30, 3: 55, 4: 15}, HAND).cells.round(6).to_dict(), book.Fit.__name__
[round(getattr(book.compare({2: 3, 3: 55}, HAND), n), 6) for n in ("chi_square", "degrees", "p")]
book.post("overlap")["neow"], book.post("snecko")["hands"], book.post("runs")["tally"]
book.STARTERS, book.starter_deck("Silent", bane=True), drawn()
""".strip().splitlines()
CALLS += [f"read({name!r}, {encoding!r})" for name in LISTS for encoding in ENCODINGS]
