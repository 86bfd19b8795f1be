"""A scenario as the address of the fracture-point worksheet."""

from urllib.parse import urlencode

from cubecards.maths.dice import ALL_ROLLS
from cubecards.maths.settling.fracture import Games, Scenario
from cubecards.views.figures import short

LETTERS = "abcdef"


def worksheet_query(scenario: Scenario) -> str:
    """Empty if the worksheet cannot hold it. Of the branches, only one may give a count in place of its rolls."""
    branches = dict(zip(LETTERS, scenario.branches, strict=False))
    counted = [letter for letter, branch in branches.items() if not branch.rolls]
    if len(branches) < len(scenario.branches) or len(counted) > 1:
        return ""
    listed = {roll: letter for letter, branch in branches.items() for roll in branch.rolls}
    fields = {
        "title": scenario.title,
        "cube": str(scenario.cube.value),
        "owner": scenario.cube.owner,
        "rolls": "".join(listed.get(roll) or counted[0] for roll in ALL_ROLLS),
    }
    for letter, branch in branches.items():
        held, doubled = _estimates(branch.held), _estimates(branch.doubled)
        fields[f"{letter}-name"] = branch.name
        fields |= {f"{letter}-{key}": value for key, value in held.items() if key == "wins" or value != "0"}
        fields |= {f"{letter}-doubled-{key}": value for key, value in doubled.items() if value != held[key]}
        if branch.doubled.redoubled:
            fields[f"{letter}-redoubled"] = "yes"
    return urlencode(fields)


def _estimates(games: Games) -> dict[str, str]:
    return {key: short(getattr(games, key), 15) for key in ("wins", "gammon_wins", "gammon_losses")}
