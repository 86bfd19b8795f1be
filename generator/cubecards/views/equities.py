"""Match equities as cells, grids and sentences."""

from fractions import Fraction

from cubecards.language import N_, _, per_language
from cubecards.maths.met.table import Equity, EquityTable
from cubecards.maths.score import Score
from cubecards.views.by_score import Figure, Layout, score_grid
from cubecards.views.figures import band, percent
from cubecards.views.grid import EMPTY, OPEN_GAPS, Cell, Grid
from cubecards.views.reasons import why_empty
from cubecards.views.table_words import table_remark, table_title

TOURNAMENT_RULE = N_(
    "Tournament rules bar written aids during a match: the cards are for study, money play and friendly games."
)
_EVEN, _BAND = Fraction(1, 2), Fraction(1, 10)


@per_language(32768)
def equity_figure(table: EquityTable, score: Score, places: int = 1) -> Figure:
    chance = table.find(score)
    if chance is None:
        return Figure(Cell(EMPTY), why_empty(table, score))
    cell = Cell(percent(chance, places), band(chance, _EVEN, _BAND), level=score.level)
    return Figure(cell, out_of_range(table, score))


def out_of_range(table: EquityTable, score: Score) -> str:
    """Empty where the figure can be trusted."""
    remark = table_remark(table, score)
    return remark and _("Out of range. {remark}", remark=remark)


def equity_grid(table: EquityTable, length: int, layout: Layout, places: int = 1) -> Grid:
    return score_grid(
        lambda score: equity_figure(table, score, places),
        length,
        layout,
        id=f"equity-{table.name}",
        title=table_title(table),
        caption=with_players(
            table, _("Your chance of winning the match, in percent, by {source}.", source=source(table))
        ),
        says=_("You {row}, your opponent {column}: you win the match {cell}% of the time.", **OPEN_GAPS),
    )


def source(table: EquityTable) -> str:
    if table.kind == "formula":
        # Translators: this fills a gap in many sentences, mostly after “by”. Choose a form that fits them all.
        return _("the {title} formula", title=table_title(table))
    # Translators: this fills a gap in many sentences, mostly after “by”. Choose a form that fits them all.
    return _("the {title} table", title=table_title(table))


def with_players(table: EquityTable, caption: str) -> str:
    unequal = _("The players are unequal: read this from the side of the player in the rows only.")
    return f"{caption} {unequal}" if table.unequal else caption


def equity_answer(equity: Equity) -> list[str]:
    table, score, chance = equity
    return [
        f"You win the match {percent(chance, 2)}% of the time at {score}.",
        f"By {source(table)}.",
        *([out_of_range(table, score)] if score in table.remarks else []),
        *([_("The players are unequal: you are the player in the table’s rows.")] if table.unequal else []),
    ]
