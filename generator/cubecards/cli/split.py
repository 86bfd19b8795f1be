import re

import click

from cubecards.cli.options import Tables, json_option, model_options, score_options, table_option
from cubecards.cli.output import say, say_json
from cubecards.errors import CubecardsError
from cubecards.formats.typed import read_amount
from cubecards.maths.score import Score
from cubecards.maths.settling.prizes import split_prizes
from cubecards.views.equities import equity_answer
from cubecards.views.figures import money


@click.command()
@score_options
@click.option("--prizes", nargs=2, required=True, metavar="FIRST SECOND", help="The winner's prize and the loser's.")
@table_option
@model_options
@json_option
def split(score: Score, prizes: tuple[str, str], table_name: str | None, tables: Tables, as_json: bool) -> None:
    """A fair division of two prizes, at a match score.

    \b
    Examples:
      cubecards split 1 3 --prizes 1000 500
      cubecards split --score 6-4 --length 11 --prizes 250 0
    """
    table = tables.one(table_name, score.trailer_needs)
    for prize in prizes:
        if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", prize):
            raise CubecardsError(f"{prize!r} could be two different prizes. Write it with no thousands separator.")
    first, second = map(read_amount, prizes)
    chance = table.chance(score)
    mine, theirs = split_prizes(chance, first, second)
    if as_json:
        say_json(
            {
                "mine": mine,
                "theirs": theirs,
                "equity": chance,
                "in_range": table.in_range(score),
                "table": table.name,
            }
        )
        return
    currency = tables.project.settings.currency
    say(
        f"You take {money(mine, currency)} and your opponent {money(theirs, currency)}.",
        f"Each has {money(second, currency)} for certain; the other {money(first - second, currency)} "
        "is shared by the chance of winning.",
        "",
        *equity_answer(table, score),
    )
