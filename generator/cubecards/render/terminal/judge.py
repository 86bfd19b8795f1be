"""Who judged a position, and with what."""

from cubecards import engine
from cubecards.maths.analysis import CUBE_MODEL, EXACT_SOLVER
from cubecards.maths.met.table import EquityTable
from cubecards.maths.settling.settlement import Settlement


def judge_words(judged_by: str, table: EquityTable | None, cube_limit: int | None) -> list[str]:
    """The table is that of the score; money has none."""
    if judged_by == EXACT_SOLVER:
        return [f"These figures are exact{', for this match equity table' if table else ''}."]
    lines = [f"Judged by {judged_by}."]
    if judged_by.startswith(CUBE_MODEL) and table:
        lines.append(f"The engine knows only the {engine.TABLE} table, so our model was used, with {table.title}.")
    elif judged_by.startswith(CUBE_MODEL):
        lines.append(f"The engine knows no cube limit, so our model was used, with the limit of {cube_limit}.")
    elif judged_by.startswith(engine.NAME) and cube_limit:
        lines.append(f"The engine knows no cube limit, so the limit of {cube_limit} was ignored.")
    return lines


def settlement_judge(settlement: Settlement) -> list[str]:
    """A settlement that is exact has said so already."""
    if settlement.judged_by is None or settlement.judged_by == EXACT_SOLVER:
        return []
    return judge_words(settlement.judged_by, settlement.table, settlement.rules.cube_limit)
