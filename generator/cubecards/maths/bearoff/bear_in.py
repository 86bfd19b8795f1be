"""How many rolls one side needs from anywhere on the board: to bear off, or to get a first checker off.

Every roll is played by a simple measure of the work that is left. The positions that this leads to are followed
to the goal, most pips first. Of those with the same pips only a few typical ones are followed, and each of the
others counts as the one nearest to it in work. No dice are thrown, so a position always gets the same answer.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from itertools import accumulate, zip_longest
from math import fsum
from operator import mul

from cubecards.maths.bearoff.moves import movable, occupied
from cubecards.maths.bearoff.one_sided import Board, Rolls, mean_at_home, rolls_at_home
from cubecards.maths.dice import ALL_ROLLS, ROLLS, WAYS
from cubecards.maths.position import BAR, CHECKERS, HOME, Checkers

Side = int
"""Packed so that a move is an addition. From the lowest bits: the home board, with every checker that is outside
counted on the 6-point; the cost of those outside; the pips; and four bits for each point."""

_COST, _PIPS, _POINTS = 24, 48, 60
_FIELD, _PIP_FIELD = 2**24 - 1, 2**12 - 1

# Work is counted in the table's 65,535ths of a roll. An average roll is 49/6 pips.
_PIP, _GAP = 8024, 4000


@dataclass(frozen=True, eq=False)
class Goal:
    """What a side plays for."""

    work_at_home: Callable[[Board], int]
    rolls_at_home: Callable[[Board], Rolls | None]
    """None where the side has still to be played on."""
    crossover: int
    """The work of taking a checker into the next quarter of the board, over and above its pips."""
    followed: int
    """About so many positions are followed, shared among the pip counts on the way."""

    def pack(self, checkers: Checkers) -> Side:
        return sum(self.on_point[point] for point in checkers)

    def work(self, side: Side) -> int:
        return (side >> _COST & _FIELD) + self.work_at_home(side & _FIELD)

    def known(self, side: Side) -> Rolls | None:
        return None if side >> _COST & _FIELD else self.rolls_at_home(side & _FIELD)

    def step(self, side: Side, die: int) -> Side:
        """The best play of one die. Of equal plays, the one from the highest point."""
        lefts = [side + change for change in _changes(self, occupied(side >> _POINTS), die)]
        return min(lefts, key=self.work) if lefts[1:] else lefts[0]

    @cached_property
    def on_point(self) -> list[Side]:
        def checker(point: int) -> Side:
            cost = max(point - HOME, 0) * _PIP + (point - 1) // HOME * self.crossover
            return 1 << 4 * (min(point, HOME) - 1) | cost << _COST | point << _PIPS | 1 << _POINTS + 4 * point

        return [0, *map(checker, range(1, BAR))]


@lru_cache(maxsize=2**14)
def _changes(goal: Goal, points: int, die: int) -> list[int]:
    starts = [point for point in range(BAR - 1, 0, -1) if points >> 4 * point & 1]
    on = goal.on_point
    return [on[max(start - die, 0)] - on[start] for start in movable(starts, die)] if starts else [0]


@cache
def _work_to_first_off(board: Board) -> int:
    """An empty point may waste the die that would have borne off."""
    counts = [board >> 4 * point & 15 for point in range(HOME)]
    return 1 + _GAP * counts[:-1].count(0) if sum(counts) == CHECKERS else 0


FINISH = Goal(mean_at_home, rolls_at_home, crossover=4000, followed=200)
FIRST_OFF = Goal(_work_to_first_off, lambda board: None if _work_to_first_off(board) else (), 24000, followed=250)


class Routes:
    """The ways from some starting positions to a goal."""

    def __init__(self, goal: Goal, starts: Sequence[Checkers]) -> None:
        self._goal = goal
        self._step = cache(goal.step)
        self._plays: dict[Side, list[Side]] = {}
        self._counts_as: dict[Side, Side] = {}
        self._rolls: dict[Side, Rolls] = {}
        outside = max(sum(point - HOME for point in start if point > HOME) for start in starts)
        self._follow([goal.pack(start) for start in starts], max(1, goal.followed // (outside + HOME)))

    def rolls(self, start: Checkers) -> Rolls:
        return self._needed(self._goal.pack(start))

    def after_each_roll(self, start: Checkers) -> list[Rolls]:
        return [self._needed(left) for left in self._play(self._goal.pack(start))]

    def _follow(self, starts: list[Side], most: int) -> None:
        work, known = self._goal.work, cache(self._goal.known)
        # What the first roll leaves decides the cube and the best play, so none of it stands in for another.
        always = {*starts, *(left for start in starts for left in self._play(start))}
        by_pips: defaultdict[int, defaultdict[Side, float]] = defaultdict(lambda: defaultdict(float))
        for start in starts:
            if known(start) is None:
                by_pips[start >> _PIPS & _PIP_FIELD][start] = 1
        while by_pips:
            chances = by_pips.pop(max(by_pips))
            works = {side: work(side) for side in chances}
            typical = _typical(chances, works, most) if len(chances) > most else chances
            kept = {side: works[side] for side in chances if side in typical or side in always}
            for side in works:
                if side not in kept:
                    self._counts_as[side] = _nearest(kept, works[side])
                    chances[self._counts_as[side]] += chances[side]
            for side in kept:
                for ways, left in zip(WAYS, self._play(side), strict=True):
                    if known(left) is None:
                        by_pips[left >> _PIPS & _PIP_FIELD][left] += chances[side] * ways / ROLLS

    def _play(self, side: Side) -> list[Side]:
        """What each roll leaves, played one die at a time, in the better order."""
        if side not in self._plays:
            step, work = self._step, self._goal.work
            self._plays[side] = [
                step(step(step(step(side, roll.high), roll.high), roll.high), roll.high)
                if roll.high == roll.low
                else min(step(step(side, roll.high), roll.low), step(step(side, roll.low), roll.high), key=work)
                for roll in ALL_ROLLS
            ]
        return self._plays[side]

    def _needed(self, side: Side) -> Rolls:
        side = self._counts_as.get(side, side)
        if side not in self._rolls:
            rolls = self._goal.known(side)
            self._rolls[side] = one_more_roll(list(map(self._needed, self._play(side)))) if rolls is None else rolls
        return self._rolls[side]


def _typical(chances: dict[Side, float], works: dict[Side, int], most: int) -> set[Side]:
    """In order of work, the middle one of each of so many equal shares of the chance.

    The likeliest would not do: they are those that have wasted least.
    """
    in_order = sorted(chances, key=works.__getitem__)
    so_far = list(accumulate(map(chances.__getitem__, in_order)))
    return {in_order[bisect(so_far, so_far[-1] * (share + 0.5) / most)] for share in range(most)}


def _nearest(works: dict[Side, int], work: int) -> Side:
    return min(works, key=lambda side: abs(works[side] - work))


def one_more_roll(after_each_roll: Sequence[Rolls]) -> Rolls:
    return (1.0, *(fsum(map(mul, WAYS, chances)) / ROLLS for chances in zip_longest(*after_each_roll, fillvalue=0.0)))
