"""Take points and gammon prices, worked through in words."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from cubecards.language import _
from cubecards.maths.cube import HouseRules
from cubecards.maths.cube.situation import Situation
from cubecards.maths.cube.take_points import (
    LIVE_SHARE,
    MONEY_GAMMON_PRICE,
    PRICED_CUBES,
    TakePoint,
    gammon_price,
    last_roll_take_point,
    leaders_take_point,
    money_take_point,
    take_point,
)
from cubecards.maths.met.table import EquityTable, NoFigure, score_after
from cubecards.maths.score import Score
from cubecards.reasons import Reason
from cubecards.views.figures import number, percent, short, with_percent_sign
from cubecards.views.reasons import why
from cubecards.views.score_names import score_name


class Sum(NamedTuple):
    label: str
    working: str
    figure: str


@dataclass(frozen=True)
class Working:
    title: str
    answer: str
    lines: tuple[Sum, ...] = ()
    notes: tuple[str, ...] = ()


def taking_working(asked: Situation) -> Working:
    """My take point, for money or at the score."""
    if asked.table and asked.score:
        return take_point_working(asked.table, asked.score, asked.cube)
    return money_working(asked.cube, asked.rules)


def take_point_working(table: EquityTable, score: Score, cube: int = 1) -> Working:
    title = _title(cube)
    try:
        point = take_point(table, score, cube)
    except NoFigure as reason:
        return Working(title, why(reason))
    passed, won, lost, risk, gain, dead, live, practical = (
        percent(value, 2)
        for value in (
            point.passed,
            point.won,
            point.lost,
            point.risk,
            point.gain,
            point.dead,
            point.live,
            point.practical,
        )
    )
    recube = _("as the dead one") if point.recube is None else _after_recube(dead, percent(point.recube, 2))
    lines = (
        Sum(_("Pass"), _leads_to(score, -cube), with_percent_sign(passed)),
        Sum(_("Take and win"), _leads_to(score, point.played_for), with_percent_sign(won)),
        Sum(_("Take and lose"), _leads_to(score, -point.played_for), with_percent_sign(lost)),
        Sum(_("Risk"), f"{passed} − {lost}", with_percent_sign(risk)),
        Sum(_("Gain"), f"{won} − {passed}", with_percent_sign(gain)),
        Sum(_("Dead take point"), f"{risk} ÷ ({risk} + {gain})", with_percent_sign(dead)),
        Sum(_("Live take point"), recube, with_percent_sign(live)),
        Sum(_("Practical take point"), _blend(live, dead), with_percent_sign(practical)),
    )
    return Working(title, _take_with(table, point), lines, _notes(table, point))


def money_working(cube: int, rules: HouseRules) -> Working:
    """Raises NoCube at the house limit."""
    point = money_take_point(cube, rules)
    dead, live, practical = (percent(value, 2) for value in point)
    lines = (
        Sum(
            _("Dead take point"),
            _("risk {risk} ÷ (risk {risk} + gain {gain})", risk=cube, gain=3 * cube),
            with_percent_sign(dead),
        ),
        Sum(
            _("Live take point"),
            _("with a perfect redouble") if point.live < point.dead else _("as the dead one"),
            with_percent_sign(live),
        ),
        Sum(_("Practical take point"), _blend(live, dead), with_percent_sign(practical)),
        Sum(_("Gammon price"), _("the wins that one gammon is worth"), number(MONEY_GAMMON_PRICE)),
    )
    return Working(_title(cube), _("Take with {wins}% wins or more: the practical take point.", wins=practical), lines)


def gammon_price_working(table: EquityTable, score: Score) -> Working:
    lines = []
    for cube in PRICED_CUBES:
        try:
            price = gammon_price(table, score, cube)
        except NoFigure as reason:
            lines.append(Sum(_("Cube on {cube}", cube=cube), why(reason), ""))
            continue
        gammon, won, lost = (percent(value, 2) for value in (price.gammon, price.won, price.lost))
        lines.append(
            Sum(_("Cube on {cube}", cube=cube), f"({gammon} − {won}) ÷ ({won} − {lost})", number(price.price, 3))
        )
    return Working(_("Your gammon prices"), _("(gammon − win) ÷ (win − loss), in match chances."), tuple(lines))


def _take_with(table: EquityTable, point: TakePoint) -> str:
    score, plain = point.score, percent(point.practical, 2)
    if score.post_crawford and point.cube == 1 and score.theirs > 2:
        with suppress(NoFigure):
            return _(
                "Take with {usual}% wins or more if a quarter of your losses are gammons, as at the start of a game. "
                "If none are, {plain}% is enough.",
                usual=percent(leaders_take_point(table, score)),
                plain=percent(point.practical),
            )
    return _("Take with {wins}% wins or more: the practical take point.", wins=plain)


def _title(cube: int) -> str:
    return _("Doubled to {cube}", cube=2) if cube == 1 else _("Redoubled to {cube}", cube=2 * cube)


def _after_recube(dead: str, recube: str) -> str:
    return f"{dead} × ({with_percent_sign(100)} − {with_percent_sign(recube)})"


def _blend(live: str, dead: str) -> str:
    return f"{short(LIVE_SHARE)} × {live} + {short(1 - LIVE_SHARE)} × {dead}"


def _leads_to(score: Score, points: int) -> str:
    following = score_after(score, points)
    if following:
        return score_name(following)
    return _("you win the match") if points > 0 else _("you lose the match")


def _notes(table: EquityTable, point: TakePoint) -> tuple[str, ...]:
    notes = []
    if point.automatic_redouble:
        notes.append(
            _("The redouble is automatic: a loss ends the match anyway, so play for {cube}.", cube=point.played_for)
        )
        with suppress(NoFigure):
            needed = percent(last_roll_take_point(table, point.score, point.cube), 2)
            notes.append(
                _(
                    "If your opponent's roll decides the game, the redouble comes too late: you need {wins}%.",
                    wins=needed,
                )
            )
    elif point.cube_is_useless:
        notes.append(_(Reason.DEAD_FOR_ME.value))
    elif point.recube is not None:
        notes.append(_("{wins}% is your opponent's live take point when you redouble.", wins=percent(point.recube, 2)))
    if point.free_drop:
        notes.append(_("You have a free drop: after a pass your opponent still needs as many doubled games."))
    return tuple(notes)
