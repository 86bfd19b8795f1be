"""What a player can count at the board: pips, and Axel Reichert's Isight count."""

from fractions import Fraction
from typing import NamedTuple

from cubecards.maths.cube import Action, Owner
from cubecards.maths.position import HOME, Checkers

DOUBLE_FROM, REDOUBLE_FROM, TAKE_TO = 68, 70, 76
"""The method's own thresholds, for its own chance, in percent."""
SHORTEST = 20
"""Below this count the last rolls decide, and no count is a guide."""


class Isight(NamedTuple):
    """Pips, with something added for those that will be wasted."""

    roller: int
    other: int

    @property
    def chance(self) -> Fraction:
        """The roller's, in percent. It is made for the thresholds, and runs past 0 and 100 in a lopsided race."""
        return 80 - Fraction(self.roller, 3) + 2 * (self.other - self.roller)

    def action(self, owner: Owner) -> Action:
        """For money."""
        if owner is Owner.OPPONENT:
            return Action.CANNOT_DOUBLE
        if self.chance < (REDOUBLE_FROM if owner is Owner.ME else DOUBLE_FROM):
            return Action.NO_DOUBLE
        return Action.DOUBLE_TAKE if self.chance <= TAKE_TO else Action.DOUBLE_PASS


def isight(roller: Checkers, other: Checkers) -> Isight:
    return Isight(_count(roller, other), _count(other, roller))


def _count(side: Checkers, other: Checkers) -> int:
    return (
        sum(side)
        + max(len(side) - len(other), 0)
        + 2 * max(side.count(1) - 2, 0)
        + max(side.count(2) - 2, 0)
        + max(side.count(3) - 3, 0)
        + sum(point not in side and point in other for point in (4, 5, 6))
        + max(_crossovers(side) - _crossovers(other), 0)
    )


def _crossovers(side: Checkers) -> int:
    """On the way home. Bearing off is left out, since the extra checkers are counted already."""
    return sum((point - 1) // HOME for point in side)
