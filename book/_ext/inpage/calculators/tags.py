"""The tags that a player gives by tapping cards.

A hidden field keeps them, and so do links, as lines such as "land:Forest|Island".
A name with a "|" of its own has a line to itself.
A line with no tag, such as ":Verge", names a card that was pasted in after the tagging.
"""

import warnings
from contextlib import suppress

import deckodds as do
from inpage.calculators.fields import Form


def tapped_names(form: Form, deck: do.Deck) -> dict[str, list[str]]:
    """The names of the cards that were given each tag. Not every form has the field."""
    tapped: dict[str, list[str]] = {}
    known = {card.name for card in deck.counts()}
    for line in form.fields.get("tags", "").splitlines():
        tag, _, names = line.partition(":")
        if tag.strip() and names:
            parts = [names] if names in known else names.split("|")
            tapped.setdefault(tag, []).extend(_as_read(name, known) for name in parts)
    return tapped


def _as_read(name: str, known: set[str]) -> str:
    """A stored tag may name a card with its printing, such as "Forest [M19:277]"."""
    if name not in known:
        with suppress(ValueError), warnings.catch_warnings(action="ignore"):
            (card,) = do.Deck.parse(f"1x {name}")
            if card.name in known:
                return card.name
    return name


def with_tapped_tags(form: Form, deck: do.Deck) -> do.Deck:
    """A card that has left the list since it was tapped is passed over."""
    for tag, names in tapped_names(form, deck).items():
        present = [name for name in names if name in deck]
        if present:
            with form.blaming("list"):
                deck = deck.tagged(tag, *present)
    return deck


def note_newcomers(form: Form, names: list[str]) -> None:
    """Until the next tap, which writes the field afresh."""
    if form.text("tags"):
        form.fields["tags"] += "".join(f"\n:{' '.join(name.split())}" for name in names)


def doubts_about_newcomers(form: Form, deck: do.Deck) -> list[str]:
    """An untagged land among tagged ones would make every chance wrong without a sign."""
    lines = form.fields.get("tags", "").splitlines()
    names = dict.fromkeys(line[1:] for line in lines if line.startswith(":") and line[1:] in deck)
    if not names:
        return []
    return [f"New since you tagged the deck: {' / '.join(names)}. Tap any that need a tag."]


def toggle_tag(form: Form, deck: do.Deck, tag: str, name: str) -> None:
    tapped = tapped_names(form, deck)
    names = tapped.get(tag, [])
    if name in names:
        tapped[tag] = [other for other in names if other != name]
    else:
        tapped[tag] = [*names, name]
    lines = []
    for word, cards in tapped.items():
        together = "|".join(card for card in cards if "|" not in card)
        alone = [card for card in cards if "|" in card]
        lines += [f"{word}:{names}" for names in (together, *alone) if names]
    form.fields["tags"] = "\n".join(lines)
