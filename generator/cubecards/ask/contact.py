"""Settles a position with contact, on the engine's judgement."""

from dataclasses import replace

from cubecards import engine
from cubecards.ask.positions import analyse, suits_the_engine
from cubecards.maths.analysis import Analysis
from cubecards.maths.bearoff import Play
from cubecards.maths.cube import Cube, Decision, Owner
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.stakes import stakes_at
from cubecards.maths.cube.turn import OTHER_SIDE
from cubecards.maths.met.table import EquityTable
from cubecards.maths.position import CHECKERS, Offer, Position
from cubecards.maths.rounding import Number
from cubecards.maths.settling.races import doubt_at
from cubecards.maths.settling.settlement import Doubt, Settlement

# Nine games in ten are closer than this to GNU Backgammon, as benchmarks/positions.py checks. Per cube point.
BY_THE_ENGINE, BY_THE_MODEL = Doubt(0.04), Doubt(0.06)


def settle_contact(position: Position, table: EquityTable | None) -> Settlement:
    """A roll that has been made is played, and a double that has been offered stands."""
    plays: tuple[Play, ...] = ()
    if position.dice:
        played = sorted((_played(position, play, table) for play in engine.plays(position)), key=lambda p: -p[0].value)
        plays, found = tuple(play for play, _ in played), played[0][1]
        decision = Decision(plays[0].value)
    else:
        found = analyse(position, table)
        decision = _unscaled(found.decision, position, table)
    accepted = None
    if position.offer in (Offer.BEAVER, Offer.RACCOON):
        taken = replace(position, offer=None, cube=Cube(position.stakes, Owner.OPPONENT))
        accepted = settle_contact(taken, table).value
    doubt = BY_THE_ENGINE if suits_the_engine(position, table) else BY_THE_MODEL
    return Settlement(
        position,
        position.cube,
        position.rules,
        decision,
        found.chances.wins,
        plays,
        table,
        position.score,
        found.chances,
        doubt_at(doubt, position, decision, table),
        accepted,
        found.judged_by,
    )


def _played(position: Position, play: engine.Candidate, table: EquityTable | None) -> tuple[Play, Analysis]:
    """Values what the play leaves from the side of the opponent, who is then on roll. The chances are mine."""
    cube, score = position.cube, position.score
    if play.mine:
        their_cube, their_table = replace(cube, owner=OTHER_SIDE[cube.owner]), table and table.opponents
        turned = Position(play.theirs, play.mine, their_cube, position.rules, score and score.flipped())
        found = analyse(turned, their_table)
        value = bool(score) - float(_unscaled(found.decision, turned, their_table).value)
        found = replace(found, chances=found.chances.flipped())
    else:
        # There was contact, so the loser still has a checker on the bar or in the winner's home board.
        backgammon = len(play.theirs) == CHECKERS
        points = 3 if backgammon and cube.gammons_count(position.rules) else 1
        value = stakes_at(table, score).worth(points * cube.value)
        found = Analysis(Outcomes(1, int(backgammon), 0, int(backgammon)), Decision(points), engine.JUDGE)
    return Play(play.moves, play.mine, value, play.hits), found


def _unscaled(decision: Decision, position: Position, table: EquityTable | None) -> Decision:
    """In points with the cube counted or, at a score, in chances of winning the match."""
    stakes, cube = stakes_at(table, position.score), position.cube.value
    won, lost = stakes.worth(cube), stakes.worth(-cube)

    def unscaled(value: Number) -> float:
        return won - (1 - float(value)) * (won - lost) / 2

    doubles = (decision.double_take, decision.double_pass, decision.beavered)
    return Decision(unscaled(decision.no_double), *(None if value is None else unscaled(value) for value in doubles))
