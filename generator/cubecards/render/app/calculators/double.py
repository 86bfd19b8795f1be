"""The cube calculator."""

from itertools import pairwise

from cubecards.language import N_
from cubecards.maths.cube import CUBES
from cubecards.project.project import Project
from cubecards.render.app.calculator import Calculator, score_fields
from cubecards.render.app.figures import table_figures
from cubecards.render.app.references import reference_fields
from cubecards.render.site.page import Context


def _fields(project: Project) -> Context:
    # A match has no limit on the cube, so every face is offered.
    turns = list(pairwise(CUBES))
    return score_fields(project) | reference_fields(project) | {"turns": turns, "rules": project.settings.house_rules}


DOUBLE = Calculator(
    "double",
    N_("Double? Take?"),
    N_("The cube decision for your estimate of wins and gammons, for money or at any match score."),
    N_("The cube, for money or at a score."),
    _fields,
    table_figures,
    section="matches",
)
