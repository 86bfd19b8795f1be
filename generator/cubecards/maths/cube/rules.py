"""The doubling cube, and the house rules around it."""

from dataclasses import dataclass
from enum import StrEnum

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

    def allows_beaver(self, cube: int) -> bool:
        """Of a double from `cube`."""
        return self.beavers and self.allows(4 * cube)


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

    def gammons_count(self, rules: HouseRules) -> bool:
        """Under the Jacoby rule a gammon counts only once the cube has been turned."""
        return not (rules.jacoby and self.owner is Owner.CENTRE)


def rollers_cube(value: int) -> Cube:
    """A cube that the roller may turn: centred on 1, the roller's own above it."""
    return Cube(value, Owner.CENTRE if value == 1 else Owner.ME)
