"""The calculator for wanted cards."""

import deckodds as do
from deckodds.book import fraction
from inpage.blocks import chart_and_table
from inpage.calculators.fields import FieldError, Form
from inpage.calculators.replies import Reply, chance_reply, plural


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
            raise FieldError("draw", f"The draw pile has only {plural(deck)}. {advice}")
    with form.blaming("draw"):
        drawn = do.hits(
            deck=deck,
            wanted=wanted,
            draw=draw,
            discard=discard,
            wanted_in_discard=wanted_in_discard,
        )

    return chance_reply(
        f"drawing at least {plural(need, 'wanted card')}",
        drawn.at_least(need),
        chart_and_table(drawn, need),
        also=f"The average number drawn is {fraction(drawn.mean())}.",
    )
