"""Take points and gammon prices as cells and grids."""

from fractions import Fraction
from functools import lru_cache

from cubecards.maths.cube.take_points import (
    MONEY_DEAD,
    MONEY_GAMMON_PRICE,
    MONEY_LIVE,
    MONEY_PRACTICAL,
    NoCube,
    can_be_offered,
    gammon_price,
    take_point,
)
from cubecards.maths.met.table import EquityTable, NoFigure
from cubecards.maths.score import Score
from cubecards.views.by_score import Figure, Layout, missing, score_grid
from cubecards.views.equities import source, with_players
from cubecards.views.figures import band, number, percent, short
from cubecards.views.grid import Cell, Grid
from cubecards.words.take_points import say

MONEY = {"practical": MONEY_PRACTICAL, "live": MONEY_LIVE, "dead": MONEY_DEAD}
"""The three take points, and what each is for money."""

MEANINGS = {
    "practical": "as real players use the cube",
    "live": "if you could always redouble at the perfect moment",
    "dead": "if you never redoubled, except at once where a loss ends the match",
}
HIGH, LOW = "▲", "▼"
TAKE_STEP, _PRICE_STEP = Fraction(1, 40), Fraction(1, 8)
_FAR = 2
"""The band from which a figure is marked as far from money play."""


def working_link(score: Score) -> str:
    """Where the site works this score through."""
    return f"cube/{score.mine}/index.html#{working_anchor(score)}"


def working_anchor(score: Score) -> str:
    return f"against-{score.theirs}" + ("-post" if score.post_crawford and not score.level else "")


def check_offered(score: Score, cube: int) -> None:
    """A table gives no figure for a redouble that I will never face."""
    if not can_be_offered(score, cube):
        raise NoCube(say("no_redouble", cube=cube))


@lru_cache(maxsize=32768)
def take_point_figure(
    table: EquityTable, score: Score, cube: int = 1, kind: str = "practical", places: int = 1
) -> Figure:
    try:
        value = getattr(take_point(table, score, cube), kind)
        check_offered(score, cube)
    except NoFigure as reason:
        return missing(score, reason)
    # A high take point is bad for the taker, so it gets the shade of a bad figure.
    away = band(value, MONEY[kind], TAKE_STEP)
    return Figure(Cell(percent(value, places), -away, _arrow(away), score.level, link=working_link(score)))


@lru_cache(maxsize=32768)
def gammon_price_figure(table: EquityTable, score: Score, cube: int = 1, places: int = 2) -> Figure:
    try:
        price = gammon_price(table, score, cube).price
    except NoFigure as reason:
        return missing(score, reason)
    away = band(price, MONEY_GAMMON_PRICE, _PRICE_STEP)
    return Figure(Cell(number(price, places), away, _arrow(away), score.level, link=working_link(score)))


def take_point_grid(table: EquityTable, length: int, layout: Layout, cube: int = 1, kind: str = "practical") -> Grid:
    turn = "double" if cube == 1 else "redouble"
    money = f"the {short(100 * MONEY[kind])} of money play"
    far = short(100 * _FAR * TAKE_STEP)
    return score_grid(
        lambda score: take_point_figure(table, score, cube, kind),
        length,
        layout,
        id=f"take-{kind}-{2 * cube}",
        title=f"{kind.capitalize()} take point, {turn} to {2 * cube}",
        caption=with_players(
            table,
            f"The percentage of games that you must win to take a {turn} to {2 * cube}, {MEANINGS[kind]}. "
            f"Gammons aside; by {source(table)}.",
        ),
        says=f"your {kind} take point for a {turn} to {2 * cube} is {{cell}}%.",
        signs={
            HIGH: f"{far} or more above {money}: pass sooner.",
            LOW: f"{far} or more below {money}: take deeper.",
        },
    )


def gammon_price_grid(table: EquityTable, length: int, layout: Layout, cube: int = 1) -> Grid:
    money = f"the {short(MONEY_GAMMON_PRICE)} of money play"
    far = short(_FAR * _PRICE_STEP)
    return score_grid(
        lambda score: gammon_price_figure(table, score, cube),
        length,
        layout,
        id=f"gammon-price-{cube}",
        title=f"Gammon price, cube on {cube}",
        caption=with_players(
            table,
            f"How many wins you can trade for one more gammon with the cube on {cube}, by {source(table)}.",
        ),
        says=f"your gammon price with the cube on {cube} is {{cell}}.",
        signs={
            HIGH: f"{far} or more above {money}: play for the gammon.",
            LOW: f"{far} or more below {money}: your gammons count for little.",
        },
    )


def _arrow(away: int) -> str:
    return HIGH if away >= _FAR else LOW if away <= -_FAR else ""
