from dataclasses import replace
from typing import Any

import click

from cubecards.ask import settling
from cubecards.cli.house_rules import HOUSE_RULES
from cubecards.cli.options import json_option, table_option, typed_score, working_option
from cubecards.cli.output import say, say_json
from cubecards.cli.progress import progress_bar
from cubecards.cli.settle_game import WAYS, described, game_options, unlabelled
from cubecards.cli.settle_options import Asked, money_options
from cubecards.errors import CubecardsError, Faults
from cubecards.maths.cube import Cube, Owner, rollers_cube
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.position import Position
from cubecards.maths.score import Score
from cubecards.maths.settling.fracture import Scenario
from cubecards.maths.settling.settlement import Game, LastRoll, Pips, Settlement
from cubecards.render.terminal.answers import settlement_json
from cubecards.render.terminal.settlement import either_owner_text, settlement_text

_SCORE = ("score", "length", "post_crawford")


@click.command()
@click.argument("file", required=False, metavar="[FILE|ID]")
@game_options
@click.option("--cube", type=int, metavar="Q", help="The value of the cube. Default: 1, or the ID's.")
@click.option("--owner", metavar="me|opponent|centre", help="Who owns it. Above 1, without this, both are shown.")
@money_options
@click.option("--score", metavar="MINE-THEIRS", help="Points won in a match, the roller's first.")
@click.option("--length", type=int, metavar="N", help="The match length, with --score.")
@click.option("--post-crawford", is_flag=True, default=None, help="With --score: the Crawford game is over.")
@table_option
@working_option
@json_option
def settle(file: str | None, working: bool, as_json: bool, table_name: str | None, **options: Any) -> None:
    """What a game is worth, and who pays whom. "You" are the player on roll.

    \b
    Examples:
      cubecards settle --wins 25 --cube 16 --owner me --stake 5
      cubecards settle --wins 70% --gammon-wins 15% --cube 2 --owner opponent
      cubecards settle --kind lastshot --wins 13 --off 5 --cube 4 --owner me
      cubecards settle --pips 100 110
      cubecards settle --mine 5,2 --theirs 6
      cubecards settle --mine 8,6,4 --theirs 7,5,5 --score 2-4 --length 7
      cubecards settle --position XGID=---BCCDC--------a-bdccb---:0:0:1:00:0:0:0:0:10
      cubecards settle --scenario fracture-point
    """
    if file is not None:
        if any(options[way] is not None for way in WAYS):
            raise CubecardsError(f"{file[:60]!r} belongs to no option. Leave it out, or put quotes round its value.")
        options |= unlabelled(file)
    asked = Asked({**options, "table": table_name})
    settlements = _settlements(asked, both_owners=not as_json)
    terms = asked.terms()
    if as_json:
        say_json(settlement_json(settlements[0], terms))
    elif len(settlements) == 1:
        say(*settlement_text(settlements[0], terms, working))
    else:
        say(*either_owner_text(settlements, terms, working))


def _settlements(asked: Asked, both_owners: bool) -> list[Settlement]:
    way, faults, game = asked.way(*WAYS), Faults(), None
    with faults.gather():
        game = described(asked, way)
    for check in (asked.terms, asked.rules):
        with faults.gather():
            check()
    if way == "scenario":
        asked.refuse(faults, ("cube", "owner"), "the scenario gives the cube, and its estimates depend on it")
    with faults.gather():
        if isinstance(game, Scenario):
            cubes = [game.cube]
        elif isinstance(game, Position) and way == "position":
            cubes = _cubes_beside(asked, game, both_owners)
        else:
            cubes = _cubes(asked, game.kind.owner if isinstance(game, LastRoll) else None, both_owners)
    with faults.gather():
        score = None if game is None else _score(asked, game, faults)
    faults.raise_any()
    assert game is not None
    if isinstance(game, Position) and "length" in asked.given:
        game = replace(game, length=asked.given["length"])
    with progress_bar("Settling"):
        return [settling.any_game(asked, game, cube, score, asked.given.get("table")) for cube in cubes]


def _score(asked: Asked, game: Game, faults: Faults) -> Score | None:
    given, score = asked.given, game.score if isinstance(game, Position) else None
    if not isinstance(game, Position | Pips | Outcomes):
        reason = "this is settled for money; a match needs the checkers, the pips or a chance, as in --wins 70%"
        asked.refuse(faults, (*_SCORE, "table"), reason)
        return None
    if any(name in given for name in _SCORE):
        if "score" not in given or "length" not in given:
            raise CubecardsError("A match score needs the points won and the length: --score 4-5 --length 7.")
        score = typed_score((), given["score"], given["length"], "post_crawford" in given)
    if score:
        asked.refuse(faults, HOUSE_RULES, "a match has no house rules")
        asked.refuse(faults, ("stake", "whole_points"), "a match is not paid by the point; see 'cubecards split'")
    else:
        asked.refuse(faults, ("table",), "a money game needs no match equity table")
    return score


def _cubes_beside(asked: Asked, position: Position, both_owners: bool) -> list[Cube]:
    """A value or an owner that is given replaces the ID's."""
    own = position.cube
    value = asked.given.get("cube", own.value)
    if "owner" in asked.given:
        return [Cube(value, Owner.named(asked.given["owner"]))]
    if value == own.value or (value > 1 and own.owner is not Owner.CENTRE):
        return [Cube(value, own.owner)]
    return [rollers_cube(value)] if position.offer else _cubes(asked, None, both_owners)


def _cubes(asked: Asked, fixed: Owner | None, both_owners: bool) -> list[Cube]:
    cube = Cube(asked.given.get("cube", 1))
    if "owner" in asked.given:
        return [replace(cube, owner=Owner.named(asked.given["owner"]))]
    if fixed or cube.value == 1:
        return [replace(cube, owner=fixed or Owner.CENTRE)]
    if not both_owners:
        raise CubecardsError(f"Say who owns the cube on {cube.value}: add --owner me or --owner opponent.")
    return [replace(cube, owner=owner) for owner in (Owner.ME, Owner.OPPONENT)]
