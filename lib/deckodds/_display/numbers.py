"""Numbers as text. This is the only place where a chance is rounded."""

from decimal import Decimal
from fractions import Fraction

_SHORT = 100_000  # a fraction with a smaller denominator can be read at a glance
_PRINTABLE_BITS = 14_000  # Python refuses to print an integer past 4,300 digits


class _LongFraction(Fraction):
    """A fraction that prints although its terms are too long for `str(int)`."""

    def __str__(self) -> str:
        return f"{Decimal(self.numerator)}/{Decimal(self.denominator)}"

    def __repr__(self) -> str:
        return f"Fraction({Decimal(self.numerator)}, {Decimal(self.denominator)})"


class Written(str):
    """A number as it is shown. It remembers its `value`, so that a table can also be a CSV file."""

    value: Fraction | float | str


def written(text: str, value: Fraction | float | str) -> str:
    """Some text for a table's cell or header, and what stands for it in the CSV file."""
    shown = Written(text)
    shown.value = value
    return shown


def printable(value: Fraction) -> Fraction:
    """The same fraction, made safe to print however long it is."""
    bits = value.numerator.bit_length(), value.denominator.bit_length()
    return value if max(bits) < _PRINTABLE_BITS else _LongFraction(value)


def decimal(value: Fraction | float, places: int) -> str:
    """Round as at school, halves away from zero, with commas between thousands."""
    units = int(abs(Fraction(value)) * 10**places + Fraction(1, 2))
    whole, part = divmod(units, 10**places)
    sign = "−" if value < 0 and units else ""
    return f"{sign}{whole:,}" + (f".{part:0{places}}" if places else "")


def percent(value: Fraction | float, places: int | None = None) -> str:
    """A chance as a percentage. Left to choose its places, it never rounds to 0% or 100%."""
    exact = Fraction(value)
    if places is None:
        margin = min(abs(exact), abs(1 - exact))
        if margin == 0:
            return written(f"{exact * 100}%", value)
        if margin < Fraction(1, 10**6) and 0 < exact < 1:
            return written("<0.0001%" if exact < 0.5 else ">99.9999%", value)
        places = 1
        while places < 5 and margin * 10 ** (places + 1) < 1:  # until two digits show
            places += 1
    return written(decimal(exact * 100, places) + "%", value)


def is_short(value: Fraction | float) -> bool:
    """Whether a reader is helped by seeing this number as a fraction. A float may be rounded."""
    return not isinstance(value, float) and 1 < value.denominator < _SHORT


def chance(value: Fraction | float, places: int | None = None) -> str:
    """A chance as "5/7 (71.4%)", or as the percentage alone if the fraction is long."""
    shown = percent(value, places)
    both = f"{Fraction(value)} ({shown})" if is_short(value) else shown
    return written(both, value)


def fraction(value: Fraction | float, places: int = 2) -> str:
    """A number that is not a chance, with its fraction if that is short.

    >>> from fractions import Fraction
    >>> book.fraction(Fraction(53, 27)), book.fraction(Fraction(27))
    ('53/27 (1.96)', '27')
    """
    shown = decimal(value, places if value % 1 else 0)
    return written(f"{value} ({shown})".replace("-", "−") if is_short(value) else shown, value)
