"""A position that is beyond the exact solver, with the dice rolled or not."""

from cubecards.maths.bearoff.bear_in import FINISH, FIRST_OFF
from cubecards.maths.bearoff.moves import plays
from cubecards.maths.bearoff.race import outcomes, racers, trapped
from cubecards.maths.bearoff.race_cube import decide_race
from cubecards.maths.bearoff.solver import Play, Solution
from cubecards.maths.cube import Cube, Decision
from cubecards.maths.cube.stakes import stakes_at
from cubecards.maths.cube.turn import OTHER_SIDE
from cubecards.maths.dice import Roll
from cubecards.maths.met.table import EquityTable
from cubecards.maths.position import CHECKERS, Checkers, Position


def estimate(position: Position, table: EquityTable | None = None) -> Solution:
    """For a race that is not yet over, with a table if it has a score."""
    if position.dice:
        return _after_rolling(position, position.dice, table)
    stakes = stakes_at(table, position.score, position.rules)
    [mine], [theirs] = racers(position.mine), racers(position.theirs)
    chances = outcomes(mine.needs, theirs.needs)
    return Solution(chances.wins, decide_race(mine, theirs, position.cube, stakes, bool(position.offer)), (), chances)


def _after_rolling(position: Position, dice: Roll, table: EquityTable | None) -> Solution:
    """Values what each likely play leaves, from the side of the opponent, who is then on roll."""
    score, options = position.score, plays(position.mine, dice)
    stakes = stakes_at(table.opponents if table and score else None, score and score.flipped(), position.rules)
    cube = Cube(position.cube.value, OTHER_SIDE[position.cube.owner])
    likely = _likely(list(options), position.mine)
    [theirs], mine = racers(position.theirs), dict(zip(likely, racers(*likely), strict=True))

    def value(left: Checkers) -> float:
        decision = decide_race(theirs, mine[left], cube, stakes)
        return bool(score) - float(decision.value if left else decision.no_double)

    ranked = sorted((Play(options[left], left, value(left)) for left in likely), key=lambda play: -play.value)
    chances = outcomes(theirs.needs, mine[ranked[0].leaves].needs).flipped()
    return Solution(chances.wins, Decision(ranked[0].value), tuple(ranked), chances)


def _likely(options: list[Checkers], before: Checkers) -> list[Checkers]:
    """The few plays that do most to win the race, to save the gammon, and to save the backgammon."""
    to_win = sorted(options, key=lambda left: FINISH.work(FINISH.pack(left)))
    if len(before) < CHECKERS:
        return to_win[:4]
    to_save = sorted(to_win, key=lambda left: FIRST_OFF.work(FIRST_OFF.pack(left)))
    to_escape = min(to_save, key=lambda left: FINISH.work(FINISH.pack(trapped(left))))
    return list(dict.fromkeys([*to_win[:2], *to_save[:2], to_escape]))
