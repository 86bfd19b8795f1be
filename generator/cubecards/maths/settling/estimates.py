"""Settles a game from less than its position. A table is needed at a match score only."""

from cubecards.errors import CubecardsError, Faults
from cubecards.maths.bearoff.race import outcomes, pip_runner
from cubecards.maths.bearoff.race_cube import decide_race
from cubecards.maths.cube import NO_HOUSE_RULES, Cube, Decision, HouseRules, model
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.stakes import Stakes, stakes_at
from cubecards.maths.met.table import EquityTable
from cubecards.maths.position import BAR, CHECKERS, Position
from cubecards.maths.score import Score
from cubecards.maths.settling.last_roll import check_limit
from cubecards.maths.settling.last_shot import LastShot
from cubecards.maths.settling.settlement import Agreed, Doubt, Pips, Settlement

MOST_PIPS = CHECKERS * (BAR - 1)
LAST_SHOT_DOUBT = 0.1
A_PLAYERS_DOUBT = 0.02


def settle_last_shot(shot: LastShot, cube: Cube, rules: HouseRules = NO_HOUSE_RULES) -> Settlement:
    doubt = Doubt(LAST_SHOT_DOUBT * cube.value)
    return Settlement(shot, cube, rules, shot.decision(cube, rules), shot.win_chance, doubt=doubt)


def settle_agreed(agreed: Agreed, cube: Cube, rules: HouseRules = NO_HOUSE_RULES) -> Settlement:
    if abs(agreed.value) > 3:
        raise CubecardsError("No game is worth more than 3 for each point on the cube. Give the value for a cube on 1.")
    check_limit(cube, rules)
    return Settlement(agreed, cube, rules, Decision(agreed.value * cube.value))


def settle_estimates(
    chances: Outcomes,
    cube: Cube,
    rules: HouseRules = NO_HOUSE_RULES,
    table: EquityTable | None = None,
    score: Score | None = None,
) -> Settlement:
    stakes = _stakes(cube, rules, table, score)
    decision = model.decide(chances, cube, rules=stakes.rules, table=table, score=score)
    doubt = _swing(chances, A_PLAYERS_DOUBT, cube, stakes, model.CONTACT)
    return Settlement(chances, cube, stakes.rules, decision, chances.wins, (), table, score, chances, doubt)


def settle_pips(
    pips: Pips,
    cube: Cube,
    rules: HouseRules = NO_HOUSE_RULES,
    table: EquityTable | None = None,
    score: Score | None = None,
) -> Settlement:
    faults = Faults()
    for count in pips:
        if not 1 <= count <= MOST_PIPS:
            faults.add(f"A side cannot have {count} pips left. Give a number from 1 to {MOST_PIPS}.")
    faults.raise_any()
    stakes, (mine, theirs) = _stakes(cube, rules, table, score), map(pip_runner, pips)
    chances, decision = outcomes(mine.needs, theirs.needs), decide_race(mine, theirs, cube, stakes)
    doubt = _swing(chances, pips_doubt(pips.mine), cube, stakes, model.RACE)
    return Settlement(pips, cube, stakes.rules, decision, chances.wins, (), table, score, chances, doubt)


def pips_doubt(pips: int) -> float:
    """The mean error in real play of a winning chance from pips alone. Wasted pips tell most in a short race."""
    return 0.02 if pips >= 70 else 0.08 if pips >= 40 else 0.17


def _stakes(cube: Cube, rules: HouseRules, table: EquityTable | None, score: Score | None) -> Stakes:
    stakes = stakes_at(table, score, rules)
    # An empty board, since a position checks its cube against the score and the limit.
    Position((), (), cube, stakes.rules, score)
    return stakes


def _swing(chances: Outcomes, wins: float, cube: Cube, stakes: Stakes, efficiency: float) -> Doubt:
    """What it does to the value if the winning chance is out by so much."""
    game = model.GameModel(stakes, chances.my_shares, chances.their_shares, efficiency)
    low, middle, high = (
        game.decision(min(max(float(chances.wins) + change, 0), 1), cube).value for change in (-wins, 0, wins)
    )
    return Doubt(float(max(high - middle, middle - low)), wins)
