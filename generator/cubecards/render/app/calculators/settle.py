"""The settlement calculator."""

from cubecards.maths.settling.last_roll import KINDS
from cubecards.project.project import Project
from cubecards.render.app.calculator import Calculator, money_fields
from cubecards.render.app.settling_figures import settling_figures
from cubecards.render.site.page import Context
from cubecards.views.last_roll import KindWords, worded
from cubecards.words.race import say

LAST_ROLLS = tuple(map(worded, KINDS.values()))
LAST_SHOT = KindWords("lastshot", say("lastshot"), say("lastshot_stakes"))
ESTIMATES = KindWords("estimates", "Estimates", "any game at all. Count gammons among the wins and the losses")


def game_fields(project: Project, *ways: KindWords) -> Context:
    return money_fields(project) | {"kinds": ways, "last_rolls": list(KINDS), "assumes": say("kleinman_assumes")}


SETTLE = Calculator(
    "settle",
    "Settlement calculator",
    "Who pays whom on a last roll, a last shot or your own estimates, with the turn of the cube counted.",
    "A last roll, a last shot or your estimate.",
    lambda project: game_fields(project, *LAST_ROLLS, LAST_SHOT, ESTIMATES),
    settling_figures,
)
