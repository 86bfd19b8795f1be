import click

from cubecards.ask import match
from cubecards.cli.options import (
    ScoreCommand,
    Tables,
    json_option,
    model_options,
    score_options,
    table_option,
    working_option,
)
from cubecards.cli.output import say, say_json
from cubecards.maths.score import PHASE_NAMES, Score
from cubecards.views.equities import equity_answer
from cubecards.views.formula_words import worked


@click.command(cls=ScoreCommand)
@score_options
@table_option
@model_options
@working_option
@json_option
def equity(score: Score, table_name: str | None, tables: Tables, working: bool, as_json: bool) -> None:
    """Your chance of winning the match.

    MINE and THEIRS are the points that each player still needs.

    \b
    Examples:
      cubecards equity 3 5
      cubecards equity --score 4-5 --length 7 --table janowski
      cubecards equity 4a 1a --post-crawford
    """
    found = match.equity(tables, score, table_name)
    table = found.table
    if as_json:
        say_json(
            {
                "equity": found.chance,
                "in_range": table.in_range(score),
                "table": table.name,
                "mine": score.mine,
                "theirs": score.theirs,
                "phase": score.phase and PHASE_NAMES[score.phase],
                "remark": table.remarks.get(score),
            }
        )
        return
    say(*equity_answer(found))
    if not score.level and (formula := tables.project.formula_behind(table)):
        example = worked(formula, score)
        say("", f"For the leader, with {example.letters}:", *(f"  {step}" for step in example.steps))
    if working:
        say(*filter(None, (table.description, table.credit)))
