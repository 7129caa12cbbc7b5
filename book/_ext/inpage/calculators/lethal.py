"""The calculator for the chance of a kill this turn."""

from deckodds import spire
from deckodds.book import chance
from inpage.blocks import Block
from inpage.calculators.fields import Form
from inpage.calculators.fight_view import show_fight
from inpage.calculators.piles import check_hand, read_piles
from inpage.calculators.replies import Reply, chance_reply, first_few, table_block


def lethal(form: Form) -> Reply:
    show_fight(form)
    piles = read_piles(form)
    check_hand(piles["hand"].deck)
    if not form.text("hp"):
        return {"sentence": "Give the enemy's HP, and deal your hand.", "blocks": []}
    with form.blaming("pile"):
        plan = spire.lethal(
            hp=form.number("hp"),
            energy=form.number("energy"),
            strength=form.signed_number_or_zero("strength"),
            vulnerable=form.is_ticked("vulnerable"),
            weak=form.is_ticked("weak"),
            hand=piles["hand"].deck,
            pile=piles["pile"].deck,
            discard=piles["discard"].deck,
        )

    doubts = [doubt for reading in piles.values() for doubt in reading.doubts]
    return chance_reply(
        f"a kill, with {plan.first} first," if plan.first else "a kill",
        plan.chance,
        _blocks(plan, doubts),
        also=first_few("Not fully modelled", plan.incomplete),
        caveat="the true chance may differ" if plan.incomplete else "",
    )


def _blocks(plan: spire.Plan, doubts: list[str]) -> list[Block]:
    blocks: list[Block] = []
    if plan.options:
        rows = [{"Play first": name, "Lethal": chance(p)} for name, p in plan.options.items()]
        blocks.append(table_block(rows))
    for doubt in doubts:
        blocks.append({"text": f"Check how a list was read, at {doubt}"})
    if plan.incomplete:
        beyond = "Whatever these do beyond a fixed number counts as nothing here"
        blocks.append({"text": f"{beyond}: {', '.join(plan.incomplete)}."})
    return blocks
