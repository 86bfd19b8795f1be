"""The one place where a number is rounded."""

from fractions import Fraction


def rounded_units(value: Fraction | float, places: int = 0) -> int:
    """How many units of the last decimal place the value comes to, a half going away from zero."""
    numerator, denominator = value.as_integer_ratio()
    units: int = (2 * abs(numerator) * 10**places + denominator) // (2 * denominator)
    return -units if numerator < 0 else units


def rounded(value: Fraction | float, places: int = 0) -> Fraction:
    return Fraction(rounded_units(value, places), 10**places)
