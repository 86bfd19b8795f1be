from dataclasses import replace
from typing import Any

import click

from cubecards.ask import settling
from cubecards.cli.options import json_option, table_option, typed_score
from cubecards.cli.output import say, say_json
from cubecards.cli.settle_options import HOUSE_RULES, Asked, game_options, money_options
from cubecards.errors import CubecardsError, Faults
from cubecards.maths.cube import Cube, Owner
from cubecards.maths.position import Position
from cubecards.maths.settling.settlement import Settlement, settle_last_roll
from cubecards.render.terminal.answers import settlement_json
from cubecards.render.terminal.settlement import either_owner_text, settlement_text

_SCORE = ("score", "length", "post_crawford")


@click.command()
@game_options
@click.option("--scenario", metavar="FILE", help="A fracture point: a scenario file, or one of the project's.")
@click.option("--cube", type=int, metavar="Q", help="The value of the cube. Default: 1.")
@click.option("--owner", metavar="me|opponent|centre", help="Who owns it. Above 1, without this, both are shown.")
@money_options
@click.option("--whole-points", is_flag=True, default=None, help="Offer the throw in whole points, not halves.")
@click.option("--score", metavar="MINE-THEIRS", help="With --mine: points won in a match, the roller's first.")
@click.option("--length", type=int, metavar="N", help="The match length, with --score.")
@click.option("--post-crawford", is_flag=True, default=None, help="With --score: the Crawford game is over.")
@table_option
@json_option
def settle(as_json: bool, table_name: str | None, **options: Any) -> None:
    """What a game is worth, and who pays whom. "You" are the player on roll.

    \b
    Examples:
      cubecards settle --wins 25 --cube 16 --owner me --stake 5
      cubecards settle --wins 11 --kind backgame --cube 2
      cubecards settle --mine 5,2 --theirs 6
      cubecards settle --mine 6 --theirs 1 --score 2-4 --length 7
      cubecards settle --position XGID=--A--A-------------a------:1:1:1:00:0:0:2:0:10
      cubecards settle --scenario fracture-point
    """
    asked = Asked({**options, "table": table_name})
    settlements = _settlements(asked, both_owners=not as_json)
    terms = asked.terms()
    if as_json:
        say_json(settlement_json(settlements[0], terms))
    elif len(settlements) == 1:
        say(*settlement_text(settlements[0], terms))
    else:
        say(*either_owner_text(settlements, terms))


def _settlements(asked: Asked, both_owners: bool) -> list[Settlement]:
    way, given = asked.game("wins", "mine", "position", "scenario"), asked.given
    faults = _conflicts(asked, way)
    for check in (asked.terms, asked.rules):
        with faults.gather():
            check()
    if way == "scenario":
        with faults.gather():
            asked.scenario(given["scenario"])
        faults.raise_any()
        return [settling.scenario(asked, given["scenario"])]
    if way == "wins":
        with faults.gather():
            settle_last_roll(asked.kind(), asked.given["wins"], Cube(1, asked.kind().owner or Owner.CENTRE))
        with faults.gather():
            cubes = _cubes(asked, asked.kind().owner, both_owners)
        faults.raise_any()
        return [settling.last_roll(asked, given["wins"], cube.value, cube.owner, asked.kind().name) for cube in cubes]

    with faults.gather():
        position = _position(asked, faults)
    with faults.gather():
        cubes = _cubes(asked, None, both_owners) if way == "mine" else []
    faults.raise_any()
    return [
        settling.position(asked, replace(position, cube=cube), given.get("table")) for cube in cubes or [position.cube]
    ]


def _conflicts(asked: Asked, way: str) -> Faults:
    faults = Faults()
    if way != "wins":
        asked.refuse(faults, ("kind",), "a kind goes with --wins")
    if way == "position":
        asked.refuse(faults, ("cube", "owner", "dice", *_SCORE), "the ID gives the cube, the dice and the score")
    elif way != "mine":
        asked.refuse(faults, ("dice",), "dice go with --mine and --theirs")
        asked.refuse(faults, (*_SCORE, "table"), f"--{way} settles a money game; a match needs the checkers")
    if way == "scenario":
        asked.refuse(faults, ("cube", "owner"), "the scenario gives the cube, and its estimates depend on it")
    return faults


def _position(asked: Asked, faults: Faults) -> Position:
    position, given = asked.position(), asked.given
    if "mine" in given and any(name in given for name in _SCORE):
        if "score" not in given or "length" not in given:
            raise CubecardsError("A match score needs the points won and the length: --score 4-5 --length 7.")
        score = typed_score((), given["score"], given["length"], "post_crawford" in given)
        position = replace(position, score=score, length=given["length"])
    if position.score:
        asked.refuse(faults, HOUSE_RULES, "a match has no house rules")
        asked.refuse(faults, ("stake", "whole_points"), "a match is not paid by the point; see 'cubecards split'")
    else:
        asked.refuse(faults, ("table",), "a money game needs no match equity table")
    return position


def _cubes(asked: Asked, fixed: Owner | None, both_owners: bool) -> list[Cube]:
    cube = Cube(asked.given.get("cube", 1))
    if "owner" in asked.given:
        return [replace(cube, owner=Owner.named(asked.given["owner"]))]
    if fixed or cube.value == 1:
        return [replace(cube, owner=fixed or Owner.CENTRE)]
    if not both_owners:
        raise CubecardsError(f"Say who owns the cube on {cube.value}: add --owner me or --owner opponent.")
    return [replace(cube, owner=owner) for owner in (Owner.ME, Owner.OPPONENT)]
