"""The chance of a kill this turn."""

from deckodds._cards.deck import Deck
from deckodds.spire._plan import Plan
from deckodds.spire._turn import Turn


def lethal(
    *,
    hp: int,
    hand: Deck | str,
    pile: Deck | str = "",
    discard: Deck | str = "",
    energy: int = 3,
    strength: int = 0,
    vulnerable: bool = False,
    weak: bool = False,
    stance: str | None = None,
    can_draw: bool = True,
) -> Plan:
    """A floor under the chance of dealing `hp` damage to one enemy this turn, with best play.

    `hand`, `pile` and `discard` are each a `Deck` or a deck list, and the pile's order is unknown.
    `strength` and `weak` are yours, and `vulnerable` is the enemy's. Add its block to `hp`.
    `stance` is `None`, `"wrath"` or `"calm"`, and `can_draw=False` is No Draw.
    The plan's `exact` says whether the floor is known to be the game's own chance.

    >>> do.spire.lethal(
    ...     hp=24,
    ...     hand="Pommel Strike\\n2 Strike\\n2 Defend",
    ...     pile="2 Strike\\n2 Defend\\nBash\\nTwin Strike\\nCarnage",
    ... )
       Play first       Lethal
    Pommel Strike  2/7 (28.6%)
           Strike  1/7 (14.3%)
           Defend           0%
    Play Pommel Strike first: 2/7 (28.6%)
    """
    turn = Turn(
        hp=hp,
        hand=hand,
        pile=pile,
        discard=discard,
        energy=energy,
        strength=strength,
        vulnerable=vulnerable,
        weak=weak,
        stance=stance,
        can_draw=can_draw,
    )
    return turn.plan()
