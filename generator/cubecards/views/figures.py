"""Numbers as a reader sees them. Every shown figure passes through here."""

from collections.abc import Sequence
from fractions import Fraction

from cubecards.language import _, current_language
from cubecards.maths.rounding import Number, rounded, rounded_units

MINUS = "−"


def number(value: Number, places: int = 2, signed: bool = False) -> str:
    return _digits(rounded_units(value, places), places, signed)


def short(value: Number, places: int = 2) -> str:
    """Without the zeros at the end: 2, 2.5, 2.25."""
    text = number(value, places)
    return text.rstrip("0").rstrip(current_language().decimal_sign) if places else text


def percent(chance: Number, places: int = 1) -> str:
    """A chance out of 100, without the sign. What is undecided never rounds to 100 or 0."""
    units, certain = rounded_units(chance, places + 2), 10 ** (places + 2)
    if units == certain and chance < 1:
        return ">" + _digits(certain - 1, places)
    if units == 0 and chance > 0:
        return "<" + _digits(1, places)
    return _digits(units, places)


def with_percent_sign(figure: object) -> str:
    """For a figure that stands alone. In a sentence, the sign is the translator's to place."""
    return current_language().percent_pattern.format(figure)


def both_percents(chance: Fraction) -> tuple[str, str]:
    """A chance and the other side's, in one answer. The second is what the first leaves, so that they sum to 100."""
    shown = rounded(chance, 3)
    return percent(chance), percent(1 - (shown if 0 < shown < 1 else chance))


def exact(value: Fraction) -> str:
    return str(value).replace("-", MINUS)


def money(amount: Number, currency: str = "") -> str:
    """A sign stands where the language has it, as in €5.00 and 5,00 €. A word or a code follows, as in 5.00 kr."""
    if not currency or currency[-1].isalpha() or currency.endswith("."):
        return f"{number(amount)} {currency}".rstrip()
    digits = number(amount)
    size = current_language().money_pattern.format(sign=currency, amount=digits.removeprefix(MINUS))
    return MINUS + size if digits[0] == MINUS else size


def count(how_many: int, noun: str) -> str:
    """For the terminal alone, which is always English."""
    return f"{how_many} {noun}{'' if how_many == 1 else 's'}"


def listed(items: Sequence[str]) -> str:
    """As in "1, 2 and 3"."""
    return _("{others} and {last}", others=", ".join(items[:-1]), last=items[-1]) if items[1:] else items[0]


def alternatives(items: Sequence[str]) -> str:
    """As in "1, 2 or 3"."""
    return _("{others} or {last}", others=", ".join(items[:-1]), last=items[-1]) if items[1:] else items[0]


def band(value: Number, middle: Number, step: Number) -> int:
    """The shade of a cell, from -4 to 4: how many whole steps it lies from the middle."""
    return max(-4, min(4, int((value - middle) / step)))


def _digits(units: int, places: int, signed: bool = False) -> str:
    whole, part = divmod(abs(units), 10**places)
    sign = MINUS if units < 0 else "+" if signed and units else ""
    return f"{sign}{whole}{current_language().decimal_sign}{part:0{places}}" if places else f"{sign}{whole}"
