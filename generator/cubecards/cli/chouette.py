from collections.abc import Callable
from dataclasses import replace
from typing import Any

import click

from cubecards.ask import settling
from cubecards.cli.options import json_option
from cubecards.cli.output import say, say_json, warn
from cubecards.cli.settle_options import Asked, game_options, money_options
from cubecards.errors import CubecardsError, Faults
from cubecards.formats.positions.typed import read_player
from cubecards.maths.cube import Cube, Owner
from cubecards.maths.settling.chouette import Holder, Player, settle_chouette
from cubecards.maths.settling.settlement import Settlement
from cubecards.render.terminal.answers import chouette_json
from cubecards.render.terminal.chouette import chouette_text


@click.command()
@click.argument("players", nargs=-1, required=True, metavar="NAME[:CUBE[:OWNER]]...")
@click.option(
    "--on-roll",
    required=True,
    type=click.Choice(["box", "team"], case_sensitive=False),
    help="The side on roll, to which --wins and --mine belong.",
)
@click.option("--box", default="Box", metavar="NAME", help="The name of the player in the box.")
@game_options
@money_options
@json_option
def chouette(players: tuple[str, ...], on_roll: str, box: str, as_json: bool, **options: Any) -> None:
    """Settle a chouette: each player's account with the box.

    Give each player of the team with the value of their cube and its owner: player, box or centre.
    A name alone has a centred cube on 1.

    \b
    Examples:
      cubecards chouette Ann:2:box Bob:4:player Cy --on-roll box --wins 25 --stake 5
      cubecards chouette Ann:2:player Bob --box Dee --on-roll team --mine 5,2 --theirs 6
    """
    asked, faults = Asked(options), Faults()
    box, box_on_roll = " ".join(box.split()) or "Box", on_roll == "box"
    with faults.gather():
        settle = _game(asked)
    with faults.gather():
        asked.rules()
    with faults.gather():
        terms = asked.terms()
    with faults.gather():
        team = _team(players, box, box_on_roll, asked)
    faults.raise_any()
    accounts = settle_chouette(box, team, box_on_roll, settle)
    if as_json:
        say_json(chouette_json(accounts, terms))
    else:
        say(*chouette_text(accounts, terms))


def _game(asked: Asked) -> Callable[[Cube], Settlement]:
    way, faults = asked.game("wins", "mine", "position"), Faults()
    if way != "wins":
        asked.refuse(faults, ("kind",), "a kind goes with --wins")
    if way != "mine":
        asked.refuse(faults, ("dice",), "dice go with --mine and --theirs")
    faults.raise_any()
    if way == "wins":
        kind = asked.kind()
        return lambda cube: settling.last_roll(asked, asked.given["wins"], cube.value, cube.owner, kind.name)
    position = asked.position()
    if position.score or position.offer:
        raise CubecardsError(
            f"This ID {'is from a match' if position.score else 'has a double waiting'}. "
            "A chouette needs a money game with no double waiting: give the checkers with --mine and --theirs."
        )
    if position.cube != Cube():
        warn("The cube in the ID is not used: each player's own cube takes its place.")
    return lambda cube: settling.position(asked, replace(position, cube=cube, rules=asked.rules(position)))


def _team(typed: tuple[str, ...], box: str, box_on_roll: bool, asked: Asked) -> list[Player]:
    kind, faults, team = asked.kind(), Faults(), []
    fixed = None
    if kind.owner:
        fixed = Holder.BOX if box_on_roll == (kind.owner is Owner.ME) else Holder.PLAYER
    for text in typed:
        with faults.gather():
            team.append(player := read_player(text, box, fixed))
            if fixed and player.holder is not fixed:
                faults.add(
                    f"A {kind.name} settlement needs every cube to be with the {fixed}, and {player.name}'s is not. "
                    "Settle that game on its own, as a scenario."
                )
    faults.raise_any()
    return team
