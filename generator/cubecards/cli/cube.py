import click

from cubecards.ask.cube import situation
from cubecards.cli.estimates import estimate_options
from cubecards.cli.options import (
    ScoreCommand,
    Tables,
    cube_option,
    json_option,
    model_options,
    score_or_money_options,
    table_option,
)
from cubecards.cli.output import say, say_json
from cubecards.maths.cube.outcomes import Outcomes
from cubecards.maths.score import Score
from cubecards.render.terminal.cube import cube_json, cube_text


@click.command(cls=ScoreCommand)
@score_or_money_options
@cube_option
@estimate_options
@table_option
@model_options
@json_option
def cube(
    score: Score | None, value: int, outcomes: Outcomes | None, table_name: str | None, tables: Tables, as_json: bool
) -> None:
    """You are doubled: do you take?

    MINE and THEIRS are the points that each player still needs; with no score, it is for money.
    Without --wins, it gives your take points and gammon prices.

    \b
    Examples:
      cubecards cube 4 4
      cubecards cube --wins 30% --gammon-losses 10%
      cubecards cube --score 2-4 --length 7 --cube 2 --wins 28% --gammon-losses 12%
    """
    asked = situation(tables, score, value, table_name)
    if as_json:
        say_json(cube_json(asked, outcomes))
    else:
        say(*cube_text(asked, outcomes))
