"""The faces that give your chance of winning the match."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cubecards.language import _, per_language, pgettext
from cubecards.maths.met.table import EquityTable
from cubecards.maths.score import Score
from cubecards.views.by_score import Figure, Layout, score_grid
from cubecards.views.cards import titles
from cubecards.views.cards.card import (
    Block,
    Panel,
    Prose,
    Section,
    Table,
    example,
    first_to_fit,
    led,
    no_figure,
    note,
    panel,
)
from cubecards.views.cards.score_tables import (
    away_corner,
    by_needs,
    by_points,
    estimated,
    filled,
    for_row_player,
    phase_notes,
    stops_short,
)
from cubecards.views.equities import equity_figure
from cubecards.views.figures import percent
from cubecards.views.grid import Cell, Grid, Note
from cubecards.views.table_words import table_title

OVER = "⁺"
_MARKS = "*ᵃᵇᶜᵈᵉᶠᵍʰ"
"""All raised: a dagger beside a small figure reads as one more digit."""
_LONGEST_WITH_DECIMALS = 15


def equities_face(table: EquityTable, reach: int) -> Section:
    grid = _grid(table, min(reach, table.length), Layout.POINTS_NEEDED, 0)
    shown = _panel(grid, by_needs, _caveats(table, reach))
    # Translators: for a player who needs more points than the table shows.
    past = _("Past {reach}: see “{face}”.", reach=reach, face=titles.longer_matches())
    worked = [example(_example(table, score)) for score in (Score(3, 5), Score(2, 3)) if table.in_range(score)]
    panels = (shown, Panel("", (note(past),), optional=True), *worked[:1])
    # Translators: beside a title: the table gives your chance of winning the match, in percent.
    return Section(titles.match_equity(), pgettext("card", "Your chance, %"), panels, estimated(table))


def _example(table: EquityTable, score: Score) -> str:
    return _(
        # Translators: an example. {won} and {lost} are the points that you and your opponent have.
        "<b>Ahead {won}–{lost} in a match to 7,</b> you need {mine} and they need {theirs}. "
        "You win the match {chance}% of the time.",
        won=7 - score.mine,
        lost=7 - score.theirs,
        mine=score.mine,
        theirs=score.theirs,
        chance=equity_figure(table, score, 0).cell.text,
    )


def match_front(title: str, table: EquityTable, length: int, advice: Panel) -> Section:
    """A full face loses the decimal, and then the points needed."""
    caveats = _caveats(table, length)

    def design(places: int, away: bool) -> Section:
        grid = _grid(table, length, Layout.SCORE_SHEET, places)
        shown = _panel(grid, partial(by_points, length=length, away=away), caveats, away_corner() if away else "")
        return Section(
            title, pgettext("card", "Your winning chance, %"), (shown, advice, *_reading(table, length, places))
        )

    decimals = [partial(design, 1, True)] if min(length, table.length) <= _LONGEST_WITH_DECIMALS else []
    return first_to_fit(*decimals, partial(design, 0, True), partial(design, 0, False))


def compact(cell: Cell) -> Cell:
    """>99 is a digit wider than any other figure, so it is printed as 99⁺."""
    _, over, figure = cell.text.rpartition(">")
    return cell._replace(text=figure, mark=OVER + cell.mark) if over else cell


def over_note(places: int) -> Note:
    # Translators: it follows a raised plus sign, under a table: such a figure is more than this.
    return Note(OVER, pgettext("card", "over {figure}.", figure=percent(1 - 10 ** -(places + 2), places)))


def unequal_note(table: EquityTable) -> tuple[Prose, ...]:
    if not table.unequal:
        return ()
    words = for_row_player(
        table,
        _("<b>Unequal players.</b> You are the stronger player: the figures do not hold from the other side."),
        _("<b>Unequal players.</b> You are the weaker player: the figures do not hold from the other side."),
        _("<b>Unequal players.</b> You are the row player: the figures do not hold from the other side."),
    )
    return (led(words, "note"),)


@per_language(128)
def _grid(table: EquityTable, length: int, layout: Layout, places: int) -> Grid | None:
    """Without the rows and columns that have no figure."""

    def figure(score: Score) -> Figure:
        cell, remark = equity_figure(table, score, places)
        return Figure(compact(cell), "" if cell.empty else remark)

    grid = score_grid(figure, length, layout, remark_marks=_MARKS)
    rows, columns = filled(grid)
    return (
        replace(grid.part(rows, columns), legend=(*phase_notes(), over_note(places), *grid.legend, no_figure()))
        if rows
        else None
    )


def _panel(grid: Grid | None, headed: Callable[[Grid], Grid], caveats: tuple[Block, ...], corner: str = "") -> Panel:
    return panel("", *([Table(headed(grid), corner=corner)] if grid else []), *caveats)


def _reading(table: EquityTable, length: int, places: int) -> tuple[Panel, ...]:
    """One cell in words, to show which way the table is read."""
    mine, theirs = max(1, length // 2), length // 5
    score = Score.from_points(mine, theirs, length)
    gaps = {"won": mine, "lost": theirs, "chance": equity_figure(table, score, places).cell.text}
    if score.crawford:
        words = _("<b>Ahead {won}–{lost} in the Crawford game,</b> you win the match {chance}% of the time.", **gaps)
    else:
        words = _("<b>Ahead {won}–{lost},</b> you win the match {chance}% of the time.", **gaps)
    return (example(words),) if table.in_range(score) else ()


def _caveats(table: EquityTable, length: int) -> tuple[Block, ...]:
    lacks = [stops_short(table)] if length > table.length else []
    leads = [score for n in range(2, min(length, table.length) + 1) for score in (Score(1, n), Score(n, 1))]
    crawford, after = (
        bool(leads) and all(table.find(replace(score, post_crawford=post)) is None for score in leads)
        for post in (False, True)
    )
    title = table_title(table)
    if crawford and after:
        lacks.append(_("{table} has no Crawford or post-Crawford figures.", table=title))
    elif crawford:
        lacks.append(_("{table} has no Crawford figures.", table=title))
    elif after:
        lacks.append(_("{table} has no post-Crawford figures.", table=title))
    return (*([note(" ".join(lacks))] if lacks else []), *unequal_note(table))
