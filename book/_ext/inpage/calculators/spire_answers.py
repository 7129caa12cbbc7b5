"""The calculators for Slay the Spire's own cards."""

from base64 import b64decode
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import deckodds as do
from deckodds import spire
from deckodds.book import blame, chance, number
from inpage.calculators.fields import FieldError, Form
from inpage.calculators.replies import Reply, chance_of


def relic(form: Form) -> Reply:
    with form.blaming("list"):
        deck = spire.deck(form.deck())
    form.show(deck, _real(form.view["deck"]["doubts"]))
    draw, energy = form.number("draw"), form.number("energy")
    worths = {
        "Cards": {card.name: 1 for card in deck},
        "Damage": spire.damage(deck),
        "Block": spire.block(deck),
    }
    table, changes = [["Average turn", "Without", "With Snecko Eye", "Change"]], {}
    for name, values in worths.items():
        with form.blaming("list"):
            without = do.best(deck, values, draw=draw, energy=energy).mean()
            more = min(draw + 2, len(deck))
            snecko = do.best(deck, values, draw=more, energy=energy, confused=True).mean()
        changes[name] = number(snecko - without, 2, sign=True)
        table.append([name, number(without, 2), number(snecko, 2), changes[name]])
    value = f"{changes['Cards']} cards, {changes['Damage']} damage, {changes['Block']} block"
    uncounted = spire.uncounted(deck)
    names = f"Not counted in damage or block: {', '.join(uncounted)}."
    caption = "Each row spends the whole turn on that one thing, at printed numbers."
    return {
        "sentence": f"Snecko Eye's change to a turn: {value}",
        "value": value,
        "also": _few("Not counted", uncounted),
        "blocks": [{"table": table, "caption": caption}] + [{"text": names}] * bool(uncounted),
    }


def saved(form: Form) -> Reply:
    """The fields of `relic` from a run's file, which the page sends in base64."""
    with TemporaryDirectory() as folder:
        (path := Path(folder, "run")).write_bytes(b64decode(form.text("file")))
        try:
            run = spire.read(path)
        except ValueError as error:
            words = blame(error)[1].replace(repr(str(path)), "That file")
            raise FieldError("file", words) from None
    cards = "\n".join(f"{n}x {card.name}" for card, n in run.deck.counts().items())
    draw = run.draw - 2 * ("Snecko Eye" in run.relics)
    return {"fill": {"list": cards, "energy": run.energy, "draw": draw}}


def lethal(form: Form) -> Reply:
    piles, doubts, shown = {}, list[str](), {}
    for name in ("hand", "pile", "discard"):
        with form.blaming(name):
            piles[name] = spire.deck(form.listed(name, doubts) if form.text(name) else "")
        shown[name] = [[c.name, n, c.cost, _usual_cost(c)] for c, n in piles[name].counts().items()]
    form.view["piles"] = shown
    given = form.numbers("hp", "energy")
    given |= piles | {name: form.text(name) == "1" for name in ("vulnerable", "weak")}
    minus = form.text("strength").startswith(("-", "−"))
    form.fields["strength"] = form.text("strength")[minus:]
    with form.blaming("pile"):
        plan = spire.lethal(strength=form.number("strength", blank=0) * (1 - 2 * minus), **given)
    table = [["Play first", "Lethal"], *([name, chance(p)] for name, p in plan.options.items())]
    blocks: list[Reply] = [{"table": table}] * bool(plan.options)
    blocks += [{"text": f"Check how a list was read, at {doubt}"} for doubt in _real(doubts)]
    if plan.incomplete:
        beyond = "Whatever these do beyond a fixed number counts as nothing here"
        blocks.append({"text": f"{beyond}: {', '.join(plan.incomplete)}."})
    event = f"a kill, with {plan.first} first," if plan.first else "a kill"
    reply = chance_of(event, plan.chance, blocks, _few("Not fully modelled", plan.incomplete))
    if plan.incomplete:
        reply["sentence"] = reply["sentence"][:-1] + ", but the true chance may differ."
    return reply


def _few(what: str, names: tuple[str, ...]) -> str:
    """Short enough to stay in view with the answer. The whole list goes below the form."""
    more = f" and {len(names) - 2} more, below" * (len(names) > 2)
    return f"{what}: {', '.join(names[:2])}{more}." * bool(names)


def _real(doubts: list[str]) -> list[str]:
    """Every name is a known card's, so none is a title."""
    return [doubt for doubt in doubts if "could be a title" not in doubt]


def _usual_cost(card: do.Card) -> object:
    return next(iter(spire.deck(do.Deck([do.Card(card.name)])))).cost


SPIRE: dict[str, Callable[[Form], Reply]] = {each.__name__: each for each in (relic, saved, lethal)}
