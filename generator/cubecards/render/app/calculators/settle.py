"""The last-roll calculator."""

from cubecards.maths.cube import Cube, HouseRules, Owner
from cubecards.maths.dice import ROLLS
from cubecards.maths.settling.last_roll import KINDS, Kind, last_roll
from cubecards.project.project import Project
from cubecards.render.app.calculator import Calculator, money_fields
from cubecards.render.app.figures import Makers
from cubecards.views.last_roll import worded


def _figures(project: Project) -> Makers:
    jacoby = project.settings.house_rules.jacoby
    return {"last-rolls": lambda: {kind.name: _last_rolls(kind, jacoby) for kind in KINDS.values()}}


def _last_rolls(kind: Kind, jacoby: bool) -> object:
    decisions = {
        owner: [last_roll(kind, wins, Cube(1, owner), HouseRules(jacoby=jacoby)) for wins in range(ROLLS + 1)]
        for owner in ([kind.owner] if kind.owner else Owner)
    }
    return {
        "owner": kind.owner,
        "held": {owner: [decision.no_double for decision in row] for owner, row in decisions.items()},
        "taken": [decision.double_take for decision in decisions.get(Owner.CENTRE, [])],
    }


SETTLE = Calculator(
    "settle",
    "Settle a last roll",
    "Count the winning rolls, and see who pays whom, with the turn of the cube counted.",
    "Who pays whom, with the cube counted.",
    lambda project: money_fields(project) | {"kinds": list(map(worded, KINDS.values()))},
    _figures,
)
