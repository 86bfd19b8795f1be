"""The tables of a match card, by the score as it stands on the score sheet."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from cubecards.maths.cube.take_points import MONEY_GAMMON_PRICE, MONEY_PRACTICAL
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import Score
from cubecards.views.by_score import Figure, Side, score_at
from cubecards.views.cards.card import BOLD_FIGURES, Block, Panel, Table, note, panel
from cubecards.views.cube_grids import gammon_price_figure, take_point_figure
from cubecards.views.equities import equity_figure
from cubecards.views.figures import percent, short
from cubecards.views.grid import EMPTY, Cell, Grid, Heading, Note

CRAWFORD, POST_CRAWFORD = "Cr", "PC"
OVER = "⁺"
_MARKS = "*ᵃᵇᶜᵈᵉᶠᵍʰ"
"""All raised: a dagger beside a small figure reads as one more digit."""
_NO_FIGURE = Note(EMPTY, "no figure.")
_PHASES = (Note(CRAWFORD, "Crawford game."), Note(POST_CRAWFORD, "post-Crawford."))
_Found = dict[Side, dict[Side, Figure]]


def compact(cell: Cell) -> Cell:
    """>99 is a digit wider than any other figure, so it is printed as 99⁺."""
    return cell._replace(text=cell.text[1:], mark=OVER + cell.mark) if cell.text.startswith(">") else cell


def equity_blocks(table: EquityTable, length: int, places: int, away: bool = True) -> tuple[Block, ...]:
    """Without `away`, the headings give the score alone, to save room."""
    sides = _sides(length)
    found = _find(lambda score: equity_figure(table, score, places), sides, sides)
    marks: dict[str, str] = {}
    unused = iter(_MARKS)

    def cell(figure: Figure) -> Cell:
        if not figure.remark or figure.cell.text == EMPTY:
            return compact(figure.cell)
        if figure.remark not in marks:
            marks[figure.remark] = next(unused, "?")
        return compact(figure.cell._replace(mark=marks[figure.remark]))

    lacking = _lacking(table, length)
    grid = _grid(found, cell, length, away)
    if grid is None:
        return lacking
    legend = (
        *_PHASES,
        Note(OVER, f"over {percent(1 - 10 ** -(places + 2), places)}."),
        *(Note(mark, remark) for remark, mark in marks.items()),
        _NO_FIGURE,
    )
    return (Table(replace(grid, legend=legend), corner="away" if away else ""), *lacking)


@lru_cache(maxsize=64)
def take_point_panel(table: EquityTable, length: int, reach: int, cube: int, away: bool = True) -> Panel:
    """The scores from `reach`-away at which your opponent has a use for the cube."""
    rows = [side for side in _sides(reach) if side.needs > 1 or (side.post_crawford and cube == 1)]
    columns = [side for side in _sides(reach) if side.needs > cube]
    found = _find(lambda score: take_point_figure(table, score, cube, places=0), rows, columns)
    money = f"far from money’s {short(100 * MONEY_PRACTICAL, 1)}."
    blocks = _cube_blocks(table, found, length, away, money, Note("", "Gammons aside."))
    turn = f"{'double' if cube == 1 else 'recube'}\u00a0to\u00a0{2 * cube}"
    return panel("Your take point", *blocks, aside=f"{turn}, practical,\u00a0%")


@lru_cache(maxsize=64)
def gammon_price_panel(table: EquityTable, length: int, reach: int, cube: int, away: bool = True) -> Panel:
    """The scores from `reach`-away at which a single win does not give you the match."""
    rows = [side for side in _sides(reach) if side.needs > cube]
    columns = [side for side in _sides(reach) if side.needs > 1 or side.post_crawford or cube == 1]
    found = _find(lambda score: gammon_price_figure(table, score, cube), rows, columns)
    money = f"far from money’s {short(MONEY_GAMMON_PRICE)}."
    won = Note("", f"Yours is 0 once you are {cube}-away.")
    # A take is decided by the price on the doubled cube, which can be far from the price on 1.
    aside = "cube on 1, not\u00a0for\u00a0takes" if cube == 1 else f"cube on {cube}"
    return panel("Your gammon price", *_cube_blocks(table, found, length, away, money, won), aside=aside)


def _cube_blocks(
    table: EquityTable, found: _Found, length: int, away: bool, money: str, *more: Note
) -> tuple[Block, ...]:
    def cell(figure: Figure) -> Cell:
        return compact(figure.cell._replace(mark="", strong=bool(figure.cell.mark)))

    grid = _grid(found, cell, length, away, keep_empty=True)
    if grid is None:
        return (note(f"{table.title} gives no figure at these scores."),)
    legend = (Note(BOLD_FIGURES, money), *more, _NO_FIGURE)
    grid = replace(grid, column_label="Opponent’s", legend=legend)
    return (Table(grid, corner="away" if away else ""),)


def _sides(length: int) -> list[Side]:
    return [*map(Side, range(length, 0, -1)), Side(1, post_crawford=True)]


def _find(figure: Callable[[Score], Figure], rows: list[Side], columns: list[Side]) -> _Found:
    return {mine: {theirs: figure(score_at(mine, theirs)) for theirs in columns} for mine in rows}


def _grid(
    found: _Found, cell: Callable[[Figure], Cell], length: int, away: bool, keep_empty: bool = False
) -> Grid | None:
    """Rows and columns without a figure are left out, unless kept. None if there is no figure at all."""
    filled = [(mine, theirs) for mine in found for theirs, figure in found[mine].items() if figure.cell.text != EMPTY]
    if not filled:
        return None
    rows, columns = list(found), list(next(iter(found.values())))
    if not keep_empty:
        mine, theirs = map(set, zip(*filled, strict=True))
        rows, columns = [side for side in rows if side in mine], [side for side in columns if side in theirs]
    return Grid(
        id="",
        title="",
        caption="",
        row_label="Your score",
        column_label="Opponent’s score",
        rows=_headings(rows, length, away),
        columns=_headings(columns, length, away),
        cells=tuple(tuple(cell(found[mine][theirs]) for theirs in columns) for mine in rows),
    )


def _headings(sides: list[Side], length: int, away: bool) -> tuple[Heading, ...]:
    headings = []
    for before, side in zip([sides[0], *sides], sides, strict=False):
        phase = POST_CRAWFORD if side.post_crawford else CRAWFORD if side.needs == 1 else ""
        points, apart = str(length - side.needs), side.needs == 1 < before.needs
        if away:
            headings.append(Heading(points, phase or str(side.needs), apart=apart))
        else:
            headings.append(Heading(phase or points, apart=apart))
    return tuple(headings)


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
