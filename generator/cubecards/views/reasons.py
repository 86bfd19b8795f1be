"""Why there is no figure, as a player reads it."""

from cubecards.language import _
from cubecards.maths.met.table import EquityTable, NoFigure
from cubecards.maths.score import Score
from cubecards.views.score_names import score_name
from cubecards.views.table_words import translated


def why(error: NoFigure) -> str:
    if error.reason is None:
        return translated(error.faults[0].message)
    return _(error.reason.value, **{name: _gap(gap) for name, gap in error.gaps.items()})


def why_empty(table: EquityTable, score: Score) -> str:
    return why(table.no_figure(score))


def _gap(gap: object) -> object:
    if isinstance(gap, Score):
        return score_name(gap)
    return translated(gap) if isinstance(gap, str) else gap
