"""The book's one palette."""

# After Okabe and Ito's colour-blind-safe palette, with the light hues darkened to serve as text.
_BLUE, _ORANGE, _GREEN, _PURPLE, _RED = "#0072B2", "#B87800", "#008561", "#B0568A", "#C8500A"
_GREY, _INK = "#6B7280", "#222832"

COLOUR = {
    "blue": _BLUE,
    "orange": _ORANGE,
    "green": _GREEN,
    "purple": _PURPLE,
    "red": _RED,
    "grey": _GREY,
    "pale": "#DDE1E6",
    "ink": _INK,
    # What these stand for keeps its colour through the book.
    "exact": _BLUE,
    "simulated": _ORANGE,
    "post": _PURPLE,
    "wanted": _BLUE,
    "Baseline": _GREY,
    "Confused": _ORANGE,
    "Snecko Eye": _GREEN,
    # The dark theme inverts a figure, unless it uses one of these.
    "red card": "#C8102E",
    "black card": "#111418",
}


def ink_on(ground: str) -> str:
    """The colour for words that stand on this one."""
    return _INK if ground == COLOUR["pale"] else "white"
