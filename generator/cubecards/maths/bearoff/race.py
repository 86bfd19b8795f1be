"""Any race, estimated. Each side's rolls are counted on their own, and the roller wins by needing no more."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import fsum
from operator import mul
from typing import NamedTuple

from cubecards.maths.bearoff.bear_in import FINISH, FIRST_OFF, Routes, one_more_roll
from cubecards.maths.bearoff.one_sided import Rolls
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.dice import ALL_ROLLS
from cubecards.maths.position import CHECKERS, HOME, Checkers


class Needs(NamedTuple):
    """The rolls that a side needs, each if it plays for that alone."""

    to_finish: Rolls
    to_save_gammon: Rolls = ()
    to_save_backgammon: Rolls = ()


class Racer(NamedTuple):
    """One side of a race."""

    needs: Needs
    after_each_roll: Sequence[Needs]


@lru_cache(maxsize=4)
def racers(*sides: Checkers) -> list[Racer]:
    """These are worked out together, so that the plays of one roll can be compared."""
    none_off, behind = [side if len(side) == CHECKERS else () for side in sides], list(map(trapped, sides))
    routes = Routes(FINISH, sides), Routes(FIRST_OFF, none_off), Routes(FINISH, behind)
    return [
        Racer(
            Needs(*map(Routes.rolls, routes, starts)),
            list(map(Needs, *map(Routes.after_each_roll, routes, starts))),
        )
        for starts in zip(sides, none_off, behind, strict=True)
    ]


def trapped(side: Checkers) -> Checkers:
    """The checkers that would lose a backgammon. To leave the other side's home is like bearing off from it."""
    return tuple(point - 3 * HOME for point in side if point > 3 * HOME and len(side) == CHECKERS)


def pip_runner(pips: int) -> Racer:
    """With nothing else known, a side is one checker with so far to go."""
    return Racer(Needs(_to_cover(pips)), [Needs(_to_cover(pips - sum(roll.moves))) for roll in ALL_ROLLS])


def pip_chance(roller: int, other: int) -> float:
    """The roller's chance of winning, from pip counts or from Isight counts."""
    return float(outcomes(Needs(_to_cover(roller)), Needs(_to_cover(other))).wins)


@cache
def _to_cover(pips: int) -> Rolls:
    return one_more_roll([_to_cover(pips - sum(roll.moves)) for roll in ALL_ROLLS]) if pips > 0 else ()


def outcomes(roller: Needs, other: Needs) -> Outcomes:
    if not roller.to_finish:
        return Outcomes(1.0, float(bool(other.to_save_gammon)), 0.0, float(bool(other.to_save_backgammon)))
    if not other.to_finish:
        return outcomes(other, roller).flipped()
    wins, *won = (min(chance, 1.0) for chance in _ends_first(roller.to_finish, other, 0))
    _, *lost = _ends_first(other.to_finish, roller, 1)
    gammon_wins, gammon_losses = min(won[0], wins), min(lost[0], 1 - wins)
    return Outcomes(wins, gammon_wins, gammon_losses, min(won[1], gammon_wins), min(lost[1], gammon_losses))


def _ends_first(to_finish: Rolls, other: Needs, head_start: int) -> list[float]:
    """The chance of bearing off before the other side, which is so many rolls ahead, meets each of its needs."""
    exactly = [before - after for before, after in pairwise((*to_finish, 0.0))]
    return [fsum(map(mul, exactly, rolls[head_start:])) for rolls in other]
