import click

from cubecards.ask import match
from cubecards.cli.options import ScoreCommand, Tables, json_option, model_options, score_options, table_option
from cubecards.cli.output import say, say_json
from cubecards.errors import CubecardsError
from cubecards.formats.typed import currency_of, read_money
from cubecards.maths.score import Score
from cubecards.views.equities import equity_answer
from cubecards.views.split import split_answer


@click.command(cls=ScoreCommand)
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
    first, second = (read_money(prize, "prize") for prize in prizes)
    currency, *others = {currency_of(prize) for prize in prizes} - {""} or {tables.project.settings.currency}
    if others:
        raise CubecardsError("The two prizes are in different currencies. Give both in one.")
    found = match.split(tables, score, first, second, table_name)
    table, _, chance = found.equity
    if as_json:
        shares = {"mine": found.mine, "theirs": found.theirs}
        say_json({**shares, "equity": chance, "in_range": table.in_range(score), "table": table.name})
    else:
        say(*split_answer(found, currency), "", *equity_answer(found.equity))
