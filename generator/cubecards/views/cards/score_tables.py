"""The site's grids by score, cut down to fit a card."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from cubecards.maths.met.table import EquityTable
from cubecards.views.by_score import CRAWFORD, POST_CRAWFORD, Away
from cubecards.views.grid import Cell, Grid, Heading, Note

PHASES = (
    Note(CRAWFORD, "1-away in the Crawford game.", Away(1)),
    Note(POST_CRAWFORD, "after it.", Away(1, post_crawford=True)),
)
BY_THE_MODEL = "Estimated: Janowski’s model"
_GUIDED_FROM = 10


def table_source(table: EquityTable) -> str:
    return f"{table.title} {'formula' if table.kind == 'formula' else 'table'}{', unequal players' * table.unequal}"


def estimated(table: EquityTable) -> str:
    return f"Estimated: {table.title}{', unequal players' * table.unequal}"


def credit(table: EquityTable) -> str:
    return " ".join(f"{table.credit} {table.notice}".split())


def row_player(table: EquityTable) -> str:
    """Where the players are unequal, the figures hold for this one alone."""
    level = (row[needs] for needs, row in enumerate(table.pre_crawford))
    edge = sum(2 * chance - 1 for chance in level if chance is not None)
    return "stronger" if edge > 0 else "weaker" if edge < 0 else "row"


def side_of(heading: Heading) -> Away:
    return cast(Away, heading.key)


def between(grid: Grid, mine: Callable[[Away], bool], theirs: Callable[[Away], bool]) -> Grid:
    def kept(headings: tuple[Heading, ...], wanted: Callable[[Away], bool]) -> list[int]:
        return [place for place, heading in enumerate(headings) if wanted(side_of(heading))]

    return grid.part(kept(grid.rows, mine), kept(grid.columns, theirs))


def filled(grid: Grid) -> tuple[list[int], list[int]]:
    """The rows and the columns that have a figure."""
    places = [(row, at) for row, cells in enumerate(grid.cells) for at, cell in enumerate(cells) if not cell.empty]
    return sorted({row for row, _ in places}), sorted({column for _, column in places})


def restyled(grid: Grid, cell: Callable[[Cell], Cell]) -> Grid:
    return replace(grid, cells=tuple(tuple(map(cell, row)) for row in grid.cells))


def by_needs(grid: Grid, row_label: str = "You need", column_label: str = "Your opponent needs") -> Grid:
    """Headed by the points needed, so that it serves a match of any length."""

    def heading(long: Heading, before: Away) -> Heading:
        needs = side_of(long).needs
        return Heading(long.short or str(needs), apart=before.needs == 1 < needs, key=long.key)

    return _headed(replace(grid, row_label=row_label, column_label=column_label), heading)


def by_points(
    grid: Grid, length: int, away: bool, row_label: str = "Your score", column_label: str = "Opponent’s score"
) -> Grid:
    """Headed as the score sheet is. With `away`, the points needed stand beside each score."""

    def heading(long: Heading, before: Away) -> Heading:
        needs = side_of(long).needs
        points = length - needs
        texts = (str(points), long.short or str(needs)) if away else (long.short or str(points), "")
        guide = len(grid.columns) >= _GUIDED_FROM and points % 5 == 0 and needs > 2
        return Heading(*texts, apart=needs == 1 < before.needs, guide=guide, key=long.key)

    return _headed(replace(grid, row_label=row_label, column_label=column_label), heading)


def _headed(grid: Grid, heading: Callable[[Heading, Away], Heading]) -> Grid:
    rows, columns = (tuple(map(heading, each, map(side_of, (each[0], *each)))) for each in (grid.rows, grid.columns))
    return replace(grid, rows=rows, columns=columns)
