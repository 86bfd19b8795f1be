"""The legal plays of one side in a race. A packed side has all its checkers home."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import repeat

from cubecards.errors import CubecardsError
from cubecards.maths.dice import ALL_ROLLS, WAYS, Roll
from cubecards.maths.position import BAR, CHECKERS, HOME, Checkers, arranged

Packed = int
"""A side as one number, so that a move is a subtraction and sides sort by pips.

From the lowest, four bits count the checkers on each point and four count them all; the rest is the pips.
"""
Move = tuple[int, int]
"""From one point to another, where 0 is off."""
Options = dict[tuple[Packed, ...], int]
"""How many rolls of 36 leave each set of sides to choose from, fewest pips first."""

OFF: Packed = 0
_BOARD, _ONE_ON_EACH = 2**24 - 1, int("1" * BAR, 16)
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


class _AfterDie(dict[Packed, tuple[Packed, ...]]):
    """What one die can leave of each side. A dictionary, since the search asks millions of times."""

    def __init__(self, die: int) -> None:
        self.die = die

    def __missing__(self, side: Packed) -> tuple[Packed, ...]:
        left = self[side] = tuple([side + change for change in _changes(occupied(side & _BOARD), self.die)])
        return left


@cache
def _changes(points: int, die: int) -> list[int]:
    starts = movable(unpack(points), die) if points else [0]
    return [_CHECKER_ON[max(start - die, 0)] - _CHECKER_ON[start] for start in starts]


def occupied(counts: int) -> int:
    """With every count of four bits cut down to one checker. The moves of a die depend on no more."""
    counts |= counts >> 1
    return (counts | counts >> 2) & _ONE_ON_EACH


_AFTER = {die: _AfterDie(die).__getitem__ for die in _DOWNWARDS}


@lru_cache(maxsize=2**16)
def _after_twice(die: int, side: Packed) -> tuple[Packed, ...]:
    return tuple(set().union(*map(_AFTER[die], _AFTER[die](side))))


def leaves(side: Packed, roll: Roll) -> set[Packed]:
    """What the roll can leave. A side that can finish the game does."""
    if roll.high == roll.low:
        options = set().union(*map(_after_twice, repeat(roll.high), _after_twice(roll.high, side)))
    else:
        high, low = _AFTER[roll.high], _AFTER[roll.low]
        options = set().union(*map(low, high(side)), *map(high, low(side)))
    return {OFF} if OFF in options else options


def any_roll_leaves(sides: set[Packed]) -> set[Packed]:
    """What some roll can leave of some of these sides, none of which can finish."""

    def after(die: int, sides: set[Packed]) -> set[Packed]:
        return set().union(*map(_AFTER[die], sides))

    first = {die: after(die, sides) for die in _DOWNWARDS}
    return set().union(
        *(after(die, set().union(*(left for other, left in first.items() if other != die))) for die in first),
        *(after(die, after(die, after(die, left))) for die, left in first.items()),
    )


@lru_cache(maxsize=2**11)
def after_rolls(side: Packed) -> Options:
    return tally(leaves(side, roll) for roll in ALL_ROLLS)


def tally(by_roll: Iterable[Iterable[Packed]]) -> Options:
    counts: Options = {}
    for ways, left in zip(WAYS, by_roll, strict=True):
        options = tuple(sorted(left))
        counts[options] = counts.get(options, 0) + ways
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
    return after_rolls(pack(checkers)).get((OFF,), 0)


def most_rolls(checkers: Checkers) -> int:
    """No bear-off lasts longer than this, however it is rolled and played.

    Every roll but the last takes two pips. It takes three if a checker's last pip counts as one and a half,
    but for the one roll that brings the last checker down to the ace point, which may fall short by a half.
    """
    pips = sum(checkers)
    return min(-(-pips // 2), -(-(2 * pips + len(checkers) + 1) // 6))
