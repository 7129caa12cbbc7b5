"""What students type in an answer box. One table of cases tests the notebooks and the site."""

from decimal import ROUND_HALF_EVEN, ROUND_HALF_UP, Context, Decimal

HINTS = {"17/42": "That is at least two.", "15/29": "That is one card.", "1": "It is not certain."}
# For each answer: what a student might type, by verdict. A hint is a verdict too.
CASES = {
    "5/14": {
        "right": "5/14¦ 45 / 126 ¦0.357¦.3571¦35.7%¦35,71 %¦0,357¦Fraction(5, 14)"
        "¦0.35714285714285715¦45/126 = 5/14¦P=0.357¦P(X = 2) = 5/14¦5/14 = p"
        "¦5 in 14¦5 out of 14¦1 in 2.8¦5/14 (35.7%)¦36% (5/14)¦35.7 per cent¦≈0.357¦3.57e-1¦0.357."
        "¦5/14 ≈ 0.357¦5/14≈0.36¦5/14 ~ 36%¦5/14, or 35.7%¦5/14, 0.357¦5/14 (about a third)"
        "¦The answer is 5/14.¦approx. 0.357¦5 over 14¦5 ÷ 14¦$\\frac{5}{14}$¦250/7%"
        "¦5\N{FRACTION SLASH}14¦\N{FULLWIDTH DIGIT FIVE}/14"
        "¦35 5/7 %¦1 - 64.3%¦100% − 64.3%¦1 – 9/14¦5 (1/14)¦5/7 ÷ 2/1¦(5/7)/2"
        "¦C(3,2) × C(6,2) / C(9,4)¦3C2*6C2/9C4¦comb(3, 2) * comb(6, 2) / comb(9, 4)"
        "¦C(3,2)C(6,2)/C(9,4)¦45 / (9 choose 4)¦45/(9!/(4!5!))¦3.57 x 10^-1",
        "close": "36%¦0.4¦40%¦35.7¦36¦0.35¦0,36¦0.36¦3.6×10^-1¦1 in 3¦0¦9/25 = 0.36",
        "wrong": "5/13¦0.358¦35.8%¦-5/14¦0.357%¦1/3¦0.3¦1/2 (35.7%)¦−0.357¦5/14 = 0.375"
        "¦5/14 or 5/13¦9/25¦1 in 4¦5/14 or 1/2 or 1/3¦5/14, 1/2, 1/3¦5/14 (1/2 or 1/3)"
        "¦5/14; 0.357; 1/3¦1/2 or 1/3 (5/14)",
        "unread": "¦5/0¦half¦1/2/3¦<b>¦.¦5 in fourteen¦35%%¦1e999¦5/14 ×¦(5/14¦5/14)¦5 fourteenths"
        "¦9^9^9¦1000!¦2^0.5¦C(9999,5000)¦√-1¦constructor"
        "¦\N{ARABIC-INDIC DIGIT FIVE}/14¦" + "(" * 200 + "¦" + "5" * 201,
        HINTS["17/42"]: "17/42¦0.40¦40.5%¦0.4047619¦34/84¦1 - 25/42",
        "Not yet. Try again.": "0.409¦0.401¦20/49",
    },
    "22/145": {
        "right": "12/30 × 11/29¦12/30 x 11/29¦12/30*11/29¦12/30 · 11/29¦(12/30)(11/29)"
        "¦(12×11)/(30×29)¦12/30 times 11/29¦40% × 11/29¦12/30 × 11/29 = 22/145 ≈ 15.2%"
        "¦(12/30)(11/29) (15.2%)",
        "wrong": "12/30 × 12/30¦12/30 + 11/29¦(12/30)(11/30)",
    },
    "1/649740": {
        "right": "1.54×10^-6¦1.54 × 10⁻⁶¦1.54*10**-6¦1.54x10^(-6)¦1,54·10^−6¦1.54E-06¦0.000154%"
        "¦1 in 649,740¦1 in 650,000¦4/2 598 960¦4/C(52,5)",
        "close": "1.5×10^-6¦2e-6",
        "wrong": "1.54×10^6¦1.54×10^-5",
    },
    "3/8": {"right": "⅜¦3 × (½)³¦3/2^3¦3 * 2^-3¦¼ + ⅛¦3:8", "wrong": "⅝"},
    "3367/4096": {"right": "1 - (3/4)^6¦1−(¾)⁶¦1 - 0.75**6¦1 - (3/4)^6 (82.2%)"},
    "25491/50000": {
        "right": "51%¦0.51¦51.0%¦50.98%¦0.509",
        "close": "50%¦0.5¦51",
        HINTS["15/29"]: "52%¦0.517",
        "Not yet. Try again.": "51.2%¦1/2",
    },
    "41/55": {
        "right": "0.7454¦0.7455¦0.745¦74.5454%¦1 in 1.34",
        HINTS["1"]: "100%¦1.00",
        "close": "0.7¦75%¦70%",
        "That is too rough to mark. Give at least 3 significant digits, or a fraction.": "1",
    },
    "27/14": {
        "right": "1,929¦1.928¦1.93¦1 13/14¦1 and 13/14¦1.929 cards¦1.93 cards a run",
        "wrong": "1929¦1.94¦3",
        "close": "1.9¦2",
    },
    "1118/1000": {"right": "√1.25¦sqrt(5)/2¦√(5/4)"},
    "3/2": {"right": "√2.25"},
    "9/10": {"right": "9 in 10¦0.9¦90%¦0.9000¦0.8999999999999999"},
    "5/3": {"right": "1 2/3¦1⅔¦1 ⅔¦1.67¦1.666", "wrong": "12/3"},
    "6/7": {"right": "6/7 (85.7%)¦85.7% (6 in 7)¦6/7, 0.857, or 86%¦6/7 (0.857 or 85.7%)"},
    "11": {
        "right": "11¦11 cards¦11.0¦22/2¦11 Cards.¦20 - 6 - 3¦11 times¦11cards",
        "close": "10",
        "wrong": "11.04¦12 cards¦20",
        "unread": "11 thousand¦11 and a half",
    },
    "1098240": {
        "right": "1,098,240¦1 098 240¦1098240 hands¦1_098_240",
        "Close, but not exact. Give the exact whole number.": "1,100,000¦1.1e6",
        "wrong": "1,098,241",
    },
    "337361/100000": {"right": "3.37358¦3.37", "close": "3.4", "wrong": "3.38"},
    "-1/8": {"right": "−0.125¦-1/8¦-12.5%¦-⅛¦-2^-3", "wrong": "0.125"},
    "2499/2500": {"right": "0.9996¦99.96%¦0.999¦100%", "wrong": "0.998"},
    "249/2500": {"right": "0.0996", "close": "0.100¦10%"},
    "0": {"right": "0¦0%¦0/5", "wrong": "0.001¦1 in 5"},
}
TYPED = [
    (typed, answer, verdict)
    for answer, verdicts in CASES.items()
    for verdict, texts in verdicts.items()
    for typed in texts.split("¦")
]


def roundings(answer, digits):
    """The answer to each number of digits and of places, and whether that should be enough."""
    top, bottom = Decimal(answer.numerator), Decimal(answer.denominator)
    for scale, sign in ((1, ""), (100, "%")):
        exact = Context(prec=60).divide(top, bottom / scale)
        for rule in (ROUND_HALF_UP, ROUND_HALF_EVEN):
            for kept in range(1, 11):
                rounded = Context(prec=kept, rounding=rule).plus(exact)
                is_enough = rounded == exact if bottom == 1 else kept >= digits
                yield f"{rounded:f}{sign}", is_enough
        for places in range(7):
            yield f"{exact:.{places}f}{sign}", False
