"""The choice between holding the cube, a take and a pass."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction


class Action(Enum):
    CANNOT_DOUBLE = auto()
    NO_DOUBLE = auto()
    TOO_GOOD = auto()
    DOUBLE_TAKE = auto()
    DOUBLE_BEAVER = auto()
    DOUBLE_PASS = auto()


@dataclass(frozen=True)
class Decision:
    """What the game is worth to the player on roll, in points or in match equity, by what the cube does."""

    no_double: Fraction | float
    double_take: Fraction | float | None = None
    """None, as is `double_pass`, where the cube cannot be turned."""
    double_pass: Fraction | float | None = None
    beavered: Fraction | float | None = None
    """None where the opponent may not beaver."""

    @property
    def doubled(self) -> Fraction | float | None:
        """The value of doubling, against the opponent's best answer."""
        answers = (self.double_take, self.double_pass, self.beavered)
        return min((value for value in answers if value is not None), default=None)

    @property
    def value(self) -> Fraction | float:
        """The value with best cube play by both."""
        return self.no_double if self.doubled is None else max(self.no_double, self.doubled)

    @property
    def answer(self) -> Action:
        """The opponent's best answer to a double, right or wrong. Where take and pass tie, it is a take."""
        if self.doubled is None:
            return Action.CANNOT_DOUBLE
        if self.doubled == self.double_take:
            return Action.DOUBLE_TAKE
        return Action.DOUBLE_PASS if self.doubled == self.double_pass else Action.DOUBLE_BEAVER

    @property
    def action(self) -> Action:
        """A double that gains nothing is not made, unless it cashes a game that is already won."""
        if self.doubled is None or self.doubled > self.no_double:
            return self.answer
        if self.answer is not Action.DOUBLE_PASS:
            return Action.NO_DOUBLE
        return Action.TOO_GOOD if self.no_double > self.doubled else Action.DOUBLE_PASS

    @property
    def take_and_pass_tie(self) -> bool:
        return self.double_take is not None and self.double_take == self.double_pass
