"""The cube, the house rules, take points, the model and the decision."""

from cubecards.maths.cube.decision import Action, Decision
from cubecards.maths.cube.rules import (
    CUBES,
    HIGHEST_CUBE,
    NO_HOUSE_RULES,
    Cube,
    HouseRules,
    Owner,
    check_cube,
    rollers_cube,
)

__all__ = [
    "CUBES",
    "HIGHEST_CUBE",
    "NO_HOUSE_RULES",
    "Action",
    "Cube",
    "Decision",
    "HouseRules",
    "Owner",
    "check_cube",
    "rollers_cube",
]
