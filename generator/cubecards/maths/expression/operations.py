"""The operators and functions that an expression may use."""

import ast
import math
import operator
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Any

from cubecards.errors import CubecardsError
from cubecards.maths.rounding import rounded

MAX_EXPONENT = 64
MAX_DIGITS = 300
_ROOT_DIGITS = 20


class Undefined(Exception):
    """The formula says nothing at this score, which lies outside the numbers that it reads between."""

    def __init__(self, first: Fraction, last: Fraction) -> None:
        super().__init__(first, last)
        self.first, self.last = first, last


@dataclass(frozen=True)
class RanOut:
    """A value that stands in where a list of numbers is too short."""

    value: Fraction
    numbers: int
    """How many the list has."""


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    if abs(exponent) > MAX_EXPONENT:
        raise CubecardsError(f"A power is too large. Keep exponents within {MAX_EXPONENT}.")
    if exponent.denominator == 1:
        return base ** int(exponent)
    if base < 0:
        raise CubecardsError("A negative number has no root. Use abs() or max().")
    if exponent.denominator == 2:
        return _sqrt(base) ** exponent.numerator
    try:
        # Twelve digits, so that every machine's library gives the same fraction.
        return Fraction(f"{float(base) ** float(exponent):.12e}")
    except OverflowError:
        raise CubecardsError("A power is too large. Use smaller numbers.") from None


def _sqrt(value: Fraction) -> Fraction:
    if value < 0:
        raise CubecardsError("A negative number has no root. Use abs() or max().")
    scale = value.denominator * 10**_ROOT_DIGITS
    return Fraction(math.isqrt(int(value * scale**2)), scale)


def _round(value: Fraction, places: Fraction = Fraction(0)) -> Fraction:
    if places.denominator != 1 or not 0 <= places <= 10:
        raise CubecardsError("round keeps a whole number of decimals, from 0 to 10.")
    return rounded(value, int(places))


def _sum_first(count: Fraction, numbers: list[Fraction]) -> Fraction | RanOut:
    if count.denominator != 1 or count < 0:
        raise CubecardsError("sum_first takes a whole count of 0 or more.")
    total = Fraction(sum(numbers[: int(count)]))
    if count > len(numbers):
        return RanOut(total, len(numbers))
    return total


def _interpolate(x: Fraction, xs: list[Fraction], ys: list[Fraction]) -> Fraction:
    if len(xs) != len(ys) or len(xs) < 2 or any(low >= high for low, high in pairwise(xs)):
        raise CubecardsError("interpolate takes two lists of one length, the first of them rising.")
    for (x0, y0), (x1, y1) in pairwise(zip(xs, ys, strict=True)):
        if x0 <= x <= x1:
            return y0 + (y1 - y0) * (x - x0) / (x1 - x0)
    raise Undefined(xs[0], xs[-1])


@dataclass(frozen=True)
class Function:
    work: Callable[..., Fraction | RanOut]
    shape: str
    """A pattern over its arguments: n is a number, L a list."""
    example: str


FUNCTIONS = {
    "min": Function(min, "nn+", "min(lead, 5)"),
    "max": Function(max, "nn+", "max(lead, 5)"),
    "abs": Function(abs, "n", "abs(lead - 5)"),
    "floor": Function(lambda x: Fraction(math.floor(x)), "n", "floor(lead / 2)"),
    "ceil": Function(lambda x: Fraction(math.ceil(x)), "n", "ceil(lead / 2)"),
    "round": Function(_round, "nn?", "round(lead / 2)"),
    "sqrt": Function(_sqrt, "n", "sqrt(lead)"),
    "above": Function(lambda x, limit: max(x - limit, Fraction(0)), "nn", "above(lead, 5)"),
    "sum_first": Function(_sum_first, "nL", "sum_first(lead, [9, 8, 6])"),
    "interpolate": Function(_interpolate, "nLL", "interpolate(trailer_needs, [3, 8], [10, 6])"),
}

OPERATORS: dict[type, tuple[str, Callable[[Fraction, Fraction], Fraction]]] = {
    ast.Add: ("+", operator.add),
    ast.Sub: ("−", operator.sub),
    ast.Mult: ("×", operator.mul),
    ast.Div: ("÷", operator.truediv),
    ast.FloorDiv: ("div", lambda left, right: Fraction(left // right)),
    ast.Mod: ("mod", operator.mod),
    ast.Pow: ("^", _power),
}

COMPARISONS: dict[type, tuple[str, Callable[[Any, Any], bool]]] = {
    ast.Lt: ("<", operator.lt),
    ast.LtE: ("≤", operator.le),
    ast.Gt: (">", operator.gt),
    ast.GtE: ("≥", operator.ge),
    ast.Eq: ("=", operator.eq),
    ast.NotEq: ("≠", operator.ne),
}
