"""A fair division of two prizes."""

from fractions import Fraction
from typing import NamedTuple

from cubecards.errors import CubecardsError
from cubecards.maths.met.table import Equity
from cubecards.maths.rounding import rounded


class Split(NamedTuple):
    equity: Equity
    first: Fraction
    second: Fraction
    mine: Fraction
    theirs: Fraction


def split_prizes(chance: Fraction, first: Fraction, second: Fraction) -> tuple[Fraction, Fraction]:
    """My share and theirs, to the cent. They add up, and are the same from either side of the board."""
    if not first >= second >= 0:
        raise CubecardsError("Give the first prize and then the second: the larger first, and neither under 0.")
    if any(prize != rounded(prize, 2) for prize in (first, second)):
        raise CubecardsError("A prize cannot hold part of a cent. Give at most two decimals.")
    # The favourite's share is the one rounded, so an odd half cent does not depend on who asks.
    favourite = rounded(second + max(chance, 1 - chance) * (first - second), 2)
    other = first + second - favourite
    return (favourite, other) if chance >= Fraction(1, 2) else (other, favourite)
