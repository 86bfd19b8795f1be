"""The back of a match card: the window and the weights together in each cell, by the score on the score sheet."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from cubecards.language import _
from cubecards.maths.cube.count import REACH, count_rule
from cubecards.maths.cube.situation import Situation
from cubecards.maths.met.table import EquityTable
from cubecards.views.by_score import Layout
from cubecards.views.cards.card import Section, Table, example, first_to_fit, note, panel
from cubecards.views.cards.score_tables import by_points, estimated
from cubecards.views.cards.windows import (
    WEIGHTS,
    WINDOW,
    bold,
    brief_texts,
    double_words,
    doubler,
    example_score,
    figures_grid,
    worked_count,
)
from cubecards.views.count_words import too_good_exception, too_good_test
from cubecards.views.grid import Grid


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
    heads = title, double_words(cube)

    def section(design: _Design) -> Section:
        reach = min(design.reach, length)
        scores = example_score(table, cube, reach)
        if not scores:
            return Section(*heads, (panel("", note(f"{table.title} has too few figures to decide the cube.")),))
        cubes = (cube, 2) if design.redouble and cube == 1 else (cube,)
        windows, weights = _stacked(table, cubes, reach)
        grid = by_points(windows, length, design.away, f"{doubler(table)}’s score", "Taker’s score")
        groups = tuple(double_words(each) * (each != cube) for each in cubes for _row in range(each, reach))
        situation = Situation(table, scores[0], cube)
        figures = brief_texts(count_rule(situation))
        key = note(
            _(
                "double from {double}, pass above {cash}. Count % wins + {won} × gammons won − {lost} × lost.",
                **figures,
            ),
            "{double}-{cash}, {won}/{lost}:".format_map(figures),
        )
        test = f"{too_good_test()} {too_good_exception(cubes)}" if design.remarks else _("see the pocket deck.")
        stops = _where_it_stops(reach < length, cubes == (1,) and length > 2)
        lead = f"Doubler {length - scores[0].mine}, taker {length - scores[0].theirs}:"
        panels = (
            panel("", Table(grid, groups, "away" * design.away, centred=True, below=weights)),
            panel("", key, note(test, _("Too good:")), *map(note, stops)),
            example(lead, worked_count(situation)),
        )
        return Section(*heads, panels, estimated(table))

    return first_to_fit(*(partial(section, design) for design in _DESIGNS))


def _where_it_stops(earlier: bool, redoubles: bool) -> list[str]:
    """What the face leaves out. A redouble face may follow, but only where a back would be blank."""
    if earlier and redoubles:
        return [_("Earlier scores, and redoubles not shown: use the pocket deck.")]
    if earlier:
        return [_("Earlier scores: use the pocket deck.")]
    return [_("Redoubles not shown: use the pocket deck.")] if redoubles else []


@lru_cache(maxsize=64)
def _stacked(table: EquityTable, cubes: tuple[int, ...], reach: int) -> tuple[Grid, Grid]:
    """The windows and the weights, each with the rows of one cube after another's."""

    def joined(shows: str) -> Grid:
        grids = [figures_grid(table, cube, shows, reach, Layout.SCORE_SHEET) for cube in cubes]
        return replace(grids[0], rows=sum((g.rows for g in grids), ()), cells=sum((g.cells for g in grids), ()))

    return bold(joined(WINDOW)), joined(WEIGHTS)
