"""Paying a fair value in whole or half points: a throw of the dice picks one of the two nearest amounts."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from itertools import combinations
from typing import NamedTuple

from cubecards.maths.dice import ALL_ROLLS, ROLLS, Roll, ways
from cubecards.maths.rounding import rounded_units

HALF_POINT = Fraction(1, 2)


class Dice(Enum):
    """What to look for in the dice."""

    DOUBLE = auto()
    ODD_TOTAL = auto()
    EITHER_DIE_FROM = auto()
    BOTH_DICE_FROM = auto()
    TOTAL = auto()


class Condition(NamedTuple):
    dice: Dice
    totals: tuple[int, ...] = ()
    least: int | None = None
    """The lowest die, or the total from which every one counts."""

    def met(self, roll: Roll) -> bool:
        total, least = roll.high + roll.low, self.least or 13
        return {
            Dice.DOUBLE: roll.high == roll.low,
            Dice.ODD_TOTAL: total % 2 == 1,
            Dice.EITHER_DIE_FROM: roll.high >= least,
            Dice.BOTH_DICE_FROM: roll.low >= least,
            Dice.TOTAL: total in self.totals or total >= least,
        }[self.dice]

    @property
    def rolls(self) -> int:
        return ways(filter(self.met, ALL_ROLLS))


# The easiest to check at the table come first.
_CONDITIONS = (
    Condition(Dice.BOTH_DICE_FROM, least=6),
    Condition(Dice.DOUBLE),
    Condition(Dice.ODD_TOTAL),
    *(Condition(Dice.EITHER_DIE_FROM, least=die) for die in (6, 5, 4)),
    Condition(Dice.BOTH_DICE_FROM, least=5),
    *(Condition(Dice.TOTAL, least=total) for total in range(11, 7, -1)),
    *(Condition(Dice.TOTAL, (total,)) for total in range(11, 7, -1)),
    *(Condition(Dice.TOTAL, totals) for totals in combinations(range(7, 13), 2)),
    *(Condition(Dice.TOTAL, (total,), least) for least in (9, 8) for total in range(2, 6)),
)


@dataclass(frozen=True)
class Throw:
    """Amounts are points paid by whoever owes."""

    condition: Condition
    if_met: Fraction
    otherwise: Fraction

    @property
    def average(self) -> Fraction:
        return self.otherwise + (self.if_met - self.otherwise) * self.condition.rolls / ROLLS


def throw_for(points: Fraction | float, step: Fraction = HALF_POINT) -> Throw | None:
    """The throw whose average is nearest to what is owed; None where a plain payment is at least as near."""
    steps, higher_rolls = divmod(rounded_units(abs(Fraction(points)) / step * ROLLS), ROLLS)
    if not higher_rolls:
        return None
    lower, higher = steps * step, (steps + 1) * step
    for condition in _CONDITIONS:
        if condition.rolls == higher_rolls:
            return Throw(condition, higher, lower)
        if condition.rolls == ROLLS - higher_rolls:
            return Throw(condition, lower, higher)
    raise AssertionError(f"No condition holds for {higher_rolls} rolls.")
