"""The faces that give your chance of winning the match."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from cubecards.language import _
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import Score
from cubecards.views.by_score import Figure, Layout, score_grid
from cubecards.views.cards.card import (
    NO_FIGURE,
    Block,
    Panel,
    Prose,
    Section,
    Table,
    example,
    first_to_fit,
    note,
    panel,
)
from cubecards.views.cards.score_tables import PHASES, by_needs, by_points, estimated, filled, row_player
from cubecards.views.equities import equity_figure
from cubecards.views.figures import alternatives, percent
from cubecards.views.grid import Cell, Grid, Note

OVER = "⁺"
_MARKS = "*ᵃᵇᶜᵈᵉᶠᵍʰ"
"""All raised: a dagger beside a small figure reads as one more digit."""
_SUBTITLE = "Your winning chance, %"
_LONGEST_WITH_DECIMALS = 15


def equities_face(table: EquityTable, reach: int) -> Section:
    grid = _grid(table, min(reach, table.length), Layout.POINTS_NEEDED, 0)
    shown = _panel(grid, by_needs, _caveats(table, reach))
    past = Panel("", (note(_("Past {reach}: see “Longer matches”.", reach=reach)),), optional=True)
    worked = [
        example(
            f"Ahead {7 - score.mine}–{7 - score.theirs} in a match to 7,",
            f"you need {score.mine} and they need {score.theirs}. "
            f"You win the match {equity_figure(table, score, 0).cell.text}% of the time.",
        )
        for score in (Score(3, 5), Score(2, 3))
        if table.in_range(score)
    ]
    return Section("Match equity", "Your chance, %", (shown, past, *worked[:1]), estimated(table))


def match_front(title: str, table: EquityTable, length: int, advice: Panel) -> Section:
    """A full face loses the decimal, and then the points needed."""
    caveats = _caveats(table, length)

    def design(places: int, away: bool) -> Section:
        grid = _grid(table, length, Layout.SCORE_SHEET, places)
        shown = _panel(grid, partial(by_points, length=length, away=away), caveats, "away" * away)
        return Section(title, _SUBTITLE, (shown, advice, *_reading(table, length, places)))

    decimals = [partial(design, 1, True)] if min(length, table.length) <= _LONGEST_WITH_DECIMALS else []
    return first_to_fit(*decimals, partial(design, 0, True), partial(design, 0, False))


def compact(cell: Cell) -> Cell:
    """>99 is a digit wider than any other figure, so it is printed as 99⁺."""
    _, over, figure = cell.text.rpartition(">")
    return cell._replace(text=figure, mark=OVER + cell.mark) if over else cell


def unequal_note(table: EquityTable) -> tuple[Prose, ...]:
    words = f"You are the {row_player(table)} player: the figures do not hold from the other side."
    return (note(words, "Unequal players."),) if table.unequal else ()


@lru_cache(maxsize=128)
def _grid(table: EquityTable, length: int, layout: Layout, places: int) -> Grid | None:
    """Without the rows and columns that have no figure."""

    def figure(score: Score) -> Figure:
        cell, remark = equity_figure(table, score, places)
        return Figure(compact(cell), "" if cell.empty else remark)

    grid = score_grid(figure, length, layout, remark_marks=_MARKS)
    rows, columns = filled(grid)
    over = Note(OVER, f"over {percent(1 - 10 ** -(places + 2), places)}.")
    return replace(grid.part(rows, columns), legend=(*PHASES, over, *grid.legend, NO_FIGURE)) if rows else None


def _panel(grid: Grid | None, headed: Callable[[Grid], Grid], caveats: tuple[Block, ...], corner: str = "") -> Panel:
    return panel("", *([Table(headed(grid), corner=corner)] if grid else []), *caveats)


def _reading(table: EquityTable, length: int, places: int) -> tuple[Panel, ...]:
    """One cell in words, to show which way the table is read."""
    mine, theirs = max(1, length // 2), length // 5
    score = Score.from_points(mine, theirs, length)
    lead = f"Ahead {mine}–{theirs}{' in the Crawford game' if score.crawford else ''},"
    words = f"you win the match {equity_figure(table, score, places).cell.text}% of the time."
    return (example(lead, words),) if table.in_range(score) else ()


def _caveats(table: EquityTable, length: int) -> tuple[Block, ...]:
    lacks = []
    if length > table.length:
        lacks.append(f"{table.title} stops at {table.length}-away.")
    leads = [score for n in range(2, min(length, table.length) + 1) for score in (Score(1, n), Score(n, 1))]
    phases = [
        phase
        for post_crawford, phase in ((False, "Crawford"), (True, "post-Crawford"))
        if leads and all(table.find(replace(score, post_crawford=post_crawford)) is None for score in leads)
    ]
    if phases:
        lacks.append(f"{table.title} has no {alternatives(phases)} figures.")
    return (*([note(" ".join(lacks))] if lacks else []), *unequal_note(table))
