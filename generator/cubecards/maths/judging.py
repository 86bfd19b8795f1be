"""A position's cube decision by our own judges: the race solver, and the cube model. A pass is 1."""

from dataclasses import replace
from functools import partial

from cubecards.errors import CubecardsError
from cubecards.maths.analysis import Analysis
from cubecards.maths.bearoff.race import outcomes, racers
from cubecards.maths.cube import Decision, model
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.stakes import stakes_at
from cubecards.maths.cube.turn import cube_choices
from cubecards.maths.met.table import EquityTable
from cubecards.maths.position import CHECKERS, Offer, Position
from cubecards.maths.rounding import Number
from cubecards.maths.settling.races import settle_position
from cubecards.reasons import Reason


def before_the_roll(position: Position) -> Position:
    """The moment of the cube decision: no dice yet, and a beaver taken back to the double that it answered."""
    if not position.mine or not position.theirs:
        raise CubecardsError(Reason.GAME_OVER.value)
    if position.offer in (Offer.BEAVER, Offer.RACCOON):
        return replace(position, offer=Offer.DOUBLE, rules=replace(position.rules, beavers=True))
    return replace(position, dice=None) if position.dice else position


def judge_race(position: Position, table: EquityTable | None) -> Analysis:
    settled = settle_position(position, table)
    decision = model.scaled(settled.decision, position.cube.value, table, position.score)
    assert settled.win_chance is not None and settled.judged_by
    return Analysis(settled.outcomes or _with_gammons(position, settled.win_chance), decision, settled.judged_by)


def by_the_model(position: Position, chances: Outcomes, table: EquityTable | None) -> Decision:
    stakes, cube = stakes_at(table, position.score, position.rules), position.cube
    efficiency = model.CONTACT if position.contact else model.RACE
    game = model.GameModel(stakes, chances.my_shares, chances.their_shares, efficiency)
    found = cube_choices(partial(game.value, float(chances.wins)), stakes, cube.value, cube.owner, bool(position.offer))
    return model.scaled(found, cube.value, table, position.score)


def _with_gammons(position: Position, wins: Number) -> Outcomes:
    """The solver counts gammons in its equities, but does not give their chances."""
    if CHECKERS not in (len(position.mine), len(position.theirs)):
        return Outcomes(wins)
    [mine], [theirs] = racers(position.mine), racers(position.theirs)
    race = outcomes(mine.needs, theirs.needs)
    return Outcomes(wins, min(race.gammon_wins, wins), min(race.gammon_losses, 1 - wins))
