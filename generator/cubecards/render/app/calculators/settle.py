"""The settlement calculator."""

from cubecards.language import _
from cubecards.maths.settling.last_roll import KINDS
from cubecards.project.project import Project
from cubecards.render.app.calculator import Calculator, money_fields, settlement_fields
from cubecards.render.app.figures import table_figures
from cubecards.render.app.references import reference_fields
from cubecards.render.app.settling_figures import settling_figures
from cubecards.render.site.page import Context
from cubecards.views.last_roll import KindWords, worded
from cubecards.words.race import say

LAST_ROLLS = tuple(map(worded, KINDS.values()))
LAST_SHOT = KindWords("lastshot", say("lastshot"), say("lastshot_stakes"))
ESTIMATES = KindWords("estimates", "Estimates", "any game at all. Count gammons among the wins and the losses")


def game_fields(project: Project, *ways: KindWords) -> Context:
    kinds = {"kinds": ways, "last_rolls": list(KINDS), "assumes": say("kleinman_assumes")}
    return money_fields(project) | reference_fields(project) | kinds


def _fields(project: Project) -> Context:
    position = KindWords("position", _("Position"), _("any race or bear-off, or a pasted ID"))
    return game_fields(project, ESTIMATES, position, LAST_SHOT, *LAST_ROLLS) | settlement_fields(project)


SETTLE = Calculator(
    "settle",
    "Settlement calculator",
    "Who pays whom from your own estimates, a position or a last roll, with the turn of the cube counted.",
    "An estimate, a position or a last roll.",
    _fields,
    lambda project: settling_figures(project) | table_figures(project),
)
