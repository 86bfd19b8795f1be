"""The settlement calculator."""

from cubecards.language import N_, _
from cubecards.maths.settling.last_roll import KINDS
from cubecards.project.project import Project
from cubecards.render.app.calculator import Calculator, money_fields, settlement_fields
from cubecards.render.app.figures import table_figures
from cubecards.render.app.references import reference_fields
from cubecards.render.app.settling_figures import settling_figures
from cubecards.render.site.page import Context
from cubecards.views.last_roll import KLEINMAN_ASSUMES, KindWords, worded


def estimates_way() -> KindWords:
    return KindWords("estimates", _("Estimates"), _("Any game at all. Count gammons among the wins and the losses."))


def last_shot_way() -> KindWords:
    at_stake = _("You have a closed board and one shot, and your opponent has some checkers off.")
    return KindWords("lastshot", _("Last shot"), at_stake)


def last_roll_ways() -> list[KindWords]:
    return list(map(worded, KINDS.values()))


def game_fields(project: Project, *ways: KindWords) -> Context:
    kinds = {"kinds": ways, "last_rolls": list(KINDS), "assumes": _(KLEINMAN_ASSUMES)}
    return money_fields(project) | reference_fields(project) | kinds


def _fields(project: Project) -> Context:
    position = KindWords("position", _("Position"), _("Any race or bear-off, or a pasted ID."))
    ways = (estimates_way(), position, last_shot_way(), *last_roll_ways())
    return game_fields(project, *ways) | settlement_fields(project)


SETTLE = Calculator(
    "settle",
    N_("Settlement calculator"),
    N_("Who pays whom from your own estimates, a position or a last roll, with the turn of the cube counted."),
    N_("An estimate, a position or a last roll."),
    _fields,
    lambda project: settling_figures(project) | table_figures(project),
)
