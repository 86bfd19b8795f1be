"""Line charts, as data."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from cubecards.language import N_, _
from cubecards.maths.cube import Action, Cube, HouseRules
from cubecards.maths.dice import ROLLS
from cubecards.maths.met.table import EquityTable
from cubecards.maths.rounding import Number
from cubecards.maths.score import STANDARD_LENGTH, Score
from cubecards.maths.settling.last_roll import Kind, last_roll
from cubecards.views.equities import source
from cubecards.views.figures import number, with_percent_sign
from cubecards.views.last_roll import worded

Point = tuple[int, Number]


class Series(NamedTuple):
    label: str
    points: tuple[Point, ...]
    dashed: bool = False


class Marker(NamedTuple):
    label: str
    point: Point


@dataclass(frozen=True)
class Chart:
    title: str
    caption: str
    x_label: str
    x_ticks: tuple[int, ...]
    """From left to right; the first and the last are the ends of the axis."""
    y_label: str
    y_ticks: dict[int | Fraction, str]
    series: tuple[Series, ...]
    markers: tuple[Marker, ...] = ()


def lead_chart(table: EquityTable) -> Chart:
    longest = min(table.length, STANDARD_LENGTH)
    series = []
    for lead in (1, 2, 3, 5):
        chances = {needs: table.find(Score(needs - lead, needs)) for needs in range(longest, lead + 1, -1)}
        if points := tuple((needs, 100 * chance) for needs, chance in chances.items() if chance is not None):
            series.append(Series(_("{lead} ahead", lead=lead), points))
    return Chart(
        title=_("What a lead is worth as the match goes on"),
        caption=_(
            "The same lead counts for more as the end comes nearer. By {source}, with nobody 1-away.",
            source=source(table),
        ),
        x_label=_("Points that the trailer still needs"),
        x_ticks=tuple(sorted({longest, *range(5, longest, 5), 3}, reverse=True)),
        y_label=_("The leader’s chance"),
        y_ticks={tick: with_percent_sign(tick) for tick in range(50, 100, 10)},
        series=tuple(series),
    )


def settlement_chart(kind: Kind, rules: HouseRules) -> Chart:
    decisions = [
        last_roll(kind, wins, Cube(1, kind.owner) if kind.owner else Cube(), rules) for wins in range(ROLLS + 1)
    ]
    fair = tuple(enumerate(decision.value for decision in decisions))
    held = tuple(enumerate(decision.no_double for decision in decisions))
    firsts = {
        # Translators: this and the next three mark points on a chart, and must be short. {wins} counts winning rolls.
        N_("double from {wins}"): (each.action in (Action.DOUBLE_TAKE, Action.DOUBLE_PASS) for each in decisions),
        N_("pass from {wins}"): (each.answer is Action.DOUBLE_PASS or each.take_and_pass_tie for each in decisions),
        N_("too good from {wins}"): (each.action is Action.TOO_GOOD for each in decisions),
        N_("even at {wins}"): (each.value == 0 and fair == held for each in decisions),
    }
    found = {label: next((wins for wins, met in enumerate(tests) if met), None) for label, tests in firsts.items()}
    markers = tuple(Marker(_(label, wins=wins), fair[wins]) for label, wins in found.items() if wins is not None)
    turned = [_("The solid line counts the turn of the cube; the dashed one does not.")] if fair != held else []
    marked = _("Marked: {points} winning rolls.", points=", ".join(marker.label for marker in markers))
    return Chart(
        title=_("{kind}: the value against the winning rolls", kind=worded(kind).title),
        caption=" ".join([*turned, marked]),
        x_label=_("Winning rolls of 36"),
        x_ticks=tuple(range(0, ROLLS + 1, 6)),
        y_label=_("Your value, in cubes"),
        y_ticks={tick: number(tick, 0, signed=True) for tick in range(-kind.loss, kind.win + 1)},
        series=(Series("", fair),) if fair == held else (Series("", held, dashed=True), Series("", fair)),
        markers=markers,
    )
