"""One type for every match equity table, whether published, read from a file or computed."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple, Self

from cubecards.errors import CubecardsError
from cubecards.maths.score import Score
from cubecards.reasons import Reason

Row = tuple[Fraction | None, ...]


class NoFigure(CubecardsError):
    """There is no figure to give here. With no `reason`, the message is the table's own remark."""

    reason: Reason | None = None
    gaps: Mapping[str, object] = {}

    @classmethod
    def because(cls, reason: Reason, **gaps: object) -> Self:
        error = cls(reason.value.format_map(gaps))
        error.reason, error.gaps = reason, gaps
        return error


# Compared and hashed by identity, so that a table can key a cache cheaply.
@dataclass(frozen=True, eq=False)
class EquityTable:
    """Chances from 0 to 1, seen from my side. Where players are unequal, I am the row player."""

    name: str
    title: str
    pre_crawford: tuple[Row, ...]
    """Square. Row: what I need, from 1; column: what they need. 1-away is the Crawford game."""
    post_crawford: Row = ()
    """My chance when I trail after the Crawford game, by what I need, from 1. It may be short or empty."""
    post_crawford_theirs: Row | None = None
    """Their chance when they trail, if it differs from mine."""
    kind: Literal["table", "formula", "model"] = "table"
    credit: str = ""
    description: str = ""
    notice: str = ""
    """The copyright and permission notice, which goes wherever the figures go."""
    unequal: bool = False
    remarks: Mapping[Score, str] = field(default_factory=dict)
    """Why a cell is empty, or why its figure is out of range. Each is a sentence."""
    warnings: tuple[str, ...] = ()
    """Doubtful figures, which are reported and never repaired."""

    @property
    def length(self) -> int:
        return len(self.pre_crawford)

    def find(self, score: Score) -> Fraction | None:
        """My chance of winning the match, or None where the table has no figure."""
        if not score.post_crawford:
            inside = score.trailer_needs <= self.length
            return self.pre_crawford[score.mine - 1][score.theirs - 1] if inside else None
        if score.double_match_point:
            return self.pre_crawford[0][0]
        row = self.post_crawford if score.theirs == 1 else self._their_post_crawford
        trailer = row[score.trailer_needs - 1] if score.trailer_needs <= len(row) else None
        return trailer if trailer is None or score.theirs == 1 else 1 - trailer

    def chance(self, score: Score) -> Fraction:
        """My chance of winning the match. Raises NoFigure, with the reason, where there is none."""
        chance = self.find(score)
        if chance is None:
            raise self.no_figure(score)
        return chance

    def after(self, score: Score, points: int) -> Fraction:
        """My chance once this game has gone to me by so many points or, if negative, against me."""
        following = score_after(score, points)
        return Fraction(points > 0) if following is None else self.chance(following)

    def in_range(self, score: Score) -> bool:
        return self.find(score) is not None and score not in self.remarks

    def no_figure(self, score: Score) -> NoFigure:
        """Why the cell is empty."""
        if score in self.remarks:
            return NoFigure(self.remarks[score])
        if score.trailer_needs > self.length:
            return NoFigure.because(Reason.TOO_SHORT, title=self.title, length=self.length)
        if not score.post_crawford:
            return NoFigure.because(Reason.NOT_IN_TABLE, title=self.title, score=score)
        if not (self.post_crawford if score.theirs == 1 else self._their_post_crawford):
            return NoFigure.because(Reason.NO_POST_CRAWFORD, title=self.title)
        return NoFigure.because(Reason.POST_CRAWFORD_TOO_SHORT, title=self.title, needs=score.trailer_needs)

    def why_empty(self, score: Score) -> str:
        """In English, for errors."""
        return str(self.no_figure(score))

    def corner(self, length: int) -> "EquityTable":
        """The table for a match to `length`."""
        if not 1 <= length <= self.length:
            raise CubecardsError(
                f"{self.title} has no match to {length}: it stops at {self.length}-away. "
                f"Choose a length from 1 to {self.length}, or another table."
            )
        theirs = self.post_crawford_theirs
        return replace(
            self,
            pre_crawford=tuple(row[:length] for row in self.pre_crawford[:length]),
            post_crawford=self.post_crawford[:length],
            post_crawford_theirs=None if theirs is None else theirs[:length],
            remarks={s: why for s, why in self.remarks.items() if s.trailer_needs <= length},
        )

    @cached_property
    def opponents(self) -> "EquityTable":
        """The same table from the other side of the board. Between equals it is this one, which shares its caches."""
        mirrored = replace(
            self,
            pre_crawford=tuple(
                tuple(None if chance is None else 1 - chance for chance in column)
                for column in zip(*self.pre_crawford, strict=True)
            ),
            post_crawford=self._their_post_crawford,
            post_crawford_theirs=None if self.post_crawford_theirs is None else self.post_crawford,
            remarks={score.flipped(): why for score, why in self.remarks.items()},
        )
        return self if all(value == getattr(self, name) for name, value in vars(mirrored).items()) else mirrored

    @property
    def _their_post_crawford(self) -> Row:
        return self.post_crawford if self.post_crawford_theirs is None else self.post_crawford_theirs


class Equity(NamedTuple):
    table: EquityTable
    score: Score
    chance: Fraction


@lru_cache(maxsize=16384)
def score_after(score: Score, points: int) -> Score | None:
    """The next game's score when I win (or, if negative, lose) so many points; None if the match is over."""
    mine, theirs = score.mine - max(points, 0), score.theirs + min(points, 0)
    if mine < 1 or theirs < 1:
        return None
    return Score(mine, theirs, post_crawford=score.leader_needs == 1)
