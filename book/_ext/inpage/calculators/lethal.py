"""The calculator for the chance of a kill this turn, and the next step towards it."""

from deckodds import spire
from deckodds.book import chance
from inpage.blocks import Block
from inpage.calculators.fields import Form
from inpage.calculators.fight_view import show_advice, show_fight, state_in_words
from inpage.calculators.piles import read_piles
from inpage.calculators.replies import Reply, chance_reply, first_few, table_block
from inpage.calculators.turns import answers_so_far, asking_turn, turn_in

_IF_IT_MATCHES = "If the fight below matches your game, the chance"


def lethal(form: Form) -> Reply:
    show_fight(form)
    if not form.text("hp"):
        return _with_no_chance("Give the enemy's HP, and the cards in your hand.")
    if form.number("hp") == 0:
        return _with_no_chance("The enemy is dead.", "Start a new fight, or give another's HP.")
    asking = asking_turn(form)
    if asking:
        return _question(form, asking)
    turn = turn_in(form)
    if not turn.hand and not form.text("report"):
        return _with_no_chance("Give the cards in your hand.", state_in_words(turn))
    return _advice(form, turn)


def _with_no_chance(sentence: str, also: str = "") -> Reply:
    return {"sentence": sentence, "also": also, "blocks": []}


def _question(form: Form, turn: spire.Turn) -> Reply:
    with form.blaming("pile"):
        best = turn.advice
    if best:
        show_advice(form, "answers", best)
    hint = f"Choose {best.name}, below your hand." if best else "Tap it below your hand."
    answers = answers_so_far(form)
    so_far = f"So far: {', '.join(card.name for card in answers)}. " if answers else ""
    return _with_no_chance(f"{turn.question} {hint}", so_far + state_in_words(turn))


def _advice(form: Form, turn: spire.Turn) -> Reply:
    with form.blaming("pile"):
        plan = turn.plan()
    if plan.first:
        show_advice(form, "hand", plan.cards[plan.first])
    also = [state_in_words(turn)]
    if not plan.exact:
        also.append(first_few("Might add to it", plan.might_add))
        also.append("Not every line was tried." if plan.cut_short else "")
    unchecked = bool(form.text("note"))  # an earlier card may have done more than the fields say
    if unchecked:
        also.insert(0, "See the note below your hand.")
    else:
        also.append(turn.note)  # of a card in force, which no correction can allow for
    blocks = [*_options(plan, unchecked), *_doubts(form), *_why_a_floor(plan)]
    reply = _verdict(plan, unchecked, blocks)
    if unchecked and plan.chance:
        reply["sentence"] = reply["sentence"].replace("The chance", _IF_IT_MATCHES, 1)
    return reply | {"also": " ".join(filter(None, also))}


def _verdict(plan: spire.Plan, unchecked: bool, blocks: list[Block]) -> Reply:
    event = f"a kill, with {plan.first} first," if plan.first else "a kill"
    if plan.chance == 1 or (plan.exact and not unchecked):
        return chance_reply(event, plan.chance, blocks)
    if not plan.chance:
        value = "No kill found"
        return {"sentence": f"{value}, but there may be one.", "value": value, "blocks": blocks}
    value = f"at least {chance(plan.chance)}"
    return {"sentence": f"The chance of {event} is {value}.", "value": value, "blocks": blocks}


def _options(plan: spire.Plan, unchecked: bool) -> list[Block]:
    if not plan.options:
        return []
    header = "Lethal, at least" if plan.might_add or plan.cut_short or unchecked else "Lethal"
    rows = [{"Play first": name, header: chance(p)} for name, p in plan.options.items()]
    return [table_block(rows)]


def _doubts(form: Form) -> list[Block]:
    doubts = [doubt for reading in read_piles(form).values() for doubt in reading.doubts]
    return [{"text": f"Check how a list was read, at {doubt}"} for doubt in doubts]


def _why_a_floor(plan: spire.Plan) -> list[Block]:
    blocks: list[Block] = []
    if plan.might_add:
        words = "These are played as a safe minimum, and might add to a chance"
        blocks.append({"text": f"{words}: {', '.join(plan.might_add)}."})
    if plan.cut_short:
        blocks.append({"text": "Some lines of play were left untried, and might add to a chance."})
    return blocks
