"""The legal plays of one side in a race. A packed side has all its checkers home."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from cubecards.errors import CubecardsError
from cubecards.maths.dice import ALL_ROLLS, Roll
from cubecards.maths.position import CHECKERS, HOME, Checkers, arranged

Packed = int
"""A side as one number, so that a move is a subtraction and sides sort by pips.

From the lowest, four bits count the checkers on each point and four count them all; the rest is the pips.
"""
Move = tuple[int, int]
"""From one point to another, where 0 is off."""

OFF: Packed = 0
_DOWNWARDS = range(HOME, 0, -1)
_CHECKER_ON = (OFF, *(point << 28 | 1 << 24 | 1 << 4 * (point - 1) for point in range(1, HOME + 1)))


def pack(checkers: Checkers) -> Packed:
    return sum(_CHECKER_ON[point] for point in checkers)


def unpack(side: Packed) -> Checkers:
    return tuple(point for point in _DOWNWARDS for _ in range(side >> 4 * (point - 1) & 15))


def how_many(side: Packed) -> int:
    return side >> 24 & 15


def all_on_ace(side: Packed) -> Packed:
    return how_many(side) * _CHECKER_ON[1]


def movable(points: Sequence[int], die: int) -> list[int]:
    """Of a side's points, highest first, those that can play the die. One that is too big bears off the highest."""
    lowest = die + (points[0] > HOME)
    return [point for point in points if point >= lowest] or [points[0]]


@lru_cache(maxsize=2**18)
def _after_die(side: Packed, die: int) -> tuple[Packed, ...]:
    if not side:
        return (OFF,)
    points = movable([point for point in _DOWNWARDS if side >> 4 * (point - 1) & 15], die)
    return tuple(side - _CHECKER_ON[point] + _CHECKER_ON[max(point - die, 0)] for point in points)


def after_roll(side: Packed, roll: Roll) -> tuple[Packed, ...]:
    """What the roll can leave, fewest pips first. A side that can finish the game does."""
    options: set[Packed] = set()
    for dice in {roll.moves, roll.moves[::-1]}:
        reached = {side}
        for die in dice:
            reached = {left for part_played in reached for left in _after_die(part_played, die)}
        options |= reached
    return (OFF,) if OFF in options else tuple(sorted(options))


@lru_cache(maxsize=2**11)
def after_rolls(side: Packed) -> Counter[tuple[Packed, ...]]:
    """How many rolls of 36 leave each set of options."""
    counts: Counter[tuple[Packed, ...]] = Counter()
    for roll in ALL_ROLLS:
        counts[after_roll(side, roll)] += roll.ways
    return counts


def plays(checkers: Checkers, roll: Roll) -> dict[Checkers, tuple[Move, ...]]:
    """What the roll can leave in any race, each with the shortest list of moves that leaves it."""
    found: dict[Checkers, tuple[Move, ...]] = {}
    for dice in (roll.moves, roll.moves[::-1]):
        reached: dict[Checkers, tuple[Move, ...]] = {checkers: ()}
        for die in dice:
            before, reached = reached, {}
            for side, made in before.items():
                for start in movable(tuple(dict.fromkeys(side)), die):
                    end, place = max(start - die, 0), side.index(start)
                    left = arranged(filter(None, (*side[:place], end, *side[place + 1 :])))
                    reached.setdefault(left, (*made, (start, end)))
            if () in reached:
                break
        if () in reached and (() not in found or len(reached[()]) < len(found[()])):
            found[()] = reached[()]
        found = reached | found
    return {(): found[()]} if () in found else found


def winning_rolls(checkers: Checkers) -> int:
    """How many rolls of 36 bear all these checkers off."""
    if not 1 <= len(checkers) <= CHECKERS or not all(1 <= point <= HOME for point in checkers):
        raise CubecardsError("Give the point of each checker, from 1 to 6, such as 5,2.")
    return after_rolls(pack(checkers))[(OFF,)]


def most_rolls(checkers: Checkers) -> int:
    """No bear-off lasts longer than this, however it is rolled and played.

    Every roll but the last takes two pips. It takes three if a checker's last pip counts as one and a half,
    but for the one roll that brings the last checker down to the ace point, which may fall short by a half.
    """
    pips = sum(checkers)
    return min(-(-pips // 2), -(-(2 * pips + len(checkers) + 1) // 6))
