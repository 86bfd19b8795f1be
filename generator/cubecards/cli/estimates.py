"""The options that give a player's estimates."""

import re
from functools import wraps
from typing import Any

import click

from cubecards.cli.options import Command
from cubecards.cli.output import warn
from cubecards.errors import CubecardsError
from cubecards.formats.estimates import read_outcomes
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.views.figures import short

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
        outcomes = None if wins is None else read_outcomes(wins, **gammons)
        if wins and outcomes:
            warn_of_mixed_units(wins, gammons, outcomes)
        command(outcomes=outcomes, **rest)

    return with_outcomes


def warn_of_mixed_units(wins: str, gammons: dict[str, str], read: Outcomes) -> None:
    """Beside 70%, 0.2 could be a fifth of the games or a fifth of a percent."""
    for name, text in gammons.items():
        if "%" in wins and re.fullmatch(r"0?[.,]0*[1-9][0-9]*", text.strip()):
            share = short(100 * getattr(read, name), 4)
            warn(f"--{name.replace('_', '-')} {text} was read as {share}%. Add a percent sign to leave no doubt.")
