"""What `settle` and `chouette` share: the house rules and the money."""

from dataclasses import replace
from typing import Any

import click

from cubecards.cli.house_rules import changed_rules, house_rule_options
from cubecards.cli.options import Tables, together
from cubecards.errors import CubecardsError, Faults
from cubecards.formats.positions.typed import read_stake
from cubecards.maths.cube import HouseRules
from cubecards.maths.position import Offer, Position
from cubecards.project.project import Project
from cubecards.views.figures import alternatives, listed
from cubecards.views.settling import Terms

money_options = together(
    click.option("--stake", metavar="S", help="What one point is worth, as in 5 or €5."),
    click.option("--whole-points", is_flag=True, default=None, help="Settle in whole points, not halves."),
    house_rule_options,
)


class Asked(Tables):
    """The options that were given, by their names in Python, over the project's settings."""

    def __init__(self, options: dict[str, Any]) -> None:
        super().__init__(Project(), {})
        self.gammons: dict[str, str] = options["gammons"]
        self.given = {name: value for name, value in options.items() if value is not None} | self.gammons

    def way(self, *ways: str) -> str:
        """Which of these options describes the game. Exactly one must."""
        if ("mine" in self.given) != ("theirs" in self.given):
            raise CubecardsError("--mine and --theirs go together, as in --mine 5,2 --theirs 6.")
        chosen = [way for way in ways if way in self.given]
        if len(chosen) != 1:
            cause = f"{listed(_flags(chosen))} each describe a game" if chosen else "Say what to settle"
            raise CubecardsError(f"{cause}. Give one of {alternatives(_flags(list(ways)))}; --help has examples.")
        return chosen[0]

    def refuse(self, faults: Faults, names: tuple[str, ...], reason: str) -> None:
        if unwanted := [name for name in names if name in self.given]:
            flags = [f"no_{name}" if self.given[name] is False else name for name in unwanted]
            faults.add(f"Leave out {listed(_flags(flags))}: {reason}.")

    def rules(self, position: Position | None = None) -> HouseRules:
        """An option comes first, then what the ID states, then the settings."""
        rules = super().rules(position)
        typed = changed_rules(self.given)
        if position and position.offer in (Offer.BEAVER, Offer.RACCOON) and typed.get("beavers") is False:
            raise CubecardsError("Leave out --no-beavers: the ID says that the double was beavered.")
        return replace(rules, **typed)

    def terms(self) -> Terms:
        stake, currency = read_stake(self.given["stake"]) if "stake" in self.given else (None, "")
        return Terms(stake, currency or self.project.settings.currency, "whole_points" in self.given)


def _flags(names: list[str]) -> list[str]:
    return [f"--{name.replace('_', '-')}" for name in names]
