from contextlib import suppress

import click

from cubecards.cli.options import Tables, json_option, model_options, score_options, table_option
from cubecards.cli.output import say, say_json
from cubecards.errors import CubecardsError
from cubecards.formats.typed import read_amount, read_chance
from cubecards.maths.cube.take_points import (
    PRICED_CUBES,
    NoCube,
    Outcomes,
    TakePoint,
    Verdict,
    gammon_price,
    played_for,
    take_point,
    verdict,
)
from cubecards.maths.met.table import EquityTable, NoFigure
from cubecards.maths.score import Score
from cubecards.render.terminal.text import working_text
from cubecards.views.cube_working import gammon_price_working, take_point_working, verdict_working
from cubecards.views.equities import source


@click.command()
@score_options
@click.option("--cube", "value", type=int, default=1, metavar="C", help="The cube before it is turned. Default: 1.")
@click.option("--wins", metavar="P", help="Your estimate of the games you win, gammons included: 25% or 0.25.")
@click.option("--gammon-wins", metavar="P", help="With --wins: the share of all games that you win by a gammon.")
@click.option("--gammon-losses", metavar="P", help="With --wins: the share of all games that you lose by one.")
@table_option
@model_options
@json_option
def cube(
    score: Score,
    value: int,
    wins: str | None,
    gammon_wins: str | None,
    gammon_losses: str | None,
    table_name: str | None,
    tables: Tables,
    as_json: bool,
) -> None:
    """You are doubled: your take points and gammon prices.

    MINE and THEIRS are the points that each player still needs.

    \b
    Examples:
      cubecards cube 4 4
      cubecards cube 4 4 --cube 2
      cubecards cube --score 2-4 --length 7 --wins 28% --gammon-losses 12%
    """
    table = tables.table(table_name, score.trailer_needs)
    outcomes = _outcomes(wins, gammon_wins, gammon_losses)
    table.chance(score)
    point, why = None, None
    try:
        point = take_point(table, score, value)
    except NoCube as reason:
        why = str(reason)
    decided = verdict(table, score, value, outcomes) if point and outcomes else None
    if as_json:
        say_json({**_figures(table, score, point, decided), "cube": value, "remark": why})
        return
    working, prices = take_point_working(table, score, value), gammon_price_working(table, score)
    if decided:
        estimate = verdict_working(decided, played_for(score, value))
        say(estimate.answer, *working_text(estimate), "")
    heading = f"{working.title} at {score}" if point else f"You are at {score}"
    say(working.answer, f"{heading}, by {source(table)}.")
    if point:
        say("", "Your match chances, gammons aside", *working_text(working))
    say("", f"{prices.title}: {prices.answer}", *working_text(prices))


def _outcomes(wins: str | None, gammon_wins: str | None, gammon_losses: str | None) -> Outcomes | None:
    if wins is None:
        if gammon_wins or gammon_losses:
            raise CubecardsError("Gammons need the wins beside them. Add --wins.")
        return None
    typed = [wins, gammon_wins or "0", gammon_losses or "0"]
    if "%" not in wins and read_amount(wins) == 1:
        raise CubecardsError("--wins 1 could be 1% or every game. Write 1% or 100%.")
    # One unit for all three, so that '--wins 30 --gammon-wins 0.5' is half a percent.
    in_percent = "%" in wins or read_amount(wins) > 1
    return Outcomes(*(read_chance(text, in_percent) for text in typed))


def _figures(table: EquityTable, score: Score, point: TakePoint | None, decided: Verdict | None) -> dict[str, object]:
    prices: dict[str, object] = {}
    for value in PRICED_CUBES:
        prices[str(value)] = None
        with suppress(NoFigure):
            prices[str(value)] = gammon_price(table, score, value).price
    return {
        "take_point": {kind: point and getattr(point, kind) for kind in ("dead", "live", "practical")},
        "gammon_price": prices,
        "table": table.name,
        "pass": point and point.passed,
        "take_and_win": point and point.won,
        "take_and_lose": point and point.lost,
        "automatic_redouble": bool(point and point.automatic_redouble),
        "free_drop": bool(point and point.free_drop),
        "action": decided and ("take" if decided.take else "pass"),
    }
