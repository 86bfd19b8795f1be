"""Fracture points: the next roll sends the game down a few paths, each with an estimated result."""

from dataclasses import dataclass, replace
from fractions import Fraction

from cubecards.maths.cube import NO_HOUSE_RULES, Cube, Decision, HouseRules, Owner
from cubecards.maths.cube.turn import after_beaver
from cubecards.maths.dice import ROLLS, Roll
from cubecards.maths.settling.last_roll import check_limit


@dataclass(frozen=True)
class Games:
    """How a branch's games end. Gammons are counted among the wins and the losses."""

    wins: Fraction
    gammon_wins: Fraction = Fraction(0)
    gammon_losses: Fraction = Fraction(0)
    redoubled: bool = False
    """The opponent turns the cube back, and the roller takes."""


@dataclass(frozen=True)
class Branch:
    name: str
    count: int
    held: Games
    doubled: Games
    rolls: tuple[Roll, ...] = ()
    """Empty where only the count was given."""


@dataclass(frozen=True)
class Tally:
    """One branch's share of the 36 games."""

    branch: Branch
    games: Games
    cube: int
    gammons_count: bool = True

    @property
    def losses(self) -> Fraction:
        return self.branch.count - self.games.wins

    @property
    def points(self) -> Fraction:
        gammons = self.games.gammon_wins - self.games.gammon_losses if self.gammons_count else 0
        return self.cube * (self.games.wins - self.losses + gammons)


def _tally(branch: Branch, games: Games, cube: int, rules: HouseRules, gammons_count: bool = True) -> Tally:
    return Tally(branch, games, 2 * cube if games.redoubled and rules.allows(2 * cube) else cube, gammons_count)


def total(lines: tuple[Tally, ...]) -> Fraction:
    return sum((line.points for line in lines), Fraction(0))


def average(lines: tuple[Tally, ...]) -> Fraction:
    return total(lines) / ROLLS


@dataclass(frozen=True, eq=False)
class Scenario:
    name: str
    title: str
    cube: Cube
    branches: tuple[Branch, ...]
    summary: str = ""
    credit: str = ""
    position: str = ""
    """An XGID or a GNUbg ID to draw, or nothing."""

    def holding(self, rules: HouseRules = NO_HOUSE_RULES) -> tuple[Tally, ...]:
        counted = self.cube.gammons_count(rules)
        return tuple(_tally(branch, branch.held, self.cube.value, rules, counted) for branch in self.branches)

    def doubled(self, rules: HouseRules = NO_HOUSE_RULES, beavered: bool = False) -> tuple[Tally, ...]:
        cube = self.cube.value * (4 if beavered else 2)
        return tuple(_tally(branch, branch.doubled, cube, rules) for branch in self.branches)

    def foresees(self, owner: Owner) -> bool:
        """Whether its estimates were made for this owner of the cube, as it stands or after a double."""
        return owner in (self.cube.owner, Owner.OPPONENT)

    def with_cube(self, cube: Cube) -> "Scenario":
        """The same game with another cube. One that the opponent owns plays as it does after a double."""
        handed_over = cube.owner is Owner.OPPONENT is not self.cube.owner
        branches = tuple(replace(branch, held=branch.doubled) if handed_over else branch for branch in self.branches)
        return replace(self, cube=cube, branches=branches)

    def beavered(self, rules: HouseRules = NO_HOUSE_RULES) -> Fraction | None:
        """The value after a beaver, whether or not the house plays them; None if the cube cannot get there."""
        if not (self.cube.may_turn(rules) and rules.allows(4 * self.cube.value)):
            return None
        return after_beaver(average(self.doubled(rules, beavered=True)), Fraction(self.cube.value))

    def wrong_takes(self, rules: HouseRules = NO_HOUSE_RULES) -> list[Branch]:
        """Branches in which the roller is said to take a redouble, but would lose less by passing it."""
        stakes = 2 * self.cube.value
        lines = self.doubled(rules) if self.cube.may_turn(rules) else ()
        return [line.branch for line in lines if line.cube > stakes and line.points < -stakes * line.branch.count]

    def decision(self, rules: HouseRules = NO_HOUSE_RULES) -> Decision:
        check_limit(self.cube, rules)
        held = average(self.holding(rules))
        if not self.cube.may_turn(rules):
            return Decision(held)
        taken = average(self.doubled(rules))
        return Decision(held, taken, Fraction(self.cube.value), self.beavered(rules) if rules.beavers else None)
