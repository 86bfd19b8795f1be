import click

from cubecards.ask.cube_action import whether_to_take
from cubecards.cli.cube_options import cube_options
from cubecards.cli.options import ScoreCommand
from cubecards.cli.output import say, say_json
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.render.terminal.cube_decision import cube_text
from cubecards.render.terminal.cube_json import cube_json


@click.command(cls=ScoreCommand)
@cube_options(doubled=True)
def cube(asked: Situation, outcomes: Outcomes | None, working: bool, as_json: bool) -> None:
    """You are doubled: do you take?

    MINE and THEIRS are the points that each player still needs; with no score, it is for money.
    Without --wins, it gives your take points and gammon prices.
    With --position, the player on roll in the ID is the one who doubles you.

    \b
    Examples:
      cubecards cube 4 4
      cubecards cube --wins 30% --gammon-losses 10%
      cubecards cube --score 2-4 --length 7 --cube 2 --wins 28% --gammon-losses 12%
      cubecards cube --position XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10
    """
    found = whether_to_take(asked, outcomes)
    if as_json:
        say_json(cube_json(found))
    else:
        say(*cube_text(found, working))
