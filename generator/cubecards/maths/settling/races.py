"""Settles any position without contact. A table is needed at a match score only."""

from dataclasses import replace
from fractions import Fraction

from cubecards.errors import CubecardsError
from cubecards.maths.analysis import EXACT_SOLVER, RACE_ESTIMATE
from cubecards.maths.bearoff import Solution, TooLarge, solve
from cubecards.maths.bearoff.estimate import estimate
from cubecards.maths.cube import Cube, Decision, Owner
from cubecards.maths.cube.stakes import stakes_at
from cubecards.maths.met.table import EquityTable
from cubecards.maths.position import Offer, Position
from cubecards.maths.settling.settlement import Doubt, Settlement
from cubecards.reasons import Reason

# Nine races in ten are closer than this to GNU Backgammon, as benchmarks/races.py checks. Values are per cube point.
AT_HOME, OUTSIDE = Doubt(0.02, wins=0.001), Doubt(0.03, wins=0.005)


def settle_position(position: Position, table: EquityTable | None = None) -> Settlement:
    """Exact where the solver reaches, and else an estimate."""
    if not position.mine or not position.theirs:
        raise CubecardsError(Reason.GAME_OVER.value)
    if position.contact:
        raise CubecardsError(
            "There is still contact: a checker can be hit. "
            "A page cannot ask the engine. Add the position to a set, and run 'cubecards analyse'."
        )
    if position.score and not table:
        raise CubecardsError("A position at a match score needs a match equity table. Name one.")
    answered = position.offer in (Offer.BEAVER, Offer.RACCOON)
    found = _solution(replace(position, rules=replace(position.rules, beavers=True)) if answered else position, table)
    usual = AT_HOME if position.all_home else OUTSIDE
    return Settlement(
        position,
        position.cube,
        position.rules,
        found.decision,
        found.win_chance,
        found.plays,
        table if position.score else None,
        position.score,
        found.estimate,
        doubt_at(usual, position, found.decision, table) if found.estimate else None,
        _accepted(position, found.decision) if answered else None,
        RACE_ESTIMATE if found.estimate else EXACT_SOLVER,
    )


def doubt_at(per_point: Doubt, position: Position, decision: Decision, table: EquityTable | None) -> Doubt:
    """For what the game will be played for, after any right double."""
    stakes = stakes_at(table, position.score)
    cube = position.stakes * (2 if decision.double_gains and not position.offer else 1)
    return Doubt(per_point.value * (stakes.worth(cube) - stakes.worth(-cube)) / 2, per_point.wins)


def _solution(position: Position, table: EquityTable | None) -> Solution:
    try:
        return solve(position, table)
    except TooLarge:
        return estimate(position, table)


def _accepted(position: Position, decision: Decision) -> Fraction | float:
    """A higher cube only multiplies the value, unless it brings a limit nearer."""
    assert position.offer and decision.double_take is not None
    if position.rules.cube_limit is None:
        return decision.double_take * (position.offer.multiple // 2)
    return _solution(replace(position, offer=None, cube=Cube(position.stakes, Owner.OPPONENT)), None).decision.value
