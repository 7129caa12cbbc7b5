"""Redo a chapter as its page does, in a Python that has only the standard library."""

import json
import subprocess
import sys
from pathlib import Path

import deckodds
import pages
from booksite.running.chapters import has_tag, load

_PROGRAM = """
import sys
sys.path[:0] = sys.argv[1:]
from inpage.jobs import do_job
print(do_job(input(), lambda news: print(news, file=sys.__stdout__)))
"""


def do_job(job):
    """The job's news, and its reply."""
    places = [Path(deckodds.__file__).parents[1], pages.BOOK / "_ext"]
    command = [sys.executable, "-I", "-S", "-c", _PROGRAM, *places]
    lines = subprocess.check_output(command, input=json.dumps(job), text=True).splitlines()
    *news, reply = map(json.loads, lines)
    return news, reply


def redo(chapter, inputs):
    """The last news of each step that these inputs reach, by its place among the page's steps."""
    notebook = load(pages.BOOK, chapter)
    (books,) = [cell.source for cell in notebook.cells if has_tag(cell, "parameters")]
    steps = [{"id": i, **step._asdict()} for i, step in enumerate(pages.steps(notebook))]
    place = [step["code"] for step in steps].index(books)
    code = "\n".join([books, *(f"{name} = {value!r}" for name, value in inputs.items())])
    news, reply = do_job({"steps": steps, "inputs": place, "code": code})
    assert "refusal" not in reply, reply
    ends = {item["id"]: item | {"printed": ""} for item in news if item.get("end")}
    for item in news:
        if "printed" in item:
            ends[item["id"]]["printed"] += item["printed"]
    del ends[place]
    return ends


def sentences(chapter, inputs):
    """What these inputs put into the chapter's sentences and captions, as text or as a link."""
    blocks = [block for news in redo(chapter, inputs).values() for block in news.get("blocks", [])]
    return [block.get("link") or block["text"] for block in blocks if "text" in block]
