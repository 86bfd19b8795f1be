"""The one place where a number is rounded."""

from collections.abc import Iterable
from fractions import Fraction
from functools import reduce
from operator import add

Number = Fraction | float


def rounded_units(value: Number, places: int = 0) -> int:
    """How many units of the last decimal place the value comes to, a half going away from zero."""
    numerator, denominator = value.as_integer_ratio()
    units: int = (2 * abs(numerator) * 10**places + denominator) // (2 * denominator)
    return -units if numerator < 0 else units


def rounded(value: Number, places: int = 0) -> Fraction:
    return Fraction(rounded_units(value, places), 10**places)


def total(values: Iterable[Number]) -> Number:
    """Exact for fractions. For floats, the same in every Python, which `sum` is not: it changed in 3.12."""
    return reduce(add, values, Fraction(0))
