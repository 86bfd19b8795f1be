from functools import partial
from typing import Any

import click

from cubecards.ask import settling
from cubecards.cli.options import json_option, working_option
from cubecards.cli.output import say, say_json, warn
from cubecards.cli.progress import progress_bar
from cubecards.cli.settle_game import WAYS, described, game_options
from cubecards.cli.settle_options import Asked, money_options
from cubecards.errors import CubecardsError, Faults
from cubecards.formats.positions.typed import read_player
from cubecards.maths.cube import Cube
from cubecards.maths.position import Position
from cubecards.maths.settling.chouette import Chouette, Holder, Player, owner_for, settle_chouette
from cubecards.maths.settling.fracture import Scenario
from cubecards.maths.settling.settlement import Game, LastRoll
from cubecards.render.terminal.answers import chouette_json
from cubecards.render.terminal.chouette import chouette_text
from cubecards.views.figures import listed


@click.command()
@click.argument("players", nargs=-1, required=True, metavar="NAME[:CUBE[:OWNER]]...")
@click.option(
    "--on-roll",
    required=True,
    type=click.Choice(["box", "team"], case_sensitive=False),
    help="The side on roll, to which --wins, --mine, the first of --pips and --value belong.",
)
@click.option("--box", multiple=True, metavar="NAME", help="The player in the box. Repeat it for a partner.")
@game_options
@click.option("--value", metavar="V", help="What the table has agreed: the roller's points for each on the cube.")
@money_options
@working_option
@json_option
def chouette(
    players: tuple[str, ...], on_roll: str, box: tuple[str, ...], working: bool, as_json: bool, **options: Any
) -> None:
    """Settle a chouette: each player's account with the box.

    Give each player of the team with the value of their cube and its owner: player, box or centre.
    A name alone has a centred cube on 1. Eve:2:dropped has already passed a double from 2, and pays 2;
    Eve:2:cashed has been passed by the box.

    \b
    Examples:
      cubecards chouette Ann:2:box Bob:4:player Cy --on-roll box --wins 25 --stake 5
      cubecards chouette Ann:2:player Bob --box Dee --on-roll team --mine 5,2 --theirs 6
      cubecards chouette Ann:2:player Eve:1:dropped --box Dee --box Fay --on-roll box --wins 70% --whole-points
      cubecards chouette Ann:2:box Bob --on-roll box --value 0.5
    """
    asked, faults, game = Asked(options), Faults(), None
    in_box, box_on_roll = [" ".join(name.split()) or "Box" for name in box or [""]], on_roll == "box"
    with faults.gather():
        game = _game(asked)
    with faults.gather():
        asked.rules()
    with faults.gather():
        terms = asked.terms()
    with faults.gather():
        team = _team(players, in_box, box_on_roll, game)
    faults.raise_any()
    assert game is not None
    with progress_bar("Settling"):
        accounts = settle_chouette(in_box, team, box_on_roll, partial(settling.any_game, asked, game))
    if isinstance(game, Scenario):
        _warn_of_other_cubes(game, accounts)
    if as_json:
        say_json(chouette_json(accounts, terms))
    else:
        say(*chouette_text(accounts, terms, working))


def _game(asked: Asked) -> Game:
    game = described(asked, asked.way(*WAYS, "value"))
    if not isinstance(game, Position):
        return game
    if game.score or game.offer:
        raise CubecardsError(
            f"This ID {'is from a match' if game.score else 'has a double waiting'}. "
            f"{'Add --money' if game.score else 'Copy it from before the double'}: "
            "a chouette needs a money game with no double waiting."
        )
    if game.cube != Cube():
        warn("The cube in the ID is not used: each player's own cube takes its place.")
    return game


def _team(typed: tuple[str, ...], box: list[str], box_on_roll: bool, game: Game | None) -> list[Player]:
    """In a back-game kind only one side can own a cube, so its owner may be left out."""
    faults, team, fixed, other = Faults(), [], None, None
    if isinstance(game, LastRoll) and game.kind.owner:
        box_cashes = owner_for(Holder.BOX, box_on_roll) is game.kind.owner
        fixed, other = (Holder.BOX, Holder.PLAYER) if box_cashes else (Holder.PLAYER, Holder.BOX)
    for text in typed:
        with faults.gather():
            team.append(player := read_player(text, box, fixed))
            if player.holder is other:
                faults.add(
                    f"This kind of settlement needs every cube to be with the {fixed}, or centred, and "
                    f"{player.name}'s is not. Use --kind lastshot, which takes any owner."
                )
    faults.raise_any()
    return team


def _warn_of_other_cubes(scenario: Scenario, accounts: Chouette) -> None:
    if names := [
        account.player.name
        for account in accounts.accounts
        if account.settlement and not scenario.foresees(account.settlement.cube.owner)
    ]:
        warn(f"The scenario's estimates were made for another owner of the cube, and are rough for {listed(names)}.")
