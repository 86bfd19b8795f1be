"""Everything about a cube decision but the position. I am the player who may double."""

from dataclasses import dataclass, replace

from cubecards.maths.cube.decision import Decision
from cubecards.maths.cube.model import decide, scaled
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.rules import NO_HOUSE_RULES, Cube, HouseRules, Owner, check_cube, rollers_cube
from cubecards.maths.cube.stakes import Stakes, stakes_at
from cubecards.maths.cube.take_points import MoneyTakePoint, TakePoint, money_take_point, take_point
from cubecards.maths.cube.window import Window, window
from cubecards.maths.met.table import EquityTable
from cubecards.maths.rounding import Number
from cubecards.maths.score import Score


@dataclass(frozen=True)
class Situation:
    table: EquityTable | None = None
    score: Score | None = None
    """None, as is the table, for money."""
    cube: int = 1
    """Before it is turned."""
    rules: HouseRules = NO_HOUSE_RULES

    def __post_init__(self) -> None:
        check_cube(self.cube)

    def flipped(self) -> "Situation":
        """With the other player on roll, and holding the cube."""
        return replace(self, table=self.table and self.table.opponents, score=self.score and self.score.flipped())

    @property
    def stakes(self) -> Stakes:
        return stakes_at(self.table, self.score, self.rules)

    @property
    def may_double(self) -> bool:
        """Not in the Crawford game, with a dead cube, or at the house limit."""
        return self.stakes.i_can_use(self.cube)

    def take_point(self) -> TakePoint | MoneyTakePoint:
        """Mine, when it is my opponent who turns the cube."""
        if self.table and self.score:
            return take_point(self.table, self.score, self.cube)
        return money_take_point(self.cube, self.rules)

    def window(self) -> Window:
        return window(self.table, self.score, self.cube, self.rules)

    def decision(self, outcomes: Outcomes) -> Decision:
        """Scaled so that a pass is 1."""
        found = decide(outcomes, rollers_cube(self.cube), rules=self.rules, table=self.table, score=self.score)
        return scaled(found, self.cube, self.table, self.score)

    def take_and_pass(self, outcomes: Outcomes) -> tuple[Number, Number]:
        """My value if my double is taken, and if it is passed. Unscaled, so that it needs fewer of a table's scores."""
        taken = decide(
            outcomes, Cube(2 * self.cube, Owner.OPPONENT), rules=self.rules, table=self.table, score=self.score
        )
        return taken.value, self.stakes.worth(self.cube)
