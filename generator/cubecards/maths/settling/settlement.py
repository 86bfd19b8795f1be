"""What a game is worth to the player on roll, in one form however the game was described."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from cubecards.maths.analysis import Method
from cubecards.maths.bearoff import Play
from cubecards.maths.cube import NO_HOUSE_RULES, Action, Cube, Decision, HouseRules
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.dice import ROLLS
from cubecards.maths.met.table import EquityTable
from cubecards.maths.position import Offer, Position
from cubecards.maths.rounding import Number
from cubecards.maths.score import Score
from cubecards.maths.settling.fracture import Scenario
from cubecards.maths.settling.last_roll import Kind, last_roll
from cubecards.maths.settling.last_shot import LastShot


class LastRoll(NamedTuple):
    kind: Kind
    wins: int


class Pips(NamedTuple):
    """A race of which only the counts are known."""

    mine: int
    theirs: int


class Agreed(NamedTuple):
    """What the players say that the game is worth, for each point on the cube."""

    value: Fraction


Game = LastRoll | LastShot | Scenario | Position | Pips | Outcomes | Agreed


class Doubt(NamedTuple):
    """How far off an estimate is likely to be."""

    value: float
    wins: float | None = None


@dataclass(frozen=True)
class Settlement:
    """Values are points with the cube counted or, at a `score`, chances of winning the match."""

    game: Game
    cube: Cube
    rules: HouseRules
    decision: Decision
    win_chance: Number | None = None
    """None for a fracture point, whose estimates change with the cube."""
    plays: tuple[Play, ...] = ()
    table: EquityTable | None = None
    score: Score | None = None
    outcomes: Outcomes | None = None
    """With the gammons, where the cube model gave the value."""
    doubt: Doubt | None = None
    accepted: Number | None = None
    """The value if a waiting beaver or raccoon is taken. Through both, the opponent keeps the cube."""
    judged_by: str | None = None
    """For a position."""

    @property
    def method(self) -> Method:
        return Method.ESTIMATE if self.doubt or isinstance(self.game, Scenario | Agreed) else Method.EXACT

    @property
    def offer(self) -> Offer | None:
        return self.game.offer if isinstance(self.game, Position) else None

    @property
    def value(self) -> Number:
        """With best play from here: a double that has been offered stands, even if it was wrong."""
        if self.accepted is not None:
            return (max if self.offer is Offer.BEAVER else min)(self.accepted, self.refused)
        if self.offer is None:
            return self.decision.value
        assert self.decision.doubled is not None
        return self.decision.doubled

    @property
    def exact(self) -> Fraction | None:
        """None for our own estimates, and for a long bear-off, which is solved in floating point."""
        return self.value if isinstance(self.value, Fraction) and not self.doubt else None

    @property
    def action(self) -> Action:
        if self.offer is None:
            return self.decision.action
        return self.decision.answer if self.offer is Offer.DOUBLE else Action.DOUBLE_BEAVER

    @property
    def beavered(self) -> Number | None:
        """A fracture point gives it even where the house plays no beavers."""
        return self.game.beavered(self.rules) if isinstance(self.game, Scenario) else self.decision.beavered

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
