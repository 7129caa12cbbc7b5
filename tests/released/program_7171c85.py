"""A user's program, written against release 7171c85. It must print the same in every later one.

7171c85/answers.json is what it printed there. Never record it again from later code.
"""

# The calls are text, which ruff cannot see into.
# ruff: noqa: F401
import io
import json
import pickle
from base64 import b64encode
from contextlib import redirect_stdout
from fractions import Fraction
from itertools import cycle
from pathlib import Path
from tempfile import TemporaryDirectory

import deckodds as do
from deckodds import Card, Deck, Distribution, book, spire
from released.program_38936d4 import DECK, HAND, ODD, RUNS, drawn

MAGIC = Deck.from_counts({"Land": 24, "Elf": 4, "Bolt": 4, "other": 28})
HEADED = "Creatures (4)\n4 Llanowar Elves\n\nLands (24)\n20 Forest\n4 Karplusan Forest"
SPIRE = spire.deck("4 strike\n4 Defend_R\nBash+1\nTwin Strike\nIron Wave\nWhirlwind\nWound")
PILE = "2 Strike\n2 Defend\nBash\nTwin Strike\nCarnage"
FINISHED = {"master_deck": ["Bash+1", "Strike_R", "Ghostly"], "relics": ["Snecko Eye", "Sozu"]}
UNFINISHED = {"cards": [{"id": "Zap", "upgrades": 1}], "relics": ["Anchor"], "red": 4}
# As a downloaded notebook holds them: each question's answer, digits and well-known mistakes.
BOXES = b64encode(b'{"1.1 a": ["5/7", 3, {"2/7": "That is the miss."}]}').decode()
ANSWERS = ["5/7", "10 in 14", "71,4 %", "0.714", "0.71", "71.4", "2/7", "0.5", "many"]


def cards(deck):
    return [(card.name, card.cost, card.tags, copies) for card, copies in deck.counts().items()]


def chances(distribution):
    return {value: str(chance) for value, chance in distribution.items()}


def lethal(**fight):
    plan = spire.lethal(**fight)
    return plan.chance, plan.first, dict(plan.options), plan.incomplete


def saved(data):
    with TemporaryDirectory() as folder:
        Path(folder, "save").write_bytes(data)
        run = spire.read(Path(folder, "save"))
    return cards(run.deck), run.relics, run.energy, run.draw, run.confused


def autosave(record):
    return b64encode(bytes(a ^ b for a, b in zip(json.dumps(record).encode(), cycle(b"key"))))


def checked(question, answer):
    with redirect_stdout(io.StringIO()) as printed:
        book.marker(BOXES)(question, answer)
    return printed.getvalue()


def blamed(call, **arguments):
    try:
        call(**arguments)
    except ValueError as error:
        return book.blame(error)


def csv_of(shown):
    return shown._repr_mimebundle_()["text/csv"].splitlines()


def strikes(hand):
    return hand.count("Strike")


CALLS = """
chances(do.best(DECK, {"Strike": 6, "Bash": 8})), do.best(DECK, {"Defend": 5}, energy=2).mean()
chances(do.best(SPIRE, spire.damage(SPIRE), draw=7, energy=4, confused=True))
do.mulligan(MAGIC, {"Elf": 1}), do.mulligan(MAGIC, {"Elf": 1, "Land": (2, 4)}, times=3, then=2)
do.mulligan(MAGIC, {"Elf": 1, "Land": 2}, {"Bolt": 2}, hand=4, then=1, rule="replace")
do.mulligan(MAGIC, {("Elf", "Bolt"): 2}, times=0), do.combo(DECK, {("Bash", "skill"): 3}, draw=5)
chances(do.deal(DECK, strikes, draw=5)), do.deal(DECK, lambda h: "Bash" in h, draw=5).mean()
chances(do.deal(DECK, lambda hand: strikes(hand) if "Bash" in hand else None, draw=3))
chances(do.deal(DECK, lambda h: do.hits(deck=7, wanted=5 - strikes(h), draw=2), draw=3))
sorted((strikes(hand), hand.count("skill"), chance) for hand, chance in do.hands(DECK, draw=2))
chances(HAND + HAND + 1), chances(sum([HAND, HAND])), chances(HAND.map(lambda k: k // 2))
chances(HAND.given(lambda k: k > 2)), HAND.quantile(0.9), RUNS.quantile(Fraction(99, 100))
(RUNS + RUNS).mean(), (RUNS + 1).exactly(2), HAND.table(numbers=True).round(9).to_dict()
DECK.count("attack"), DECK.count(("Bash", "Defend")), DECK.count(Card("Strike", 1, "attack"))
cards(DECK.tagged("big", "Bash", "skill")), sorted(DECK.grouped("attack").counts().values())
Deck.parse(HEADED).count("land"), do.combo(Deck.parse(HEADED), {"creature": 1}, draw=7)
Deck.parse(HEADED) == Deck.parse("4 Llanowar Elves\\n20 Forest\\n4 Karplusan Forest")
cards(SPIRE), cards(spire.deck(Deck([Card("bash", 0, "mine")]))), len(spire.names()) > 700
spire.damage(SPIRE), spire.block(SPIRE), spire.uncounted(SPIRE), spire.damage("Bludgeon+")
lethal(hp=24, hand="Pommel Strike\\n2 Strike\\n2 Defend", pile=PILE)
lethal(hp=20, hand="Bash\\nPommel Strike\\nStrike", pile="Strike", discard=PILE, energy=4)
lethal(hp=21, hand=spire.deck("Twin Strike\\nStrike"), strength=2, vulnerable=True, weak=True)
lethal(hp=99, hand="Strike\\nDefend")
spire.Plan(Fraction(1), "Bash", {"Bash": Fraction(1)}, ()).first
spire.Run(SPIRE, ("Sozu",), 4, 5, False).energy, pickle.loads(pickle.dumps(SPIRE)) == SPIRE
saved(json.dumps(FINISHED).encode()), saved(autosave(UNFINISHED))
saved(b'{"master_deck": ["Bash"')
spire.deck("No such card")
spire.lethal(hp=0, hand="Strike")
do.best(DECK, {"Zap": 1})
do.mulligan(MAGIC, {"Elf": 1}, rule="paris")
do.deal(DECK, strikes, draw=11)
book.deck_list(DECK), book.deck_list(ODD), book.deck_list(Deck([Card('"Ach! Hans, Run!"')]))
book.rows(HAND), book.cells(*book.rows(HAND)), book.rows(RUNS)[1][-1].value
len(book.rows(do.hits(deck=400, wanted=200, draw=100), every=True)[1])
[book.judge(typed, Fraction(5, 7), 3, {"2/7": "That is the miss."}) for typed in ANSWERS]
[checked("1.1 a", answer) for answer in (5 / 7, "71.4%", Fraction(2, 7), 0.7, ...)]
checked("9.9", 1)
book.ask(Fraction(5, 7), mistakes={Fraction(2, 7): "That is <the> miss."})._repr_html_()
blamed(do.hits, deck=7, wanted=4, draw=8), book.blame(ValueError("plain"))
csv_of(book.table([{"A": book.written("half", Fraction(1, 2)), "B": book.percent(0.25)}], "x"))
book.calculator("Try", "lethal", hp=24, hand=spire.deck("2 Strike"), weak=True)._repr_html_()
book.longest_game((26, 26), 5) >= 60, book.LIMITS["DECK"].most, book.LIMITS["DECK"].of
book.post("sources"), cards(book.starter_deck("Watcher")), drawn()
""".strip().splitlines()
