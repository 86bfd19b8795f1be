"""The options that change a house rule for one question."""

from collections.abc import Mapping
from typing import Any

import click

from cubecards.cli.options import together
from cubecards.errors import CubecardsError

HOUSE_RULES = ("beavers", "jacoby", "cube_limit")

house_rule_options = together(
    click.option("--beavers/--no-beavers", default=None, help="Whether a double may be beavered."),
    click.option("--jacoby/--no-jacoby", default=None, help="Whether gammons count only once the cube is turned."),
    click.option("--cube-limit", metavar="Q", help="The highest that the cube may go, or 'none'."),
)


def changed_rules(options: Mapping[str, Any]) -> dict[str, Any]:
    """The rules that were given, named as in HouseRules."""
    changes = {name: options[name] for name in HOUSE_RULES if options.get(name) is not None}
    if "cube_limit" in changes:
        changes["cube_limit"] = _limit(changes["cube_limit"])
    return changes


def _limit(text: str) -> int | None:
    word = text.strip().lower()
    if word != "none" and not (word.isdecimal() and len(word) < 10):
        raise CubecardsError(f"{text!r} is not a cube limit. Give a value of the cube, such as 8, or 'none'.")
    return None if word == "none" else int(word)
