"""A cube decision at a match score, worked through in words."""

from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from cubecards.maths.cube.take_points import (
    LIVE_SHARE,
    PRICED_CUBES,
    TakePoint,
    Verdict,
    gammon_price,
    last_roll_take_point,
    take_point,
)
from cubecards.maths.met.table import EquityTable, NoFigure, score_after
from cubecards.maths.score import Score
from cubecards.views.figures import number, percent, short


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


def take_point_working(table: EquityTable, score: Score, cube: int = 1) -> Working:
    title = f"{'Doubled' if cube == 1 else 'Redoubled'} to {2 * cube}"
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
    recube = "as the dead one" if point.recube is None else f"{dead} × (100% − {percent(point.recube, 2)}%)"
    blend = f"{short(LIVE_SHARE)} × {live} + {short(1 - LIVE_SHARE)} × {dead}"
    lines = (
        Sum("Pass", _leads_to(score, -cube), f"{passed}%"),
        Sum("Take and win", _leads_to(score, point.played_for), f"{won}%"),
        Sum("Take and lose", _leads_to(score, -point.played_for), f"{lost}%"),
        Sum("Risk", f"{passed} − {lost}", f"{risk}%"),
        Sum("Gain", f"{won} − {passed}", f"{gain}%"),
        Sum("Dead take point", f"{risk} ÷ ({risk} + {gain})", f"{dead}%"),
        Sum("Live take point", recube, f"{live}%"),
        Sum("Practical take point", blend, f"{practical}%"),
    )
    return Working(
        title, f"Take with {practical}% wins or more: the practical take point.", lines, _notes(table, point)
    )


def gammon_price_working(table: EquityTable, score: Score) -> Working:
    lines = []
    for cube in PRICED_CUBES:
        try:
            price = gammon_price(table, score, cube)
        except NoFigure as reason:
            lines.append(Sum(f"Cube on {cube}", str(reason), ""))
            continue
        gammon, won, lost = (percent(value, 2) for value in (price.gammon, price.won, price.lost))
        lines.append(Sum(f"Cube on {cube}", f"({gammon} − {won}) ÷ ({won} − {lost})", number(price.price, 3)))
    return Working("Your gammon prices", "(gammon − win) ÷ (win − loss), in match chances.", tuple(lines))


def verdict_working(verdict: Verdict, cube: int) -> Working:
    estimate = verdict.outcomes
    has, needs = percent(verdict.adjusted_wins, 2), percent(verdict.take_point, 2)

    def gammons(share: Fraction, price: Fraction, whose: str, sign: int) -> tuple[str, str]:
        return (
            f"{percent(share, 2)} × {number(price, 3)}, {whose} price on {cube}",
            f"{number(100 * sign * share * price, 2, signed=True)}%",
        )

    lines = (
        Sum("Wins", "", f"{percent(estimate.wins, 2)}%"),
        Sum("Gammons won", *gammons(estimate.gammon_wins, verdict.my_price, "your", 1)),
        Sum("Gammons lost", *gammons(estimate.gammon_losses, verdict.their_price, "their", -1)),
    )
    answer = f"{'Take' if verdict.take else 'Pass'}: with gammons counted you have {has}%, and you need {needs}%."
    return Working("Your estimate", answer, lines)


def _leads_to(score: Score, points: int) -> str:
    following = score_after(score, points)
    return str(following) if following else "you win the match" if points > 0 else "you lose the match"


def _notes(table: EquityTable, point: TakePoint) -> tuple[str, ...]:
    notes = []
    if point.automatic_redouble:
        notes.append(f"The redouble is automatic: a loss ends the match anyway, so play for {point.played_for}.")
        with suppress(NoFigure):
            needed = percent(last_roll_take_point(table, point.score, point.cube), 2)
            notes.append(f"If your opponent's roll decides the game, the redouble comes too late: you need {needed}%.")
    elif point.cube_is_useless:
        notes.append("The cube is dead for you: a win already takes the match.")
    elif point.recube is not None:
        notes.append(f"{percent(point.recube, 2)}% is your opponent's live take point when you redouble.")
    if point.free_drop:
        notes.append("You have a free drop: after a pass your opponent still needs as many doubled games.")
    return tuple(notes)
