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
from cubecards.render.terminal.cube import double_json, double_text


@click.command(cls=ScoreCommand)
@score_or_money_options
@cube_option
@estimate_options
@table_option
@model_options
@json_option
def double(
    score: Score | None, value: int, outcomes: Outcomes | None, table_name: str | None, tables: Tables, as_json: bool
) -> None:
    """You are on roll: do you double, and do they take?

    MINE and THEIRS are the points that each player still needs; with no score, it is for money.
    Without --wins, it gives the doubling window.

    \b
    Examples:
      cubecards double --wins 70% --gammon-wins 15% --gammon-losses 5%
      cubecards double 4 2
      cubecards double --score 4-0 --length 7 --cube 2 --wins 85%
    """
    asked = situation(tables, score, value, table_name)
    if as_json:
        say_json(double_json(asked, outcomes))
    else:
        say(*double_text(asked, outcomes))
