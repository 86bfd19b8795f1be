"""Who judged a position. Sets and JSON store it in English, and a player reads it translated."""

import re

from cubecards.language import _
from cubecards.maths.analysis import CUBE_MODEL, EXACT_SOLVER, RACE_ESTIMATE


def judge_name(judged_by: str) -> str:
    """It reads after "by". What is not one of our own forms stays as it was stored."""
    if judged_by == EXACT_SOLVER:
        # Translators: this and the other judges stand after "by", as in "Estimated by {judge}."
        return _("our exact solver")
    if judged_by == RACE_ESTIMATE:
        return _("our race estimate")
    if judged_by == CUBE_MODEL:
        return _("our cube model")
    if found := re.fullmatch(r"(.+), with the table (\S+)", judged_by):
        return _("{judge}, with the table {table}", judge=judge_name(found[1]), table=found[2])
    if found := re.fullmatch(f"{CUBE_MODEL}, on chances by (.+)", judged_by):
        return _("our cube model, on chances by {judge}", judge=judge_name(found[1]))
    if found := re.fullmatch(r"(.+), rollout of ([0-9]+) trials", judged_by):
        return _("{program}, rollout of {trials} trials", program=found[1], trials=found[2])
    if found := re.fullmatch(r"(.+), ([0-9]+)-ply", judged_by):
        # Translators: how many turns ahead the program looked.
        return _("{program}, {plies}-ply", program=found[1], plies=found[2])
    return judged_by
