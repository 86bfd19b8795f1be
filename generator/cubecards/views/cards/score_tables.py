"""The tables of a match card, by the score as it stands on the score sheet."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import cast

from cubecards.maths.cube.take_points import MONEY_GAMMON_PRICE, MONEY_PRACTICAL
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import Score
from cubecards.views.by_score import CRAWFORD, POST_CRAWFORD, Figure, Layout, Side, score_grid
from cubecards.views.cards.card import BOLD_FIGURES, Block, Panel, Table, note, panel
from cubecards.views.cube_grids import gammon_price_figure, take_point_figure
from cubecards.views.equities import equity_figure
from cubecards.views.figures import percent, short
from cubecards.views.grid import EMPTY, Cell, Grid, Heading, Note

OVER = "⁺"
_MARKS = "*ᵃᵇᶜᵈᵉᶠᵍʰ"
"""All raised: a dagger beside a small figure reads as one more digit."""
_NO_FIGURE = Note(EMPTY, "no figure.")
_PHASES = (Note(CRAWFORD, "Crawford game."), Note(POST_CRAWFORD, "post-Crawford."))


def compact(cell: Cell) -> Cell:
    """>99 is a digit wider than any other figure, so it is printed as 99⁺."""
    return cell._replace(text=cell.text[1:], mark=OVER + cell.mark) if cell.text.startswith(">") else cell


def equity_blocks(table: EquityTable, length: int, places: int, away: bool = True) -> tuple[Block, ...]:
    """Without `away`, the headings give the score alone, to save room."""

    def figure(score: Score) -> Figure:
        cell, remark = equity_figure(table, score, places)
        return Figure(cell, "" if cell.empty else remark)

    lacking, grid = _lacking(table, length), score_grid(figure, length, Layout.SCORE_SHEET, remark_marks=_MARKS)
    filled = [(r, c) for r, row in enumerate(grid.cells) for c, cell in enumerate(row) if not cell.empty]
    if not filled:
        return lacking
    grid = _for_card(grid.part(*(sorted(set(kept)) for kept in zip(*filled, strict=True))), length, away)
    legend = (
        *_PHASES,
        Note(OVER, f"over {percent(1 - 10 ** -(places + 2), places)}."),
        *grid.legend,
        _NO_FIGURE,
    )
    return (Table(replace(grid, legend=legend), corner="away" if away else ""), *lacking)


@lru_cache(maxsize=64)
def take_point_panel(table: EquityTable, length: int, reach: int, cube: int, away: bool = True) -> Panel:
    """The scores from `reach`-away at which your opponent has a use for the cube."""
    grid = _cube_grid(
        lambda score: take_point_figure(table, score, cube, places=0),
        reach,
        lambda mine: mine.needs > 1 or (mine.post_crawford and cube == 1),
        lambda theirs: theirs.needs > cube,
    )
    money = f"far from money’s {short(100 * MONEY_PRACTICAL, 1)}."
    blocks = _cube_blocks(table, grid, length, away, money, Note("", "Gammons aside."))
    turn = f"{'double' if cube == 1 else 'recube'}\u00a0to\u00a0{2 * cube}"
    return panel("Your take point", *blocks, aside=f"{turn}, practical,\u00a0%")


@lru_cache(maxsize=64)
def gammon_price_panel(table: EquityTable, length: int, reach: int, cube: int, away: bool = True) -> Panel:
    """The scores from `reach`-away at which a single win does not give you the match."""
    grid = _cube_grid(
        lambda score: gammon_price_figure(table, score, cube),
        reach,
        lambda mine: mine.needs > cube,
        lambda theirs: theirs.needs > 1 or theirs.post_crawford or cube == 1,
    )
    money = f"far from money’s {short(MONEY_GAMMON_PRICE)}."
    won = Note("", f"Yours is 0 once you are {cube}-away.")
    # A take is decided by the price on the doubled cube, which can be far from the price on 1.
    aside = "cube on 1, not\u00a0for\u00a0takes" if cube == 1 else f"cube on {cube}"
    return panel("Your gammon price", *_cube_blocks(table, grid, length, away, money, won), aside=aside)


def _cube_grid(figure: Callable[[Score], Figure], reach: int, *wanted: Callable[[Side], bool]) -> Grid:
    def bold(score: Score) -> Figure:
        cell = figure(score).cell
        return Figure(cell._replace(mark="", strong=bool(cell.mark)))

    grid = score_grid(bold, reach, Layout.SCORE_SHEET)
    return grid.part(*([n for n, row in enumerate(grid.rows) if keep(cast(Side, row.key))] for keep in wanted))


def _cube_blocks(table: EquityTable, grid: Grid, length: int, away: bool, money: str, *more: Note) -> tuple[Block, ...]:
    if all(cell.empty for row in grid.cells for cell in row):
        return (note(f"{table.title} gives no figure at these scores."),)
    legend = (Note(BOLD_FIGURES, money), *more, _NO_FIGURE)
    grid = replace(_for_card(grid, length, away), column_label="Opponent’s", legend=legend)
    return (Table(grid, corner="away" if away else ""),)


def _for_card(grid: Grid, length: int, away: bool) -> Grid:
    def shortened(headings: tuple[Heading, ...]) -> tuple[Heading, ...]:
        needs = [cast(Side, heading.key).needs for heading in headings]
        return tuple(
            Heading(str(length - own), heading.short or str(own), apart=own == 1 < before)
            if away
            else Heading(heading.short or str(length - own), apart=own == 1 < before)
            for heading, own, before in zip(headings, needs, [1, *needs], strict=False)
        )

    rows, columns, cells = shortened(grid.rows), shortened(grid.columns), [map(compact, row) for row in grid.cells]
    labels = replace(grid, row_label="Your score", column_label="Opponent’s score")
    return replace(labels, rows=rows, columns=columns, cells=tuple(map(tuple, cells)))


def _lacking(table: EquityTable, length: int) -> tuple[Block, ...]:
    notes = []
    if length > table.length:
        notes.append(
            f"{table.title} stops at {table.length}-away: it has no figure "
            f"while either score is under {length - table.length}."
        )
    leads = [score for n in range(2, min(length, table.length) + 1) for score in (Score(1, n), Score(n, 1))]
    for post_crawford, phase in ((False, "Crawford"), (True, "post-Crawford")):
        if leads and all(table.find(replace(score, post_crawford=post_crawford)) is None for score in leads):
            notes.append(f"{table.title} has no {phase} figures.")
    return (note(" ".join(notes)),) if notes else ()
