"""Settlements."""

from dataclasses import dataclass
from os import PathLike, fspath

from cubecards.api import Table, Value, here, named
from cubecards.ask import settling
from cubecards.formats.positions import read_position
from cubecards.maths.cube import Cube
from cubecards.maths.position import Position
from cubecards.maths.settling import settlement
from cubecards.views.last_roll import ACTION_NAMES


@dataclass(frozen=True)
class Settlement:
    """For the player on roll: points with the cube counted or, at a match score, chances of winning the match."""

    value: Value
    """With best cube play."""
    no_double: Value
    double_take: Value | None
    beavered: Value | None
    action: str
    win_chance: Value | None


def settle(wins: int, *, cube: int = 1, owner: str | None = None, kind: str = "bearoff") -> Settlement:
    """A last roll with `wins` winning rolls of 36. `owner` is 'me', 'opponent' or 'centre'."""
    return _settlement(settling.last_roll(here(), wins, cube, owner, kind))


def settle_scenario(scenario: str | PathLike[str]) -> Settlement:
    """A fracture point, from a scenario file or by the name of one in the project."""
    return _settlement(settling.scenario(here(), fspath(scenario)))


def settle_bearoff(mine: list[int], theirs: list[int], *, cube: int = 1, owner: str | None = None) -> Settlement:
    """A bear-off for money, from the point of each checker."""
    return _settlement(settling.position(here(), Position(tuple(mine), tuple(theirs), Cube.stated(cube, owner))))


def settle_position(position_id: str, *, table: Table = None) -> Settlement:
    """A bear-off from an XGID or a GNUbg ID, for money or at its match score."""
    return _settlement(settling.position(here(), read_position(position_id), named(table)))


def _settlement(found: settlement.Settlement) -> Settlement:
    decision = found.decision
    return Settlement(
        found.value,
        decision.no_double,
        decision.double_take,
        found.beavered,
        ACTION_NAMES[found.action],
        found.win_chance,
    )
