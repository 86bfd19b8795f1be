"""Solves a short bear-off in whole numbers, with the standard library alone.

My positions are taken in order of pips. With me on roll, a position's values against all of theirs follow
from the positions that I can play to; with them on roll, they follow from that row itself.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from itertools import chain, repeat
from math import lcm
from operator import itemgetter, mul

from cubecards.maths.bearoff.reach import Choice, Reachable
from cubecards.maths.bearoff.stakes import Double, Stake
from cubecards.maths.dice import ROLLS
from cubecards.maths.position import CHECKERS, Checkers

Row = list[int]
"""A value against each of their positions, in units so small that every average is whole."""
Pick = Callable[..., int]


def solve(
    mine: Reachable, theirs: Reachable, stakes: Sequence[Stake], against: Sequence[int]
) -> dict[Checkers, list[list[Fraction]]]:
    """For each of my starts, my value if I roll without doubling: by position in `against`, then by stake."""
    results = [result for stake in stakes for result in stake.wins + stake.losses]
    unit = lcm(*(result.denominator for result in results)) * ROLLS ** (mine.longest + theirs.longest)
    wins = [[int(win * unit) for win in stake.wins] for stake in stakes]
    losses = [[int(loss * unit) for loss in stake.losses] for stake in stakes]
    their_roll = _their_roll(theirs)

    they_roll = [[[win[len(left) == CHECKERS] for left in theirs.positions] for win in wins]]
    my_roll = _my_roll(they_roll)
    starts = {}
    for checkers, choices in zip(mine.positions[1:], mine.choices[1:], strict=True):
        lost = [loss[len(checkers) == CHECKERS] for loss in losses]
        held = my_roll(choices)
        for row, loss in zip(held, lost, strict=True):
            row[0] = loss
        if checkers in mine.starts:
            starts[checkers] = held
        i_roll = [_cube(held, n, stake.my_double, unit, max, min) for n, stake in enumerate(stakes)]
        held = [their_roll(row) for row in i_roll]
        they_roll.append([_cube(held, n, stake.their_double, unit, min, max) for n, stake in enumerate(stakes)])
    fraction = cache(lambda units: Fraction(units, unit))
    return {start: [[fraction(row[b]) for row in held] for b in against] for start, held in starts.items()}


def _my_roll(they_roll: list[list[Row]]) -> Callable[[list[Choice]], list[Row]]:
    """Many rolls of many positions leave the same options, so each choice is made once."""

    @cache
    def best(options: tuple[int, ...]) -> list[Row]:
        if len(options) == 1:
            return they_roll[options[0]]
        return [
            [a if a > b else b for a, b in zip(one, other, strict=True)]
            for one, other in zip(best(options[:-1]), they_roll[options[-1]], strict=True)
        ]

    def average(choices: list[Choice]) -> list[Row]:
        ways = [ways for ways, _ in choices]
        return [
            [sum(map(mul, ways, values)) // ROLLS for values in zip(*rows, strict=True)]
            for rows in zip(*(best(options) for _, options in choices), strict=True)
        ]

    return average


def _their_roll(theirs: Reachable) -> Callable[[Row], Row]:
    """Each choice is made once here too, as the lower of a shorter choice and one more option."""
    number: dict[tuple[int, ...], int] = {(left,): left for left in range(len(theirs.positions))}
    pairs = []
    for _, options in chain(*theirs.choices):
        for length in range(2, len(options) + 1):
            if options[:length] not in number:
                number[options[:length]] = len(number)
                pairs.append((number[options[: length - 1]], options[length - 1]))
    # The spare 0 makes the getter give a tuple even for a single choice.
    averages = [
        ([ways for ways, _ in choices], itemgetter(*(number[options] for _, options in choices), 0))
        for choices in theirs.choices[1:]
    ]

    def average(row: Row) -> Row:
        best = row.copy()
        for shorter, option in pairs:
            best.append(best[shorter] if best[shorter] < row[option] else row[option])
        return [row[0], *[sum(map(mul, ways, chosen(best))) // ROLLS for ways, chosen in averages]]

    return average


def _cube(held: list[Row], stake: int, double: Double | None, unit: int, doubler: Pick, taker: Pick) -> Row:
    """The doubler's pick between holding the cube and the taker's pick among the answers."""
    if double is None:
        return held[stake]
    played = [map(mul, held[number], repeat(multiple)) for number, multiple in double.played]
    row = list(map(doubler, held[stake], map(taker, repeat(int(double.passed * unit)), *played)))
    row[0] = held[stake][0]  # They have borne off: it is too late to double.
    return row
