"""The legal plays of one side that has all its checkers home."""

from collections import Counter
from functools import lru_cache

from cubecards.errors import CubecardsError
from cubecards.maths.dice import ALL_ROLLS, Roll
from cubecards.maths.position import HOME, Checkers, arranged

OFF: Checkers = ()

Move = tuple[int, int]
"""From one point to another, where 0 is off."""


def _moves(checkers: Checkers, die: int) -> dict[Move, Checkers]:
    """Each way to play one die. A die that is too big bears off the highest checker."""
    if checkers[0] < die:
        return {(checkers[0], 0): checkers[1:]}
    moves = {}
    for index, point in enumerate(checkers):
        if point >= die and (point, point - die) not in moves:
            rest = checkers[:index] + checkers[index + 1 :]
            moves[point, point - die] = rest if point == die else arranged((*rest, point - die))
    return moves


@lru_cache(maxsize=2**17)
def _after_die(checkers: Checkers, die: int) -> frozenset[Checkers]:
    return frozenset(_moves(checkers, die).values() if checkers else [OFF])


@lru_cache(maxsize=2**15)
def _after_two(checkers: Checkers, first: int, second: int) -> frozenset[Checkers]:
    return frozenset().union(*[_after_die(half_played, second) for half_played in _after_die(checkers, first)])


def after_roll(checkers: Checkers, roll: Roll) -> frozenset[Checkers]:
    """What the roll can leave. A side that can finish the game does."""
    left = _after_two(checkers, roll.high, roll.low)
    if roll.high == roll.low:
        left = frozenset().union(*[_after_two(half_played, roll.high, roll.low) for half_played in left])
    else:
        left |= _after_two(checkers, roll.low, roll.high)
    return frozenset([OFF]) if OFF in left else left


@lru_cache(maxsize=2**11)
def after_rolls(checkers: Checkers) -> Counter[frozenset[Checkers]]:
    """How many rolls of 36 leave each set of options."""
    counts: Counter[frozenset[Checkers]] = Counter()
    for roll in ALL_ROLLS:
        counts[after_roll(checkers, roll)] += roll.ways
    return counts


def plays(checkers: Checkers, roll: Roll) -> dict[Checkers, tuple[Move, ...]]:
    """What the roll can leave, each with the shortest list of moves that leaves it."""
    found: list[tuple[Checkers, tuple[Move, ...]]] = []

    def play(left: Checkers, dice: tuple[int, ...], made: tuple[Move, ...]) -> None:
        if not dice or not left:
            found.append((left, made))
            return
        for move, rest in _moves(left, dice[0]).items():
            play(rest, dice[1:], (*made, move))

    for dice in (roll.moves, roll.moves[::-1]):
        play(checkers, dice, ())
    return {
        left: min((made for rest, made in found if rest == left), key=len)
        for left in sorted(after_roll(checkers, roll))
    }


def winning_rolls(checkers: Checkers) -> int:
    """How many rolls of 36 bear all these checkers off."""
    if not checkers or not all(1 <= point <= HOME for point in checkers):
        raise CubecardsError("Give the point of each checker, from 1 to 6, such as 5,2.")
    return sum(roll.ways for roll in ALL_ROLLS if OFF in after_roll(arranged(checkers), roll))


def fewest_rolls(checkers: Checkers) -> int:
    return -(-len(checkers) // 4)


def most_rolls(checkers: Checkers) -> int:
    """No bear-off lasts longer than this, however it is rolled and played.

    Every roll takes two pips. It takes three if a checker's last pip counts as one and a half, but for the
    one roll that brings the last checker down to the ace point, which may fall short by a half.
    """
    pips = sum(checkers)
    return min(-(-pips // 2), -(-(2 * pips + len(checkers) + 1) // 6))
