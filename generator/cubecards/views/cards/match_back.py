"""The back of a match card: the window and the weights together in each cell, by the score on the score sheet."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cubecards.language import _, current_language, per_language
from cubecards.maths.cube.count import REACH, count_rule
from cubecards.maths.cube.situation import Situation
from cubecards.maths.met.table import EquityTable
from cubecards.views.by_score import Layout
from cubecards.views.cards import titles
from cubecards.views.cards.card import Section, Table, example, first_to_fit, led, note, panel
from cubecards.views.cards.score_tables import away_corner, by_points, estimated, for_row_player
from cubecards.views.cards.windows import (
    WEIGHTS,
    WIDE_WEIGHTS,
    WINDOW,
    bold,
    brief_texts,
    example_score,
    figures_grid,
    with_figures,
    worked_count,
)
from cubecards.views.count_words import too_good_exception, too_good_test
from cubecards.views.grid import Grid
from cubecards.views.table_words import table_title


class _Design(NamedTuple):
    reach: int
    redouble: bool = False
    away: bool = False
    """Whether the headings give the points needed as well as the score."""
    remarks: bool = True
    """Whether there is room to give the test for too good."""


_DESIGNS = (
    _Design(REACH, redouble=True, away=True),
    _Design(REACH, redouble=True),
    _Design(REACH, redouble=True, remarks=False),
    _Design(REACH, away=True),
    _Design(9),
    _Design(8, away=True),
    _Design(7),
    _Design(7, remarks=False),
    _Design(5),
)


def match_back(title: str, table: EquityTable, length: int, cube: int = 1) -> Section:
    """For a double from `cube`."""
    heads = title, titles.double_from(cube)

    def section(design: _Design, shows: str) -> Section:
        reach = min(design.reach, length)
        scores = example_score(table, cube, reach)
        if not scores:
            lack = _("{table} has too few figures to decide the cube.", table=table_title(table))
            return Section(*heads, (panel("", note(lack)),))
        cubes = (cube, 2) if design.redouble and cube == 1 else (cube,)
        windows, weights = _stacked(table, cubes, reach, shows)
        grid = by_points(windows, length, design.away, _doublers_score(table), _("Taker’s score"))
        groups = tuple(titles.double_from(each) * (each != cube) for each in cubes for _row in range(each, reach))
        situation = Situation(table, scores[0], cube)
        rule = count_rule(situation)
        figures = brief_texts(rule) | {"weights": with_figures(rule, shows)}
        key = _(
            # Translators: the bold figures are those of one cell, and the rest says how to read them.
            "<b>{double}-{cash}, {weights}:</b> double from {double}, pass above {cash}. "
            "Count % wins + {won} × gammons won − {lost} × lost.",
            **figures,
        )
        too_good = _("<b>Too good:</b> see the pocket deck.")
        if design.remarks:
            too_good = f"{_('<b>Too good:</b> {test}', test=too_good_test())} {too_good_exception(cubes)}"
        stops = _where_it_stops(reach < length, cubes == (1,) and length > 2)
        worked = _(
            # Translators: an example, at this score: the points that each player has won.
            "<b>Doubler {doubler}, taker {taker}:</b> {working}",
            doubler=length - scores[0].mine,
            taker=length - scores[0].theirs,
            working=worked_count(situation),
        )
        panels = (
            panel("", Table(grid, groups, away_corner() if design.away else "", centred=True, below=weights)),
            panel("", led(key, "note"), led(too_good, "note"), *map(note, stops)),
            example(worked),
        )
        return Section(*heads, panels, estimated(table), roomy=shows == WIDE_WEIGHTS)

    # A comma with no nought before it is hard to read, so the nought goes only where the table is too wide for it.
    ways = (WEIGHTS,) if current_language().decimal_sign == "." else (WIDE_WEIGHTS, WEIGHTS)
    return first_to_fit(*(partial(section, design, shows) for design in _DESIGNS for shows in ways))


def _doublers_score(table: EquityTable) -> str:
    if not table.unequal:
        # Translators: over a table's rows: the points of the player who doubles. It shares a line with "Taker’s score".
        return _("Doubler’s score")
    return for_row_player(table, _("Stronger doubler’s score"), _("Weaker doubler’s score"), _("Row doubler’s score"))


def _where_it_stops(earlier: bool, redoubles: bool) -> list[str]:
    """What the face leaves out. A redouble face may follow, but only where a back would be blank."""
    if earlier and redoubles:
        return [_("Earlier scores, and redoubles not shown: use the pocket deck.")]
    if earlier:
        return [_("Earlier scores: use the pocket deck.")]
    return [_("Redoubles not shown: use the pocket deck.")] if redoubles else []


@per_language(64)
def _stacked(table: EquityTable, cubes: tuple[int, ...], reach: int, weights: str) -> tuple[Grid, Grid]:
    """The windows and the weights, each with the rows of one cube after another's."""

    def joined(shows: str) -> Grid:
        grids = [figures_grid(table, cube, shows, reach, Layout.SCORE_SHEET) for cube in cubes]
        return replace(grids[0], rows=sum((g.rows for g in grids), ()), cells=sum((g.cells for g in grids), ()))

    return bold(joined(WINDOW)), joined(weights)
