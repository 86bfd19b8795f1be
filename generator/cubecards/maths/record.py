"""What a match's record says of the cube."""

from dataclasses import dataclass

from cubecards.maths.played import Played
from cubecards.maths.position import Position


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
    reply: Played | None = None
    beavered: bool = False
    """A beaver is also a take."""


@dataclass(frozen=True)
class RecordedGame:
    file: str
    match_line: int
    """Where its match starts, since a file may hold many."""
    number: int
    names: tuple[str, str]
    turns: tuple[CubeTurn, ...]
