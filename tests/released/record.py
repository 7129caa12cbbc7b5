"""Record a new release, once, in a checkout of it whose site is built.

book/reference/building.md gives the steps. record_stored.py records the rest.
"""

import re
import sys
from urllib.parse import urlencode

from built import follow, read
from project import ROOT
from released.asking import answer, parameters, program_of
from released.release import write

SITE = ROOT / "_build" / "html"
MODULES = ("do", "do.simulate", "spire", "book")
# What only the site's own pages load, or Sphinx writes for itself.
UNLINKED = ("_static/", "_images/", ".buildinfo", "objects.inv", "searchindex.js")
# Ids that no link leads to: Sphinx's numbers and wrappers, and the forms' own wiring.
UNNAMED = re.compile(r"(id|index-|.*-solution-)\d+|(exercise|solution)-content|.*-(error|tags?)")
# Links that a reader's own use of a calculator leaves in the address bar.
TYPED = [
    ("relic", {"list": "4x Strike\n4 Defend\nBash+\nBludgeon", "energy": 4, "draw": 6}),
    ("lethal", {"hp": 19, "energy": 2, "strength": -1, "vulnerable": 1, "weak": ""}),
    ("lethal", {"hp": 12, "weak": 1, "hand": "Pommel Strike", "pile": "", "discard": "2 Bash"}),
    ("combo", {"list": "3 Fog\n9 Bog\n8 Elf", "tags": "land:Fog|Bog", "wishes": "2 to 3 lands"}),
    ("combo", {"wishes": "a Bash and at most two Defends\nStrike or Bash: 4", "draw": 6}),
    ("mulligan", {"list": "Lands\n12 Bog\n\nSpells\n18 Fog", "wishes": "3+ lands", "times": 1}),
    ("mulligan", {"hand": 3, "then": 2, "times": 1, "rule": "replace"}),
    ("mulligan", {"held": "5 Land\n2 Other", "times": 3, "free": 1, "taken": 2, "then": 3}),
    ("playable", {"list": "5 Strike\n4 Defend\nBash", "need": 3}),
    ("reds", {"n2": 9, "n3": "10 + 8", "n4": 3}),
    ("played", {f"n{k}": 2 * k for k in range(1, 8)}),
    ("longest", {f"n{k}": 12 - k for k in range(3, 9)}),
]


def library(release):
    program = program_of(release)
    known = vars(program)
    names = [f"{module}.{name}" for module in MODULES for name in eval(module, known).__all__]
    for kind in ("Deck", "Distribution"):
        names += [f"{kind}.{name}" for name in dir(known[kind]) if not name.startswith("_")]
    return {
        "calls": {call: answer(release, call) for call in program.CALLS},
        "parameters": {n: parameters(release, n) for n in names if callable(eval(n, known))},
        "colours": sorted(program.book.COLOUR),
        "limits": sorted(program.book.LIMITS),
    }


def anchors(page):
    names = dict.fromkeys(tag["id"] for tag in page.article.select("[id]"))
    return " ".join(name for name in names if not UNNAMED.fullmatch(name))


def site():
    names = sorted(p.relative_to(SITE).as_posix() for p in SITE.rglob("*") if p.is_file())
    pages = {name: read(SITE / name) for name in names if name.startswith("book/")}
    exercises = [tag for page in pages.values() for tag in page.select("div.exercise")]
    links = [a["href"] for page in pages.values() for a in page.select("a[href*='.html?']")]
    for name, fields in TYPED:
        query = urlencode({f"{name}.{field}": value for field, value in fields.items()})
        links.append(f"calculators.html?{query}#{name}")
    replies = {link: follow(link) for link in sorted(links)}
    return {
        "anchors": {name: anchors(page) for name, page in pages.items()},
        "files": [name for name in names if name not in pages and not name.startswith(UNLINKED)],
        "exercises": {e["id"]: e.select_one(".caption-number").text.strip() for e in exercises},
        "links": {link: reply.get("exact") or reply["value"] for link, reply in replies.items()},
    }


if __name__ == "__main__":
    (release,) = sys.argv[1:]
    write(release, "answers", library(release))
    write(release, "site", site())
