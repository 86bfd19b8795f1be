"""Danny Kleinman's values for a game that the next roll decides."""

from dataclasses import dataclass
from fractions import Fraction

from cubecards.errors import CubecardsError, suggest
from cubecards.maths.cube import NO_HOUSE_RULES, Cube, Decision, HouseRules, Owner
from cubecards.maths.cube.turn import after_beaver
from cubecards.maths.dice import ROLLS
from cubecards.reasons import Reason


class DoubleUnknown(CubecardsError):
    """The kind of settlement cannot say what a double is worth."""


@dataclass(frozen=True)
class Kind:
    """What a last roll wins and loses, in multiples of the cube."""

    name: str
    win: int
    loss: int
    owner: Owner | None = None
    """Who cashes in a back-game kind, and so owns the cube unless it is centred."""

    @classmethod
    def named(cls, name: str) -> "Kind":
        if kind_name(name) == LAST_SHOT:
            raise CubecardsError("The last shot depends on how many checkers your opponent has off. Give that too.")
        return KINDS[kind_name(name)]


BEAROFF = Kind("bearoff", 1, 1)
BACKGAME = Kind("backgame", 1, 2, Owner.ME)
DEFENDER = Kind("defender", 2, 1, Owner.OPPONENT)
GAMMONS = Kind("gammons", 2, 2)
KINDS = {kind.name: kind for kind in (BEAROFF, BACKGAME, DEFENDER, GAMMONS)}
LAST_SHOT = "lastshot"
"""A kind too, though the game goes on after the roll: see `last_shot`."""


def kind_name(typed: str) -> str:
    name, names = "".join(filter(str.isalpha, typed.lower())), [*KINDS, LAST_SHOT]
    if name not in names:
        raise CubecardsError(f"There is no kind of settlement called '{typed}'. {suggest(typed, names)}")
    return name


def last_roll(kind: Kind, wins: int, cube: Cube, rules: HouseRules = NO_HOUSE_RULES) -> Decision:
    """The value in points to the player on roll, who has `wins` winning rolls of 36."""
    if not 0 <= wins <= ROLLS:
        raise CubecardsError(f"There cannot be {wins} winning rolls: two dice have 36. Give a count from 0 to 36.")
    if kind.owner and cube.owner not in (kind.owner, Owner.CENTRE):
        owns = "you own" if kind.owner is Owner.ME else "your opponent owns"
        raise CubecardsError(
            f"In a {kind.name} settlement {owns} the cube. Leave the owner out, or give '{kind.owner}'."
        )
    check_limit(cube, rules)

    def value(win: int, loss: int) -> Fraction:
        return Fraction(cube.value * (win * wins - loss * (ROLLS - wins)), ROLLS)

    played = value(kind.win, kind.loss)
    held = played if cube.gammons_count(rules) else value(1, 1)
    if not cube.may_turn(rules) or cube.owner is kind.owner:
        return Decision(held)
    decision = doubling(held, 2 * played, cube, rules)
    if kind.owner is not Owner.ME:
        return decision
    # A double gives away the cube that cashes after a hit, so this only says how much it could gain at most.
    if decision.double_gains:
        raise DoubleUnknown(Reason.DOUBLE_UNKNOWN.value)
    return Decision(held)


def doubling(held: Fraction, taken: Fraction, cube: Cube, rules: HouseRules) -> Decision:
    """The choice of a roller who may double. A beaver doubles the stakes again and leaves the owner."""
    passed = Fraction(cube.value)
    beavered = after_beaver(2 * taken, passed) if rules.allows_beaver(cube.value) else None
    return Decision(held, taken, passed, beavered)


def check_limit(cube: Cube, rules: HouseRules) -> None:
    if not rules.allows(cube.value):
        raise CubecardsError(
            f"The cube is on {cube.value}, above the limit of {rules.cube_limit}. Correct one or the other."
        )
