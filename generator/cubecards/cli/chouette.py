from collections.abc import Callable
from dataclasses import replace
from typing import Any

import click

from cubecards.cli.options import json_option
from cubecards.cli.output import say, say_json, warn
from cubecards.cli.settle_options import Asked, game_options, money_options
from cubecards.errors import CubecardsError, Faults
from cubecards.formats.positions.typed import read_player
from cubecards.maths.cube import Cube, Owner
from cubecards.maths.settling.chouette import Holder, Player, settle_chouette
from cubecards.maths.settling.settlement import Settlement, settle_last_roll, settle_position
from cubecards.project.project import Project
from cubecards.project.settings import Settings
from cubecards.render.terminal.settlement import chouette_json, chouette_text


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
    asked, settings, faults = Asked.of(options), Project().settings, Faults()
    box, box_on_roll = " ".join(box.split()) or "Box", on_roll == "box"
    with faults.gather():
        settle = _game(asked, settings)
    with faults.gather():
        terms = asked.terms(settings)
    with faults.gather():
        team = _team(players, box, box_on_roll, asked)
    faults.raise_any()
    accounts = settle_chouette(box, team, box_on_roll, settle)
    if as_json:
        say_json(chouette_json(accounts, terms))
    else:
        say(*chouette_text(accounts, terms))


def _game(asked: Asked, settings: Settings) -> Callable[[Cube], Settlement]:
    way, faults = asked.game("wins", "mine", "position"), Faults()
    if way != "wins":
        asked.refuse(faults, ("kind",), "a kind goes with --wins")
    if way != "mine":
        asked.refuse(faults, ("dice",), "dice go with --mine and --theirs")
    faults.raise_any()
    if way == "wins":
        kind, rules = asked.kind(), asked.rules(settings)
        return lambda cube: settle_last_roll(kind, asked.given["wins"], cube, rules)
    position = asked.position()
    if position.score or position.offer:
        raise CubecardsError(
            f"This ID {'is from a match' if position.score else 'has a double waiting'}. "
            "A chouette needs a money game with no double waiting: give the checkers with --mine and --theirs."
        )
    if position.cube != Cube():
        warn("The cube in the ID is not used: each player's own cube takes its place.")
    rules = asked.rules(settings, position)
    return lambda cube: settle_position(replace(position, cube=cube, rules=rules))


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
