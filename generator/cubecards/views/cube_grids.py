"""Take points and gammon prices as cells and grids."""

from fractions import Fraction

from cubecards.language import N_, _, per_language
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
from cubecards.reasons import Reason
from cubecards.views.by_score import Figure, Layout, missing, score_grid
from cubecards.views.equities import source, with_players
from cubecards.views.figures import band, number, percent, short
from cubecards.views.grid import OPEN_GAPS, Cell, Grid

MONEY = {"practical": MONEY_PRACTICAL, "live": MONEY_LIVE, "dead": MONEY_DEAD}
"""The three take points, and what each is for money."""

TAKE_POINTS = {"practical": N_("Practical take point"), "live": N_("Live take point"), "dead": N_("Dead take point")}
_ASSUMES = {
    "practical": N_("It holds as real players use the cube."),
    "live": N_("It holds if you could always redouble at the perfect moment."),
    "dead": N_("It holds if you never redoubled, except at once where a loss ends the match."),
}
_SAYS = {
    # Translators: {row} and {column} are scores, such as “3-away” or “4 (3-away)”.
    "practical": N_("You {row}, your opponent {column}: your practical take point is {cell}%."),
    "live": N_("You {row}, your opponent {column}: your live take point is {cell}%."),
    "dead": N_("You {row}, your opponent {column}: your dead take point is {cell}%."),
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
        raise NoCube.because(Reason.NO_REDOUBLE, cube=cube)


@per_language(32768)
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


@per_language(32768)
def gammon_price_figure(table: EquityTable, score: Score, cube: int = 1, places: int = 2) -> Figure:
    try:
        price = gammon_price(table, score, cube).price
    except NoFigure as reason:
        return missing(score, reason)
    away = band(price, MONEY_GAMMON_PRICE, _PRICE_STEP)
    return Figure(Cell(number(price, places), away, _arrow(away), score.level, link=working_link(score)))


def turn_name(cube: int) -> str:
    """Of the double from `cube`."""
    return _("double to {cube}", cube=2) if cube == 1 else _("redouble to {cube}", cube=2 * cube)


def take_point_grid(table: EquityTable, length: int, layout: Layout, cube: int = 1, kind: str = "practical") -> Grid:
    figures = {"money": short(100 * MONEY[kind]), "far": short(100 * _FAR * TAKE_STEP)}
    caption = (
        _("The percentage of games that you must win to take a double to {cube}.", cube=2)
        if cube == 1
        else _("The percentage of games that you must win to take a redouble to {cube}.", cube=2 * cube),
        _(_ASSUMES[kind]),
        _("Gammons aside; by {source}.", source=source(table)),
    )
    return score_grid(
        lambda score: take_point_figure(table, score, cube, kind),
        length,
        layout,
        id=f"take-{kind}-{2 * cube}",
        title=f"{_(TAKE_POINTS[kind])}, {turn_name(cube)}",
        caption=with_players(table, " ".join(caption)),
        says=_(_SAYS[kind], **OPEN_GAPS),
        signs={
            # Translators: {far} is a difference, such as 5, and {money} the figure for money play.
            HIGH: _("{far} or more above the {money} of money play: pass sooner.", **figures),
            LOW: _("{far} or more below the {money} of money play: take deeper.", **figures),
        },
    )


def gammon_price_grid(table: EquityTable, length: int, layout: Layout, cube: int = 1) -> Grid:
    figures = {"money": short(MONEY_GAMMON_PRICE), "far": short(_FAR * _PRICE_STEP)}
    caption = _(
        "How many wins you can trade for one more gammon with the cube on {cube}, by {source}.",
        cube=cube,
        source=source(table),
    )
    return score_grid(
        lambda score: gammon_price_figure(table, score, cube),
        length,
        layout,
        id=f"gammon-price-{cube}",
        title=_("Gammon price, cube on {cube}", cube=cube),
        caption=with_players(table, caption),
        says=_("You {row}, your opponent {column}: your gammon price is {cell}.", **OPEN_GAPS),
        signs={
            HIGH: _("{far} or more above the {money} of money play: play for the gammon.", **figures),
            LOW: _("{far} or more below the {money} of money play: your gammons count for little.", **figures),
        },
    )


def _arrow(away: int) -> str:
    return HIGH if away >= _FAR else LOW if away <= -_FAR else ""
