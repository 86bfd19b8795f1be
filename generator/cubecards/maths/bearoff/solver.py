"""The value of a bear-off, with best checker play and best cube play by both sides."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations_with_replacement

from cubecards.maths.bearoff import exact
from cubecards.maths.bearoff.moves import Move, plays
from cubecards.maths.bearoff.reach import MOST_PAIRS, TooLarge, reach
from cubecards.maths.bearoff.stakes import Stake, match_stakes, money_stakes
from cubecards.maths.cube import NO_HOUSE_RULES, Decision, HouseRules, Owner
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.turn import OTHER_SIDE, after_beaver
from cubecards.maths.dice import Roll
from cubecards.maths.met.table import EquityTable
from cubecards.maths.position import CHECKERS, HOME, Checkers, Position, arranged
from cubecards.maths.rounding import Number

MOST_EXACT_PAIRS = 10_000
"""Up to here values are fractions. Any three checkers a side make at most 7,056 pairs."""
MOST_VALUES = 40_000_000
"""Bounds the memory where a high cube limit or a very long match gives the cube many states."""
SAME = 1e-12
"""Floats as close as this, for each point on the cube, differ only by rounding."""


@dataclass(frozen=True)
class Play:
    """One way to play the dice that were rolled."""

    moves: tuple[Move, ...]
    leaves: Checkers
    value: Number
    hits: tuple[int, ...] = ()
    """The points on which it hits."""


@dataclass(frozen=True)
class Solution:
    """For the player on roll: in points with the cube counted or, at a match score, in match equity."""

    win_chance: Number
    """Played to the end, with both sides playing only to win the game."""
    decision: Decision
    plays: tuple[Play, ...] = ()
    """Best first; empty unless the dice have been rolled."""
    estimate: Outcomes | None = None
    """How the game ends if it is played out, where the figures are not exact."""


@dataclass(frozen=True)
class Ending:
    """A money game, in points, by who owns the cube."""

    win_chance: Number
    centred: Decision
    owned: Decision
    opponents: Decision

    def decision(self, owner: Owner) -> Decision:
        return {Owner.CENTRE: self.centred, Owner.ME: self.owned, Owner.OPPONENT: self.opponents}[owner]


def solve(position: Position, table: EquityTable | None = None) -> Solution:
    """For a race that is not yet over, with a table if it has a score. Raises TooLarge for one out of reach."""
    if not position.all_home:
        raise TooLarge("Only a race with every checker home is solved exactly.")
    if position.dice:
        return _after_rolling(position, position.dice, table)
    stakes = _stakes(position, table)
    held = _held([position.mine], [position.theirs], stakes)[position.mine, position.theirs]
    return Solution(held[0], _decision(held, stakes, 1))


def every_side(most: int) -> list[Checkers]:
    """Every way to have from one to so many checkers home: fewest first, then by the highest point."""
    points = range(1, HOME + 1)
    return [
        side
        for count in range(1, most + 1)
        for side in sorted(map(arranged, combinations_with_replacement(points, count)))
    ]


@cache
def endings(most: int) -> dict[tuple[Checkers, Checkers], Ending]:
    """Every ending of up to so many checkers a side, keyed by the roller's checkers and then the other's."""
    return solve_all(every_side(most), every_side(most))


def solve_all(
    mine: Sequence[Checkers], theirs: Sequence[Checkers], cube: int = 1, rules: HouseRules = NO_HOUSE_RULES
) -> dict[tuple[Checkers, Checkers], Ending]:
    """Each of these positions on roll against each of those, solved together."""
    stakes = money_stakes(cube, (Owner.CENTRE, Owner.ME, Owner.OPPONENT), rules)
    solved = {}
    for pair, held in _held(mine, theirs, stakes).items():
        centred = _decision(held, stakes, 1)
        if isinstance(held[2], float):
            owned = _decision(held, stakes, 2)
        else:  # A redouble leads where a double does, and fractions are slow to multiply.
            owned = Decision(held[2], centred.double_take, centred.double_pass, centred.beavered)
        solved[pair] = Ending(held[0], centred, owned, Decision(held[3]))
    return solved


def _stakes(position: Position, table: EquityTable | None) -> list[Stake]:
    cube = position.cube
    if position.score is None:
        return money_stakes(cube.value, [cube.owner], position.rules)
    assert table is not None, "a match score needs a table"
    gammons = len(position.theirs) == CHECKERS, len(position.mine) == CHECKERS
    return match_stakes((cube.value, cube.owner), table, position.score, gammons, bool(position.offer))


def _held(
    mine: Sequence[Checkers], theirs: Sequence[Checkers], stakes: Sequence[Stake]
) -> dict[tuple[Checkers, Checkers], Sequence[Number]]:
    """For each pair and each stake, my value if I roll without doubling."""
    my_side, their_side = reach(mine, theirs, min(MOST_PAIRS, MOST_VALUES // len(stakes)))
    numbers = [their_side.starts[checkers] for checkers in theirs]
    rows: Mapping[Checkers, Sequence[Sequence[Number]]]
    if len(my_side.positions) * len(their_side.positions) <= MOST_EXACT_PAIRS:
        rows = exact.solve(my_side, their_side, stakes, numbers)
    else:
        from cubecards.maths.bearoff import arrays

        rows = {a: row[:, numbers].T.tolist() for a, row in arrays.solve(my_side, their_side, stakes).items()}
    return {(a, b): held for a in mine for b, held in zip(theirs, rows[a], strict=True)}


def _decision(held: Sequence[Number], stakes: Sequence[Stake], number: int) -> Decision:
    double = stakes[number].my_double
    if double is None:
        return Decision(held[number])
    values = [double.passed, held[number], *(held[stake] * multiple for stake, multiple in double.played)]
    if values[3:]:
        values[3] = after_beaver(values[3], double.passed)
    if isinstance(held[number], float):
        values = _with_ties([float(value) for value in values])
    passed, no_double, taken, *beavered = values
    return Decision(no_double, taken, passed, *beavered)


def _with_ties(values: Sequence[Number]) -> list[Number]:
    """Floats that differ only by rounding are made equal, so that a tie is seen as one."""
    if not isinstance(values[0], float):
        return list(values)
    margin = SAME * max(1, *(abs(float(value)) for value in values))
    return [next(first for first in values if abs(float(first - value)) <= margin) for value in values]


def _after_rolling(position: Position, dice: Roll, table: EquityTable | None) -> Solution:
    """Solves what each play leaves, from the side of the opponent, who is then on roll."""
    score = position.score
    turned = replace(
        position,
        mine=position.theirs,
        theirs=position.mine,
        cube=replace(position.cube, owner=OTHER_SIDE[position.cube.owner]),
        score=score and score.flipped(),
    )
    stakes = _stakes(turned, table.opponents if table and score else None)
    options = plays(position.mine, dice)
    solved = _held([turned.mine], list(options), stakes)
    held = [solved[turned.mine, left] for left in options]
    theirs = [_decision(row, stakes, 1).value if left else row[1] for left, row in zip(options, held, strict=True)]
    values = _with_ties([(1 if score else 0) - value for value in theirs])
    ranked = sorted(
        (Play(moves, left, value) for (left, moves), value in zip(options.items(), values, strict=True)),
        key=lambda play: (-play.value, len(play.leaves), play.leaves),
    )
    return Solution(1 - min(row[0] for row in held), Decision(ranked[0].value), tuple(ranked))
