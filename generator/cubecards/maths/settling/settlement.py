"""What a game is worth to the player on roll: a last roll, a fracture point or a bear-off, in one form."""

from dataclasses import dataclass
from fractions import Fraction

from cubecards.maths.bearoff import Play, solve
from cubecards.maths.cube import NO_HOUSE_RULES, Action, Cube, Decision, HouseRules
from cubecards.maths.dice import ROLLS
from cubecards.maths.met.table import EquityTable
from cubecards.maths.position import Offer, Position
from cubecards.maths.settling.fracture import Scenario
from cubecards.maths.settling.last_roll import Kind, last_roll

Value = Fraction | float


@dataclass(frozen=True)
class LastRoll:
    kind: Kind
    wins: int


@dataclass(frozen=True)
class Settlement:
    """Values are points with the cube counted or, where there is a `table`, chances of winning the match."""

    game: LastRoll | Scenario | Position
    cube: Cube
    rules: HouseRules
    decision: Decision
    win_chance: Value | None = None
    """None for a fracture point, whose estimates change with the cube."""
    plays: tuple[Play, ...] = ()
    table: EquityTable | None = None

    @property
    def offer(self) -> Offer | None:
        return self.game.offer if isinstance(self.game, Position) else None

    @property
    def value(self) -> Value:
        """With best play from here: a double that has been offered stands, even if it was wrong."""
        if self.offer is None:
            return self.decision.value
        if self.offer is Offer.DOUBLE:
            assert self.decision.doubled is not None
            return self.decision.doubled
        return (max if self.offer is Offer.BEAVER else min)(self.accepted, self.refused)

    @property
    def exact(self) -> Fraction | None:
        """None for a long bear-off, which is solved in floating point."""
        return self.value if isinstance(self.value, Fraction) else None

    @property
    def action(self) -> Action:
        if self.offer is None:
            return self.decision.action
        return self.decision.answer if self.offer is Offer.DOUBLE else Action.DOUBLE_BEAVER

    @property
    def beavered(self) -> Value | None:
        """A fracture point gives it even where the house plays no beavers."""
        return self.game.beavered(self.rules) if isinstance(self.game, Scenario) else self.decision.beavered

    @property
    def accepted(self) -> Value:
        """The value if the waiting offer is taken. Through a beaver and a raccoon the opponent keeps the cube."""
        assert self.offer is not None and self.decision.double_take is not None
        return self.decision.double_take * (self.offer.multiple // 2)

    @property
    def refused(self) -> Fraction:
        """The value in points if the waiting offer is passed: whoever passes pays half of it."""
        assert self.offer is not None
        return Fraction(self.cube.value * self.offer.multiple, -2 if self.offer is Offer.BEAVER else 2)


def settle_last_roll(kind: Kind, wins: int, cube: Cube, rules: HouseRules = NO_HOUSE_RULES) -> Settlement:
    decision = last_roll(kind, wins, cube, rules)
    return Settlement(LastRoll(kind, wins), cube, rules, decision, Fraction(wins, ROLLS))


def settle_scenario(scenario: Scenario, rules: HouseRules = NO_HOUSE_RULES) -> Settlement:
    return Settlement(scenario, scenario.cube, rules, scenario.decision(rules))


def settle_position(position: Position, table: EquityTable | None = None) -> Settlement:
    """The table is needed at a match score only."""
    solution = solve(position, table)
    return Settlement(
        position,
        position.cube,
        position.rules,
        solution.decision,
        solution.win_chance,
        solution.plays,
        table if position.score else None,
    )
