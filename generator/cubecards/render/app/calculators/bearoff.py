"""The bear-off look-up."""

from functools import partial

from cubecards.maths.bearoff import Ending, every_side, solve_all
from cubecards.maths.cube import HouseRules, Owner
from cubecards.project.project import Project
from cubecards.render.app.calculator import Calculator, money_fields
from cubecards.render.app.figures import Makers
from cubecards.views.board import checkers_label
from cubecards.views.last_roll import cubes_in_play

MOST_CHECKERS = 3


def _figures(project: Project) -> Makers:
    """Values scale with the cube, unless a limit takes redoubles away as it rises."""
    rules = project.settings.house_rules
    cubes = cubes_in_play(rules) if rules.cube_limit else (1,)
    return {f"endings-{cube}": partial(_endings, cube, rules) for cube in cubes}


def _endings(cube: int, rules: HouseRules) -> object:
    sides = every_side(MOST_CHECKERS)
    solved = solve_all(sides, sides, cube, rules)

    def written(ending: Ending) -> str:
        held = (ending.decision(owner).no_double for owner in Owner)
        values = (ending.win_chance, *held, ending.centred.double_take, ending.centred.beavered)
        return " ".join(str(value) for value in values if value is not None)

    return {
        "cube": cube,
        "sides": list(map(checkers_label, sides)),
        "endings": [[written(solved[mine, theirs]) for theirs in sides] for mine in sides],
    }


BEAROFF = Calculator(
    "bearoff",
    "Look up a bear-off",
    f"The exact cube action and fair value with up to {MOST_CHECKERS} checkers a side.",
    "The exact cube action and value.",
    lambda project: money_fields(project) | {"most": MOST_CHECKERS},
    _figures,
)
