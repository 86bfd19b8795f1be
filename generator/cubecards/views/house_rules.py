"""What the house rules leave to show, and how they are named."""

from dataclasses import replace

from cubecards.language import _
from cubecards.maths.cube import CUBES, HouseRules


def cubes_in_play(rules: HouseRules) -> tuple[int, ...]:
    return tuple(cube for cube in CUBES if rules.allows(cube))


def per_point(rules: HouseRules) -> HouseRules:
    """A figure for each point on the cube holds only while the cube is well under any limit."""
    return replace(rules, cube_limit=None)


def money_rules_words(rules: HouseRules) -> str:
    """An answer for money says its rules even when there are none, since they can change it."""
    return house_rules_words(rules) or _("No Jacoby rule and no beavers.")


def house_rules_words(rules: HouseRules) -> str:
    named = [
        *([_("beavers")] if rules.beavers else []),
        *([_("the Jacoby rule")] if rules.jacoby else []),
        *([_("a cube limit of {limit}", limit=rules.cube_limit)] if rules.cube_limit else []),
    ]
    # Translators: {rules} lists any of “beavers”, “the Jacoby rule” and “a cube limit of {limit}”.
    return _("House rules: {rules}.", rules=", ".join(named)) if named else ""
