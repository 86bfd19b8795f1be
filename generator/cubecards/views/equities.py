"""Match equities as cells, grids and sentences."""

from fractions import Fraction
from functools import lru_cache

from cubecards.maths.met.table import Equity, EquityTable
from cubecards.maths.score import Score
from cubecards.views.by_score import Figure, Layout, score_grid
from cubecards.views.figures import band, percent
from cubecards.views.grid import EMPTY, Cell, Grid
from cubecards.words.score import say

UNEQUAL = "The players are unequal: read this from the side of the player in the rows only."
TOURNAMENT_RULE = (
    "Tournament rules bar written aids during a match: the cards are for study, money play and friendly games."
)
_EVEN, _BAND = Fraction(1, 2), Fraction(1, 10)


@lru_cache(maxsize=32768)
def equity_figure(table: EquityTable, score: Score, places: int = 1) -> Figure:
    chance = table.find(score)
    if chance is None:
        return Figure(Cell(EMPTY), table.why_empty(score))
    remark = table.remarks.get(score)
    cell = Cell(percent(chance, places), band(chance, _EVEN, _BAND), level=score.level)
    return Figure(cell, say("out_of_range", remark=remark) if remark else "")


def equity_grid(table: EquityTable, length: int, layout: Layout, places: int = 1) -> Grid:
    return score_grid(
        lambda score: equity_figure(table, score, places),
        length,
        layout,
        id=f"equity-{table.name}",
        title=table.title,
        caption=with_players(table, f"Your chance of winning the match, in percent, by {source(table)}."),
        says="you win the match {cell}% of the time.",
    )


def source(table: EquityTable) -> str:
    return f"the {table.title} {'formula' if table.kind == 'formula' else 'table'}"


def with_players(table: EquityTable, caption: str) -> str:
    return f"{caption} {UNEQUAL}" if table.unequal else caption


def phase_words(score: Score) -> str:
    return say(score.phase.value) if score.phase else ""


def equity_answer(equity: Equity) -> list[str]:
    table, score, chance = equity
    return [
        f"You win the match {percent(chance, 2)}% of the time at {score}.",
        f"By {source(table)}.",
        *([say("out_of_range", remark=table.remarks[score])] if score in table.remarks else []),
        *([say("unequal")] if table.unequal else []),
    ]
