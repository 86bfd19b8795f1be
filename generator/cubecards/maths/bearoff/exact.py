"""Solves a short bear-off in whole numbers, with the standard library alone.

My positions are taken in order of pips. With me on roll, a position's values against all of theirs follow
from the positions that I can play to; with them on roll, they follow from that row itself.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import repeat
from math import lcm
from operator import mul

from cubecards.maths.bearoff.reach import Choice, Side
from cubecards.maths.bearoff.stakes import Double, Stake
from cubecards.maths.dice import ROLLS
from cubecards.maths.position import CHECKERS, Checkers

Row = list[int]
"""A value against each of their positions, in units so small that every average is whole."""
Pick = Callable[..., int]


@dataclass(frozen=True)
class Solved:
    rows: dict[Checkers, list[Row]]
    unit: int

    def held(self, mine: Checkers, theirs: int) -> list[Fraction]:
        """For each stake, my value if I roll without doubling."""
        return [Fraction(row[theirs], self.unit) for row in self.rows[mine]]


def solve(mine: Side, theirs: Side, stakes: Sequence[Stake]) -> Solved:
    results = [result for stake in stakes for result in stake.wins + stake.losses]
    unit = lcm(*(result.denominator for result in results)) * ROLLS ** (mine.longest + theirs.longest)
    wins = [[int(win * unit) for win in stake.wins] for stake in stakes]
    losses = [[int(loss * unit) for loss in stake.losses] for stake in stakes]
    their_roll = _their_roll(theirs)

    they_roll = [[[win[len(left) == CHECKERS] for left in theirs.positions] for win in wins]]
    starts = {}
    for checkers, choices in zip(mine.positions[1:], mine.choices[1:], strict=True):
        lost = [loss[len(checkers) == CHECKERS] for loss in losses]
        held = [_my_roll(choices, they_roll, number) for number in range(len(stakes))]
        for row, loss in zip(held, lost, strict=True):
            row[0] = loss
        if checkers in mine.starts:
            starts[checkers] = held
        i_roll = [_cube(held, n, stake.my_double, unit, max, min) for n, stake in enumerate(stakes)]
        held = [their_roll(row) for row in i_roll]
        they_roll.append(
            [_cube(held, n, stake.their_double, unit, min, max) for n, stake in enumerate(stakes)]
        )
    return Solved(starts, unit)


def _my_roll(choices: list[Choice], they_roll: list[list[Row]], stake: int) -> Row:
    ways = [ways for ways, _ in choices]
    best = [
        map(max, *[they_roll[left][stake] for left in options])
        if options[1:]
        else they_roll[options[0]][stake]
        for _, options in choices
    ]
    return [sum(map(mul, ways, values)) // ROLLS for values in zip(*best, strict=True)]


def _their_roll(theirs: Side) -> Callable[[Row], Row]:
    """Many rolls of many positions leave the same options, so each choice is made once."""
    distinct = {options: None for choices in theirs.choices for _, options in choices}
    number = {options: index for index, options in enumerate(distinct)}
    averages = [
        ([ways for ways, _ in choices], [number[options] for _, options in choices])
        for choices in theirs.choices[1:]
    ]

    def average(row: Row) -> Row:
        value = row.__getitem__
        best = [min(map(value, options)) for options in distinct].__getitem__
        return [row[0], *[sum(map(mul, ways, map(best, chosen))) // ROLLS for ways, chosen in averages]]

    return average


def _cube(held: list[Row], stake: int, double: Double | None, unit: int, doubler: Pick, taker: Pick) -> Row:
    """The doubler's pick between holding the cube and the taker's pick among the answers."""
    if double is None:
        return held[stake]
    played = [map(mul, held[number], repeat(multiple)) for number, multiple in double.played]
    row = list(map(doubler, held[stake], map(taker, repeat(int(double.passed * unit)), *played)))
    row[0] = held[stake][0]  # They have borne off: it is too late to double.
    return row
