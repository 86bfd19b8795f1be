"""The doubling cube, the house rules around it, and the choice between its three values."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from cubecards.errors import CubecardsError, suggest

CUBES = (1, 2, 4, 8, 16, 32, 64)
"""The faces of the cube. Play can take it higher."""

HIGHEST_CUBE = 2**15


class Owner(StrEnum):
    ME = "me"
    OPPONENT = "opponent"
    CENTRE = "centre"

    @classmethod
    def named(cls, name: str) -> "Owner":
        word = name.strip().lower()
        if word in ("center", "centred", "centered"):
            return cls.CENTRE
        try:
            return cls(word)
        except ValueError:
            raise CubecardsError(f"'{name}' cannot own the cube. {suggest(name, cls)}") from None


def check_cube(value: int) -> None:
    if not 1 <= value <= HIGHEST_CUBE or value & (value - 1):
        raise CubecardsError(f"A cube cannot show {value}. Use 1, 2, 4, 8, 16, 32, 64, and so on up to {HIGHEST_CUBE}.")


@dataclass(frozen=True)
class HouseRules:
    """Rules of money play. A match has none of them."""

    beavers: bool = False
    jacoby: bool = False
    cube_limit: int | None = None

    def __post_init__(self) -> None:
        if self.cube_limit is not None:
            check_cube(self.cube_limit)

    def allows(self, cube: int) -> bool:
        return self.cube_limit is None or cube <= self.cube_limit


NO_HOUSE_RULES = HouseRules()


@dataclass(frozen=True)
class Cube:
    """The cube, from the side of the player on roll. Automatic doubles can leave it centred above 1."""

    value: int = 1
    owner: Owner = Owner.CENTRE

    def __post_init__(self) -> None:
        check_cube(self.value)

    @classmethod
    def stated(cls, value: int, owner: str | None) -> "Cube":
        """A cube on 1 may go without an owner, and is centred."""
        cube = cls(value, Owner.named(owner or Owner.CENTRE))
        if value > 1 and not owner:
            raise CubecardsError(f'Say who owns the cube on {value}: add owner = "me" or owner = "opponent".')
        return cube

    def may_turn(self, rules: HouseRules = NO_HOUSE_RULES) -> bool:
        return self.owner is not Owner.OPPONENT and rules.allows(2 * self.value)


class Action(StrEnum):
    CANNOT_DOUBLE = "cannot double"
    NO_DOUBLE = "no double"
    TOO_GOOD = "too good to double"
    DOUBLE_TAKE = "double, take"
    DOUBLE_BEAVER = "double, beaver"
    DOUBLE_PASS = "double, pass"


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
