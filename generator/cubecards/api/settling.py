"""Settlements."""

from dataclasses import dataclass
from os import PathLike, fspath

from cubecards.api import Table, here, named
from cubecards.api.arguments import checked
from cubecards.ask import settling
from cubecards.errors import CubecardsError
from cubecards.formats.positions import read_position
from cubecards.maths.cube import Cube
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.position import Position
from cubecards.maths.rounding import Number
from cubecards.maths.settling import settlement
from cubecards.maths.settling.last_roll import LAST_SHOT, kind_name
from cubecards.maths.settling.last_shot import LastShot
from cubecards.views.actions import ACTION_NAMES


@dataclass(frozen=True)
class Settlement:
    """For the player on roll: points with the cube counted or, at a match score, chances of winning the match."""

    value: Number
    """With best cube play."""
    no_double: Number
    double_take: Number | None
    beavered: Number | None
    action: str
    win_chance: Number | None
    method: str = "exact"
    """Or "estimate"."""
    likely_error: float | None = None
    """How far off an estimated `value` is likely to be."""
    judged_by: str | None = None
    """For a position: "exact", "our race estimate", or the engine and its depth."""


@checked
def settle(
    wins: int, *, cube: int = 1, owner: str | None = None, kind: str = "bearoff", off: int | None = None
) -> Settlement:
    """A last roll with `wins` winning rolls of 36. `owner` is 'me', 'opponent' or 'centre'.

    For the kind 'lastshot', `wins` are the rolls that hit, and `off` is how many checkers the other side has off.
    """
    if 0 < wins < 1:
        raise CubecardsError(f"settle counts rolls of 36. For a chance, call settle_estimates({wins}).")
    if off is None:
        return _settlement(settling.last_roll(here(), wins, cube, owner, kind))
    if kind_name(kind) != LAST_SHOT:
        raise CubecardsError(f"The checkers off go with kind={LAST_SHOT!r}. Give that kind, or leave them out.")
    return _settlement(settling.any_game(here(), LastShot(wins, off), Cube.stated(cube, owner)))


@checked
def settle_estimates(
    wins: Number,
    *,
    gammon_wins: Number = 0,
    gammon_losses: Number = 0,
    backgammon_wins: Number = 0,
    backgammon_losses: Number = 0,
    cube: int = 1,
    owner: str | None = None,
) -> Settlement:
    """Any game for money, from your chances: each from 0 to 1, a share of all games, including the next worse."""
    chances = Outcomes(wins, gammon_wins, gammon_losses, backgammon_wins, backgammon_losses)
    return _settlement(settling.any_game(here(), chances, Cube.stated(cube, owner)))


@checked
def settle_pips(mine: int, theirs: int, *, cube: int = 1, owner: str | None = None) -> Settlement:
    """A race for money, from the pip counts alone."""
    return _settlement(settling.any_game(here(), settlement.Pips(mine, theirs), Cube.stated(cube, owner)))


@checked
def settle_scenario(scenario: str | PathLike[str]) -> Settlement:
    """A fracture point, from a scenario file or by the name of one in the project."""
    return _settlement(settling.scenario(here(), fspath(scenario)))


@checked
def settle_bearoff(mine: list[int], theirs: list[int], *, cube: int = 1, owner: str | None = None) -> Settlement:
    """Any race for money, from the point of each checker."""
    return _settlement(settling.position(here(), Position(tuple(mine), tuple(theirs), Cube.stated(cube, owner))))


@checked
def settle_position(position_id: str, *, table: Table = None) -> Settlement:
    """Any position from an XGID or a GNUbg ID, for money or at its match score. Contact needs the engine."""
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
        str(found.method),
        found.doubt.value if found.doubt else None,
        found.judged_by,
    )
