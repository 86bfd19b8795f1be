"""Paying a fair value in whole or half points: a throw of the dice picks one of the two nearest amounts."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations

from cubecards.maths.dice import ALL_ROLLS, ROLLS, Roll, ways
from cubecards.maths.rounding import rounded_units

HALF_POINT = Fraction(1, 2)


@dataclass(frozen=True)
class Throw:
    """Amounts are points paid by whoever owes."""

    condition: str
    rolls: tuple[Roll, ...]
    """Those that meet the condition."""
    if_met: Fraction
    otherwise: Fraction

    @property
    def average(self) -> Fraction:
        return self.otherwise + (self.if_met - self.otherwise) * ways(self.rolls) / ROLLS


def throw_for(points: Fraction | float, step: Fraction = HALF_POINT) -> Throw | None:
    """The throw whose average is nearest to what is owed; None where a plain payment is at least as near."""
    steps, higher_rolls = divmod(rounded_units(abs(Fraction(points)) / step * ROLLS), ROLLS)
    if not higher_rolls:
        return None
    lower, higher = steps * step, (steps + 1) * step
    for condition, rolls in _conditions():
        if ways(rolls) == higher_rolls:
            return Throw(condition, rolls, higher, lower)
        if ways(rolls) == ROLLS - higher_rolls:
            return Throw(condition, rolls, lower, higher)
    raise AssertionError(f"No condition holds for {higher_rolls} rolls.")


@cache
def _conditions() -> list[tuple[str, tuple[Roll, ...]]]:
    """The easiest to check at the table come first."""
    return list(_by_faces()) + list(_by_totals())


def _rolls(met: Callable[[Roll], bool]) -> tuple[Roll, ...]:
    return tuple(filter(met, ALL_ROLLS))


def _by_faces() -> Iterator[tuple[str, tuple[Roll, ...]]]:
    yield "the roll is 6-6", (Roll(6, 6),)
    yield "the roll is a double", _rolls(lambda roll: roll.high == roll.low)
    yield "the total is odd", _rolls(lambda roll: (roll.high + roll.low) % 2 == 1)
    for lowest, faces in ((6, "a 6"), (5, "a 5 or 6"), (4, "a 4, 5 or 6")):
        yield f"either die shows {faces}", tuple(roll for roll in ALL_ROLLS if roll.high >= lowest)
    yield "both dice show a 5 or 6", _rolls(lambda roll: roll.low >= 5)


def _by_totals() -> Iterator[tuple[str, tuple[Roll, ...]]]:
    def totalling(*totals: int) -> tuple[Roll, ...]:
        return _rolls(lambda roll: roll.high + roll.low in totals)

    for lowest in range(11, 7, -1):
        yield f"the total is {lowest} or more", totalling(*range(lowest, 13))
    for total in range(11, 7, -1):
        yield f"the total is {total}", totalling(total)
    for first, second in combinations(range(7, 13), 2):
        yield f"the total is {first} or {second}", totalling(first, second)
    for lowest in (9, 8):
        for total in range(2, 6):
            yield f"the total is {total}, or {lowest} or more", totalling(total, *range(lowest, 13))
