"""The options that give a player's estimates."""

from functools import wraps
from typing import Any

import click

from cubecards.cli.options import Command
from cubecards.cli.output import warn
from cubecards.errors import CubecardsError
from cubecards.formats.estimates import read_outcomes
from cubecards.maths.cube.outcomes import Outcomes

_GAMMONS = {
    "gammon_wins": "win by a gammon or a backgammon",
    "gammon_losses": "lose by a gammon or a backgammon",
    "backgammon_wins": "win by a backgammon",
    "backgammon_losses": "lose by a backgammon",
}


def gammon_options(command: Command) -> Command:
    """Passed to the command as `gammons`: those that were given, as typed, for `read_outcomes`."""

    @wraps(command)
    def with_gammons(**rest: Any) -> None:
        typed = {name: rest.pop(name) for name in _GAMMONS}
        command(gammons={name: text for name, text in typed.items() if text is not None}, **rest)

    decorated: Command = with_gammons
    for name, result in reversed(_GAMMONS.items()):
        words = f"With --wins: the share of all games that you {result}."
        decorated = click.option(f"--{name.replace('_', '-')}", metavar="P", help=words)(decorated)
    return decorated


def estimate_options(command: Command) -> Command:
    """--wins and the gammons, passed to the command as `outcomes`, or None."""

    @click.option("--wins", metavar="P", help="Your estimate of the games you win, gammons included: 70% or 0.7.")
    @gammon_options
    @wraps(command)
    def with_outcomes(wins: str | None, gammons: dict[str, str], **rest: Any) -> None:
        if wins is None and gammons:
            raise CubecardsError("Gammons need the wins beside them. Add --wins.")
        command(outcomes=None if wins is None else typed_outcomes(wins, gammons), **rest)

    return with_outcomes


def typed_outcomes(wins: str, gammons: dict[str, str]) -> Outcomes:
    outcomes, warnings = read_outcomes(wins, **gammons)
    warn(*warnings)
    return outcomes
