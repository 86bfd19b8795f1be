"""The public Python API. Everything that is not named in `cubecards.__all__` may change."""

from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from os import PathLike, fspath

from cubecards.formats.positions import read_position
from cubecards.maths.cube import Cube
from cubecards.maths.cube import take_points as at_score
from cubecards.maths.met.table import EquityTable
from cubecards.maths.position import Position
from cubecards.maths.score import Score
from cubecards.maths.settling import settlement as fair_value
from cubecards.maths.settling.last_roll import Kind
from cubecards.maths.settling.prizes import split_prizes
from cubecards.project.project import Project

Table = str | PathLike[str] | None
Value = Fraction | float


@dataclass(frozen=True)
class TakePoints:
    """The share of games that you must win to take, gammons aside."""

    dead: Fraction
    live: Fraction
    practical: Fraction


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


def equity(mine: int, theirs: int, *, post_crawford: bool = False, table: Table = None) -> Fraction:
    """Your chance of winning the match, from the points that each player needs."""
    score = Score(mine, theirs, post_crawford)
    return _table(table, score).chance(score)


def take_points(
    mine: int, theirs: int, *, cube: int = 1, post_crawford: bool = False, table: Table = None
) -> TakePoints:
    """You are doubled from `cube`."""
    score = Score(mine, theirs, post_crawford)
    point = at_score.take_point(_table(table, score), score, cube)
    return TakePoints(point.dead, point.live, point.practical)


def gammon_price(
    mine: int, theirs: int, *, cube: int = 1, post_crawford: bool = False, table: Table = None
) -> Fraction:
    """Your gammon price with the cube on `cube`."""
    score = Score(mine, theirs, post_crawford)
    return at_score.gammon_price(_table(table, score), score, cube).price


def split(
    mine: int,
    theirs: int,
    first: Value | Decimal,
    second: Value | Decimal,
    *,
    post_crawford: bool = False,
    table: Table = None,
) -> tuple[Fraction, Fraction]:
    """Your share of two prizes and your opponent's, to the cent."""
    chance = equity(mine, theirs, post_crawford=post_crawford, table=table)
    return split_prizes(chance, Fraction(str(first)), Fraction(str(second)))


def equity_table(table: Table = None, *, length: int | None = None) -> list[list[Fraction | None]]:
    """Your chances, in a row for each number of points that you need, from 1. 1-away is the Crawford game."""
    found = Project().table(None if table is None else fspath(table), length or 0)
    return [list(row) for row in (found if length is None else found.corner(length)).pre_crawford]


def settle(wins: int, *, cube: int = 1, owner: str | None = None, kind: str = "bearoff") -> Settlement:
    """A last roll with `wins` winning rolls of 36. `owner` is 'me', 'opponent' or 'centre'."""
    stakes, rules = Kind.named(kind), Project().settings.house_rules
    return _settlement(fair_value.settle_last_roll(stakes, wins, Cube.stated(cube, owner or stakes.owner), rules))


def settle_scenario(scenario: str | PathLike[str]) -> Settlement:
    """A fracture point, from a scenario file or by the name of one in the project."""
    project = Project()
    return _settlement(fair_value.settle_scenario(project.scenario(fspath(scenario)), project.settings.house_rules))


def settle_bearoff(mine: list[int], theirs: list[int], *, cube: int = 1, owner: str | None = None) -> Settlement:
    """A bear-off for money, from the point of each checker."""
    position = Position(tuple(mine), tuple(theirs), Cube.stated(cube, owner), Project().settings.house_rules)
    return _settlement(fair_value.settle_position(position))


def settle_position(position_id: str, *, table: Table = None) -> Settlement:
    """A bear-off from an XGID or a GNUbg ID, for money or at its match score."""
    position = read_position(position_id)
    position = replace(position, rules=position.rules_over(Project().settings.house_rules))
    found = _table(table, position.score) if position.score else None
    return _settlement(fair_value.settle_position(position, found))


def _table(table: Table, score: Score) -> EquityTable:
    return Project().table(None if table is None else fspath(table), score.trailer_needs)


def _settlement(found: fair_value.Settlement) -> Settlement:
    decision = found.decision
    return Settlement(
        found.value, decision.no_double, decision.double_take, found.beavered, str(found.action), found.win_chance
    )
