"""Take points, gammon prices, the doubling window, and whole cube decisions."""

from dataclasses import dataclass
from fractions import Fraction

from markupsafe import Markup

from cubecards.ask import match
from cubecards.ask.cube_action import situation
from cubecards.errors import CubecardsError, suggest
from cubecards.maths.cube import take_points
from cubecards.maths.cube.count import count_rule
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.maths.score import Score
from cubecards.render.site.vocabulary.names import Names, checked_places
from cubecards.views import cube_grids, cube_verdict, cube_window
from cubecards.views.actions import verdict_words
from cubecards.views.by_score import Layout
from cubecards.views.count_words import too_good_rule
from cubecards.views.cube_working import take_point_working
from cubecards.views.figures import number, percent, short


@dataclass(frozen=True)
class WindowFigures:
    """As a card prints them. It prints as the window's two ends."""

    double: str
    cash: str
    my_gammon: str
    their_gammon: str

    def __str__(self) -> str:
        return cube_window.SHOWS["window"].format_map(vars(self))


@dataclass(frozen=True)
class Decided:
    """A cube decision's figures, as text. It prints as the model's answer."""

    action: str
    count: str
    wins: str
    gammon_wins: str
    losses: str
    estimates: str
    working: Markup

    def __str__(self) -> str:
        return self.action


class CubeNames(Names):
    def take_point(
        self,
        mine: int,
        theirs: int,
        kind: str = "practical",
        cube: int = 1,
        table: str | None = None,
        places: int = 1,
        post_crawford: bool = False,
    ) -> str:
        point = match.take_point(self._source, Score(mine, theirs, post_crawford), cube, table)
        return percent(getattr(point, _kind(kind)), checked_places(places))

    def last_roll_take_point(self, mine: int, theirs: int, cube: int = 1, table: str | None = None) -> str:
        point = match.take_point(self._source, Score(mine, theirs), cube, table)
        return percent(take_points.last_roll_take_point(self._table(table), point.score, cube))

    def money_take_point(self, kind: str = "practical") -> str:
        return short(100 * cube_grids.MONEY[_kind(kind)])

    def gammon_price(
        self, mine: int, theirs: int, cube: int = 1, table: str | None = None, post_crawford: bool = False
    ) -> str:
        return number(match.gammon_price(self._source, Score(mine, theirs, post_crawford), cube, table))

    def window(
        self, mine: int | None = None, theirs: int | None = None, cube: int = 1, table: str | None = None
    ) -> WindowFigures:
        return WindowFigures(**cube_window.texts(self._situation(mine, theirs, cube, table).window()))

    def double(
        self,
        wins: float,
        gammon_wins: float = 0,
        gammon_losses: float = 0,
        mine: int | None = None,
        theirs: int | None = None,
        cube: int = 1,
        table: str | None = None,
    ) -> Decided:
        outcomes = estimated(wins, gammon_wins, gammon_losses)
        asked = self._situation(mine, theirs, cube, table)
        rule, action = count_rule(asked), asked.decision(outcomes).action
        return Decided(
            action=verdict_words(action),
            count=number(100 * rule.count(outcomes), 1),
            wins=short(100 * outcomes.wins),
            gammon_wins=short(100 * outcomes.gammon_wins),
            losses=short(100 * outcomes.losses),
            estimates=" ".join(cube_verdict.estimate_words(outcomes)),
            working=self._macro("working")(cube_verdict.count_working(asked, outcomes, action)),
        )

    def too_good(
        self, mine: int | None = None, theirs: int | None = None, cube: int = 1, table: str | None = None
    ) -> str:
        """The test, as the cards word it."""
        return " ".join(too_good_rule(count_rule(self._situation(mine, theirs, cube, table))))

    def take_point_table(self, length: int, kind: str = "practical", cube: int = 1, table: str | None = None) -> Markup:
        found = self._table(table).corner(length)
        grid = cube_grids.take_point_grid(found, length, Layout.SCORE_SHEET, cube, _kind(kind))
        return self._match_grid(grid, length)

    def gammon_price_table(self, length: int, cube: int = 1, table: str | None = None) -> Markup:
        found = self._table(table).corner(length)
        return self._match_grid(cube_grids.gammon_price_grid(found, length, Layout.SCORE_SHEET, cube), length)

    def window_table(self, length: int, cube: int = 1, table: str | None = None) -> Markup:
        found = self._table(table).corner(length)
        return self._match_grid(cube_window.window_grid(found, length, Layout.SCORE_SHEET, cube), length)

    def weights_table(self, length: int, cube: int = 1, table: str | None = None) -> Markup:
        found = self._table(table).corner(length)
        return self._match_grid(cube_window.weights_grid(found, length, Layout.SCORE_SHEET, cube), length)

    def cube_working(
        self, mine: int, theirs: int, cube: int = 1, table: str | None = None, post_crawford: bool = False
    ) -> Markup:
        return self._macro("working")(take_point_working(self._table(table), Score(mine, theirs, post_crawford), cube))

    def _situation(self, mine: int | None, theirs: int | None, cube: int, table: str | None) -> Situation:
        if mine is None and theirs is None:
            return situation(self._source, None, cube, table)
        if mine is None or theirs is None:
            raise CubecardsError("Give what both players need, or neither for money.")
        return situation(self._source, Score(mine, theirs), cube, table)


def estimated(*percents: float) -> Outcomes:
    """A page gives wins, gammon wins and gammon losses as its reader sees them: in percent."""
    if not all(isinstance(each, int | float) for each in percents) or 0 < percents[0] < 1:
        raise CubecardsError("Give each chance in percent, as a plain number such as 70.")
    return Outcomes(*(Fraction(str(each)) / 100 for each in percents))


def _kind(kind: str) -> str:
    if kind not in cube_grids.MONEY:
        raise CubecardsError(f"There is no take point called {kind!r}. {suggest(str(kind), cube_grids.MONEY)}")
    return kind
