"""Checker plays, as a match's record gives them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cubecards.errors import CubecardsError
from cubecards.maths.position import BAR, HOME, Checkers, across, arranged

OFF = 0
OPENING = arranged([24] * 2 + [13] * 5 + [8] * 3 + [6] * 5)
NACKGAMMON = arranged([24] * 2 + [23] * 2 + [13] * 4 + [8] * 3 + [6] * 4)

Step = tuple[int, int]
"""From a point to a point, as the mover counts."""


class AfterPlay(NamedTuple):
    mine: Checkers
    theirs: Checkers
    legal: bool


def play(mine: Checkers, theirs: Checkers, dice: tuple[int, int], steps: Sequence[Step]) -> AfterPlay:
    """The board after the steps, in any order. An illegal play stands, if the checkers can be where it puts them."""
    moved = [*mine, *(target for _, target in steps)]
    for source, target in steps:
        if source not in moved:
            raise CubecardsError(f"There is no checker to move from {_named(source)}.")
        moved.remove(source)
        if target != OFF and theirs.count(across(target)) > 1:
            raise CubecardsError(f"The play lands on {_named(target)}, which the opponent holds.")
        theirs = _hit(theirs, target)
    after = arranged(filter(None, moved))
    left = dice * 2 if dice[0] == dice[1] else dice
    ways = set(_ways(mine, after, theirs, left))
    # A play such as 24/13 names no hit on its way, and may have had no way round one.
    return AfterPlay(after, next(iter(ways)), True) if len(ways) == 1 else AfterPlay(after, theirs, theirs in ways)


def _ways(mine: Checkers, after: Checkers, theirs: Checkers, dice: tuple[int, ...]) -> Iterator[Checkers]:
    """The opponent's checkers after each way that the dice can lead to `after`. The rearmost checker moves first."""
    if mine == after:
        if not any(_can_move(mine, theirs, point, die) for die in set(dice) for point in set(mine)):
            yield theirs
        return
    place = next((at for at, point in enumerate(mine) if after[at : at + 1] != (point,)), 0)
    for die in set(dice):
        if mine and _can_move(mine, theirs, mine[place], die):
            target, used = max(mine[place] - die, OFF), dice.index(die)
            moved = arranged(filter(None, (*mine[:place], target, *mine[place + 1 :])))
            yield from _ways(moved, after, _hit(theirs, target), dice[:used] + dice[used + 1 :])


def _can_move(mine: Checkers, theirs: Checkers, point: int, die: int) -> bool:
    if mine[0] == BAR != point:
        return False
    if point > die:
        return theirs.count(across(point - die)) < 2
    return mine[0] <= HOME and point in (die, mine[0])


def _hit(theirs: Checkers, target: int) -> Checkers:
    blot = across(target)
    if target == OFF or blot not in theirs:
        return theirs
    return (BAR, *(point for point in theirs if point != blot))


def _named(point: int) -> str:
    return "the bar" if point == BAR else f"the {point}-point"
