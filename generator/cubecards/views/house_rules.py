"""What the house rules leave to show, and how they are named."""

from dataclasses import replace

from cubecards.maths.cube import CUBES, HouseRules


def cubes_in_play(rules: HouseRules) -> tuple[int, ...]:
    return tuple(cube for cube in CUBES if rules.allows(cube))


def per_point(rules: HouseRules) -> HouseRules:
    """A figure for each point on the cube holds only while the cube is well under any limit."""
    return replace(rules, cube_limit=None)


def money_rules_words(rules: HouseRules) -> str:
    """An answer for money says its rules even when there are none, since they can change it."""
    return house_rules_words(rules) or "No Jacoby rule and no beavers."


def house_rules_words(rules: HouseRules) -> str:
    named = [
        *(["beavers"] if rules.beavers else []),
        *(["the Jacoby rule"] if rules.jacoby else []),
        *([f"a cube limit of {rules.cube_limit}"] if rules.cube_limit else []),
    ]
    return f"House rules: {', '.join(named)}." if named else ""
