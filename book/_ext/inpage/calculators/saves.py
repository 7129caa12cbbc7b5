"""Read the file of a Slay the Spire run, which the page sends in base64."""

from base64 import b64decode
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from deckodds import spire
from deckodds.book import SNECKO_EYE_DRAW, quantity
from inpage.calculators.fields import Form
from inpage.calculators.replies import Reply
from inpage.calculators.spire_lists import plain_list


def saved_run(form: Form) -> Reply:
    """The fields of `relic`, with what to say of them there and in a fight."""
    run = _read_run(form)
    draw = run.draw - SNECKO_EYE_DRAW if "Snecko Eye" in run.relics else run.draw
    read = f"Read {form.fields['name']}: {quantity(len(run.deck), 'card')}."
    in_a_fight = "Relics count only for the energy that they give on every turn."
    if run.confused:
        in_a_fight += (
            " You are Confused, so set the cost of each card that enters your hand."
            " Cards yet to be drawn count at their printed cost, so a chance can be too high."
        )
    return {
        "fill": {"list": plain_list(run.deck), "energy": run.energy, "draw": draw},
        "said": {
            "relic": f"{read} With its other relics, you have {run.energy} energy and draw {draw}.",
            "lethal": f"{read} {in_a_fight}",
        },
    }


def _read_run(form: Form) -> spire.Run:
    """Under the player's own name for the file, and with no folder, since a refusal quotes it."""
    path = Path(Path(form.fields["name"]).name)
    with TemporaryDirectory() as folder, chdir(folder), form.blaming("file"):
        path.write_bytes(b64decode(form.text("file")))
        return spire.read(path)
