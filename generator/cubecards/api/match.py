"""Match play."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from cubecards.api import Table, here, named
from cubecards.api.arguments import checked
from cubecards.ask import match
from cubecards.maths.rounding import Number
from cubecards.maths.score import Score


@dataclass(frozen=True)
class TakePoints:
    """The share of games that you must win to take, gammons aside."""

    dead: Fraction
    live: Fraction
    practical: Fraction


@checked
def equity(mine: int, theirs: int, *, post_crawford: bool = False, table: Table = None) -> Fraction:
    """Your chance of winning the match, from the points that each player needs."""
    return match.equity(here(), Score(mine, theirs, post_crawford), named(table)).chance


@checked
def take_points(
    mine: int, theirs: int, *, cube: int = 1, post_crawford: bool = False, table: Table = None
) -> TakePoints:
    """You are doubled from `cube`."""
    point = match.take_point(here(), Score(mine, theirs, post_crawford), cube, named(table))
    return TakePoints(point.dead, point.live, point.practical)


@checked
def gammon_price(
    mine: int, theirs: int, *, cube: int = 1, post_crawford: bool = False, table: Table = None
) -> Fraction:
    """Your gammon price with the cube on `cube`."""
    return match.gammon_price(here(), Score(mine, theirs, post_crawford), cube, named(table))


@checked
def split(
    mine: int,
    theirs: int,
    first: Number | Decimal,
    second: Number | Decimal,
    *,
    post_crawford: bool = False,
    table: Table = None,
) -> tuple[Fraction, Fraction]:
    """Your share of two prizes and your opponent's, to the cent."""
    prizes = Fraction(str(first)), Fraction(str(second))
    found = match.split(here(), Score(mine, theirs, post_crawford), *prizes, named(table))
    return found.mine, found.theirs


@checked
def equity_table(table: Table = None, *, length: int | None = None) -> list[list[Fraction | None]]:
    """Your chances, in a row for each number of points that you need, from 1. 1-away is the Crawford game."""
    found = here().table(named(table), length or 0)
    return [list(row) for row in (found if length is None else found.corner(length)).pre_crawford]
