"""The site's grids by score, cut down to fit a card."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from cubecards.language import N_, _, pgettext
from cubecards.maths.met.table import EquityTable
from cubecards.views.by_score import CRAWFORD, POST_CRAWFORD, Away
from cubecards.views.grid import Cell, Grid, Heading, Note
from cubecards.views.table_words import table_credit, table_title

# Translators: at the foot of a face: its figures are estimates, by Rick Janowski's model of the cube.
BY_THE_MODEL = N_("Estimated: Janowski’s model")
_GUIDED_FROM = 10


def phase_notes() -> tuple[Note, Note]:
    # Translators: it follows the short heading for the Crawford game, "Cr:". 1-away is needing one point.
    crawford = pgettext("card", "1-away in the Crawford game.")
    # Translators: it follows the short heading for post-Crawford, "PC:". "It" is the Crawford game.
    after = pgettext("card", "after it.")
    return Note(_(CRAWFORD), crawford, Away(1)), Note(_(POST_CRAWFORD), after, Away(1, post_crawford=True))


def away_corner() -> str:
    # Translators: in a table's corner, beside the points that each player still needs. At most 5 letters.
    return pgettext("card", "away")


def table_source(table: EquityTable) -> str:
    title = table_title(table)
    # Translators: at the foot of a face. It names the match equity table, or formula, that the figures come from.
    named = _("{title} formula", title=title) if table.kind == "formula" else _("{title} table", title=title)
    return _with_players(table, named)


def estimated(table: EquityTable) -> str:
    # Translators: at the foot of a face: its figures are estimates, from this match equity table.
    return _with_players(table, _("Estimated: {table}", table=table_title(table)))


def _with_players(table: EquityTable, source: str) -> str:
    return _("{source}, unequal players", source=source) if table.unequal else source


def stops_short(table: EquityTable) -> str:
    return _("{table} stops at {length}-away.", table=table_title(table), length=table.length)


def past_by_parity(reach: int) -> str:
    """For a table that ends at an odd number."""
    # Translators: for a player who needs more points than the table shows: which column to read, by even or odd.
    return _("Past {reach}: even {even}, odd {reach}.", reach=reach, even=reach - 1)


def credit(table: EquityTable) -> str:
    return " ".join(f"{table_credit(table)} {table.notice}".split())


def for_row_player(table: EquityTable, stronger: str, weaker: str, neither: str) -> str:
    """Where the players are unequal, the figures hold for the one in the rows alone. This picks the words for them."""
    level = (row[needs] for needs, row in enumerate(table.pre_crawford))
    edge = sum(2 * chance - 1 for chance in level if chance is not None)
    return stronger if edge > 0 else weaker if edge < 0 else neither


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


def by_needs(grid: Grid, row_label: str = "", column_label: str = "") -> Grid:
    """Headed by the points needed, so that it serves a match of any length."""

    def heading(long: Heading, before: Away) -> Heading:
        needs = side_of(long).needs
        return Heading(long.short or str(needs), apart=before.needs == 1 < needs, key=long.key)

    # Translators: over a table's rows, which are the points that you still need to win the match.
    row_label = row_label or pgettext("card", "You need")
    # Translators: over a table's columns. It shares a line of about 40 letters with "You need".
    column_label = column_label or pgettext("card", "Your opponent needs")
    return _headed(replace(grid, row_label=row_label, column_label=column_label), heading)


def by_points(grid: Grid, length: int, away: bool, row_label: str = "", column_label: str = "") -> Grid:
    """Headed as the score sheet is. With `away`, the points needed stand beside each score."""

    def heading(long: Heading, before: Away) -> Heading:
        needs = side_of(long).needs
        points = length - needs
        texts = (str(points), long.short or str(needs)) if away else (long.short or str(points), "")
        guide = len(grid.columns) >= _GUIDED_FROM and points % 5 == 0 and needs > 2
        return Heading(*texts, apart=needs == 1 < before.needs, guide=guide, key=long.key)

    row_label = row_label or pgettext("card", "Your score")
    column_label = column_label or pgettext("card", "Opponent’s score")
    return _headed(replace(grid, row_label=row_label, column_label=column_label), heading)


def _headed(grid: Grid, heading: Callable[[Heading, Away], Heading]) -> Grid:
    rows, columns = (tuple(map(heading, each, map(side_of, (each[0], *each)))) for each in (grid.rows, grid.columns))
    return replace(grid, rows=rows, columns=columns)
