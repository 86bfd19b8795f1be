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
from cubecards.views.figures import number, percent, short
from cubecards.words.take_points import say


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
        return Working(title, str(reason))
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
    recube = say("as_dead") if point.recube is None else f"{dead} × (100% − {percent(point.recube, 2)}%)"
    lines = (
        Sum(say("passed"), _leads_to(score, -cube), f"{passed}%"),
        Sum(say("won"), _leads_to(score, point.played_for), f"{won}%"),
        Sum(say("lost"), _leads_to(score, -point.played_for), f"{lost}%"),
        Sum(say("risk"), f"{passed} − {lost}", f"{risk}%"),
        Sum(say("gain"), f"{won} − {passed}", f"{gain}%"),
        Sum(say("dead"), f"{risk} ÷ ({risk} + {gain})", f"{dead}%"),
        Sum(say("live"), recube, f"{live}%"),
        Sum(say("practical"), _blend(live, dead), f"{practical}%"),
    )
    return Working(title, _take_with(table, point), lines, _notes(table, point))


def money_working(cube: int, rules: HouseRules) -> Working:
    """Raises NoCube at the house limit."""
    point = money_take_point(cube, rules)
    dead, live, practical = (percent(value, 2) for value in point)
    lines = (
        Sum(say("dead"), f"risk {cube} ÷ (risk {cube} + gain {3 * cube})", f"{dead}%"),
        Sum(say("live"), "with a perfect redouble" if point.live < point.dead else say("as_dead"), f"{live}%"),
        Sum(say("practical"), _blend(live, dead), f"{practical}%"),
        Sum("Gammon price", "the wins that one gammon is worth", number(MONEY_GAMMON_PRICE)),
    )
    return Working(_title(cube), say("take_with", wins=practical), lines)


def gammon_price_working(table: EquityTable, score: Score) -> Working:
    lines = []
    for cube in PRICED_CUBES:
        try:
            price = gammon_price(table, score, cube)
        except NoFigure as reason:
            lines.append(Sum(say("cube_on", cube=cube), str(reason), ""))
            continue
        gammon, won, lost = (percent(value, 2) for value in (price.gammon, price.won, price.lost))
        lines.append(Sum(say("cube_on", cube=cube), f"({gammon} − {won}) ÷ ({won} − {lost})", number(price.price, 3)))
    return Working(say("prices"), say("price_sum"), tuple(lines))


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
    return say("take_with", wins=plain)


def _title(cube: int) -> str:
    return say("doubled" if cube == 1 else "redoubled", cube=2 * cube)


def _blend(live: str, dead: str) -> str:
    return f"{short(LIVE_SHARE)} × {live} + {short(1 - LIVE_SHARE)} × {dead}"


def _leads_to(score: Score, points: int) -> str:
    following = score_after(score, points)
    return str(following) if following else say("match_won" if points > 0 else "match_lost")


def _notes(table: EquityTable, point: TakePoint) -> tuple[str, ...]:
    notes = []
    if point.automatic_redouble:
        notes.append(say("automatic", cube=point.played_for))
        with suppress(NoFigure):
            needed = percent(last_roll_take_point(table, point.score, point.cube), 2)
            notes.append(say("too_late", wins=needed))
    elif point.cube_is_useless:
        notes.append(say("dead_for_you"))
    elif point.recube is not None:
        notes.append(say("recube", wins=percent(point.recube, 2)))
    if point.free_drop:
        notes.append(say("free_drop"))
    return tuple(notes)
