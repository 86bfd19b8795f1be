"""Positions, and what they are worth."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from markupsafe import Markup

from cubecards.ask import settling
from cubecards.ask.placing import named_position
from cubecards.errors import CubecardsError
from cubecards.formats.positions import read_position
from cubecards.maths.bearoff import winning_rolls
from cubecards.maths.bearoff.race import pip_chance
from cubecards.maths.cube import NO_HOUSE_RULES, Cube
from cubecards.maths.position import arranged
from cubecards.maths.settling.estimates import MOST_PIPS
from cubecards.maths.settling.last_roll import Kind
from cubecards.maths.settling.last_shot import LastShot
from cubecards.maths.settling.settlement import Pips, Settlement
from cubecards.maths.settling.shots import shots
from cubecards.render.board_svg import board_svg
from cubecards.render.site.chart import chart_html
from cubecards.render.site.vocabulary.names import Names, checked_places
from cubecards.views import by_chance, charts
from cubecards.views.actions import action_words
from cubecards.views.board import cube_words
from cubecards.views.figures import exact, number, percent, short
from cubecards.views.fracture import working_grids
from cubecards.views.grid import EMPTY
from cubecards.views.last_roll import formulas_grid
from cubecards.views.race import LEADS, LENGTHS, race_grid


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


class SettlingNames(Names):
    def winning_rolls(self, *points: int) -> str:
        if not points or len(points) > 15 or any(point not in range(1, 7) for point in points):
            raise CubecardsError("Give the point of each checker, from 1 to 6, as in winning_rolls(5, 2).")
        return str(winning_rolls(arranged(points)))

    def shots(self, distance: int) -> str:
        return str(shots(distance))

    def pips(self, id: str) -> Pips:
        found = read_position(id)
        return Pips(sum(found.mine), sum(found.theirs))

    def race_chance(self, mine: int, theirs: int) -> str:
        _check_pips(mine, theirs)
        return percent(pip_chance(mine, theirs), 0)

    def settlement(self, wins: int, cube: int = 1, owner: str = "", kind: str = "bearoff", places: int = 2) -> Settled:
        return _settled(settling.last_roll(self._source, wins, cube, owner, kind), places)

    def scenario(self, name: str, places: int = 2) -> Settled:
        return _settled(settling.scenario(self._source, name), places)

    def position(self, id: str, places: int = 2, table: str | None = None) -> Settled:
        return _settled(settling.position(self._source, read_position(id), table), places)

    def race(self, mine: int, theirs: int, cube: int = 1, owner: str = "", places: int = 2) -> Settled:
        return _settled(settling.any_game(self._source, Pips(mine, theirs), Cube.stated(cube, owner)), places)

    def last_shot(self, hitters: int, off: int, cube: int = 1, owner: str = "", places: int = 2) -> Settled:
        return _settled(settling.any_game(self._source, LastShot(hitters, off), Cube.stated(cube, owner)), places)

    def board(self, id: str, caption: str = "") -> Markup:
        found = named_position(self._project, id)
        return self._macro("board")(Markup(board_svg(found)), caption or f"{cube_words(found.cube)}.")

    def scenario_tables(self, name: str) -> Markup:
        return Markup().join(map(self._grid, working_grids(self._project.scenario_named(name), NO_HOUSE_RULES)))

    def settlement_formulas(self) -> Markup:
        return self._grid(formulas_grid())

    def settlement_chart(self, kind: str = "bearoff") -> Markup:
        return chart_html(self._project, charts.settlement_chart(Kind.named(kind), NO_HOUSE_RULES))

    def race_table(self, counts: Sequence[int] = LENGTHS, leads: Sequence[int] = LEADS) -> Markup:
        _check_pips(*counts, *(count + lead for count in counts for lead in leads))
        return self._grid(race_grid(counts, leads))

    def by_chance_table(self, percents: Sequence[int] = by_chance.PERCENTS) -> Markup:
        return self._grid(by_chance.by_chance_grid(NO_HOUSE_RULES, percents))


def _check_pips(*counts: int) -> None:
    if any(count not in range(1, MOST_PIPS + 1) for count in counts):
        raise CubecardsError(f"A pip count is a whole number from 1 to {MOST_PIPS}.")


def _settled(settlement: Settlement, places: int) -> Settled:
    def shown(value: Fraction | float | None) -> str:
        if value is None:
            return EMPTY
        if settlement.table:
            return percent(value, checked_places(places))
        return short(value, places) if value == int(value) else number(value, checked_places(places))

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
