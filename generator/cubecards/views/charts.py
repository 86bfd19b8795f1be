"""Line charts, as data."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from cubecards.maths.cube import Action, Cube, HouseRules
from cubecards.maths.dice import ROLLS
from cubecards.maths.met.table import EquityTable
from cubecards.maths.rounding import Number
from cubecards.maths.score import STANDARD_LENGTH, Score
from cubecards.maths.settling.last_roll import Kind, last_roll
from cubecards.views.equities import source
from cubecards.views.figures import number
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
            series.append(Series(f"{lead} ahead", points))
    return Chart(
        title="What a lead is worth as the match goes on",
        caption=f"The same lead counts for more as the end comes nearer. By {source(table)}, with nobody 1-away.",
        x_label="Points that the trailer still needs",
        x_ticks=tuple(sorted({longest, *range(5, longest, 5), 3}, reverse=True)),
        y_label="The leader’s chance",
        y_ticks={tick: f"{tick}%" for tick in range(50, 100, 10)},
        series=tuple(series),
    )


def settlement_chart(kind: Kind, rules: HouseRules) -> Chart:
    decisions = [
        last_roll(kind, wins, Cube(1, kind.owner) if kind.owner else Cube(), rules) for wins in range(ROLLS + 1)
    ]
    fair = tuple(enumerate(decision.value for decision in decisions))
    held = tuple(enumerate(decision.no_double for decision in decisions))
    firsts = {
        "double from {}": (each.action in (Action.DOUBLE_TAKE, Action.DOUBLE_PASS) for each in decisions),
        "pass from {}": (each.answer is Action.DOUBLE_PASS or each.take_and_pass_tie for each in decisions),
        "too good from {}": (each.action is Action.TOO_GOOD for each in decisions),
        "even at {}": (each.value == 0 and fair == held for each in decisions),
    }
    found = {label: next((wins for wins, met in enumerate(tests) if met), None) for label, tests in firsts.items()}
    markers = tuple(Marker(label.format(wins), fair[wins]) for label, wins in found.items() if wins is not None)
    turned = "The solid line counts the turn of the cube; the dashed one does not. " if fair != held else ""
    return Chart(
        title=f"{worded(kind).title}: the value against the winning rolls",
        caption=f"{turned}Marked: {', '.join(marker.label for marker in markers)} winning rolls.",
        x_label=f"Winning rolls of {ROLLS}",
        x_ticks=tuple(range(0, ROLLS + 1, 6)),
        y_label="Your value, in cubes",
        y_ticks={tick: number(tick, 0, signed=True) for tick in range(-kind.loss, kind.win + 1)},
        series=(Series("", fair),) if fair == held else (Series("", held, dashed=True), Series("", fair)),
        markers=markers,
    )
