"""The fracture-point worksheet."""

from fractions import Fraction
from urllib.parse import urlencode

from cubecards.language import ENGLISH, N_, content, speaking
from cubecards.maths.dice import ALL_ROLLS
from cubecards.maths.settling.fracture import Games, Scenario
from cubecards.project.project import Project
from cubecards.render.app.calculator import Calculator, money_fields
from cubecards.render.site.page import Context
from cubecards.views.figures import short
from cubecards.views.fracture import shown_rules
from cubecards.views.house_rules import cubes_in_play

LETTERS = "abcdef"


def _fields(project: Project) -> Context:
    cubes = cubes_in_play(project.settings.house_rules)
    # One that the club's limit would change is left out, since its page tells another story.
    usable = [
        each for each in project.scenarios() if each.cube.value in cubes and not shown_rules(project, each.name)[1]
    ]
    examples = [(content(each.title), worksheet_query(each)) for each in usable]
    return money_fields(project) | {"letters": LETTERS, "examples": [each for each in examples if each[1]]}


def worksheet_query(scenario: Scenario) -> str:
    """Empty if the worksheet cannot hold it. Of the branches, only one may give a count in place of its rolls."""
    branches = dict(zip(LETTERS, scenario.branches, strict=False))
    counted = [letter for letter, branch in branches.items() if not branch.rolls]
    if len(branches) < len(scenario.branches) or len(counted) > 1:
        return ""
    listed = {roll: letter for letter, branch in branches.items() for roll in branch.rolls}
    fields = {
        "title": content(scenario.title),
        "cube": str(scenario.cube.value),
        "owner": scenario.cube.owner,
        "rolls": "".join(listed.get(roll) or counted[0] for roll in ALL_ROLLS),
    }
    for letter, branch in branches.items():
        held, doubled = _estimates(branch.held), _estimates(branch.doubled)
        fields[f"{letter}-name"] = content(branch.name)
        fields |= {f"{letter}-{key}": _typed(value) for key, value in held.items() if key == "wins" or value}
        fields |= {f"{letter}-doubled-{key}": _typed(value) for key, value in doubled.items() if value != held[key]}
        if branch.doubled.redoubled:
            fields[f"{letter}-redoubled"] = "yes"
    return urlencode(fields)


def _typed(value: Fraction) -> str:
    """With a decimal point, as in every address: a form would refuse 7,125 as ambiguous."""
    with speaking(ENGLISH):
        return short(value, 15)


def _estimates(games: Games) -> dict[str, Fraction]:
    return {key: getattr(games, key) for key in ("wins", "gammon_wins", "gammon_losses")}


FRACTURE = Calculator(
    "fracture",
    N_("Fracture-point worksheet"),
    N_("Sort the 36 rolls into branches, estimate each, and compare holding the cube with turning it."),
    N_("Sort the rolls, and compare hold with double."),
    _fields,
    on_front_page=False,
)
