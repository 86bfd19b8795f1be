"""The back of a match card: the window and the weights together in each cell, by the score on the score sheet."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from cubecards.maths.cube.window import window
from cubecards.maths.met.table import EquityTable
from cubecards.views.by_score import Layout
from cubecards.views.cards.card import Section, Table, example, first_to_fit, note, panel
from cubecards.views.cards.score_tables import by_points, estimated
from cubecards.views.cards.windows import (
    WEIGHTS,
    WINDOW,
    bold,
    double_words,
    doubler,
    example_score,
    figures_grid,
    with_figures,
    worked_count,
)
from cubecards.views.cube_window import REACH
from cubecards.views.grid import Grid

_KEY = "double from {double}, pass above {cash}, counting % wins + {won} × gammons won − {lost} × gammons lost."
_TOO_GOOD = " Too good: a pass, with gammons won over 1½ × all losses."
"""A match card has no gammon prices. In self-play this does about as well as the rule that uses them."""
_EARLIER = " Earlier in the match, read the first row or column."


class _Design(NamedTuple):
    reach: int
    redouble: bool = False
    away: bool = False
    """Whether the headings give the points needed as well as the score."""
    remarks: bool = True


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
        groups = tuple(double_words(each) * (each != cube) for each in cubes for _ in range(each, reach))
        found, score = window(table, scores[0], cube), scores[0]
        remarks = (_TOO_GOOD + _EARLIER * (reach < length and cube == 1)) * design.remarks
        panels = (
            panel("", Table(grid, groups, "away" * design.away, centred=True, below=weights)),
            panel("", note(with_figures(found, _KEY) + remarks, with_figures(found, f"To read {WINDOW}, {WEIGHTS}:"))),
            example(f"Doubler {length - score.mine}, taker {length - score.theirs}:", worked_count(found)),
        )
        return Section(*heads, panels, estimated(table))

    return first_to_fit(*(partial(section, design) for design in _DESIGNS))


@lru_cache(maxsize=64)
def _stacked(table: EquityTable, cubes: tuple[int, ...], reach: int) -> tuple[Grid, Grid]:
    """The windows and the weights, each with the rows of one cube after another's."""

    def joined(shows: str) -> Grid:
        grids = [figures_grid(table, cube, shows, reach, Layout.SCORE_SHEET) for cube in cubes]
        return replace(grids[0], rows=sum((g.rows for g in grids), ()), cells=sum((g.cells for g in grids), ()))

    return bold(joined(WINDOW)), joined(WEIGHTS)
