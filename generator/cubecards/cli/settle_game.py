"""The game that the options of `settle` and `chouette` describe."""

import os
from pathlib import Path

import click

from cubecards.cli.estimates import gammon_options, typed_outcomes
from cubecards.cli.options import together
from cubecards.cli.settle_options import Asked
from cubecards.cli.typed_position import typed_position
from cubecards.errors import Faults
from cubecards.formats.positions.typed import read_checkers, read_dice, read_wins
from cubecards.formats.text import decode
from cubecards.formats.typed import read_amount, read_fraction
from cubecards.maths.position import Position
from cubecards.maths.settling.last_roll import BEAROFF, KINDS, LAST_SHOT, Kind, kind_name
from cubecards.maths.settling.last_shot import LastShot
from cubecards.maths.settling.settlement import Agreed, Game, LastRoll, Pips
from cubecards.project.folders import read_file

WAYS = ("wins", "mine", "position", "pips", "scenario")

game_options = together(
    click.option("--wins", metavar="W|P", help="The roller's winning rolls of 36, as in 25, or chance, as in 70%."),
    gammon_options,
    click.option("--kind", metavar="K", help=f"With rolls: {', '.join([*KINDS, LAST_SHOT])}. Default: bearoff."),
    click.option("--off", type=int, metavar="N", help="With --kind lastshot: the other side's checkers off."),
    click.option("--position", metavar="ID", help="Any position, as an XGID or a GNUbg ID; '-' reads it from input."),
    click.option("--money", is_flag=True, default=None, help="With --position: for money, whatever the ID's score."),
    click.option("--mine", metavar="POINTS", help="A race: the roller's checkers, such as 5,2."),
    click.option("--theirs", metavar="POINTS", help="With --mine: the other side's checkers."),
    click.option("--dice", metavar="ROLL", help="With --mine: the dice, if they are already rolled."),
    click.option("--pips", nargs=2, type=int, metavar="MINE THEIRS", help="A race, by its pips: the roller's first."),
    click.option("--scenario", metavar="FILE", help="A fracture point: a scenario file, or one of the project's."),
)


def described(asked: Asked, way: str) -> Game:
    """A position given by its checkers has a centred cube, and no score."""
    faults = Faults()
    if way != "wins":
        asked.refuse(faults, ("kind", "off"), "that goes with --wins")
        asked.refuse(faults, tuple(asked.gammons), "your own gammons go with a chance, as in --wins 70%")
    if way != "position":
        asked.refuse(faults, ("money",), "that goes with --position")
    elif "money" in asked.given:
        asked.refuse(faults, ("score", "length", "post_crawford"), "a money game has no score")
    if way != "mine":
        asked.refuse(faults, ("dice",), "the ID gives the dice" if way == "position" else "dice go with --mine")
    with faults.gather():
        game = _read(asked, way)
    faults.raise_any()
    return game


def unlabelled(text: str) -> dict[str, str]:
    """The option that an argument stands for: a scenario, a position ID, or a file that holds an ID."""
    if text.lower().endswith(".toml"):
        return {"scenario": text}
    if not os.path.lexists(text):
        return {"position" if text == "-" or ":" in text else "scenario": text}
    held = decode(read_file(Path(text), text), text)
    return {"scenario": text} if "branch" in held.lower() else {"position": held}


def _read(asked: Asked, way: str) -> Game:
    given = asked.given[way]
    match way:
        case "wins":
            return _from_wins(asked)
        case "mine":
            return _from_checkers(asked)
        case "position":
            position = typed_position(given)
            return position.at(None) if "money" in asked.given else position
        case "pips":
            return Pips(*given)
        case "scenario":
            return asked.scenario(given)
    fraction = read_fraction(given)
    return Agreed(read_amount(given) if fraction is None else fraction)


def _from_wins(asked: Asked) -> Game:
    faults, given = Faults(), asked.given
    wins = read_wins(given["wins"])
    if isinstance(wins, str):
        asked.refuse(faults, ("kind", "off"), f"that goes with a count of rolls, and {given['wins']} is a chance")
        faults.raise_any()
        return typed_outcomes(wins, asked.gammons)
    reason = f"--wins {given['wins']} is a count of rolls. For a chance, write it with a percent sign"
    asked.refuse(faults, tuple(asked.gammons), reason)
    name = kind_name(given.get("kind", BEAROFF.name))
    if name != LAST_SHOT:
        asked.refuse(faults, ("off",), f"the checkers off go with --kind {LAST_SHOT}")
    elif "off" not in given:
        faults.add("The last shot depends on how many checkers your opponent has off. Add --off, from 0 to 14.")
    faults.raise_any()
    return LastShot(wins, given["off"]) if name == LAST_SHOT else LastRoll(Kind.named(name), wins)


def _from_checkers(asked: Asked) -> Position:
    faults, sides, dice = Faults(), [], None
    for name in ("mine", "theirs"):
        with faults.gather():
            sides.append(read_checkers(asked.given[name]))
    with faults.gather():
        dice = read_dice(asked.given["dice"]) if "dice" in asked.given else None
    faults.raise_any()
    return Position(sides[0], sides[1], dice=dice)
