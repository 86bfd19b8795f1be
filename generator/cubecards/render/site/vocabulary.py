"""What a page may ask of the model. docs/content.md lists these names for users."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction

from markupsafe import Markup

from cubecards.ask import PageSource, match, settling
from cubecards.errors import CubecardsError, suggest
from cubecards.formats.positions import read_position
from cubecards.maths.bearoff import winning_rolls
from cubecards.maths.cube import NO_HOUSE_RULES, take_points
from cubecards.maths.met.comparison import compare
from cubecards.maths.met.formula import Example
from cubecards.maths.met.table import EquityTable
from cubecards.maths.position import arranged
from cubecards.maths.score import Score
from cubecards.maths.settling.last_roll import Kind
from cubecards.maths.settling.settlement import Settlement
from cubecards.maths.settling.shots import shots
from cubecards.project.project import Project
from cubecards.render.board_svg import board_svg
from cubecards.render.site.chart import chart_html
from cubecards.render.templates import environment
from cubecards.views import charts, cube_grids, formula_words, skill
from cubecards.views.board import cube_words
from cubecards.views.by_score import Layout
from cubecards.views.cube_working import take_point_working
from cubecards.views.equities import equity_grid
from cubecards.views.figures import exact, number, percent, short
from cubecards.views.fracture import working_grids
from cubecards.views.grid import EMPTY, Grid
from cubecards.views.last_roll import action_words, formulas_grid


@dataclass(frozen=True)
class Settled:
    """A settlement's figures, as text. It prints as its points."""

    points: str
    exact: str
    no_double: str
    double_take: str
    double_pass: str
    beavered: str
    action: str
    win_chance: str

    def __str__(self) -> str:
        return self.points


@dataclass
class Vocabulary:
    """Each public method is a name that pages can call. Text goes in a sentence; Markup on a line of its own."""

    _project: Project
    _root: str
    _ids: list[str] = field(default_factory=list)

    def equity(
        self, mine: int, theirs: int, table: str | None = None, places: int = 1, post_crawford: bool = False
    ) -> str:
        return percent(match.equity(self._source, Score(mine, theirs, post_crawford), table).chance, _places(places))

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
        return percent(getattr(point, _kind(kind)), _places(places))

    def last_roll_take_point(self, mine: int, theirs: int, cube: int = 1, table: str | None = None) -> str:
        point = match.take_point(self._source, Score(mine, theirs), cube, table)
        return percent(take_points.last_roll_take_point(self._table(table), point.score, cube))

    def money_take_point(self, kind: str = "practical") -> str:
        return short(100 * cube_grids.MONEY[_kind(kind)])

    def gammon_price(
        self, mine: int, theirs: int, cube: int = 1, table: str | None = None, post_crawford: bool = False
    ) -> str:
        return number(match.gammon_price(self._source, Score(mine, theirs, post_crawford), cube, table))

    def worst_error(self, table: str, length: int | None = None, against: str | None = None) -> str:
        largest = compare(self._table(table), self._table(against), length).normal.largest
        return EMPTY if largest is None else number(largest)

    def trusted_to(self, table: str, within: int = 2, against: str | None = None) -> str:
        return str(compare(self._table(table), self._table(against)).trusted_to(within) or EMPTY)

    def winning_rolls(self, *points: int) -> str:
        if not points or len(points) > 15 or any(point not in range(1, 7) for point in points):
            raise CubecardsError("Give the point of each checker, from 1 to 6, as in winning_rolls(5, 2).")
        return str(winning_rolls(arranged(points)))

    def shots(self, distance: int) -> str:
        return str(shots(distance))

    def single_game(self, rating_gap: int) -> str:
        return skill.single_game(rating_gap)

    def settlement(self, wins: int, cube: int = 1, owner: str = "", kind: str = "bearoff", places: int = 2) -> Settled:
        return _settled(settling.last_roll(self._source, wins, cube, owner, kind), places)

    def scenario(self, name: str, places: int = 2) -> Settled:
        return _settled(settling.scenario(self._source, name), places)

    def position(self, id: str, places: int = 2, table: str | None = None) -> Settled:
        return _settled(settling.position(self._source, read_position(id), table), places)

    def equity_table(self, length: int, table: str | None = None) -> Markup:
        return self._grid(equity_grid(self._table(table).corner(length), length, Layout.SCORE_SHEET))

    def take_point_table(self, length: int, kind: str = "practical", cube: int = 1, table: str | None = None) -> Markup:
        found = self._table(table).corner(length)
        return self._grid(cube_grids.take_point_grid(found, length, Layout.SCORE_SHEET, cube, _kind(kind)))

    def gammon_price_table(self, length: int, cube: int = 1, table: str | None = None) -> Markup:
        found = self._table(table).corner(length)
        return self._grid(cube_grids.gammon_price_grid(found, length, Layout.SCORE_SHEET, cube))

    def cube_working(
        self, mine: int, theirs: int, cube: int = 1, table: str | None = None, post_crawford: bool = False
    ) -> Markup:
        return self._macro("working")(take_point_working(self._table(table), Score(mine, theirs, post_crawford), cube))

    def rule(self, formula: str) -> Markup:
        return self._macro("rule")(formula_words.rules(self._project.formula(formula)), formula_words.KEY)

    def example(self, formula: str, mine: int, theirs: int, length: int, post_crawford: bool = False) -> Markup:
        asked = Example(length, (mine, theirs), Score.from_points(mine, theirs, length, post_crawford))
        return self._macro("example")(formula_words.worked_example(self._project.formula(formula), asked))

    def board(self, id: str, caption: str = "") -> Markup:
        found = read_position(id)
        return self._macro("board")(Markup(board_svg(found)), caption or f"{cube_words(found.cube)}.")

    def scenario_tables(self, name: str) -> Markup:
        return Markup().join(map(self._grid, working_grids(self._project.scenario_named(name), NO_HOUSE_RULES)))

    def settlement_formulas(self) -> Markup:
        return self._grid(formulas_grid())

    def lead_chart(self, table: str | None = None) -> Markup:
        return chart_html(self._project, charts.lead_chart(self._table(table)))

    def settlement_chart(self, kind: str = "bearoff") -> Markup:
        return chart_html(self._project, charts.settlement_chart(Kind.named(kind), NO_HOUSE_RULES))

    def skill_by_length(self) -> Markup:
        return self._grid(skill.length_grid(self._project.settings.computed))

    def skill_take_points(self) -> Markup:
        return self._grid(skill.skill_take_point_grid(self._project.settings.computed))

    @property
    def _source(self) -> PageSource:
        return PageSource(self._project)

    def _table(self, name: str | None) -> EquityTable:
        return self._project.table_named(name)

    def _macro(self, name: str) -> Callable[..., Markup]:
        macro: Callable[..., Markup] = getattr(environment(self._project).get_template("site/macros.html").module, name)
        return macro

    def _grid(self, grid: Grid) -> Markup:
        """Its id is made unique on the page, and it loses links, which lead to the reference table's working."""
        self._ids.append(grid.id)
        cells = tuple(tuple(cell._replace(link="") for cell in row) for row in grid.cells)
        return self._macro("grid")(replace(grid, id=f"{grid.id}-{len(self._ids)}", cells=cells), self._root, "p")


def _kind(kind: str) -> str:
    if kind not in cube_grids.MONEY:
        raise CubecardsError(f"There is no take point called {kind!r}. {suggest(str(kind), cube_grids.MONEY)}")
    return kind


def _places(places: int) -> int:
    if places not in range(11):
        raise CubecardsError("'places' is a number of decimals, from 0 to 10.")
    return places


def _settled(settlement: Settlement, places: int) -> Settled:
    def shown(value: Fraction | float | None) -> str:
        if value is None:
            return EMPTY
        if settlement.table:
            return percent(value, _places(places))
        return short(value, places) if value == int(value) else number(value, _places(places))

    decision = settlement.decision
    return Settled(
        points=shown(settlement.value),
        exact=EMPTY if settlement.exact is None else exact(settlement.exact),
        no_double=shown(decision.no_double),
        double_take=shown(decision.double_take),
        double_pass=shown(decision.double_pass),
        beavered=shown(settlement.beavered),
        action=action_words(decision),
        win_chance=EMPTY if settlement.win_chance is None else percent(settlement.win_chance, 1),
    )
