"""Solves a long bear-off with numpy, in double precision.

The order of work is that of `exact`, but all my positions of one pip count are taken together.
"""

from collections.abc import Sequence
from itertools import chain, groupby

import numpy as np
from numpy.typing import NDArray

from cubecards.maths.bearoff.reach import Choice, Reachable
from cubecards.maths.bearoff.stakes import Double, Stake
from cubecards.maths.dice import ROLLS
from cubecards.maths.position import CHECKERS, Checkers

Values = NDArray[np.float64]

# Their rolls are averaged for so many positions and so many rows at once, to stay in the processor's cache.
_BATCH, _WIDTH = 32, 128
_LONG_ROW = 1500


def solve(mine: Reachable, theirs: Reachable, stakes: Sequence[Stake]) -> dict[Checkers, Values]:
    """For each of my starts, my value if I roll without doubling: by stake, then by their position."""
    wins = np.array([stake.wins for stake in stakes], dtype=float)
    losses = np.array([stake.losses for stake in stakes], dtype=float)
    their_rolls = [_Rolls(theirs.choices[first : first + _BATCH]) for first in range(1, len(theirs.positions), _BATCH)]

    # Indexed by my position, the stake, and their position.
    they_roll = np.empty((len(mine.positions), len(stakes), len(theirs.positions)))
    they_roll[0] = wins[:, _none_off(theirs.positions)]
    starts: dict[Checkers, Values] = {}
    first = 1
    for _, level in groupby(mine.positions[1:], key=sum):
        group = list(level)
        last = first + len(group)
        held = _my_roll(mine.choices[first:last], they_roll)
        held[:, :, 0] = losses[:, _none_off(group)].T
        starts |= {checkers: row for checkers, row in zip(group, held, strict=True) if checkers in mine.starts}
        i_roll = _cube(held, [stake.my_double for stake in stakes], np.maximum, np.minimum)
        held = _their_roll(their_rolls, i_roll)
        they_roll[first:last] = _cube(held, [stake.their_double for stake in stakes], np.minimum, np.maximum)
        first = last
    return starts


def _none_off(positions: Sequence[Checkers]) -> list[int]:
    return [int(len(checkers) == CHECKERS) for checkers in positions]


def _my_roll(group: Sequence[list[Choice]], they_roll: Values) -> Values:
    """Long rows are read where they lie, and short ones gathered."""
    rows = they_roll.reshape(len(they_roll), -1)
    if rows.shape[1] < _LONG_ROW:
        batches = (_Rolls(group[first : first + _BATCH]) for first in range(0, len(group), _BATCH))
        return np.concatenate([b.average(rows, np.maximum) for b in batches]).reshape(-1, *they_roll.shape[1:])
    held = np.zeros((len(group), *they_roll.shape[1:]))
    spare = np.empty(they_roll.shape[1:])
    for total, choices in zip(held, group, strict=True):
        for ways, (first, *others) in choices:
            best = they_roll[first]
            for other in others:
                best = np.maximum(best, they_roll[other], out=spare)
            total += np.multiply(best, ways, out=spare)
    held /= ROLLS
    return held


class _Rolls:
    """The choices of a few positions, laid out to read every first option at once, then every second."""

    def __init__(self, positions: Sequence[list[Choice]]) -> None:
        distinct = sorted({options for _, options in chain(*positions)}, key=len, reverse=True)
        self.options = [
            np.array([options[rank] for options in distinct if len(options) > rank]) for rank in range(len(distinct[0]))
        ]
        number = {options: index for index, options in enumerate(distinct)}
        shape = (len(positions), max(map(len, positions)))
        self.chosen, self.ways = np.zeros(shape, dtype=np.intp), np.zeros(shape)
        for row, choices in enumerate(positions):
            self.chosen[row, : len(choices)] = [number[options] for _, options in choices]
            self.ways[row, : len(choices)] = [ways for ways, _ in choices]

    def average(self, values: Values, pick: np.ufunc = np.minimum) -> Values:
        best = values.take(self.options[0], axis=0)
        for options in self.options[1:]:
            with_another = best[: len(options)]
            pick(with_another, values.take(options, axis=0), out=with_another)
        total: Values = np.einsum("pc,pcv->pv", self.ways, best.take(self.chosen, axis=0))
        return total / ROLLS


def _their_roll(batches: Sequence[_Rolls], i_roll: Values) -> Values:
    rows = i_roll.reshape(-1, i_roll.shape[2])
    held = np.empty_like(rows)
    for first in range(0, len(rows), _WIDTH):
        values = np.ascontiguousarray(rows[first : first + _WIDTH].T)
        held[first : first + _WIDTH] = np.concatenate([values[:1], *(b.average(values) for b in batches)]).T
    return held.reshape(i_roll.shape)


def _cube(held: Values, doubles: Sequence[Double | None], doubler: np.ufunc, taker: np.ufunc) -> Values:
    """The doubler's pick between holding the cube and the taker's pick among the answers."""
    values = held.copy()
    for stake, double in enumerate(doubles):
        if double is not None:
            # From 1, since it is too late to double once they have borne off.
            answer = float(double.passed)
            for number, multiple in double.played:
                answer = taker(answer, multiple * held[:, number, 1:])
            values[:, stake, 1:] = doubler(held[:, stake, 1:], answer)
    return values
