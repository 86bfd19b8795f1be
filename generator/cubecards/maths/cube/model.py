"""Rick Janowski's model of the cube, for money and at any score. I am the player on roll.

A game is worth a blend of its value with a perfectly live cube, which is always turned just at the cash point,
and its value with a dead one. However the chances swing, each side's gammons stay in proportion to its wins.
"""

from fractions import Fraction
from functools import partial
from itertools import pairwise

from cubecards.maths.cube.decision import Decision
from cubecards.maths.cube.outcomes import Outcomes, Shares
from cubecards.maths.cube.rules import NO_HOUSE_RULES, Cube, HouseRules, Owner
from cubecards.maths.cube.stakes import Match, Money, Stakes, stakes_at
from cubecards.maths.cube.turn import cube_choices
from cubecards.maths.met.table import EquityTable, NoFigure
from cubecards.maths.score import Score
from cubecards.reasons import Reason

CONTACT, RACE = 0.68, 0.6
"""Cube efficiencies: the live cube's share in the blend."""

_CUBE_OF = {owner: Cube(owner=owner) for owner in Owner}

Corner = tuple[float, float]
"""A chance of winning the game, and the value there."""


def decide(
    outcomes: Outcomes,
    cube: Cube,
    *,
    rules: HouseRules = NO_HOUSE_RULES,
    table: EquityTable | None = None,
    score: Score | None = None,
    efficiency: float = CONTACT,
) -> Decision:
    """In points, or at a `score` in chances of winning the match. Raises NoFigure where the table cannot say."""
    game = GameModel(stakes_at(table, score, rules), outcomes.my_shares, outcomes.their_shares, efficiency)
    return game.decision(float(outcomes.wins), cube)


def scaled(decision: Decision, cube: int, table: EquityTable | None = None, score: Score | None = None) -> Decision:
    """As the programs print it: winning the cube's value is +1, and losing it is -1."""
    stakes = stakes_at(table, score)
    won, lost = stakes.worth(cube), stakes.worth(-cube)
    if won <= lost:
        raise _too_coarse(stakes)

    def scale(value: Fraction | float) -> float:
        return 1 - 2 * (won - value) / (won - lost)

    doubles = (decision.double_take, decision.double_pass, decision.beavered)
    return Decision(scale(decision.no_double), *(None if value is None else scale(value) for value in doubles))


class GameModel:
    """A kind of position, known by its shares of gammons, valued at any chance of winning it."""

    def __init__(self, stakes: Stakes, mine: Shares, theirs: Shares, efficiency: float = CONTACT) -> None:
        self.stakes, self.efficiency = stakes, efficiency
        self._shares = {1: mine, -1: theirs}
        self._corners: dict[tuple[int, Owner], list[Corner]] = {}

    def decision(self, wins: float, cube: Cube) -> Decision:
        return cube_choices(partial(self.value, wins), self.stakes, cube.value, cube.owner)

    def value(self, wins: float, cube: int, owner: Owner) -> float:
        """If I leave the cube alone on this roll."""
        corners = self.corners(cube, owner)
        live = _along(corners, wins)
        if owner is not Owner.ME and self.stakes.they_double_at_once(cube):
            # A double that cannot come too soon wastes nothing.
            return live
        dead = (1 - wins) * corners[0][1] + wins * corners[-1][1]
        return dead + self.efficiency * (live - dead)

    def corners(self, cube: int, owner: Owner) -> list[Corner]:
        """The value with a live cube runs straight from each of these to the next."""
        if known := self._corners.get((cube, owner)):
            return known
        stakes = self.stakes
        at_end = self.average if _CUBE_OF[owner].gammons_count(stakes.rules) else stakes.worth
        corners = [(0.0, at_end(-cube))]
        if owner is not Owner.ME and stakes.they_can_use(cube):
            corners.append((self._cash_point(-cube), stakes.worth(-cube)))
        if owner is not Owner.OPPONENT and stakes.i_can_use(cube):
            corners.append((self._cash_point(cube), stakes.worth(cube)))
        corners.append((1.0, at_end(cube)))
        self._corners[cube, owner] = corners
        return corners

    def average(self, points: int) -> float:
        """After a win with the cube on `points` or, if negative, a loss: gammons and backgammons counted."""
        worth, (gammons, backgammons) = self.stakes.worth, self._shares[1 if points > 0 else -1]
        value = worth(points)
        if gammons:
            value += gammons * (worth(2 * points) - value)
        if backgammons:
            value += backgammons * (worth(3 * points) - worth(2 * points))
        return value

    def _cash_point(self, points: int) -> float:
        """Where a take and a pass are equal with a live cube: for my double from `points` or, if negative, theirs."""
        stakes = self.stakes
        if isinstance(stakes, Money) and stakes.rules.cube_limit is None:
            won, lost = self.average(1), -self.average(-1)
            return (lost + (1 if points > 0 else -0.5)) / (won + lost + 0.5)
        if points > 0:
            (start, low), (end, high) = self.corners(2 * points, Owner.OPPONENT)[-2:]
        else:
            (start, low), (end, high) = self.corners(-2 * points, Owner.ME)[:2]
        passed = stakes.worth(points)
        if low == high or not low <= passed <= high:
            raise _too_coarse(stakes)
        return start + (end - start) * (passed - low) / (high - low)


def _along(corners: list[Corner], wins: float) -> float:
    for (start, low), (end, high) in pairwise(corners):
        if wins < end:
            return low + (high - low) * (wins - start) / (end - start)
    return corners[-1][1]


def _too_coarse(stakes: Stakes) -> NoFigure:
    assert isinstance(stakes, Match)
    return NoFigure.because(Reason.TOO_COARSE, title=stakes.table.title)
