"""Questions at a match score."""

from fractions import Fraction

from cubecards.ask import Source
from cubecards.maths.cube import take_points
from cubecards.maths.met.table import Equity
from cubecards.maths.score import Score
from cubecards.maths.settling.prizes import Split, split_prizes


def equity(source: Source, score: Score, table: str | None) -> Equity:
    found = source.table(table, score.trailer_needs)
    return Equity(found, score, found.chance(score))


def take_point(source: Source, score: Score, cube: int, table: str | None) -> take_points.TakePoint:
    return take_points.take_point(source.table(table, score.trailer_needs), score, cube)


def gammon_price(source: Source, score: Score, cube: int, table: str | None) -> Fraction:
    return take_points.gammon_price(source.table(table, score.trailer_needs), score, cube).price


def split(source: Source, score: Score, first: Fraction, second: Fraction, table: str | None) -> Split:
    found = equity(source, score, table)
    return Split(found, first, second, *split_prizes(found.chance, first, second))
