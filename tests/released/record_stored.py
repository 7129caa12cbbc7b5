"""Record what users store with a release, once, with that release's library and built site.

PYTHONPATH=CHECKOUT/lib:.:tests python -m released.record_stored RELEASE CHECKOUT
"""

import json
import re
import shutil
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

import matplotlib
from bs4 import BeautifulSoup
from playwright.sync_api import expect, sync_playwright

from released import stored
from released.release import write
from server import serving

DECK = "4x Strike\n4 Defend\nBash+\nBludgeon"
TYPED = {
    "combo": {"list": "3 Jötun Grunt\n9 Bog\n8 Молния", "wishes": "2 Bog", "draw": "7"},
    "playable": {"list": DECK, "need": "2"},
    "relic": {"list": DECK, "energy": "4"},
    "lethal": {"hp": "19", "hand": "Pommel Strike\nStrike", "pile": "2 Twin Strike\nDefend"},
    "mulligan": {"list": "Lands\n12 Bog\n\nSpells\n18 Fog", "wishes": "3+ lands"},
    "python": {"code": 'print("<b>Привет</b>", 6 * 7)'},
}
# One input of each chapter that a reader changes.
INPUTS = {
    "drawing": "DECK = 11",
    "combos": "DRAW = 4",
    "snecko": "ENERGY = 4",
    "snecko-decks": "ENERGY = 2",
    "runs": "JOKERS = 2",
    "streaks": "LENGTH = 6",
    "lethal": "ENERGY = 4",
    "mulligan": "TIMES = 1",
}
# The first answer is typed and left, the second is wrong, and the rest are right.
ANSWER_EVERY_BOX = """(boxes) => boxes.forEach((box, number) => {
  const input = box.querySelector("input");
  input.value = number === 1 ? "-7" : box.dataset.answer;
  input.dispatchEvent(new Event("input"));
  if (number) box.querySelector("button").click();
})"""
OPEN_EVERY_EDITOR = """(cells) => cells.forEach((cell) => {
  cell.querySelector(".tools button").click();
})"""
EDIT_EVERY_CELL = """async (editors, newInput) => {
  const { EditorView } = await import("@codemirror/view");
  const oldInput = new RegExp(`^${newInput.split(" ")[0]} = .*`, "m");
  editors.forEach((editor, number) => {
    const view = EditorView.findFromDOM(editor);
    const code = view.state.doc.toString();
    const edited = editor.closest(".tag_parameters") ? code.replace(oldInput, newInput) : code;
    const insert = `${edited}\\n# моё <${number}>`;
    view.dispatch({ changes: { from: 0, to: code.length, insert } });
  });
}"""
UNFOLD = "(folds) => folds.forEach((fold) => (fold.open = true))"


def deck_lists(checkout):
    lists = {}
    for path in sorted((checkout / stored.LISTS).glob("*/*")):
        if path.suffix not in (".json", ".pyc"):
            with suppress(ValueError):  # what a release refused, a later one may read
                lists[path.relative_to(checkout).as_posix()] = stored.cards_in(path)
    return lists


def notebook(site, course, name):
    """Each code cell of a notebook with solutions, with its answer filled in, and its output."""
    chapter = re.fullmatch(r"solutions/\d+-(.*)-solutions.ipynb", name)[1]
    page = BeautifulSoup((site / f"book/{chapter}.html").read_text("utf-8"), "html.parser")
    answers = (box["data-answer"] for box in page.select(".ask"))
    cells = [c["source"] for c in json.loads(course.read(name))["cells"] if "outputs" in c]
    cells = [c.replace("...", next(answers)) if c.startswith("check(") else c for c in cells]
    return list(zip(cells, stored.outputs_of(cells), strict=True))


def course_pack(site):
    with zipfile.ZipFile(site / "course.zip") as course:
        names = [name for name in course.namelist() if name.endswith(".ipynb")]
        solved = [name for name in names if name.startswith("solutions/")]
        return {"names": names} | {name: notebook(site, course, name) for name in solved}


def open_page(tab, address):
    tab.goto(address)
    expect(tab.locator(".unready")).to_have_count(0)


def use_calculators(tab, address):
    """Type a deck into each, and note what a later visit shows."""
    open_page(tab, address)
    tab.locator("details").evaluate_all(UNFOLD)
    for name, fields in TYPED.items():
        for field, text in fields.items():
            tab.locator(f"form[data-name={name}] [name={field}]").fill(text)
    tab.wait_for_function("location.search.includes('python.code=')")  # the last is stored
    open_page(tab, address)
    expect(tab.locator("form[data-state=busy]")).to_have_count(0)
    replies = {
        name: tab.locator(f"form[data-name={name}] .status strong").all_text_contents()
        for name in TYPED
    }
    return {"fields": stored.fields_on(tab), "replies": replies}


def work_through(tab, address, new_input):
    """Answer every question of a chapter and edit every cell, and return the marked answers."""
    open_page(tab, address)
    tab.locator(".ask").evaluate_all(ANSWER_EVERY_BOX)
    cells, editors = tab.locator(".live"), tab.locator(".cm-editor")
    cells.evaluate_all(OPEN_EVERY_EDITOR)
    expect(editors).to_have_count(cells.count())
    editors.evaluate_all(EDIT_EVERY_CELL, new_input)
    return stored.answers_on(tab)


def browser_storage(site):
    expect.set_options(timeout=300_000)
    with serving(site) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_context(service_workers="block", reduced_motion="reduce").new_page()
        tab.set_default_timeout(120_000)
        calculators = use_calculators(tab, f"{server.address}book/calculators.html")
        answers = {
            f"book/{chapter}": work_through(tab, f"{server.address}book/{chapter}.html", new_input)
            for chapter, new_input in INPUTS.items()
        }
        storage = dict(sorted(tab.evaluate("({ ...localStorage })").items()))
        scores = stored.scores_on(tab)
    return {"storage": storage, "answers": answers, "scores": scores} | calculators


if __name__ == "__main__":
    release, checkout = sys.argv[1], Path(sys.argv[2])
    matplotlib.use("Agg")
    write(release, "lists", {"cards": deck_lists(checkout)})
    write(release, "browser", browser_storage(checkout / "_build" / "html"))
    write(release, "course", course_pack(checkout / "_build" / "html"))
