"""What players did with the cube, and what it cost them."""

from dataclasses import dataclass
from enum import StrEnum

from cubecards.maths.cube import Decision
from cubecards.maths.position import Position


class Choice(StrEnum):
    NO_DOUBLE = "no double"
    DOUBLE = "double"
    TAKE = "take"
    PASS = "pass"
    BEAVER = "beaver"


@dataclass(frozen=True, slots=True)
class CubeTurn:
    """A turn at which the player on roll could double, or did."""

    position: Position
    """Before any double."""
    side: int
    """The roller's column in the record: 0 or 1."""
    move: int
    line: int
    doubled: bool = False
    reply: Choice | None = None


@dataclass(frozen=True)
class RecordedGame:
    file: str
    number: int
    names: tuple[str, str]
    turns: tuple[CubeTurn, ...]


def loss(decision: Decision, choice: Choice) -> float:
    """Against best play, where a pass is 1. A double is charged as if it got its best answer."""
    if decision.doubled is None:
        return 0.0
    if choice in (Choice.NO_DOUBLE, Choice.DOUBLE):
        return float(decision.value - (decision.doubled if choice is Choice.DOUBLE else decision.no_double))
    answered = decision.double_pass if choice is Choice.PASS else decision.double_take
    if choice is Choice.BEAVER and decision.beavered is not None:
        answered = decision.beavered
    assert answered is not None
    return float(answered - decision.doubled)
