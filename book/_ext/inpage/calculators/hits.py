"""The calculator for wanted cards."""

import deckodds as do
from deckodds.book import fraction, quantity
from inpage.blocks import chart_and_table
from inpage.calculators.fields import FieldError, Form
from inpage.calculators.replies import Reply, chance_reply


def hits(form: Form) -> Reply:
    deck = form.number("deck")
    wanted = form.number("wanted")
    draw = form.number("draw")
    need = form.number("need")
    discard = form.number_or_zero("discard")
    wanted_in_discard = form.number_or_zero("wanted_in_discard")

    if draw > deck:
        form.view["open"] = "discard"
        if discard == 0 and wanted <= deck:  # with too many wanted cards, that is the first fault
            advice = "Draw fewer, or fill in the discard pile"
            raise FieldError("draw", f"The draw pile has only {quantity(deck, 'card')}. {advice}")
    with form.blaming("draw"):
        drawn = do.hits(
            deck=deck,
            wanted=wanted,
            draw=draw,
            discard=discard,
            wanted_in_discard=wanted_in_discard,
        )

    piles = f"{quantity(deck, 'card')} with {wanted:,} wanted"
    if discard > 0:
        piles += f", then {quantity(discard, 'discard')} with {wanted_in_discard:,} wanted"
    return chance_reply(
        f"drawing at least {quantity(need, 'wanted card')}",
        drawn.at_least(need),
        chart_and_table(drawn, need, case=f"Draw {draw:,} from {piles}. Blue: {need:,} or more"),
        also=f"The average number drawn is {fraction(drawn.mean())}.",
    )
