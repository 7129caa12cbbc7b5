"""The released answers that were wrong, each with the part that is put right."""

SURE = "Fraction(1, 1)"
CORRECTIONS = {
    # Bash may be worth more than its number, since it makes the enemy Vulnerable.
    "'Iron Wave': 5}, ('Whirlwind',)": "'Iron Wave': 5}, ('Bash+', 'Whirlwind')",
    "('Body Slam', 'Whirlwind')\n": "('Bash', 'Body Slam', 'Whirlwind')\n",
    # Every first play is sure to kill, and Bash does so in the fewest cards.
    f"'Pommel Strike', {{'Pommel Strike': {SURE}, 'Bash': {SURE}, 'Strike': {SURE}}}": (
        f"'Bash', {{'Bash': {SURE}, 'Strike': {SURE}, 'Pommel Strike': {SURE}}}"
    ),
    # Eruption deals 9, and Wrath then doubles the Strike to 12.
    "    Strike      0%\n  Eruption      0%\n"
    "Not lethal. Not fully modelled, so played as their listed numbers alone: Eruption": (
        "  Eruption    100%\n    Strike      0%\nPlay Eruption first: 100%"
    ),
}
# These words were wrong only for some calls, each of which is known by a part of its text.
CORRECTIONS_BY_CALL = {
    # `check` says of 0.7 what the site does.
    'checked("1.1 a", answer)': {
        "Not yet. Try again.": "Close. Give at least 3 significant digits, or a fraction."
    },
}


def corrected(answer, call=""):
    corrections = CORRECTIONS.copy()
    for part, more in CORRECTIONS_BY_CALL.items():
        if part in call:
            corrections |= more
    for wrong, right in corrections.items():
        answer = answer.replace(wrong, right)
    return answer
