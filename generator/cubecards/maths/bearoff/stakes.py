"""What the game is played for in each state of the cube, and how a double leads from one to another.

The solver knows nothing of money, matches or house rules: it sees only a list of these stakes.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction

from cubecards.maths.cube import Cube, HouseRules, Owner
from cubecards.maths.met.table import EquityTable, NoFigure, score_after
from cubecards.maths.score import Score

State = tuple[int, Owner]
"""The cube's value and its owner."""


@dataclass(frozen=True)
class Double:
    """A double that one player may offer."""

    passed: Fraction
    played: tuple[tuple[int, int], ...]
    """The take and then any beaver, each as the number of the stake that follows and a multiple of it.

    The solvers need not let the doubler pass a beaver: that costs the doubled cube, and holding never costs more.
    """


@dataclass(frozen=True)
class Stake:
    """All values are mine: I raise them and my opponent lowers them."""

    wins: tuple[Fraction, Fraction]
    """A single game, and a gammon."""
    losses: tuple[Fraction, Fraction]
    my_double: Double | None = None
    their_double: Double | None = None


WIN_CHANCE = Stake((Fraction(1), Fraction(1)), (Fraction(0), Fraction(0)))
"""The first stake of every list. Those of the states that were asked for follow it, in order."""


def money_stakes(value: int, owners: Iterable[Owner], rules: HouseRules) -> list[Stake]:
    """Values in points. With no limit a higher cube only multiplies them, so three stakes serve for all."""
    states = _States((value, owner) for owner in owners)

    def played(cube: int, taker: Owner) -> tuple[int, int]:
        if rules.cube_limit is None:
            return states.number((value, taker)), cube // value
        return states.number((cube, taker)), 1

    def double(cube: int, taker: Owner, passed: int) -> Double | None:
        cubes = [2 * cube, 4 * cube] if rules.beavers else [2 * cube]
        answers = tuple(played(higher, taker) for higher in cubes if rules.allows(higher))
        return Double(Fraction(passed), answers) if answers else None

    def stake(cube: int, owner: Owner) -> Stake:
        gammon = 2 * cube if Cube(owner=owner).gammons_count(rules) else cube
        return Stake(
            (Fraction(cube), Fraction(gammon)),
            (Fraction(-cube), Fraction(-gammon)),
            None if owner is Owner.OPPONENT else double(cube, Owner.OPPONENT, cube),
            None if owner is Owner.ME else double(cube, Owner.ME, -cube),
        )

    return states.stakes(stake)


def match_stakes(
    state: State, table: EquityTable, score: Score, gammons: tuple[bool, bool], offered: bool = False
) -> list[Stake]:
    """Values as my chance of winning the match. `gammons`: whether I can still win one, and lose one.

    A dead cube is never turned, unless my double has already been `offered`.
    """
    if score.trailer_needs > table.length:
        raise NoFigure(f"{table.why_empty(score)} Choose a longer table.")
    states = _States([state])

    def after(points: int) -> Fraction:
        chance = table.after(score, points)
        if (following := score_after(score, points)) in table.remarks:
            raise NoFigure(
                f"{table.title} is out of range at {following}, which this game can lead to. Choose another table."
            )
        return chance

    def double(cube: int, needs: int, taker: Owner, passed: int) -> Double | None:
        forced = offered and (cube, taker) == (state[0], Owner.OPPONENT)
        if score.crawford or (needs <= cube and not forced):
            return None
        return Double(after(passed), ((states.number((2 * cube, taker)), 1),))

    def stake(cube: int, owner: Owner) -> Stake:
        return Stake(
            (after(cube), after(2 * cube if gammons[0] else cube)),
            (after(-cube), after(-2 * cube if gammons[1] else -cube)),
            None if owner is Owner.OPPONENT else double(cube, score.mine, Owner.OPPONENT, cube),
            None if owner is Owner.ME else double(cube, score.theirs, Owner.ME, -cube),
        )

    return states.stakes(stake)


class _States:
    """Numbers the states of the cube as doubles lead to them."""

    def __init__(self, first: Iterable[State]) -> None:
        self.met = list(first)

    def number(self, state: State) -> int:
        if state not in self.met:
            self.met.append(state)
        return 1 + self.met.index(state)

    def stakes(self, stake: Callable[[int, Owner], Stake]) -> list[Stake]:
        # The list grows while it is read.
        return [WIN_CHANCE, *(stake(*state) for state in self.met)]
