"""The choice between holding the cube, a take and a pass."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

NEGLIGIBLE = 0.0005
"""An equity too small for three decimals."""


class Action(Enum):
    CANNOT_DOUBLE = auto()
    NO_DOUBLE = auto()
    TOO_GOOD = auto()
    DOUBLE_TAKE = auto()
    DOUBLE_BEAVER = auto()
    DOUBLE_PASS = auto()

    @property
    def doubles(self) -> bool:
        return self in (Action.DOUBLE_TAKE, Action.DOUBLE_BEAVER, Action.DOUBLE_PASS)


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
    def double_gains(self) -> bool:
        """Whether turning the cube adds to the value. Cashing a game that is already won does not."""
        return self.value > self.no_double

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
        if self.double_pass is not None and self.no_double > self.double_pass:
            return Action.TOO_GOOD
        gains = self.doubled is None or self.doubled > self.no_double
        return self.answer if gains or self.answer is Action.DOUBLE_PASS else Action.NO_DOUBLE

    @property
    def answers(self) -> dict[Action, Fraction | float]:
        """The value after each answer to a double. A beaver is among them only where it is right."""
        beavered = self.beavered if self.answer is Action.DOUBLE_BEAVER else None
        values = {
            Action.DOUBLE_TAKE: self.double_take,
            Action.DOUBLE_BEAVER: beavered,
            Action.DOUBLE_PASS: self.double_pass,
        }
        return {answer: value for answer, value in values.items() if value is not None}

    @property
    def choices(self) -> dict[Action, Fraction | float]:
        return {Action.NO_DOUBLE: self.no_double, **self.answers}

    @property
    def best_choice(self) -> Action:
        return self.answer if self.action.doubles else Action.NO_DOUBLE

    @property
    def optional(self) -> bool:
        """Holding is best, but doubling costs next to nothing."""
        return not self.action.doubles and self.doubler_margin < NEGLIGIBLE

    @property
    def double_is_wrong(self) -> bool:
        return not (self.action.doubles or self.optional)

    @property
    def taken(self) -> bool:
        """Whether the opponent should play on if doubled."""
        return self.answer in (Action.DOUBLE_TAKE, Action.DOUBLE_BEAVER)

    @property
    def doubler_margin(self) -> Fraction | float:
        """What the wrong choice between doubling and holding costs."""
        return _gap(self.doubled, self.no_double)

    @property
    def taker_margin(self) -> Fraction | float:
        """What the wrong choice between playing on and passing costs."""
        played = self.beavered if self.answer is Action.DOUBLE_BEAVER else self.double_take
        return _gap(played, self.double_pass)

    @property
    def take_and_pass_tie(self) -> bool:
        return self.double_take is not None and self.double_take == self.double_pass


def _gap(first: Fraction | float | None, second: Fraction | float | None) -> Fraction | float:
    return 0 if first is None or second is None else max(first - second, second - first)
