import click

from cubecards.ask.cube_action import whether_to_double
from cubecards.cli.cube_options import cube_options
from cubecards.cli.options import ScoreCommand
from cubecards.cli.output import say, say_json
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.cube.situation import Situation
from cubecards.render.terminal.cube_decision import double_text
from cubecards.render.terminal.cube_json import double_json


@click.command(cls=ScoreCommand)
@cube_options(doubled=False)
def double(asked: Situation, outcomes: Outcomes | None, working: bool, as_json: bool) -> None:
    """You are on roll: do you double, and do they take?

    MINE and THEIRS are the points that each player still needs; with no score, it is for money.
    Without --wins, it gives the doubling window.
    A score, cube or house rule given beside --position replaces the ID's own.

    \b
    Examples:
      cubecards double --wins 70% --gammon-wins 15% --gammon-losses 5%
      cubecards double 4 2
      cubecards double --score 4-0 --length 7 --cube 2 --wins 85%
      cubecards double --position XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10
      cubecards double 2 4 --position XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10 --scores 5
    """
    found = whether_to_double(asked, outcomes)
    if as_json:
        say_json(double_json(found))
    else:
        say(*double_text(found, working))
